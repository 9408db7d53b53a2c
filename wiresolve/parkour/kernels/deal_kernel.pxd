cimport cython
from libc.stdint cimport int64_t, uint64_t

from wiresolve.parkour.kernels.payments_kernel cimport Memo, Options, Payer

cdef int SWAP, EXTEND, RESTART, BURY, STOP, DRAW, DECLINE
cdef int DECK_SIZE, CLUBS, HEARTS, DIAMONDS, NO_RUN_UP, STEPS_BETWEEN_CHECKS
cdef uint64_t ONE, SUIT_BITS

@cython.final
cdef class Bound:
    cdef Memo memo
    cdef int steps
    cdef int leads_before[53]
    cdef int hearts_before[53]
    cdef Options options

    cdef int further(
        self, int top, int leads, int hearts, int diamonds, int lane, int sprints
    ) except -1
    cdef int _is_heart(self, int place) noexcept
    cdef int once_laid(
        self, int top, int leads, int hearts, int diamonds, int lane, int sprints, int laid
    ) except -1
    cdef int _scout(
        self, int top, int leads, int hearts, int diamonds, int lane, int sprints
    ) except -1
    cdef int _stop(
        self, int top, int beaten, int leads, int hearts, int diamonds, int lane, int sprints
    ) except -1
    cdef int _draw(
        self, int top, int count, int leads, int hearts, int diamonds, int lane, int sprints
    ) except -1

@cython.final
cdef class DealSearch:
    cdef Payer payer
    cdef Options options
    cdef Bound bound
    cdef Memo memo
    cdef object check
    cdef int deck[52]
    cdef int64_t path[160]
    cdef uint64_t hearts, open
    cdef readonly int best
    cdef readonly list line

    cdef int _search(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth
    ) except -1
    cpdef int upper_bound(self, int top, uint64_t hand, uint64_t lane) except -1
    cdef int _swap(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth
    ) except -1
    cdef int _scout(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth
    ) except -1

    @cython.locals(payment=uint64_t)
    cdef int _run(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth, int beaten,
        uint64_t gained,
    ) except -1
    cdef int _stop(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth, int beaten
    ) except -1
    cdef uint64_t _weight(self, int place) noexcept
