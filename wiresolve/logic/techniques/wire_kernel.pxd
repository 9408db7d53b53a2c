from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet

cdef int ALL_SIDES, CURVE, EMPTY, NEVER, ON, STRAIGHT

cdef class LinksComplete(Rule):
    cdef void apply(self, Sheet sheet, int cell) noexcept

cdef class DeadEnd(Rule):
    cdef void apply(self, Sheet sheet, int cell) noexcept

cdef class OnlyWay(Rule):
    cdef void apply(self, Sheet sheet, int cell) noexcept

cdef class NoLoop(Rule):
    cdef void apply(self, Sheet sheet, int cell) noexcept

cdef class Joined(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef class TooSoon(Rule):
    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef bint is_anything_owed(Sheet sheet) noexcept
cdef bint uses_up_the_hand(Sheet sheet) noexcept
cdef int room_for_doubles(Sheet sheet) noexcept
