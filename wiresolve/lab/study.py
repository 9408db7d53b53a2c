"""What a game tells the lab, and the results that it gets back."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from math import inf
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from wiresolve.common.errors import InputError, suggestion
from wiresolve.common.files import FilePath
from wiresolve.common.text import quoted
from wiresolve.lab.report import Report, Table, write_charts
from wiresolve.rules.rules_file import Rules

Row: TypeAlias = dict[str, int | str]  # of the CSV file
Count: TypeAlias = tuple[str, int, int]  # a measure's name, and what to add above and below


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

    def of(self, member: object, word: str = "") -> "Measure":
        """This measure for one seat, bot, size or card, whose word fills the label's `{}`."""
        return self._replace(name=f"{self.name}.{member}", label=self.label.format(word or member))

    @property
    def family(self) -> str:
        return self.name.partition(".")[0]

    @property
    def bounds(self) -> tuple[float, float]:
        """The least and the most that it can be."""
        most = 1 if self.unit else inf
        return -most if self.less else 0, most


def measures_called(typed: str, measures: Sequence[Measure]) -> list[Measure]:
    """The measures that a name picks. A star is any text, and `solved` stands for `solved.*`."""
    offered = [measure for measure in measures if measure.topic]
    if exact := [measure for measure in offered if measure.name == typed.strip()]:
        return exact
    pattern = ".*".join(map(re.escape, re.split(r"\*+", _folded(typed), maxsplit=3)))
    if found := [one for one in offered if re.fullmatch(rf"{pattern}(\..*)?", _folded(one.name))]:
        return found
    family = typed.strip().partition(".")[0]
    if known := [measure.name for measure in offered if measure.name.startswith(f"{family}.")]:
        raise InputError(f"there is no figure {quoted(typed)}; the choices are {', '.join(known)}")
    families = dict.fromkeys(measure.family for measure in offered)
    raise InputError(f"there is no figure {quoted(typed)}; {suggestion(family, families)}")


def _folded(name: str) -> str:
    return re.sub(r"[-_\s]", "", name.lower())


@dataclass(frozen=True, kw_only=True, repr=False)
class Result(ABC):
    """What `simulate`, `compare` and `balance` give. `print` shows what the command prints."""

    games: int  # behind the figures, under each set of rules
    seed: int
    partial: bool  # whether the run was cut short
    timed_out: int  # games that ran out of time, and count as they stood then

    def to_dict(self) -> dict[str, Any]:
        """What the command's `--json` prints."""
        return plain_fields(self)

    def plot(self, path: FilePath) -> None:
        """Draw the figures in a PNG, SVG or PDF file. It needs the `plot` extra."""
        write_charts(self._report(), path)

    def __str__(self) -> str:
        return str(self._report())

    @abstractmethod
    def _report(self) -> Report: ...


def plain_fields(value: Any, *names: str) -> dict[str, Any]:
    """These attributes, or else all the public fields, ready for JSON."""
    chosen = names or [field.name for field in fields(value) if not field.name.startswith("_")]
    return {name: _plain(getattr(value, name)) for name in chosen}


def _plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if is_dataclass(value):
        return plain_fields(value)
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value


@dataclass(frozen=True, kw_only=True, repr=False)
class BaseSimulation(Result):
    """What both games' `Simulation` have. Each adds its own figures."""

    rules: Rules

    def _tables_missing_from(self, base: Self) -> Iterable[Table]:
        """For `compare`: a variant's figures that the rules in force have nothing to set beside."""
        return ()


S = TypeVar("S", bound=BaseSimulation)
S_co = TypeVar("S_co", bound=BaseSimulation, covariant=True)


class Outcome(NamedTuple):
    """One seed, played."""

    counts: Iterable[Count]
    rows: Sequence[Row]
    timed_out: int


class Study(Protocol[S_co]):
    """One game, with its bots in their seats."""

    game: ClassVar[str]  # its table in the rules file
    headline: ClassVar[Sequence[str]]  # the figures that a sweep shows unless others are chosen

    def measures(self, rules: Iterable[Rules]) -> Sequence[Measure]:
        """Everything that it measures under any of these rules."""

    def describe(self, number: int) -> str:
        """Who plays this game of the run, for a user who must play it again."""

    def play(
        self, number: int, seed: int, rules: Rules, time_limit: float | None, with_rows: bool
    ) -> Outcome: ...

    def result(self, found: Mapping[str, Any], **run: Any) -> S_co:
        """Its simulation, from each measure's figure or None, and `BaseSimulation`'s fields."""
