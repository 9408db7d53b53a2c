cimport cython

cdef int STRAIGHT, CURVE, END_PART, DOUBLE, OVERHANG, BARE, KINDS, NONE, FAR, CELLS_AND_STRAIGHTS, FULL_STRAIN, ANY_WAY, BUCKETS, LAST_BUCKET
cdef int KIND_BITS, KIND_MASK

cpdef integers(Py_ssize_t length, int value)

@cython.final
cdef class Graph:
    cdef str grid
    cdef readonly int source, sink, nodes
    cdef int stride, start, end, arcs, weightings, entries
    cdef int straights, curves, singles, doubles, parts
    cdef bint bare, direct
    cdef int[::1] step, steps_to_end, fixed_way
    cdef int[::1] tail, head, kind, cell, second, first_out, first_into, into
    cdef int[::1] price, to_sink, to_sink_by_parity, allowance, per_part, cost
    cdef int[::1] best, bucket, queued, below

    @cython.locals(queue="int[::1]")
    cdef measure_cells(self)
    cdef fix_steps(self, str begun)
    cdef bint leads(self, int cell, int way) noexcept
    cdef bint can_hang_over(self, int cell) noexcept
    cdef build_arcs(self)
    cdef void add_start_arcs(self, int way) noexcept
    cdef void add_arcs(self, int node) noexcept
    cdef void add_double(self, int node, int cell, int way) noexcept
    cdef void add(self, int tail, int head, int kind, int cell, int second) noexcept
    cdef sort_by_head(self)
    @cython.locals(entries="int[::1]")
    cpdef distances(self, bint from_source)
    cdef void spread(self, int weighting, bint forwards, bint by_parity) noexcept
    cdef void offer_tails(self, int node, int distance, int prices, int same, int other) noexcept
    cdef void offer(self, int node, int distance) noexcept
    cpdef allow(self, int straights, int curves, int singles, int doubles, int parts)
    cdef int parts_bound(self, int node, int straights, int curves, int singles, int doubles) noexcept
    cdef int parity_bound(self, int node, int straights, int doubles) noexcept
    cdef int judge(self, int node) noexcept
    cdef int strain(self, int node, int parts) noexcept
    cpdef list usable_arcs(self, int[::1] from_source)
    cpdef tuple position(self, int cell)
