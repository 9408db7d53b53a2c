"""Breaking text into lines."""

import re
from collections.abc import Callable, Iterable


def words_of(text: str) -> list[str]:
    """The text split at its spaces, but for the one within a cell's name such as `(3, 2)`."""
    return re.split(r"(?<![0-9],) | (?![0-9]+\))", text)


def lines_of(
    words: Iterable[str], width_of: Callable[[str], float], room: float, taken: float = 0
) -> list[str]:
    """As many words on each line as have room. Some of the first may be `taken` already."""
    lines: list[list[str]] = [[]]
    space = width_of(" ")
    for word in words:
        width = width_of(word)
        if taken and taken + width > room:
            lines.append([])
            taken = 0
        lines[-1].append(word)
        taken += width + space
    return [" ".join(line) for line in lines]
