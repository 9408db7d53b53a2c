cimport cython

from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet, Worklist

cdef int ALL_SIDES, CELL, EACH_CELL, EACH_LINE, LOOSE_END, NEAR_CELL, NEAR_LINE, WHOLE_BOARD
cdef int LONGEST_CHAIN, NO_SHAPE, ON, RULES, UNDECIDED

cdef class Suppose(Rule):
    cdef public list rules
    cdef Worklist woken, touched
    cdef int longest, top, live
    cdef bint is_for_a_reader
    cdef int[8] chain
    cdef short[32000] agenda

    cdef void apply(self, Sheet sheet, int mark) noexcept
    cdef inline int shortest_chain(self, Sheet sheet, int mark) noexcept

    @cython.locals(rule=Rule)
    cdef bint could_fail(self, Sheet sheet, int mark) noexcept

    @cython.locals(is_found=bint)
    cdef bint search(self, Sheet sheet, int since, int length, int first) noexcept

    cdef void retrace(self, Sheet sheet, int mark, int length) noexcept

    @cython.locals(rule=Rule)
    cdef inline int assume(self, Sheet sheet, int mark, int length) noexcept

    cdef inline void prepare(self, Sheet sheet, int steps_left) noexcept

    @cython.locals(rule=Rule)
    cdef inline bint take_step(self, Sheet sheet, int step) noexcept

    cdef inline bint close_cells(self, Sheet sheet) noexcept

    @cython.locals(rule=Rule, is_easy=bint, is_near=bint)
    cdef inline void list_steps(self, Sheet sheet, int since, int steps_left) noexcept

    cdef inline void find_touched(self, Sheet sheet, int since) noexcept
    cdef inline void list_from(self, Sheet sheet, Rule rule, Worklist places) noexcept
    cdef inline void add(self, Rule rule, int place, bint is_wanted) noexcept

cdef class Glance(Suppose):
    cdef int spare

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef bint could_fail(self, Sheet sheet, int mark) noexcept

cdef bint touches_a_loose_end(Sheet sheet, int cell, int what) noexcept
cdef bint is_unshaped(Sheet sheet, int cell) noexcept
cdef int unshaped_beside(Sheet sheet, int cell) noexcept
