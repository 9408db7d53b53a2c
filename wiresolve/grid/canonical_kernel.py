"""Fast readers for the canonical texts, which are what `str(board)` and `str(hand)` print.

Each gives the fields of the value, or None for any other text. That is then left to the full
readers, which own the notation and all its errors.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from wiresolve.common.limits import MAX_ENDS, MAX_PARTS, MAX_SIDE

T = TypeVar("T")

NEW = object.__new__
ZERO = 48  # the code of the digit


def board_fields(text: str) -> tuple[Any, ...] | None:
    """The fields of a Board, from a word such as `S../.#./..E`."""
    if type(text) is not str:
        return None
    word = text
    width, x, y = 0, 0, 1
    start = end = None
    obstacles = []
    more_ends: tuple[Any, ...] = ()
    for mark in word:
        x += 1
        if mark == "#":
            obstacles.append((x, y))
        elif mark == "S" and start is None:
            start = x, y
        elif mark == "E" and end is None:
            end = x, y
        elif mark == "E" and len(more_ends) + 1 < MAX_ENDS:
            more_ends += ((x, y),)
        elif mark == "/" and (y == 1 or x - 1 == width):
            width, x, y = x - 1, 0, y + 1
        elif mark != ".":
            return None
        if x > MAX_SIDE or y > MAX_SIDE:
            return None
    if start is None or end is None or (y > 1 and x != width):
        return None
    return x, y, start, end, frozenset(obstacles), more_ends, word


def hand_fields(text: str) -> tuple[Any, ...] | None:
    """The fields of a Hand, from letters such as `2S X` or `SSX`."""
    if type(text) is not str:
        return None
    letters = text
    counts = [0, 0, 0, 0, 0]
    count = 0
    starts_word, ends_word = True, False  # a count must do the one, and its letter the other
    for mark in letters:
        if mark == " " and not count:
            starts_word, ends_word = True, False
        elif "0" <= mark <= "9" and (count or (starts_word and mark != "0")):
            count = 10 * count + ord(mark) - ZERO
            if count > MAX_PARTS:
                return None
        else:
            kind = "SCTXD".find(mark)
            if kind < 0 or ends_word:
                return None
            counts[kind] += count or 1
            if counts[kind] > MAX_PARTS:
                return None
            starts_word, ends_word, count = False, count > 0, 0
    return None if count else (counts[0], counts[1], counts[2], counts[3], counts[4], ())


def assemble(cls: type[T], setters: tuple[Callable[[T, Any], None], ...], fields: Any) -> T:
    """An instance of a frozen class, from fields that are known to be sound and need no checks."""
    value = NEW(cls)
    for at in range(len(setters)):
        setters[at](value, fields[at])
    return value
