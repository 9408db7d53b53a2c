cimport cython
from libc.stdint cimport int64_t, uint64_t

cdef int FOUND, IMPOSSIBLE, UNDECIDED, SIDE, STEPS, FROM_START, WANDERING, MANY
cdef str WAYS
cdef uint64_t ONE, ALL, NOT_LEFT_EDGE, NOT_RIGHT_EDGE

cdef uint64_t shift(uint64_t cells, int heading) noexcept

@cython.locals(search=BitboardSearch)
cpdef quick_verdict(
    str word, bint bare, int64_t straights, int64_t curves, int64_t wilds, int64_t doubles
)

@cython.final
cdef class BitboardSearch:
    cdef uint64_t free, start, end, second_bits, covered, exits_low, exits_high, best_low, best_high
    cdef readonly int64_t work
    cdef int straights, curves, singles, doubles, parts, spare
    cdef int64_t steps
    cdef bint bare, direct

    @cython.locals(free=uint64_t, start=uint64_t, end=uint64_t)
    cpdef bint load(self, str word, bint bare, bint direct)
    cpdef void allow(self, int straights, int curves, int singles, int doubles, int parts)
    cdef int find(self, int64_t steps) noexcept
    cpdef int run(self, budget, bint fewest) except -1
    cpdef str spell(self)
    cdef int flood(self) noexcept
    @cython.locals(closer=bint)
    cdef int distance_of(self, uint64_t cell, int beside) noexcept
    cdef bint enter(self, uint64_t cell, int heading, int distance, uint64_t free) noexcept
    cdef bint is_lost(self, uint64_t cell, int distance, int heading, uint64_t free) noexcept
    cdef bint can_reach(self, int distance, int heading) noexcept
    cdef bint lay(self, uint64_t cell, int heading, int way, int onward, uint64_t free) noexcept
    @cython.locals(found=bint)
    cdef bint lay_single(
        self, int straight, int curve, uint64_t ahead, int way, int onward, uint64_t free
    ) noexcept
    @cython.locals(found=bint)
    cdef bint lay_double(self, uint64_t ahead, int way, int onward, uint64_t free) noexcept
    cdef bint lay_along(self, uint64_t second, int way, int distance, uint64_t free) noexcept
    cdef bint finish(self, int heading, uint64_t free) noexcept
    cdef void spend(self, int straights, int curves, int singles, int doubles) noexcept
    cdef void record(self, uint64_t cell, int way) noexcept
