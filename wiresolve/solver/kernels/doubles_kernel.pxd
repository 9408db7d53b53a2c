cimport cython
from libc.stdint cimport uint64_t

cdef int STRAIGHT, FIRST_END, END_BITS
cdef int NORTH, EAST, SOUTH, WEST, RUNS_EAST, RUNS_SOUTH, ALONG, ALL_BITS
cdef uint64_t ONE, UNPAIRED_LEFT, ONE_DOUBLE, ONE_CELL_EACH

@cython.final
cdef class Doubles:
    cdef int width, end_count
    cdef int[::1] ends, hung_by
    cdef uint64_t at_first

    @cython.locals(before=int, beyond=int)
    cdef offer_hanging(self, str grid, int number, uint64_t side, uint64_t opposite, int step)
    @cython.locals(
        unpaired_above=uint64_t, unpaired=uint64_t, needed=uint64_t, number=int, place=int,
        old=uint64_t, bits=uint64_t, odd=uint64_t,
    )
    cdef uint64_t after(self, uint64_t notes, int cell, int shape, int sides) noexcept
    cdef bint in_line(self, int cell, int number) noexcept
    @cython.locals(cells=int, left=int, spare=uint64_t)
    cdef int cells_unclaimed(self, uint64_t notes) noexcept

cdef uint64_t at_end_point(uint64_t bits, int side) noexcept
