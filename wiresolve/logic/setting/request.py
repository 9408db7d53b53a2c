"""What the generator is asked for, checked."""

from collections.abc import Iterable
from dataclasses import dataclass

from wiresolve.common.errors import ImpossibleError, InputError, suggestion
from wiresolve.common.limits import MAX_PARTS, within
from wiresolve.common.text import counted, quoted
from wiresolve.logic.limits import LARGEST_MADE, SMALLEST_MADE
from wiresolve.logic.steps import LEVELS, Level

KINDS = ("houses", "laid", "meters")

_SPELLINGS = {"house": "houses", "meter": "meters", "wire": "laid"}


@dataclass(frozen=True, slots=True)
class Request:
    width: int
    height: int
    level: Level
    kinds: frozenset[str]
    obstacles: bool
    hand: bool
    wild: int
    doubles: int

    def __post_init__(self) -> None:
        within("the width", self.width, SMALLEST_MADE, LARGEST_MADE)
        within("the height", self.height, SMALLEST_MADE, LARGEST_MADE)
        within("the number of wild parts", self.wild, 0, MAX_PARTS)
        within("the number of doubles", self.doubles, 0, MAX_PARTS)
        if self.level not in LEVELS:
            level = str(self.level)
            raise InputError(f"there is no level {quoted(level)}; {suggestion(level, LEVELS)}")
        if not self.hand and (self.wild or self.doubles):
            raise InputError("wild parts and doubles are in the hand, so they need one")

    @property
    def cells(self) -> int:
        return self.width * self.height

    def shortest_route(self) -> int:
        """The fewest cells that hold the parts asked for, with enough left to turn on."""
        straight = 2 + 2 * self.doubles  # the terminals do not turn either
        return max(straight + self.wild, -(-5 * straight // 4))

    def refuse_the_impossible(self) -> None:
        if self.shortest_route() > self.cells:
            raise ImpossibleError(
                f"on a {self.width}x{self.height} board, no route that turns often enough has room "
                f"for {counted(self.wild, 'wild part')} and {counted(self.doubles, 'double')}"
            )


def read_kinds(kinds: str | Iterable[str]) -> frozenset[str]:
    """The kinds of clue, from a list or from words with commas between."""
    typed = ",".join([kinds] if isinstance(kinds, str) else kinds).lower().replace("+", ",")
    words = set(typed.replace("laid wire", "laid").replace(",", " ").split())
    read = frozenset(_SPELLINGS.get(word, word) for word in words - {"and", "none"})
    for word in sorted(read.difference(KINDS)):
        raise InputError(f"there is no kind of clue {quoted(word)}; {suggestion(word, KINDS)}")
    return read
