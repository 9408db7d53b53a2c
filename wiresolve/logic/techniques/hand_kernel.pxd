from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet

cdef int ALL_SIDES, CURVE, EVEN, NEVER, ODD, SPOKEN_FOR, STRAIGHT

cdef class LengthMet(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef class LengthNeedsAll(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef class OutOf(Rule):
    cdef int shape
    cdef bint is_spoken_for

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int cell) noexcept

cdef class OddOrEven(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept
    cdef bint carry_axis(self, Sheet sheet, int known, int other) noexcept

cdef class EvenRuns(Rule):
    cdef int spare
    cdef bint has_singles
    cdef int[64] behind, ahead, goes_on

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int line) noexcept
    cdef inline int run_into(self, Sheet sheet, int cell, int side, int beyond) noexcept

cdef class RoomForDoubles(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef bint is_lone(Sheet sheet, int cell) noexcept
cdef int straight_stretch(Sheet sheet, int line, int first) noexcept
