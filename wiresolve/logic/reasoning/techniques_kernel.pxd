cimport cython

from wiresolve.logic.reasoning.marks_kernel cimport Sheet

cdef int ALL_SIDES, BOTTLENECK, CELL, CLOSED_BORDER, CUT_OFF, DEAD_END, EAST_WEST, EASY, EMPTY
cdef int EXPERT, HARD, HIDDEN, HIDDEN_METERS, JOINED, LENGTH_MET, LENGTH_NEEDS_ALL, LINKS_COMPLETE
cdef int MEDIUM, METER_MET, METER_NEEDS_ALL, NEVER, NO_LOOP, NORTH_SOUTH, ON, ONE_TO_GO
cdef int ONE_TO_SPARE, ONLY_WAY, OUT_OF_CURVES, OUT_OF_STRAIGHTS, POCKET, ROOM_FOR_DOUBLES
cdef int SPOKEN_FOR, SUPPOSE, SUPPOSING, TOO_FAR, TOO_SOON, UNDECIDED, LONGEST_CHAIN, SHORT_CHAIN
cdef int LEADS_FAR, LOOK_AHEAD

cdef bint is_link(int mark) noexcept

@cython.final
cdef class Reasoner(Sheet):
    cdef object check
    cdef readonly list log
    cdef list cited
    cdef readonly bint broken
    cdef bint logging, chain_breaks
    cdef readonly long long work
    cdef int noted, closed, looped, technique, place, most_chains
    cdef int[4] uses
    cdef int[64] chain_technique, chain_place

    @cython.locals(level=int)
    cpdef void begin(self, bint logging) noexcept

    cpdef bint step(self, int level)
    cdef bint solves(self, int level)
    cdef bint carry_on(self, int level)

    @cython.locals(cell=int)
    cpdef bint is_finished(self) noexcept

    @cython.locals(place=int)
    cdef bint easy_step(self) noexcept

    cdef bint medium_step(self) noexcept
    cdef bint local_medium_step(self) noexcept

    @cython.locals(line=int)
    cdef bint hard_step(self) noexcept

    cdef bint did(self, int technique, int place, int number) noexcept

    @cython.locals(marks=list)
    cdef void write_down(self, int technique, int place, int number) noexcept

    cdef bint fails(self, int technique, int place, int number) noexcept
    cdef void cite(self, int cell) noexcept

    @cython.locals(cell=int)
    cdef void cite_route(self) noexcept

    @cython.locals(cell=int, has_part=bint)
    cdef void cite_shape(self, bint straight) noexcept

    cdef void cite_wire(self, int first) noexcept
    cdef bint look_at(self, int place) noexcept
    cdef int links_wanted(self, int cell) noexcept

    @cython.locals(mark=int, cell=int, what=int)
    cdef bint close_next_cell(self) noexcept

    cdef bint links_complete(self, int cell) noexcept

    @cython.locals(ways=int)
    cdef bint dead_end(self, int cell) noexcept

    @cython.locals(sides=int)
    cdef bint only_way(self, int cell) noexcept

    cdef bint meter_met(self, int line) noexcept

    @cython.locals(room=int)
    cdef bint meter_needs_all(self, int line) noexcept

    cdef int cell_in(self, int line, int at) noexcept

    @cython.locals(at=int)
    cdef void mark_line(self, int line, int wire) noexcept

    @cython.locals(cell=int)
    cdef void mark_rest(self, int wire) noexcept

    cdef bint no_loop_anywhere(self) noexcept

    @cython.locals(side=int)
    cdef int side_to(self, int cell, int other) noexcept

    @cython.locals(side=int)
    cdef bint no_loop(self, int cell) noexcept

    @cython.locals(cell=int, is_tip=bint, line=int)
    cdef int owed(self, int pieces) noexcept

    @cython.locals(tip=int, side=int, owed=int)
    cdef bint too_soon(self) noexcept

    @cython.locals(owed=int)
    cdef bint joined(self) noexcept

    @cython.locals(room=int)
    cdef bint hand_length(self) noexcept

    cdef bint hand_shapes(self) noexcept

    @cython.locals(cell=int)
    cdef bint one_shape_among(self, int state) noexcept

    @cython.locals(straight=bint, technique=int, may=int, must=int, shape=int, is_straight=bint)
    cdef bint one_shape(self, int cell) noexcept

    cdef bint can_take(self, int cell, int shape) noexcept

    @cython.locals(cell=int)
    cdef bint cut_off(self) noexcept

    cdef int to_go(self, int line) noexcept

    @cython.locals(side=int, sides=int)
    cdef int undecided_along(self, int line, int cell) noexcept

    @cython.locals(other_ways=int)
    cdef bint draws_in_another(self, int line, int cell) noexcept

    @cython.locals(at=int, cell=int)
    cdef bint one_to_go(self, int line) noexcept

    @cython.locals(at=int, cell=int, other=int)
    cdef bint spoken_for(self, int line) noexcept

    @cython.locals(at=int, cell=int, needed=int)
    cdef bint one_to_spare(self, int line) noexcept

    @cython.locals(share=int, on=int, undecided=int, line=int)
    cdef bint hidden_meters(self, int first, int past) noexcept

    @cython.locals(rank=int, cell=int, door=int)
    cdef bint narrow_places(self) noexcept

    cdef bint bottleneck(self, int door) noexcept

    @cython.locals(rank=int)
    cdef bint pocket(self, int door, int first, int past) noexcept

    @cython.locals(
        smallest=int, gap=int, area_first=int, area_past=int, past=int, root=int, first=int,
        rank=int, cell=int, cells=int,
    )
    cdef bint closed_border(self) noexcept

    @cython.locals(in_branch=bint, loose=int, rank=int, side=int)
    cdef bint decide_gap(self, int gap, int first, int past) noexcept

    @cython.locals(spare=int, cell=int)
    cdef bint too_far(self) noexcept

    @cython.locals(
        room=int, exact=int, exact_line=int, exact_length=int, line=int, at=int, length=int,
    )
    cdef bint room_for_doubles(self) noexcept

    cdef int shape_along(self, int line) noexcept

    @cython.locals(at=int, cell=int, takes_no_part=bint)
    cdef int straight_stretch(self, int line, int first) noexcept

    @cython.locals(at=int)
    cdef bint is_unfinished(self, int line, int first, int length) noexcept

    @cython.locals(logging=bint, least=int, best=int, mark=int, steps=int, cost=int)
    cdef bint suppose(self)

    @cython.locals(cell=int, what=int)
    cdef bint is_supposable(self, int mark) noexcept

    @cython.locals(steps=int)
    cpdef bint explain(self, int mark) noexcept

    @cython.locals(before=int, steps=int)
    cdef int follow(self, int mark, int most) noexcept

    @cython.locals(steps=int, left_out=int, at=int)
    cdef int refute(self, int mark) noexcept

    @cython.locals(before=int, at=int, found=bint)
    cdef bint retrace(self, int mark, int steps, int left_out) noexcept

    cdef bint retake(self, int technique, int place) noexcept
    cdef void assume(self, int mark) noexcept
    cpdef void close_cells(self) noexcept
    cdef void go_back(self, int marks) noexcept
