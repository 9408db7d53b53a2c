cimport cython
from libc.stdint cimport uint64_t

cdef int SPADES, CLUBS, HEARTS, DIAMONDS
cdef uint64_t ONE, SUIT_BITS

@cython.final
cdef class Payer:
    cdef int value[64]
    cdef int exponent[67]

    cdef int lowest(self, uint64_t bits) noexcept

    @cython.locals(count=int)
    cdef int count(self, uint64_t bits) noexcept

    @cython.locals(total=int)
    cdef int total(self, uint64_t cards) noexcept

    cpdef list lean_payments(self, uint64_t hand, int obstacle)

    @cython.locals(hearts=uint64_t, lead=int)
    cdef void _lead_with(self, uint64_t leads, uint64_t hand, int target, list found)

    @cython.locals(below=uint64_t, reach=int, heart=int, value=int)
    cdef void _add_hearts(self, uint64_t paid, uint64_t hearts, uint64_t hand, int lack, list found)

    @cython.locals(spare=uint64_t, card=int, lower=int)
    cdef bint _is_lean(self, uint64_t paid, uint64_t hand, int excess) noexcept
