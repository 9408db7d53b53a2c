cimport cython
from libc.stdint cimport uint64_t

from wiresolve.logic.reasoning.techniques_kernel cimport Reasoner

cdef int ALL_SIDES, EASY, EXPERT, FREE, HARD, HIDDEN, HOUSE, NEVER, OBSTACLE, STRAIGHT, CURVE, WILD
cdef int DOUBLE, TURNING, GOING_STRAIGHT, CLEAR_OF_ITSELF, ROUND, OBSTACLES_UNTIL, METERS_FROM
cdef int HOUSES_FROM, HOUSE_PERCENT
cdef uint64_t MULTIPLIER, INCREMENT, LOW_64

@cython.final
cdef class Setter:
    cdef readonly Reasoner sheet
    cdef uint64_t chance
    cdef bint houses, laid, meters, obstacles, has_hand
    cdef int length, turns, wild, doubles
    cdef int[4] parts, odds
    cdef int[2048] route, position, part, places, weaker, turn, was, trying

    cdef int below(self, int limit) noexcept
    cpdef bint attempt(self, int level, int uses, int shortest, int longest, bint apart)

    @cython.locals(x=int, y=int, _=int, cell=int)
    cdef bint plant(self, int length, bint apart) noexcept

    cdef void advance(self, int cell) noexcept
    cdef void retreat(self) noexcept

    @cython.locals(count=int, side=int)
    cdef int touches(self, int cell) noexcept

    @cython.locals(
        head=int, total=int, side=int, cell=int, is_free=bint, straight=bint, odds=int, pick=int,
    )
    cdef int next_cell(self, bint apart) noexcept

    @cython.locals(head=int, first=int, side=int, position=int)
    cdef void bite(self) noexcept

    @cython.locals(high=int)
    cdef void reverse_from(self, int low) noexcept

    cdef bint is_straight(self, int at) noexcept

    @cython.locals(turns=int, at=int, missed=int, line=int)
    cdef bint is_shapely(self) noexcept

    @cython.locals(count=int, at=int)
    cdef int cells_in(self, int line) noexcept

    @cython.locals(
        inner=int, at=int, doubles=int, wild=int, pick=int, cell=int, onward=int, fits=bint,
    )
    cdef bint choose_parts(self) noexcept

    @cython.locals(at=int, other=int)
    cdef void shuffle(self, int count) noexcept

    @cython.locals(kind=int, at=int, cell=int)
    cdef void count_parts(self) noexcept

    cdef bint solves(self, int level)
    cdef bint needs_hand(self, int level)

    @cython.locals(sheet=Reasoner, cell=int, at=int, line=int)
    cdef void give_every_clue(self) noexcept

    @cython.locals(side=int)
    cdef int side_to(self, int at, int other) noexcept

    cdef int clue_at(self, int place) noexcept
    cdef void put(self, int place, int clue) noexcept

    @cython.locals(was=int)
    cdef bint weaken(self, int place, int clue, int level)

    @cython.locals(place=int, at=int)
    cdef void thin(self, int level)

    @cython.locals(count=int, at=int, place=int, clue=int)
    cdef void thin_between(self, int earliest, int too_late, int level)

    @cython.locals(middle=int, marks=int, at=int)
    cdef void sift(self, int first, int past, int level)

    @cython.locals(at=int)
    cdef bint solves_with(self, int first, int past, int level)

    @cython.locals(is_early_house=bint)
    cdef void book_turns(self, int place) noexcept

    @cython.locals(at=int)
    cdef void book(self, int place, int clue, int turn) noexcept

    @cython.locals(places=int, place=int, unchanged=int, clue=int, may_go=bint)
    cdef void drop_idle_clues(self, int level)

    @cython.locals(sheet=Reasoner, at=int, cell=int, line=int)
    cpdef tuple result(self)
