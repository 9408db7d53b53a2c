cimport cython
from libc.stdint cimport int64_t, uint64_t

from wiresolve.solver.kernels.bitboard_kernel cimport BitboardSearch

cdef int FOUND, IMPOSSIBLE, UNDECIDED, MANY, STRAIGHTS, CURVES, WILDS, DOUBLES, NO_CUT, ONE_DOUBLE
cdef uint64_t ONE

@cython.final
cdef class QuickChooser:
    cdef BitboardSearch search
    cdef int[4] own, pool
    cdef bint long_double, gave_up
    cdef uint64_t runs
    cdef int middle, ends, straights, curves, singles, parts
    cdef int kept_parts, kept_wilds, kept_runs, kept_turns, kept_singles
    cdef int plain_runs, plain_turns, spare_straights, spare_curves, wilds_laid
    cdef readonly str steps
    cdef str pieces, for_runs, for_turns, wilds

    @cython.locals(borrowed=int, doubles=int)
    cpdef int choose(self, str word, hand, reserve, bint bare, bint long_double) except -1
    cdef void add_to_pool(self, hand)
    cdef void add(self, int kind, int64_t count) noexcept
    @cython.locals(low=int, high=int, middle=int, parts=int)
    cdef void try_loan(self, int singles, int doubles)
    @cython.locals(by_pool=int)
    cdef int wilds_needed(self, int borrowed) noexcept
    @cython.locals(lacking=int)
    cdef int uncovered(self, int straights, int curves) noexcept
    @cython.locals(own_wilds=int, pool_wilds=int, straights=int, curves=int, outcome=int)
    cdef bint finds(self, int singles, int doubles, int wilds, int parts) noexcept
    @cython.locals(heading=int, way=int, cell=uint64_t)
    cdef void trace_route(self) noexcept
    @cython.locals(
        ends=int, first=int, last=int, shared=uint64_t, pairs=int, straights=int, singles=int,
        parts=int,
    )
    cdef void cut(self, int most_straights, int most_singles, int most_doubles) noexcept
    @cython.locals(better=bint)
    cdef void prefer(self, int parts, int singles, int straights, int ends) noexcept
    @cython.locals(first=int, last=int, pairs=int, at=int, pieces=str)
    cdef str spell_pieces(self)
    @cython.locals(ways=str, layout=list, at=int, first=int, piece=Py_UCS4, way=Py_UCS4)
    cpdef list place(self, hand, reserve, int x, int y, placement)
    @cython.locals(runs=int, turns=int)
    cdef void take_from(self, hand)
    @cython.locals(count=int)
    cdef str take(self, str letter, int64_t held, int64_t room)
    cdef Py_UCS4 part_for(self, Py_UCS4 piece) noexcept

@cython.locals(pairs=int)
cdef int count_pairs(uint64_t runs) noexcept
