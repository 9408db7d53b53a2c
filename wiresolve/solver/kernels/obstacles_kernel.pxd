cimport cython
from libc.stdint cimport int64_t, uint64_t

from wiresolve.solver.kernels.bitboard_kernel cimport BitboardSearch

cdef uint64_t ONE
cdef int64_t ENDLESS
cdef int FOUND, CHECK_EVERY, SIDE, CELLS

@cython.locals(count=int)
cdef int size_of(uint64_t cells) noexcept
cdef uint64_t lowest(uint64_t cells) noexcept
cdef uint64_t grown(uint64_t cells) noexcept
@cython.locals(more=uint64_t)
cdef uint64_t flooded(uint64_t cells, uint64_t free) noexcept

@cython.final
cdef class ObstacleClasses:
    cdef BitboardSearch search
    cdef object check
    cdef int most_blocked
    cdef int64_t searches, weight
    cdef int64_t[4096] tally
    cdef uint64_t[64] rings

    @cython.locals(unsure=uint64_t, cell=uint64_t)
    cdef void split(self, int blocked, uint64_t free)
    @cython.locals(undecided=uint64_t, from_start=uint64_t, from_end=uint64_t, ways_on=uint64_t)
    cdef uint64_t most_telling(self, uint64_t unsure, uint64_t free) noexcept
    @cython.locals(unblocked=uint64_t, bridges=uint64_t, found=bint)
    cdef bint find_layout(self, uint64_t free) noexcept
    @cython.locals(steps=int, step=int, reached=uint64_t, joined=uint64_t)
    cdef uint64_t fewest_to_join(self, uint64_t free, uint64_t unblocked) noexcept
