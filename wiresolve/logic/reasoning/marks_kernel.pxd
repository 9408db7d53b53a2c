cimport cython

cdef int ALL_SIDES, CELL, EAST_WEST, EMPTY, HIDDEN, LINKED_CELL, NEVER, NORTH_SOUTH, OBSTACLE, ON
cdef int UNDECIDED, QUEUE_MASK

cdef class Sheet:
    cdef int width, height, size, lines, start, end, head, tail, knot
    cdef int on, undecided, links, straights, curves
    cdef readonly int marks
    cdef bint has_hand
    cdef int hand_cells, hand_straights, hand_curves, doubles, length, most_straights, most_curves
    cdef int[4] step_to
    cdef int[16] count
    cdef int[128] meter, line_first, line_side, line_length, line_on, line_undecided
    cdef int[2048] clue, state, wired, open, inward, far_end, row, column, queue, queued
    cdef int[2048] rank, order, parent, low, past, untried, source, distance, detour
    cdef long long[4096] frontier
    cdef int[6000] trail, tip

    @cython.locals(cell=int, y=int, x=int)
    cdef void lay_out_lines(self) noexcept

    cdef void add_line(self, int line, int first, int side, int length) noexcept
    cpdef void hold(self, bint has_hand, int straights, int curves, int wild, int doubles) noexcept

    @cython.locals(cell=int, fits=bint, ports=int)
    cdef bint reset(self) noexcept

    @cython.locals(cell=int, line=int)
    cdef inline void clear(self) noexcept

    cdef void read_clue(self, int place) noexcept
    cdef inline void count_laid(self, int ports) noexcept

    @cython.locals(cell=int, what=int)
    cdef void mark(self, int mark) noexcept

    cdef void fill(self, int cell) noexcept
    cdef void empty(self, int cell) noexcept

    @cython.locals(side=int, other=int)
    cdef void link(self, int cell, int sides) noexcept

    @cython.locals(side=int)
    cdef void cross(self, int cell, int sides) noexcept

    cdef inline void decide_cell(self, int cell, int what, int wire) noexcept

    @cython.locals(other=int)
    cdef inline void decide_link(self, int cell, int side, int wire) noexcept

    cdef inline void add_wire(self, int cell, int side) noexcept

    @cython.locals(one=int, two=int)
    cdef inline void join_pieces(self, int cell, int other) noexcept

    cdef inline void tally_cell(self, int cell, int wire, int change) noexcept
    cdef inline void tally_shape(self, int cell, int change) noexcept

    @cython.locals(mark=int, cell=int, what=int)
    cdef void undo(self, int marks) noexcept

    cdef inline void remove_wire(self, int cell, int side) noexcept
    cdef inline void wake(self, int place) noexcept
    cdef inline void wake_line(self, int line) noexcept

    @cython.locals(place=int)
    cdef int next_change(self) noexcept

    cdef void forget_changes(self) noexcept

    @cython.locals(at=int)
    cpdef list all_marks(self, int since)

    @cython.locals(cells=list, cell=int, back=int, onward=int, side=int)
    cpdef list wire_from(self, int first)

    cdef int lowest_side(self, int sides) noexcept

    @cython.locals(done=int, reached=int, cell=int, side=int, other=int)
    cdef int flood(self) noexcept

    @cython.locals(cell=int)
    cdef void forget_ranks(self) noexcept

    @cython.locals(cell=int, back=int, rank=int, other=int, side=int)
    cdef int explore(self, int root, int first, bint along_wire) noexcept

    @cython.locals(
        done=int, visits=int, cell=int, visit=cython.longlong, source=int, steps=cython.longlong,
        side=int, other=int,
    )
    cdef void measure_detours(self) noexcept

    cdef inline bint reach(self, int cell, int source, int steps) noexcept
