cimport cython

from wiresolve.logic.making.planting_kernel cimport Chance
from wiresolve.logic.techniques.reasoner_kernel cimport Reasoner
from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet

cdef int CELL, CURVE, EACH_MARK, EMPTY, HIDDEN, LOOSE_END, NEVER, ON, STRAIGHT
cdef int SHORT_RUN, FIRST_LONG_RUN, LONGER, INNOCENT, LONGEST_REST

@cython.final
cdef class Searcher:
    cdef Reasoner reasoner
    cdef Sheet sheet
    cdef Chance chance
    cdef readonly long long dead_ends
    cdef readonly bint is_over, is_long
    cdef long long runs, run_length, run_left
    cdef int depth, first_share
    cdef int[64] misses, rest
    cdef int[1900] blame, last_route
    cdef int[8400] guess, marks_before

    cpdef void assume(self, int mark) noexcept
    cpdef bint find_route(self, long long most)
    cdef void back_up(self) noexcept
    cdef void start_run(self) noexcept
    cpdef bint follow(self)

    @cython.locals(is_due=bint)
    cdef bint survey(self)

    cdef bint is_worth_trying(self, Rule rule) noexcept
    cdef bint has_a_length(self) noexcept
    cdef int choose_cell(self) noexcept
    cdef int urgency(self, int cell) noexcept
    cdef int choose_side(self, int cell) noexcept
    cdef int sides_by_shape(self, int cell) noexcept
