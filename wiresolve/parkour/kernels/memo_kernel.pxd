cimport cython
from libc.stdint cimport uint64_t

cdef int FIRST_BITS, MOST_BITS
cdef uint64_t WORD, KEY_BITS, SCRAMBLE

@cython.final
cdef class Memo:
    cdef int bits, room
    cdef unsigned long long[::1] slots

    cdef void _allocate(self, int bits)

    @cython.locals(mixed=uint64_t)
    cdef Py_ssize_t _slot(self, uint64_t first, uint64_t second) noexcept

    @cython.locals(slot=Py_ssize_t, stored=int)
    cdef int get(self, uint64_t first, uint64_t second) noexcept

    cdef void put(self, uint64_t first, uint64_t second, uint64_t number)

    @cython.locals(slot=Py_ssize_t)
    cdef void _write(self, uint64_t first, uint64_t tagged) noexcept

    @cython.locals(old="unsigned long long[::1]", slot=Py_ssize_t)
    cdef void _grow(self)
