cimport cython

from wiresolve.logic.techniques.sheet_kernel cimport Rule, Sheet, Worklist

cdef int NEVER, ON, UNDECIDED

cdef inline int beyond(Sheet sheet, int cell, int side) noexcept

cdef class LowLinks(Rule):
    cdef short[1900] rank, order, parent, low, past, next_side

    cdef void forget(self, Sheet sheet) noexcept
    cdef int explore_from_start(self, Sheet sheet) noexcept
    cdef int explore(self, Sheet sheet, int root, int rank, bint along_wire) noexcept
    cdef inline void meet(self, int cell, int parent, int rank) noexcept
    cdef inline bint is_in_branch(self, int cell, int root) noexcept
    cdef inline bint has_one_door(self, int root) noexcept

cdef class CutOff(LowLinks):
    @cython.locals(missed=int)
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef class Pocket(LowLinks):
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef class Bottleneck(LowLinks):
    cdef void apply(self, Sheet sheet, int place) noexcept

cdef class ClosedBorder(LowLinks):
    cdef void apply(self, Sheet sheet, int place) noexcept
    cdef void decide_gap(self, Sheet sheet, int gap, int first, int past) noexcept

cdef class TooFar(Rule):
    cdef Worklist waiting
    cdef int pending
    cdef int[1900] distance, extra
    cdef short[1900] parent, piece, moved, unsettled
    cdef short[8400] ways

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept
    cdef void grow_tree(self, Sheet sheet, int start, int end) noexcept
    cdef inline int loss(self, Sheet sheet, int cell, int other) noexcept
    cdef inline int settle_nearest(self, int last) noexcept
    cdef void cut_at(self, Sheet sheet, int root) noexcept
    cdef inline void offer(self, int cell, int extra) noexcept
