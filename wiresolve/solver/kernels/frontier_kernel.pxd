cimport cython
from libc.stdint cimport int64_t, uint64_t

from wiresolve.solver.kernels.doubles_kernel cimport Doubles

cdef int CURVE, END_PART, FAR, NONE, STRAIGHT, EMPTY, PAIRING, SHAPES
cdef int STATE_BYTES, NEW_STATE_BYTES, CHECK_EVERY, NORTH, EAST, SOUTH, WEST
cdef uint64_t OPENS, CLOSES, TAIL, CROSSING, LOW_BITS, SCRAMBLE, ALL, UNPAIRED

@cython.final
cdef class Frontier:
    cdef str grid
    cdef bytearray useful
    cdef readonly object check
    cdef Doubles doubles
    cdef uint64_t notes_so_far
    cdef list all_moves, all_ahead, all_keys, tables, masks
    cdef int width, first_end, last_end, most_straights, most_curves, most_cells
    cdef int cell, found, hash_bits, move, straights, curves, cells, entered_by
    cdef int depth, dearest
    cdef readonly int64_t most_bytes
    cdef bint may_be_long, follows_pairs
    cdef int64_t size, held, row_bits
    cdef unsigned long long[::1] states, notes
    cdef int[::1] numbers, least, moves, costs, lowest, keys

    @cython.locals(
        cell=int, count=int64_t, number=int, states=cython.ulonglong[::1],
        notes=cython.ulonglong[::1], least="int[::1]"
    )
    cdef build(self)
    cdef check_room(self, int64_t more_bytes)
    @cython.locals(moves="int[::1]", after="int[::1]", ahead="int[::1]", move=int, cost=int)
    cpdef int measure_ahead(self, int lone, int pair, int curve)
    @cython.locals(
        moves="int[::1]", after="int[::1]", behind="int[::1]", onward="int[::1]", move=int,
        target=int, cost=int,
    )
    cpdef keep_within(self, int most, int lone, int pair, int curve)
    @cython.locals(moves="int[::1]", keys="int[::1]", move=int, useful=bytearray)
    cpdef useful_states(self)
    cdef open_layer(self, int most)
    @cython.locals(
        x=int, place=int, mark=Py_UCS4, left=uint64_t, above=uint64_t, rest=uint64_t, entering=uint64_t
    )
    cdef void add_moves(self, uint64_t state) noexcept
    cdef void join(
        self, uint64_t rest, int at, uint64_t one, int other_at, uint64_t other, int shape
    ) noexcept
    @cython.locals(x=int, last=bint, state=uint64_t, notes=uint64_t, sides=int, straights=int, curves=int, cells=int, number=int, is_pairing=bint, key=int)
    cdef void offer(self, uint64_t rest, uint64_t below, uint64_t right, int shape) noexcept
    @cython.locals(
        x=int, y=int, first=int, last=int, ends=int, columns=int, loose=int, place=int, cells=int,
        spanning=int,
    )
    cdef int cells_to_come(self, uint64_t state) noexcept
    @cython.locals(heading_down=int, crossings=uint64_t)
    cdef int curves_to_come(self, uint64_t state, uint64_t right) noexcept
    @cython.locals(slot=uint64_t, number=int, at=int)
    cdef int number_of(self, uint64_t state, uint64_t notes, int straights, int curves, int cells) noexcept
    @cython.locals(
        tables=list, cell=int, move=int, moves="int[::1]", lowest="int[::1]", after="int[::1]",
        at=int, first=int, gained=int, target=int, laid=int, pairs=int, cost=int, shift=int,
        cheapest=int, is_open=bint,
    )
    cpdef count(self, int64_t row_bits, int shape, int column_bits, list masks)
    @cython.locals(spare=int, lift=int64_t)
    cdef add(self, int at, table, int shift, int cost, int ahead)

cdef uint64_t hashed(uint64_t state, uint64_t notes) noexcept
cdef int64_t size_of(table)

@cython.locals(step=int, depth=int, other=uint64_t)
cdef int far_end(uint64_t state, int place, uint64_t crossing) noexcept

cdef uint64_t marked(uint64_t state, int place, uint64_t crossing) noexcept
