cimport cython
from libc.stdint cimport int64_t, uint64_t

cdef int CURVE, END_PART, FAR, NONE, STRAIGHT, EMPTY, SHAPES
cdef int STATE_BYTES, NEW_STATE_BYTES, CHECK_EVERY
cdef uint64_t OPENS, CLOSES, TAIL, CROSSING, SCRAMBLE, ALL

@cython.final
cdef class Frontier:
    cdef str grid
    cdef object check, kept_cells
    cdef list all_moves, all_cells
    cdef int width, first_end, last_end, most_cells, scarce, most_scarce
    cdef int cell, found, hash_bits, move, cells_so_far, spent_so_far
    cdef readonly int shortest
    cdef bint may_be_long
    cdef int64_t size
    cdef unsigned long long[::1] states
    cdef int[::1] numbers, cells, spent, moves

    @cython.locals(
        cell=int, count=int64_t, number=int, states=cython.ulonglong[::1], cells="int[::1]", spent="int[::1]"
    )
    cpdef bint build(self, int64_t most_bytes) except -1
    cdef open_layer(self, int most)
    @cython.locals(
        x=int, place=int, mark=Py_UCS4, left=uint64_t, above=uint64_t, rest=uint64_t, entering=uint64_t
    )
    cdef void add_moves(self, uint64_t state) noexcept
    cdef void join(
        self, uint64_t rest, int at, uint64_t one, int other_at, uint64_t other, int shape
    ) noexcept
    @cython.locals(x=int, last=bint, state=uint64_t, cells=int, spent=int, number=int)
    cdef void offer(self, uint64_t rest, uint64_t below, uint64_t right, int shape) noexcept
    @cython.locals(
        x=int, y=int, first=int, last=int, ends=int, columns=int, loose=int, place=int, cells=int,
        spanning=int,
    )
    cdef int cells_to_come(self, uint64_t state) noexcept
    @cython.locals(slot=uint64_t, number=int)
    cdef int number_of(self, uint64_t state, int cells, int spent) noexcept
    @cython.locals(
        ways=list, onward=list, held=int64_t, room=int64_t, cell=int, number=int, move=int,
        moves="int[::1]", before="int[::1]", after="int[::1]", target=int, laid=int, detours=int,
        shift=int64_t, shifted=bint, total=object, share=object,
    )
    cpdef count(self, int64_t detour_shift, int shape, int64_t shape_shift, mask, int64_t most_bytes)

@cython.locals(step=int, depth=int, other=uint64_t)
cdef int far_end(uint64_t state, int place, uint64_t crossing) noexcept

cdef uint64_t marked(uint64_t state, int place, uint64_t crossing) noexcept
