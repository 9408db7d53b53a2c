cimport cython
from libc.stdint cimport uint64_t

cdef int NORTH, EAST, SOUTH, WEST, DOWN, ACROSS, METER_COST, LOOP_COST, STEEPEST
cdef uint64_t MULTIPLIER, INCREMENT, LOW_64

@cython.final
cdef class Bender:
    cdef uint64_t chance
    cdef bint has_hand, has_doubles, any_straights, any_curves, any_doubles
    cdef int width, height, hand_straights, hand_curves, doubles, wild, straights, curves, pairs
    cdef int cost, part_cost
    cdef int[80] meter, count, room, odds
    cdef int[1600] shape, takes_part
    cdef int[25600] costs

    @cython.locals(line=int, cell=int)
    cpdef void lay(self, list shapes)

    @cython.locals(at=int, x=int, y=int)
    cpdef int run(self, int tries, int percent) noexcept

    @cython.locals(corner=int, opposite=int, change=int, links=int, before=int, after=int)
    cdef inline bint try_bend(self, int x, int y, int luck) noexcept

    cdef inline bint allows(self, int change, int luck) noexcept

    @cython.locals(at=int)
    cdef inline int shape_change(self, int cell, int sides) noexcept

    @cython.locals(change=int, more=int)
    cdef int bend(self, int x, int y) noexcept

    @cython.locals(cell=int, column=int, change=int, was=int, now=int, gained=int, straighter=int)
    cdef inline int toggle(self, int x, int y, int sides) noexcept

    cdef inline int meter_cost(self, int line) noexcept

    @cython.locals(cell=int, step=int, length=int, straight=int, room=int, run=int, _=int)
    cdef void measure_room(self, int line) noexcept

    @cython.locals(straights=int, curves=int, too_many=int, over=int, uncovered=int)
    cdef inline int hand_cost(self) noexcept

    @cython.locals(cell=int, halves=int, side=int)
    cdef int half_loops(self, int first, int other) noexcept
