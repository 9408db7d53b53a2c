cimport cython
from libc.stdint cimport uint64_t

from wiresolve.parkour.kernels.payments_kernel cimport Options, Payer

cdef int SWAP, SIDE, AHEAD, RUN, DRAW, CLUBS, HEARTS, DIAMONDS, ORDER_BITS, NEVER
cdef int POINT, DRAWN_CARD, LEAD, LEAD_PER_RANK, LAST_OF_SUIT, HEART, HEART_PER_RANK, DIAMOND
cdef int SWAP_PER_RANK, SIDE_BELOW
cdef uint64_t ONE, SUIT_BITS, WORD, MULTIPLIER

@cython.final
cdef class Playouts:
    cdef Payer payer
    cdef Options options
    cdef uint64_t chance, start_hand, hand, plan_spent
    cdef int start_run_up, run_up, size, start_lanes, lanes, score, plan_beaten
    cdef int front, back, shuffled_front, shuffled_back
    cdef int deck[64]
    cdef int start_first[64]
    cdef int start_last[64]
    cdef int first[64]
    cdef int last[64]
    cdef int behind[64]

    @cython.locals(spent=uint64_t, kind=int, lane=int, number=int, index=int)
    cpdef list scores(self, list moves, int shuffles)
    cdef void _reset(self) noexcept

    @cython.locals(open_places=uint64_t)
    cdef void _settle(self, int place) noexcept
    cdef int _card_to_lay(self) noexcept
    cdef void _draw(self, int count) noexcept
    cdef void _play(self, int kind, int lane, int number, uint64_t spent) noexcept
    cdef void _swap(self, uint64_t hearts) noexcept
    cdef int _next(self, int lane, int card) noexcept
    cdef void _run(self, int lane, int beaten, uint64_t spent) noexcept
    cdef void _pass(self, int card) noexcept

    @cython.locals(spent=uint64_t)
    cdef bint _step(self)

    @cython.locals(cheapest=uint64_t, payment=uint64_t)
    cdef int _plan(self, int lane)
    cdef int _worth(self, uint64_t payment, uint64_t hand) noexcept
