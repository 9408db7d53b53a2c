cimport cython
from libc.stdint cimport uint64_t

from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet

cdef int ALL_SIDES, CELL, EACH_CELL, NEAR_CELL, NEAR_LINE, NO_SHAPE, ON, ROOM
cdef int UNDECIDED, EACH_LINE, LOOSE_END, LONGEST_CHAIN, TABLE_SIZE

cdef class Suppose(Rule):
    cdef public Rule first
    cdef int longest, top
    cdef long long lists, searches
    cdef int[8] chain_rule, chain_place
    cdef short[8192] near
    cdef long long[2048] listed
    cdef uint64_t[1024] table

    cdef void apply(self, Sheet sheet, int mark) noexcept
    cdef bint could_fail(self, Sheet sheet, int mark) noexcept
    cdef int shortest_chain(self, Sheet sheet, int mark) noexcept
    cdef bint search(self, Sheet sheet, int since, int latest, int length, int bottom) noexcept
    cdef inline bint is_new(self, Sheet sheet, int since, int length) noexcept
    cdef void retrace(self, Sheet sheet, int mark, int length) noexcept
    cdef inline int assume(self, Sheet sheet, int mark) noexcept
    cdef inline bint close_cells(self, Sheet sheet) noexcept
    cdef inline int list_places(self, Sheet sheet, int since, int bottom) noexcept
    cdef inline void list_place(self, int place) noexcept
    cdef inline int place_for(self, Sheet sheet, int tried, int bottom, int at) noexcept

cdef class Glance(Suppose):
    cdef int spare

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef bint could_fail(self, Sheet sheet, int mark) noexcept

@cython.locals(is_near=bint)
cdef int where(Rule rule, int steps_left) noexcept

cdef int count_places(Sheet sheet, Rule rule, int tried, int listed) noexcept
cdef bint touches_a_loose_end(Sheet sheet, int cell, int what) noexcept
cdef bint is_unshaped(Sheet sheet, int cell) noexcept
cdef int unshaped_beside(Sheet sheet, int cell) noexcept
