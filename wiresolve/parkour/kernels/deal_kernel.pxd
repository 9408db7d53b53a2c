cimport cython
from libc.stdint cimport uint64_t

from wiresolve.parkour.kernels.payments_kernel cimport Memo, Options, Payer

cdef int DECK_SIZE, CLUBS, HEARTS, DIAMONDS, NO_RUN_UP, STEPS_BETWEEN_CHECKS
cdef uint64_t ONE, SUIT_BITS

@cython.final
cdef class Bound:
    cdef Memo memo
    cdef int steps
    cdef int leads_before[53]
    cdef int hearts_before[53]
    cdef Options options

    cdef int further(self, int top, int leads, int hearts, int diamonds, int lane, int sprints)
    cdef int _is_heart(self, int place) noexcept
    cdef int once_laid(
        self, int top, int leads, int hearts, int diamonds, int lane, int sprints, int laid
    )
    cdef int _scout(self, int top, int leads, int hearts, int diamonds, int lane, int sprints)
    cdef int _stop(
        self, int top, int beaten, int leads, int hearts, int diamonds, int lane, int sprints
    )
    cdef int _draw(
        self, int top, int count, int leads, int hearts, int diamonds, int lane, int sprints
    )

@cython.final
cdef class DealSearch:
    cdef Payer payer
    cdef Options options
    cdef Bound bound
    cdef Memo memo
    cdef object check
    cdef int deck[52]
    cdef list path
    cdef uint64_t hearts, open
    cdef readonly int best
    cdef readonly list line

    cdef int _search(self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth)
    cpdef int upper_bound(self, int top, uint64_t hand, uint64_t lane)
    cdef int _swap(self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth)
    cdef int _scout(self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth)

    @cython.locals(payment=uint64_t)
    cdef int _run(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth, int beaten,
        uint64_t gained,
    )
    cdef int _stop(
        self, int top, uint64_t hand, int run_up, uint64_t lane, int score, int depth, int beaten
    )
    cdef uint64_t _weight(self, int place) noexcept
