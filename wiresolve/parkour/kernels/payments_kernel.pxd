cimport cython
from libc.stdint cimport uint64_t

cdef int SPADES, CLUBS, HEARTS, DIAMONDS, ORDER_BITS, NO_RUN_UP, STEPS_BETWEEN_CHECKS
cdef int NEVER, MOST_BITS
cdef uint64_t ONE, SUIT_BITS, WORD, LOWEST_OF_EACH_SUIT, KEY_BITS, SCRAMBLE

@cython.final
cdef class Payer:
    cdef int value[64]
    cdef int exponent[67]

    cdef int lowest(self, uint64_t bits) noexcept

    @cython.locals(count=int)
    cdef int count(self, uint64_t bits) noexcept

    @cython.locals(total=int)
    cdef int total(self, uint64_t cards) noexcept

    @cython.locals(need=int)
    cpdef list ways_past(self, uint64_t hand, int obstacle, int run_up)

    cdef list lean_payments(self, uint64_t hand, int obstacle, int need, uint64_t diamond)

    @cython.locals(hearts=uint64_t, lead=int)
    cdef void _lead_with(self, uint64_t leads, uint64_t hand, int target, list found)

    @cython.locals(below=uint64_t, reach=int, heart=int, value=int)
    cdef void _add_hearts(self, uint64_t paid, uint64_t hearts, uint64_t hand, int lack, list found)

    @cython.locals(spare=uint64_t, card=int, lower=int)
    cdef bint _is_lean(self, uint64_t paid, uint64_t hand, int excess) noexcept

@cython.final
cdef class Memo:
    cdef int bits, room
    cdef unsigned long long[::1] slots

    cdef void _allocate(self, int bits)

    @cython.locals(mixed=uint64_t)
    cdef Py_ssize_t _slot(self, uint64_t first, uint64_t second) noexcept

    @cython.locals(slot=Py_ssize_t, stored=int)
    cdef int get(self, uint64_t first, uint64_t second) noexcept

    cdef void put(self, uint64_t first, uint64_t second, uint64_t number)

    @cython.locals(slot=Py_ssize_t)
    cdef void _write(self, uint64_t first, uint64_t tagged) noexcept

    @cython.locals(old="unsigned long long[::1]", slot=Py_ssize_t)
    cdef void _grow(self)

@cython.final
cdef class ComboSearch:
    cdef Payer payer
    cdef Memo visited
    cdef object check
    cdef list obstacles, path, given, best
    cdef uint64_t hand, steps, best_spent
    cdef int best_value
    cdef bytearray unpaid

    @cython.locals(hearts=int, spare=int)
    cpdef list next_cheapest(self)

    cdef int _easier(self, int obstacle, int need) noexcept

    @cython.locals(
        obstacle=int, need=int, left=int, diamonds=uint64_t, payment=uint64_t, payments=list
    )
    cdef void _search(self, uint64_t hand, int depth, int hearts, int value)

    @cython.locals(cards=uint64_t)
    cdef void _offer(self, uint64_t spent, int value)

    cdef bint _was_visited(self, uint64_t hand)

    @cython.locals(
        spades=int, clubs=int, diamonds=int, all_spades=int, all_clubs=int, all_diamonds=int,
        high=int, high_spades=int, high_clubs=int, needy=int, lack=int, least=int, order=int,
        new_spades=int, new_clubs=int, new_diamonds=int, width=int, unmatched=int, forced=int,
    )
    cdef int _least_value(self, uint64_t hand, int hearts) noexcept

    @cython.locals(count=int, order=int)
    cdef int _unpaid_of(self, int suit) noexcept

    @cython.locals(total=int, order=int, taken=int)
    cdef int _lowest_cards(self, uint64_t hand, int count) noexcept

    @cython.locals(total=int, order=int)
    cdef int _best_hearts(self, uint64_t hand, int hearts) noexcept

cdef int _bit(uint64_t word, int place) noexcept

@cython.locals(spare=int)
cdef int _unmatched(int spades, int clubs, int diamonds) noexcept
