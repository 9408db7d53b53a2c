"""What many deals of Parkour showed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from wiresolve.common.files import FilePath
from wiresolve.lab.intervals import Figure, with_plain_figures
from wiresolve.rules.rules_file import Rules


@dataclass(frozen=True, slots=True)
class BotFigures:
    """One bot's games."""

    bot: str
    score: Figure
    gap: Figure | None  # its score less the first bot's on the same deals; None for the first
    combos: Figure  # runs past two or more obstacles, in a game
    games_with_combo: Figure
    endings: Mapping[str, Figure]  # the share of games that end in each way
    scores: tuple[Figure, ...]  # the share of games with each score, from 0 to the highest seen


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """The figures of a run, each with its 95% interval. Every bot plays the same deals."""

    games: int
    seed: int
    partial: bool  # whether the run was cut short
    timed_out: int  # games that ran out of time, and count with the score that they had reached
    rules: Rules
    bots: tuple[BotFigures, ...]

    @property
    def score(self) -> Figure:
        """The first bot's mean score."""
        return self.bots[0].score

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()["parkour"]
        return {**with_plain_figures(self), "score": self.score.to_dict(), "rules": rules}

    def plot(self, path: FilePath) -> None:
        """Draw the figures in a PNG, SVG or PDF file. It needs the `plot` extra."""
        from wiresolve.draw.charts import write_charts

        write_charts(self, path)
