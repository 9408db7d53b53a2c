"""What a puzzle is asked to be, checked."""

from collections.abc import Iterable
from dataclasses import dataclass

from wiresolve.common.errors import ImpossibleError, InputError, suggestion
from wiresolve.common.limits import MAX_PARTS, within
from wiresolve.common.text import counted, quoted
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT
from wiresolve.logic.steps import LEVELS, Level
from wiresolve.logic.techniques.catalogue import BY_NAME, Need
from wiresolve.logic.themes import CLASSIC, DOUBLES, MIXED, THEMES

KINDS = ("houses", "laid", "meters")
SYMMETRIES = ("turn", "mirror")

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
    theme: str = CLASSIC.name
    symmetry: str | None = None
    needs: str | None = None  # a technique
    split: str | None = None

    def __post_init__(self) -> None:
        within("the number of wild parts", self.wild, 0, MAX_PARTS)
        within("the number of doubles", self.doubles, 0, MAX_PARTS)
        _check_choice("level", self.level, LEVELS)
        _check_choice("theme", self.theme, (*THEMES, MIXED))
        _check_choice("symmetry", self.symmetry, (None, *SYMMETRIES))
        _check_choice("technique", self.needs, (None, *BY_NAME))
        _check_choice("split", self.split, (None, "train", "test"))
        if not self.hand and (self.wild or self.doubles):
            raise InputError("wild parts and doubles are in the hand, so they need one")
        if self.theme != CLASSIC.name and (not self.hand or self.wild or self.doubles):
            raise InputError(
                f"the theme {self.theme} deals its own hand, so that cannot be left out, "
                "or be given wild parts or a number of doubles"
            )
        if self.theme != CLASSIC.name and self.level == "easy":
            raise InputError(
                f"the theme {self.theme} is from medium up, since no easy technique uses the hand"
            )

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
        if self.needs is None:
            return
        technique = BY_NAME[self.needs]
        if LEVELS.index(technique.level) > LEVELS.index(self.level):
            raise ImpossibleError(
                f"{technique.name} is of the level {technique.level}, "
                f"so no {self.level} puzzle uses it"
            )
        if lacking := [need for need in technique.needs if not self._has(need)]:
            raise ImpossibleError(
                f"{technique.name} needs {lacking[0]}, which these {self.theme} puzzles do not have"
            )

    def _has(self, need: Need) -> bool:
        endless = THEMES[self.theme].endless
        return {
            Need.METERS: "meters" in self.kinds,
            Need.LENGTH: self.hand and not endless,
            Need.CURVES: self.hand and CURVE not in endless,
            Need.STRAIGHTS: self.hand and not endless & {STRAIGHT, DOUBLE_STRAIGHT},
            Need.COUNT: self.hand and self.theme != DOUBLES.name,
            Need.DOUBLES: self.doubles > 0,
            Need.ONLY_DOUBLES: self.doubles > 0 or self.theme == DOUBLES.name,
        }[need]


def _check_choice(what: str, given: object, known: tuple[str | None, ...]) -> None:
    if given not in known:
        word, names = str(given), filter(None, known)
        raise InputError(f"there is no {what} {quoted(word)}; {suggestion(word, names)}")


def read_kinds(kinds: str | Iterable[str]) -> frozenset[str]:
    """The kinds of clue, from a list or from words with commas between."""
    typed = ",".join([kinds] if isinstance(kinds, str) else kinds).lower().replace("+", ",")
    words = set(typed.replace("laid wire", "laid").replace(",", " ").split())
    read = frozenset(_SPELLINGS.get(word, word) for word in words - {"and", "none"})
    for word in sorted(read.difference(KINDS)):
        raise InputError(f"there is no kind of clue {quoted(word)}; {suggestion(word, KINDS)}")
    return read
