cimport cython

from wiresolve.logic.techniques.reasoner_kernel cimport Reasoner
from wiresolve.logic.techniques.sheet_kernel cimport Sheet
from wiresolve.logic.making.planting_kernel cimport Chance

cdef int FREE, HOUSE, HARD, TURNS, OBSTACLE, ROUND, OBSTACLES_UNTIL, METERS_FROM, HOUSES_FROM
cdef int ALL_SIDES, HOUSE_PERCENT, FULL_METERS_PERCENT

@cython.final
cdef class Thinner:
    cdef Reasoner reasoner
    cdef Sheet sheet
    cdef Chance chance
    cdef bint houses, laid, meters, obstacles, with_slow, has_partners
    cdef int past, turns, level
    cdef int[1900] partner, kept, before
    cdef int[3800] places, weaker, first_in_turn, next_in_turn, trying

    cdef int clue_at(self, int place) noexcept
    cdef void put(self, int place, int clue) noexcept
    cdef int partner_of(self, int place) noexcept

    @cython.locals(cell=int, last=int)
    cpdef bint give_every_clue(self, list route, object unlaid)

    @cython.locals(may_go=bint, has_full_meters=bint)
    cdef void book_turns(self, bint only_weak) noexcept

    cdef bint is_full(self, int place) noexcept
    cdef void book_wire(self, int cell, bint may_go) noexcept
    cdef void book(self, int place, int clue, int turn) noexcept
    cpdef void thin(self, int level, bint with_slow, bint only_weak)

    @cython.locals(count=int)
    cdef void thin_between(self, int earliest, int too_late, int shares)

    cdef void sift(self, int first, int past, int shares)
    cdef bint is_harmless(self, int place) noexcept
    cdef bint is_marked(self, int place) noexcept
    cdef bint are_made_good(self, int first, int past, bint with_slow)
    cdef void change(self, int first, int past, bint is_made) noexcept
    cdef void read_clues(self, int first, int past) noexcept
