cimport cython

cdef int MAX_ENDS, MAX_PARTS, MAX_SIDE, ZERO
cdef object NEW

@cython.locals(word=str, mark=Py_UCS4, width=int, x=int, y=int, obstacles=list, more_ends=tuple)
cpdef board_fields(text)

@cython.locals(
    letters=str, mark=Py_UCS4, counts="int[5]", count=int, kind=int, starts_word=bint, ends_word=bint
)
cpdef hand_fields(text)

@cython.locals(at=Py_ssize_t)
cpdef assemble(cls, tuple setters, tuple fields)
