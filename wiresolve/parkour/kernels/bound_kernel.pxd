cimport cython

from wiresolve.parkour.kernels.memo_kernel cimport Memo

cdef int DECK_SIZE, HEARTS, DIAMONDS

@cython.final
cdef class Bound:
    cdef Memo memo
    cdef int leads_before[53]
    cdef int hearts_before[53]
    cdef bint may_go_aside, may_decline
    cdef int combo_bonus

    @cython.locals(key=int, most=int, beaten=int, after=int)
    cdef int further(self, int top, int leads, int hearts, int diamonds, int lane) except -1

    cdef int _is_heart(self, int place) noexcept

    @cython.locals(heart=int, most=int)
    cdef int _scout(self, int top, int leads, int hearts, int diamonds, int lane) except -1

    @cython.locals(passed=int, earned=int, most=int)
    cdef int _stop(
        self, int top, int beaten, int leads, int hearts, int diamonds, int lane
    ) except -1

    @cython.locals(end=int, new_leads=int, new_hearts=int)
    cdef int _draw(self, int top, int count, int leads, int hearts, int diamonds, int lane) except -1
