cimport cython
from libc.stdint cimport uint64_t

@cython.final
cdef class Options:
    cdef int side_routes
    cdef bint may_decline, second_wind, run_up, sprint
    cdef int draws[53]
    cdef bint is_open[64]
    cdef int run_up_after[64]
    cdef uint64_t picked_up[64]
