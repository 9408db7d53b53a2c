"""Breaking text into lines, and anything else into rows or pages."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def words_of(text: str) -> list[str]:
    """The text split at its spaces, but for the one within a cell's name such as `(3, 2)`."""
    return re.split(r"(?<![0-9],) | (?![0-9]+\))", text)


def lines_of(words: Iterable[str], width_of: Callable[[str], float], room: float) -> list[str]:
    return [" ".join(line) for line in packed(words, width_of, room, width_of(" "))]


def packed(
    items: Iterable[T], size_of: Callable[[T], float], room: float, gap: float = 0, taken: float = 0
) -> list[list[T]]:
    """As many in each row as have room, and at least one. Some of the first may be `taken`."""
    rows: list[list[T]] = [[]] if taken else []
    for item in items:
        size = size_of(item)
        if not rows or taken + size > room:
            rows.append([])
            taken = 0
        rows[-1].append(item)
        taken += size + gap
    return rows
