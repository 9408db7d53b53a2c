"""A transposition table of bounded size."""

from array import array

FIRST_BITS = 6
MOST_BITS = 22  # 4 million entries of 16 bytes
WORD = 0xFFFFFFFFFFFFFFFF
KEY_BITS = 0x00FFFFFFFFFFFFFF
SCRAMBLE = 0x9E3779B97F4A7C15


class Memo:
    """Maps a word and 56 more bits to a number from 0 to 254.

    Keys are kept whole, so an answer is never another key's. A new entry overwrites whatever had
    its slot, so one may be forgotten: that costs time, never truth. The table starts small, as
    most searches are, and grows up to its bound.
    """

    def __init__(self) -> None:
        self._allocate(FIRST_BITS)

    def _allocate(self, bits: int) -> None:
        self.bits = bits
        self.room = 1 << (bits - 1)
        self.slots = array("Q", [0]) * (2 << bits)

    def _slot(self, first: int, second: int) -> int:
        mixed = (first * SCRAMBLE + second) & WORD
        mixed = ((mixed ^ mixed >> 32) * SCRAMBLE) & WORD
        return 2 * (mixed >> (64 - self.bits))

    def get(self, first: int, second: int) -> int:
        """The number for this key, or -1."""
        slot = self._slot(first, second)
        if self.slots[slot] != first or self.slots[slot + 1] & KEY_BITS != second:
            return -1
        stored = self.slots[slot + 1] >> 56
        return stored - 1

    def put(self, first: int, second: int, number: int) -> None:
        if self.bits < MOST_BITS:
            self.room -= 1
            if self.room == 0:
                self._grow()
        self._write(first, second | (number + 1) << 56)

    def _write(self, first: int, tagged: int) -> None:
        slot = self._slot(first, tagged & KEY_BITS)
        self.slots[slot] = first
        self.slots[slot + 1] = tagged

    def _grow(self) -> None:
        old = self.slots
        self._allocate(self.bits + 2)
        for slot in range(0, len(old), 2):
            if old[slot + 1]:
                self._write(old[slot], old[slot + 1])
