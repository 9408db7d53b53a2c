cimport cython

from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet, Worklist

cdef int CELL, EACH_CELL, EACH_LINE, EACH_MARK, EASY, EXPERT, NEAR_CELL, NEAR_LINE, NEVER, ON
cdef int UNDECIDED, LOOSE_END, ANY_SPEED, QUICK, SLOW, LEADS_FAR, MARKS_FOR_A_STEP
cdef int EMPTY, HIDDEN, OPEN_METER, EAST, SOUTH, ALL_SIDES

@cython.final
cdef class Reasoner:
    cdef readonly Sheet sheet
    cdef object check
    cdef Rule closing, at_cell, at_line, surveys, served
    cdef readonly long long work
    cdef readonly int hardest
    cdef int resume
    cdef public bint is_choosy
    cdef readonly int[4] steps
    cdef short[16384] places

    cpdef void begin(self, bint is_choosy) noexcept
    cpdef bint step(self)
    cpdef bint grade(self, int level, int most_chains)
    cpdef bint solves(self, int level, bint with_slow)
    cpdef bint carry_on(self, int level, bint with_slow)
    cdef bint any_survey(self, int level, bint with_slow)
    cdef inline bint survey_again(self, int level)
    cdef inline bint is_solved(self) noexcept
    cpdef bint close_next_cell(self) noexcept
    cdef inline bint easy_step(self) noexcept
    cdef bint survey_up_to(self, int level, int speed)

    @cython.locals(was_open=bint)
    cdef inline bint survey(self, Rule rule)
    cdef inline bint sweep(self, Rule rule) noexcept

    @cython.locals(count=int, is_open=bint)
    cdef int list_places(self, Rule rule) noexcept

    @cython.locals(count=int)
    cdef inline int list_marks(self, int count, int cell, int what, int sides) noexcept
    cdef bint suppose(self, Rule rule)
    cdef int best_supposition(self, Rule rule, int count) noexcept
    cdef void go_back(self, int marks) noexcept
    cpdef bint refute(self, int mark)
    cpdef int dead_ends(self, int terminal, int most) noexcept
    cdef void find_open(self, Rule rule, int level, set found)
