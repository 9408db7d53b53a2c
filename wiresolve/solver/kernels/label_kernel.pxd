cimport cython

from wiresolve.solver.kernels.graph_kernel cimport Graph

cdef int BARE, CURVE, DOUBLE, FAR, NONE, OVERHANG, STRAIGHT
cdef int STRAIGHTS, CURVES, SINGLES, DOUBLES, ARC, PARENT, NEXT_AT_NODE, NEXT_IN_QUEUE, STRAIN, FIELDS
cdef int FOUND, IMPOSSIBLE, UNDECIDED
cdef int BEATEN, MOST_LABELS, CHECK_EVERY

@cython.final
cdef class LabelSearch:
    cdef Graph graph
    cdef object check
    cdef int[::1] labels, at_node, queue
    cdef int used, best
    cdef readonly int bound, work
    cdef bint full

    cpdef int run(self, long long most_work) except -1
    @cython.locals(pair=bint)
    cdef void expand(self, int label, int node)
    cdef void offer(
        self, int node, int arc, int parent, int straights, int curves, int singles, int doubles
    )
    cdef bint survives(self, int node, int straights, int curves, int singles, int doubles) noexcept
    cdef void push(self, int label, int bound) noexcept
    cdef void drop(self, int node, int label, int previous) noexcept
    @cython.locals(larger="int[::1]")
    cdef bint grow(self) except -1
    cpdef list walk(self)
