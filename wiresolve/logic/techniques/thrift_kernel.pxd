cimport cython

from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet

cdef int ALL_SIDES, CURVE, FEW_TO_SPARE, HIDDEN, MOST_IN_MIND, MOST_IN_REACH, NEVER, ON, STRAIGHT

cdef class TooDear(Rule):
    cdef int reached, top
    cdef short[1024] stack
    cdef char[1900] is_reached
    cdef signed char[8400] left

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int cell) noexcept
    cdef bint gets_home(self, Sheet sheet, int tip, int side, int shape) noexcept
    cdef inline void go_on(
        self, Sheet sheet, int cell, int back, int side, int shape, int left
    ) noexcept

cdef class LineByLine(Rule):
    cdef int in_rows, in_columns
    cdef int[128] needs

    cdef bint add_up(self, Sheet sheet, int shape) noexcept
    cdef int fewest(self, Sheet sheet, int line) noexcept
    cdef int elsewhere(self, Sheet sheet, int line) noexcept
    cdef void cite_lines(self, Sheet sheet, int line) noexcept

cdef class Stretches(LineByLine):
    cdef int[82][164] costs
    cdef int[82][82] before
    cdef int[128] beyond

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef int fewest(self, Sheet sheet, int line) noexcept
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef class OddMeter(LineByLine):
    cdef int[128] known

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef int fewest(self, Sheet sheet, int line) noexcept
    cdef void apply(self, Sheet sheet, int cell) noexcept

cdef bint is_scarce(Sheet sheet, int shape) noexcept
cdef bint is_nearly_out(Sheet sheet, int shape) noexcept
cdef inline int curves_at(Sheet sheet, int line, int at, int behind, int ahead) noexcept

@cython.locals(goes_across=bint, unpaired=int)
cdef int rounded_up(Sheet sheet, int line, int straights) noexcept
