cimport cython

cdef int MISSED, BLOCKED

@cython.final
cdef class Walk:
    cdef object board
    cdef str steps
    cdef int width, height
    cdef list step_to, in_row, in_column

    cdef inline int place(self, int x, int y) noexcept

    @cython.locals(x=int, y=int, across=int, down=int, number=int, earlier=int, side=Py_UCS4)
    cpdef first_stray(self)

    cdef inline come_to(self, int x, int y, int number)

    @cython.locals(steps=str, at=int)
    cpdef list unmet_clues(self, clues)

    @cython.locals(steps=str, at=int)
    cpdef str shapes(self, clues)
