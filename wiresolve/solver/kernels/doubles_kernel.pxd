cimport cython
from libc.stdint cimport uint64_t

cdef int STRAIGHT, FIRST_END, END_BITS
cdef int NORTH, EAST, SOUTH, WEST, RUNS_EAST, RUNS_SOUTH, ALONG
cdef uint64_t ONE, UNPAIRED_LEFT, ALL_BITS

@cython.final
cdef class Doubles:
    cdef int width, end_count
    cdef int[::1] ends, hung_by
    cdef bint may_share
    cdef uint64_t at_first

    @cython.locals(before=int, beyond=int)
    cdef offer_hanging(self, str grid, int number, uint64_t side, uint64_t opposite, int step)
    @cython.locals(
        unpaired_above=uint64_t, unpaired=uint64_t, needed=uint64_t, number=int, place=int,
        old=uint64_t, bits=uint64_t, odd=uint64_t,
    )
    cdef uint64_t after(self, uint64_t notes, int cell, int shape, int sides) noexcept
    @cython.locals(number=int, sides=uint64_t)
    cdef uint64_t settled(self, uint64_t notes, int cell) noexcept
    cdef bint in_line(self, int cell, int number) noexcept
    cdef uint64_t unpaired(self, uint64_t notes, int cell) noexcept

cdef uint64_t at_end_point(uint64_t bits, int side) noexcept
