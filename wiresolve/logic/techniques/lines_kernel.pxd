cimport cython

from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet

cdef int ALL_SIDES, FEW_CELLS, HIDDEN, ON, UNDECIDED

cdef class MeterMet(Rule):
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef class MeterNeedsAll(Rule):
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef class OneToGo(Rule):
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef class SpokenFor(Rule):
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef class OneToSpare(Rule):
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef class HiddenMeters(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int first) noexcept

cdef class Crossings(Rule):
    @cython.locals(terminals=int, room=int)
    cdef void apply(self, Sheet sheet, int line) noexcept

cdef int undecided_along(Sheet sheet, int line, int cell) noexcept
cdef bint draws_in_another(Sheet sheet, int line, int cell) noexcept
cdef int offset(Sheet sheet, int line, int cell) noexcept
cdef int lines_beyond(Sheet sheet, int line, int step) noexcept
cdef bint goes_beyond(Sheet sheet, int line, int step) noexcept

@cython.locals(count=int)
cdef int straight_across(Sheet sheet, int line) noexcept

cdef void cross_by_a_pair(Sheet sheet, int line) noexcept
