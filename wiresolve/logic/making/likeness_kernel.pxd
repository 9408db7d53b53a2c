cimport cython
from libc.stdint cimport uint64_t

from wiresolve.logic.techniques.sheet_kernel cimport Sheet

cdef int ALL_SIDES, HIDDEN, FLIP_X, FLIP_Y, SWAP_AXES, LINK, METER, SIGNS, NEAR_PERCENT
cdef int REMEMBERED, WORDS, PATIENCE
cdef uint64_t ONE, LOW_64, GOLDEN, PAIRS, FOURS, BYTES, EACH_BYTE

cdef inline int point(int x, int y, int across, int down, int image) noexcept
cdef uint64_t shown(int place, int sign) noexcept
cdef uint64_t scrambled(uint64_t number) noexcept
cdef inline int popcount(uint64_t bits) noexcept

@cython.locals(total=uint64_t, picture=uint64_t, sign=int, dx=int, dy=int)
cpdef uint64_t likeness_of(Sheet sheet) noexcept

@cython.final
cdef class Twins:
    cdef int width, across, down, words, count, patience
    cdef int[100] length
    cdef uint64_t[1200] links
    cdef uint64_t[12] drawn

    @cython.locals(is_near=bint)
    cdef bint has_twin(self, list route, int latest)

    @cython.locals(cell=int)
    cdef void draw(self, list route, int image)
