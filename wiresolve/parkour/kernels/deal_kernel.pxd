cimport cython
from libc.stdint cimport int64_t, uint64_t

from wiresolve.parkour.kernels.bound_kernel cimport Bound
from wiresolve.parkour.kernels.memo_kernel cimport Memo
from wiresolve.parkour.kernels.payments_kernel cimport Payer

cdef int SWAP, EXTEND, RESTART, BURY, STOP, DRAW, DECLINE
cdef int DECK_SIZE, LONGEST_LINE, HEARTS, DIAMONDS, STEPS_BETWEEN_CHECKS
cdef uint64_t ONE, SUIT_BITS

@cython.final
cdef class DealSearch:
    cdef Payer payer
    cdef Bound bound
    cdef Memo memo
    cdef object check
    cdef int deck[52]
    cdef int64_t path[160]
    cdef uint64_t hearts
    cdef bint may_go_aside, may_decline
    cdef int combo_bonus
    cdef uint64_t positions
    cdef readonly int best
    cdef readonly list line

    @cython.locals(key=uint64_t, ceiling=int, most=int)
    cdef int _search(self, int top, uint64_t hand, uint64_t lane, int score, int depth) except -1

    @cython.locals(hearts=int)
    cpdef int upper_bound(self, int top, uint64_t hand, uint64_t lane) except -1

    @cython.locals(hearts=uint64_t)
    cdef int _swap(self, int top, uint64_t hand, uint64_t lane, int score, int depth) except -1

    @cython.locals(most=int)
    cdef int _scout(self, int top, uint64_t hand, uint64_t lane, int score, int depth) except -1

    @cython.locals(most=int, start=int, obstacle=int, payment=uint64_t, ending=int)
    cdef int _run(
        self, int top, uint64_t hand, uint64_t lane, int score, int depth, int beaten
    ) except -1

    @cython.locals(most=int, end=int, place=int)
    cdef int _stop(
        self, int top, uint64_t hand, uint64_t lane, int score, int depth, int beaten
    ) except -1

    cdef uint64_t _weight(self, int place) noexcept
