cimport cython
from libc.stdint cimport uint64_t

cdef int SPADES, CLUBS, HEARTS, DIAMONDS, ORDER_BITS, NO_RUN_UP, STEPS_BETWEEN_CHECKS
cdef int NEVER, MOST_BITS
cdef uint64_t ONE, SUIT_BITS, WORD, KEY_BITS, SCRAMBLE

@cython.final
cdef class Payer:
    cdef int value[64]
    cdef int exponent[67]

    cdef int lowest(self, uint64_t bits) noexcept
    cdef int count(self, uint64_t bits) noexcept
    cdef int total(self, uint64_t cards) noexcept
    cpdef list ways_past(self, uint64_t hand, int obstacle, int run_up)
    cdef list lean_payments(self, uint64_t hand, int obstacle, int need, uint64_t diamond)
    cdef void _lead_with(self, uint64_t leads, uint64_t hand, int target, list found)

    @cython.locals(below=uint64_t)
    cdef void _add_hearts(self, uint64_t paid, uint64_t hearts, uint64_t hand, int lack, list found)
    cdef bint _is_lean(self, uint64_t paid, uint64_t hand, int excess) noexcept

@cython.final
cdef class Options:
    cdef readonly Payer payer
    cdef int side_routes
    cdef bint may_decline, second_wind, run_up, sprint
    cdef int draws[53]
    cdef bint is_open[64]
    cdef int run_up_after[64]
    cdef uint64_t picked_up[64]

@cython.final
cdef class Memo:
    cdef int bits, room
    cdef unsigned long long[::1] slots

    cdef void _allocate(self, int bits)
    cdef Py_ssize_t _slot(self, uint64_t first, uint64_t second) noexcept
    cdef int get(self, uint64_t first, uint64_t second) noexcept
    cdef void put(self, uint64_t first, uint64_t second, uint64_t number)
    cdef void _write(self, uint64_t first, uint64_t tagged) noexcept
    cdef void _grow(self)

@cython.final
cdef class ComboSearch:
    cdef Payer payer
    cdef Memo visited
    cdef object check
    cdef list obstacles, path, given, best
    cdef uint64_t hand, steps
    cdef int best_value
    cdef bytearray unpaid

    cpdef list next_cheapest(self)
    cdef int _easier(self, int obstacle, int need) noexcept

    @cython.locals(payment=uint64_t, obstacle=int, need=int)
    cdef void _search(self, uint64_t hand, int depth, int hearts, int value)
    cdef bint _is_new(self, uint64_t spent)
    cdef bint _was_visited(self, uint64_t hand)
    cdef int _least_value(self, uint64_t hand, int hearts) noexcept
    cdef int _unpaid_of(self, int suit) noexcept
    cdef int _best_hearts(self, uint64_t hand, int hearts) noexcept

cdef int _bit(uint64_t word, int place) noexcept
cdef int _unmatched(int spades, int clubs, int diamonds) noexcept
