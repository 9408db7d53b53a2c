"""What a game tells the lab: which figures it has, and how to play one seed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from wiresolve.common.errors import InputError, suggestion
from wiresolve.common.text import quoted
from wiresolve.lab.intervals import Figure
from wiresolve.rules.rules_file import Rules

Row: TypeAlias = dict[str, int | str]
Simulation_co = TypeVar("Simulation_co", covariant=True)


class Measure(NamedTuple):
    """A figure to find: a ratio, to whose numerator and denominator each game adds."""

    name: str  # as users type it, such as wins_by_seat.1
    label: str  # as a table shows it, such as Seat 1 wins
    topic: str = ""  # the table that `compare` puts it in. With none, users cannot ask for it
    unit: int | None = None  # for a rate, what one trial adds to the denominator; None for a mean
    less: str | None = None  # another measure, if the figure is the gap to that one
    per_game: bool = False  # whether the denominator is the number of games
    par: float | None = None  # what it would be in an even game
    aside: bool = False  # whether a summary gives it only where nothing else fills the room

    @property
    def bounds(self) -> tuple[float, float]:
        """The least and the most that it can be."""
        most = 1 if self.unit else inf
        return -most if self.less else 0, most


class Outcome(NamedTuple):
    """One seed, played. `counts` has what it adds to each numerator and denominator."""

    counts: Mapping[str, tuple[int, int]]
    rows: Sequence[Row]  # for the CSV file, if there is one
    timed_out: int = 0


@dataclass(frozen=True, slots=True)
class Findings:
    """The figures under one set of rules, by their measures' names."""

    rules: Rules
    figures: Mapping[str, Figure | None]
    games: int
    seed: int
    timed_out: int
    partial: bool

    def sure(self, name: str) -> Figure:
        """A figure that every game counts towards, so that it cannot be missing."""
        figure = self.figures[name]
        assert figure is not None
        return figure


class Study(Protocol[Simulation_co]):
    """One game, with its bots in their seats."""

    @property
    def game(self) -> str:
        """Its table in the rules file."""

    @property
    def headline(self) -> Sequence[str]:
        """The figures that a sweep shows unless others are chosen."""

    def measures(self, rules: Iterable[Rules]) -> Sequence[Measure]:
        """Everything that it measures under any of these rules."""

    def describe(self, number: int) -> str:
        """Who plays this game of the run, for a user who must play it again."""

    def play(self, number: int, seed: int, rules: Rules, *, with_rows: bool) -> Outcome: ...

    def result(self, findings: Findings) -> Simulation_co: ...


def measures_called(typed: str, measures: Sequence[Measure]) -> list[Measure]:
    """The measures that a name picks. A star is any text, and `solved` stands for `solved.*`."""
    offered = [measure for measure in measures if measure.topic]
    if exact := [measure for measure in offered if measure.name == typed.strip()]:
        return exact
    pattern = ".*".join(map(re.escape, re.split(r"\*+", _folded(typed), maxsplit=3)))
    if found := [one for one in offered if re.fullmatch(rf"{pattern}(\..*)?", _folded(one.name))]:
        return found
    family = typed.strip().partition(".")[0]
    known = [measure.name for measure in offered if measure.name.startswith(f"{family}.")]
    if known:
        raise InputError(f"there is no figure {quoted(typed)}; the choices are {', '.join(known)}")
    families = dict.fromkeys(measure.name.partition(".")[0] for measure in offered)
    raise InputError(f"there is no figure {quoted(typed)}; {suggestion(family, families)}")


def _folded(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.lower())
