cimport cython
from libc.stdint cimport int64_t

from wiresolve.solver.kernels.graph_kernel cimport Graph

cdef int BARE, DOUBLE, END_PART, FAR, NONE, OVERHANG, CHECK_EVERY
cdef int CELL, HEADING, TRIED, CURVES, STRAIGHTS, PAIRS, RUN, FIRST_RUN, FIELDS

@cython.final
cdef class RouteLister:
    cdef Graph graph
    cdef object check
    cdef int[::1] frames, free, flooded, queue
    cdef int top, behind, floods
    cdef bint rich
    cdef readonly int64_t routes, work
    cdef readonly list examples

    @cython.locals(count=int, cell=int)
    cdef int mark_free(self) noexcept
    @cython.locals(top=int, new=int, way=int, next_check=int64_t)
    cpdef bint run(self, int64_t most_routes, int64_t most_work, int64_t most_examples) except -1
    @cython.locals(cell=int, tried=int, onward=int, closer=bint)
    cdef int next_way(self, int frame) noexcept
    @cython.locals(new=int, straight=bint, curve=bint, run=int)
    cdef void push(self, int frame, int way) noexcept
    cdef bint can_start_with(self, int kind, int frame) noexcept
    @cython.locals(
        node=int, curves=int, first=int, along=bint, cells=int, pairs=int, on_start=bint,
        most=int, laid=int, straights=int, singles=int,
    )
    cdef bint may_fit(self, int frame) noexcept
    @cython.locals(first=int, last=int)
    cdef bint fits(self, int frame) noexcept
    @cython.locals(beyond=int)
    cdef bint can_end_with(self, int kind, int first, int frame) noexcept
    cdef int last_run(self, int first, int frame) noexcept
    @cython.locals(pairs=int, on_ends=int, laid=int, straights=int, curves=int, singles=int)
    cdef bint affords(self, int first, int last, int frame) noexcept
    @cython.locals(before=int, waiting=int, here=int, turn=int, onward=int)
    cdef bint stays_joined(self, int cell, int heading) noexcept
    @cython.locals(groups=int, way=int, side=int, turned=int)
    cdef bint pinches(self, int cell) noexcept
    @cython.locals(frame=int)
    cdef void keep_example(self, int top)
