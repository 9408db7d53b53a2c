cimport cython
from libc.stdint cimport uint64_t

from wiresolve.logic.techniques.sheet_kernel cimport Sheet

cdef int ALL_SIDES, CLEAR_OF_ITSELF, GOING_STRAIGHT, TURNING
cdef uint64_t MULTIPLIER, INCREMENT, LOW_64

@cython.final
cdef class Chance:
    cdef public uint64_t state

    cpdef int below(self, int limit) noexcept

@cython.final
cdef class Planter:
    cdef Sheet sheet
    cdef Chance chance
    cdef readonly int length
    cdef public bint may_span
    cdef int[128] odds, run_to, run_by, run_odds
    cdef int[1900] route, position

    cdef void start_anywhere(self) noexcept
    cdef void advance(self, int cell) noexcept
    cdef void retreat(self) noexcept
    cdef void reverse_from(self, int low) noexcept
    cdef bint is_free(self, int cell) noexcept
    cdef bint is_straight(self, int at) noexcept
    cdef int pick(self, int choices) noexcept
    cpdef bint wander(self, int length, bint apart) noexcept

    @cython.locals(count=int)
    cdef inline int touches(self, int cell) noexcept

    @cython.locals(straight=bint)
    cdef int next_cell(self, bint apart) noexcept

    cdef void backbite(self) noexcept
    cpdef bint stride(self, int length, int most_runs, int most_straights) noexcept
    cdef bint add_run(self, int most_straights) noexcept
    cdef void take_back_run(self) noexcept

    @cython.locals(count=int)
    cpdef int turns(self, int sense) noexcept

    @cython.locals(missed=int)
    cpdef bint fills_the_board(self) noexcept

    @cython.locals(on_border=int, is_across=bint)
    cpdef bint is_plain(self) noexcept
