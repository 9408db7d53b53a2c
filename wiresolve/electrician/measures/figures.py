"""What many games of Earthquake Electrician showed. A figure is None if nothing was counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from wiresolve.common.files import FilePath
from wiresolve.electrician.cards import Event
from wiresolve.lab.intervals import Figure, with_plain_figures
from wiresolve.rules.rules_file import Rules


@dataclass(frozen=True, slots=True)
class SizeFigures:
    """The puzzles of one size, as the die gave it."""

    size: int
    puzzles: Figure | None  # in a game
    solved: Figure | None  # of all these puzzles
    solved_alone: Figure | None  # of all these puzzles, with no helper
    solved_with_help: Figure | None  # of those that had a helper
    points_per_part: Figure | None  # points scored, over parts spent or lost, by everyone


@dataclass(frozen=True, slots=True)
class EventFigures:
    """One event card."""

    event: Event
    drawn: Figure  # in a game
    effect: Figure | None  # its drawer's chance of winning, less that of any card's drawer


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """The figures of a run, each with its 95% interval."""

    games: int
    seed: int
    partial: bool  # whether the run was cut short
    timed_out: int  # games that ran out of time, and count as they stood, with no winner
    rules: Rules
    bots: tuple[str, ...]  # as seated in the first game
    rounds: Figure
    unfinished: Figure  # the share of games with no winner
    half_time_leader_wins: Figure | None
    wins_by_seat: tuple[Figure, ...]
    wins_by_bot: Mapping[str, Figure]  # for each seat that the bot holds
    sizes: tuple[SizeFigures, ...]
    events: tuple[EventFigures, ...]

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()["electrician"]
        return {**with_plain_figures(self), "players": len(self.bots), "rules": rules}

    def plot(self, path: FilePath) -> None:
        """Draw the figures in a PNG, SVG or PDF file. It needs the `plot` extra."""
        from wiresolve.draw.charts import write_charts

        write_charts(self, path)
