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

    @cython.locals(queue="int[::1]", taken=int, queued=int, cell=int, way=int, onward=int)
    cdef measure_cells(self)
    @cython.locals(cell=int)
    cdef fix_steps(self, str begun)
    @cython.locals(onward=int)
    cdef bint leads(self, int cell, int way) noexcept
    cdef bint can_hang_over(self, int cell) noexcept
    @cython.locals(most=int, node=int, way=int)
    cdef build_arcs(self)
    @cython.locals(head=int, behind=int)
    cdef void add_start_arcs(self, int way) noexcept
    @cython.locals(cell=int, heading=int, beyond=int, way=int, head=int)
    cdef void add_arcs(self, int node) noexcept
    @cython.locals(second=int)
    cdef void add_double(self, int node, int cell, int way) noexcept
    @cython.locals(arc=int)
    cdef void add(self, int tail, int head, int kind, int cell, int second) noexcept
    @cython.locals(node=int, arc=int, head=int)
    cdef sort_by_head(self)
    @cython.locals(entries="int[::1]", weighting=int, node=int)
    cpdef distances(self, bint from_source)
    @cython.locals(prices=int, distance=int, taken=int, entry=int, node=int, arc=int, odd=int, half=int)
    cdef void spread(self, int weighting, bint forwards, bint by_parity) noexcept
    @cython.locals(at=int, kind=int, half=int)
    cdef void offer_tails(self, int node, int distance, int prices, int same, int other) noexcept
    cdef void offer(self, int node, int distance) noexcept
    @cython.locals(weighting=int, prices=int, single=int, pair=int, part=int)
    cpdef allow(self, int straights, int curves, int singles, int doubles, int parts)
    @cython.locals(bound=int, rest=int, ends=int, weighting=int, prices=int)
    cdef int parts_bound(self, int node, int straights, int curves, int singles, int doubles) noexcept
    @cython.locals(bound=int, used=int, cost=int)
    cdef int parity_bound(self, int node, int straights, int doubles) noexcept
    @cython.locals(bound=int, weighting=int, rest=int, excess=int, part=int)
    cdef int judge(self, int node) noexcept
    @cython.locals(strain=int, weighting=int, rest=int, affordable=int)
    cdef int strain(self, int node, int parts) noexcept
    @cython.locals(arc=int, tail=int, kind=int, weighting=int, so_far=int)
    cpdef list usable_arcs(self, int[::1] from_source)
    cpdef tuple position(self, int cell)
