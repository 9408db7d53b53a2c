cimport cython

cdef int ALL_SIDES, CELL, CURVE, EAST_WEST, EMPTY, HIDDEN, LINKED_CELL, NEVER, NO_SHAPE
cdef int NORTH_SOUTH, OBSTACLE, ON, SPOKEN_FOR, STRAIGHT, UNDECIDED, EAST, SOUTH, LAST_SLOT

@cython.final
cdef class Worklist:
    cdef int head, tail
    cdef short[1900] is_waiting
    cdef short[2048] ring

    @cython.locals(is_new=int)
    cdef inline void add(self, int number, bint is_wanted) noexcept
    cdef int pop(self) noexcept
    cdef void clear(self) noexcept

@cython.final
cdef class Sheet:
    cdef readonly int width, height, size, lines, marks, links, start, end
    cdef readonly bint broken
    cdef public bint logging
    cdef public list log
    cdef list cited, chain
    cdef Worklist changes
    cdef bint has_hand, knows_answer
    cdef int slack, knot, on, undecided, unclosed, hooks
    cdef int straights, curves, wild, doubles, length, laid_straights
    cdef int[2] most, figures
    cdef int[4] step_to, opposite, axis
    cdef int[5] tally
    cdef int[16] count, lowest_side
    cdef int[256] shape_for
    cdef int[128] blank, meter, line_side, along, line_length, line_on, line_undecided
    # Arrays that lay a multiple of 4 KB apart would crowd each other out of the cache.
    cdef short[1900] clue, state, wired, open, inward, links_due, shape, far_end, row, column
    cdef short[1900] answer, ways, takes_part, hook, hooked_at
    cdef short[128][64] cell_in
    cdef short[8400] trail, finished

    @cython.locals(goes_down=bint, goes_along=bint, is_through=bint, turns=bint)
    cdef void fill_tables(self) noexcept

    cdef void lay_out_lines(self) noexcept
    cdef void set_clue(self, int cell, int clue) noexcept
    cpdef void hold(self, bint has_hand, int straights, int curves, int wild, int doubles) noexcept
    cpdef void reset(self) noexcept
    cdef void read_clue(self, int place) noexcept
    cdef inline void clear(self) noexcept
    cdef bint is_terminal(self, int cell) noexcept
    cdef bint can_take(self, int cell, int sides) noexcept
    cdef int side_to(self, int cell, int other) noexcept
    cdef bint is_straight(self, int sides) noexcept
    cdef int to_go(self, int line) noexcept
    cdef int spare(self, int shape) noexcept
    cdef int least_spare(self) noexcept
    cdef bint shows(self, int cell, int clue) noexcept
    cdef bint must_take(self, int cell, int shape) noexcept
    cdef int mark_of(self, int cell, int what, int wire) noexcept
    cdef int cell_of(self, int mark) noexcept
    cdef int what_of(self, int mark) noexcept
    cdef bint says_wire(self, int mark) noexcept
    cpdef list all_marks(self, int since)
    cpdef list wire_from(self, int first)
    cpdef void mark(self, int mark) noexcept
    cdef void mark_cell(self, int cell, bint wire) noexcept

    @cython.locals(count=int)
    cdef void mark_line(self, int line, bint wire) noexcept
    cdef void mark_rest(self, bint wire) noexcept
    cdef void fill(self, int cell) noexcept
    cdef void empty(self, int cell) noexcept
    cdef void link(self, int cell, int sides) noexcept
    cdef void cross(self, int cell, int sides) noexcept
    cdef void keep_to(self, int cell, int shape) noexcept
    cdef int next_finished(self) noexcept
    cdef inline void decide_cell(self, int cell, int what, int wire) noexcept
    cdef inline void decide_link(self, int cell, int side, int wire) noexcept
    cdef inline void add_wire(self, int cell, int side) noexcept

    @cython.locals(is_hook=bint)
    cdef inline void join_pieces(self, int cell, int other) noexcept
    cdef inline void tally_cell(self, int cell, int wire, int change) noexcept
    cdef inline void note_shape(self, int cell) noexcept
    cdef inline void set_shape(self, int cell, int shape) noexcept

    @cython.locals(is_tight=bint)
    cdef inline void wake_line(self, int line) noexcept

    @cython.locals(spare=int)
    cdef inline void wake_cell(self, int cell, int due) noexcept

    cdef void undo(self, int marks) noexcept
    cdef inline void reopen(self, int cell, int side) noexcept
    cdef void say(self, int first, int second) noexcept
    cdef void cite(self, int cell) noexcept
    cdef void cite_route(self) noexcept
    cdef void cite_shape(self, int shape) noexcept
    cdef void cite_wire(self, int first) noexcept

cdef class Rule:
    cdef int number, level, tried
    cdef bint is_slow
    cdef Rule after

    cdef bint is_live(self, Sheet sheet) noexcept
    cdef void apply(self, Sheet sheet, int place) noexcept

    @cython.locals(is_step=bint)
    cdef bint take(self, Sheet sheet, int place) noexcept

    cdef void write_down(self, Sheet sheet, int place, int marks, bint is_step) noexcept
