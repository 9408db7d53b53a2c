cimport cython
from libc.stdint cimport int64_t, uint64_t

from wiresolve.solver.kernels.bitboard_kernel cimport BitboardSearch

cdef uint64_t ONE
cdef int64_t ENDLESS
cdef int FOUND, CHECK_EVERY, CELLS

@cython.locals(count=int)
cdef int size_of(uint64_t cells) noexcept

@cython.final
cdef class ObstacleClasses:
    cdef BitboardSearch search
    cdef object check
    cdef int most_blocked
    cdef int64_t searches, weight
    cdef int64_t[4096] tally

    @cython.locals(unsure=uint64_t, cell=uint64_t)
    cdef void split(self, int blocked, uint64_t free)
