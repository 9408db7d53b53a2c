cimport cython
from libc.stdint cimport uint64_t

from wiresolve.parkour.kernels.memo_kernel cimport Memo
from wiresolve.parkour.kernels.payments_kernel cimport Payer

cdef int CLUBS, HEARTS, DIAMONDS, NEVER, STEPS_BETWEEN_CHECKS
cdef uint64_t ONE, SUIT_BITS

@cython.final
cdef class Cover:
    cdef Payer payer
    cdef Memo visited
    cdef object check
    cdef list obstacles, path, given, best
    cdef uint64_t hand, steps
    cdef int best_value

    @cython.locals(hearts=int)
    cpdef dict next_cheapest(self)

    @cython.locals(obstacle=int, payment=uint64_t)
    cdef void _search(self, uint64_t hand, uint64_t unpaid, int depth, int hearts, int value)

    @cython.locals(cards=uint64_t)
    cdef void _offer(self, uint64_t spent, int value)

    cdef bint _was_visited(self, uint64_t hand)

    @cython.locals(
        spades=int, clubs=int, diamonds=int, all_spades=int, all_clubs=int, all_diamonds=int,
        high=int, high_spades=int, high_clubs=int, needy=int, lack=int, least=int, order=int,
        is_spade=int, is_club=int, is_diamond=int, width=int, unmatched=int, forced=int,
    )
    cdef int _least_value(self, uint64_t hand, uint64_t unpaid, int hearts) noexcept

    @cython.locals(count=int)
    cdef int _surplus(self, uint64_t unpaid, uint64_t hand, int suit) noexcept

    @cython.locals(total=int, order=int)
    cdef int _best_hearts(self, uint64_t hand, int hearts) noexcept

cdef int _bit(uint64_t word, int place) noexcept

@cython.locals(spare=int)
cdef int _unmatched(int spades, int clubs, int diamonds) noexcept
