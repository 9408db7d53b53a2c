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
    cdef int behind, floods
    cdef bint rich
    cdef readonly int64_t routes, work
    cdef readonly list examples

    cdef int mark_free(self) noexcept
    @cython.locals(next_check=int64_t)
    cpdef bint run(self, int64_t most_routes, int64_t most_work, int most_examples) except -1
    @cython.locals(closer=bint)
    cdef int next_way(self, int frame) noexcept
    @cython.locals(straight=bint, curve=bint)
    cdef void push(self, int frame, int way) noexcept
    cdef bint can_start_with(self, int kind, int frame) noexcept
    @cython.locals(along=bint, on_start=bint)
    cdef bint may_fit(self, int frame) noexcept
    cdef bint fits(self, int frame) noexcept
    cdef bint can_end_with(self, int kind, int first, int frame) noexcept
    cdef int last_run(self, int first, int frame) noexcept
    cdef bint affords(self, int first, int last, int frame) noexcept
    cdef bint stays_joined(self, int cell, int heading) noexcept
    cdef bint pinches(self, int cell) noexcept
    cdef void keep_example(self, int top)
