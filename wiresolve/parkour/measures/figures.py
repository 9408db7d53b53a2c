"""What many deals of Parkour showed, as figures and as tables."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any

from wiresolve.common.text import counted, listed
from wiresolve.lab.intervals import Figure, wilson, with_plain_figures
from wiresolve.lab.result import Result
from wiresolve.lab.tables import INTERVALS, Line, Report, Table, listing, shown, warnings_of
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
    free_points: Figure | None = None  # the share of the score that cost no card
    nothing_beaten: Figure | None = None  # the share of games that beat no obstacle
    choices: Figure | None = None  # turns with more than one sensible move, in a game
    skill: Figure | None = None  # its score less greedy's on the same deals, if greedy played


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Simulation(Result):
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

    def __repr__(self) -> str:
        deals = counted(self.games, "deal") + " so far" * self.partial
        bots = listed([figures.bot for figures in self.bots])
        return f"<Simulation: {deals} for {bots}, seed {self.seed}>"

    def _report(self) -> Report:
        return Report(
            f"Parkour: {counted(self.games, 'deal')}, seed {self.seed}.",
            [INTERVALS],
            warnings_of(partial=self.partial, timed_out=self.timed_out),
            list(self._tables()),
        )

    def _tables(self) -> Iterator[Table]:
        bots = {figures.bot: figures for figures in self.bots}
        yield listing("Score", [(name, bot.score) for name, bot in bots.items()], in_percent=False)
        if skills := [(name, bot.skill) for name, bot in bots.items() if bot.skill]:
            title = "Skill: points over greedy, on the same deals"
            yield listing(title, skills, in_percent=False, par=0)
        if gaps := [
            (name, bot.gap) for name, bot in bots.items() if bot.gap not in (None, bot.skill)
        ]:
            title = f"Gap to {self.bots[0].bot}, on the same deals"
            yield listing(title, gaps, in_percent=False, par=0)
        free = [(name, bot.free_points) for name, bot in bots.items()]
        yield listing("Score that cost no card", free, in_percent=True)
        stuck = [(name, bot.nothing_beaten) for name, bot in bots.items()]
        yield listing("Games that beat no obstacle", stuck, in_percent=True)
        choices = [(name, bot.choices) for name, bot in bots.items()]
        yield listing("Real choices in a game", choices, in_percent=False)
        combos = [
            Line(name, (shown(bot.combos, False), shown(bot.games_with_combo, True)), bot.combos)
            for name, bot in bots.items()
        ]
        yield Table("Combos", combos, ("in a game", "games with any"), charted="in a game")
        for name, bot in bots.items():
            endings = [(ending, share) for ending, share in bot.endings.items() if share.mean]
            yield listing(f"How {name}'s runs end", endings, in_percent=True)
            yield listing(f"{name}'s scores", _in_groups(bot.scores, self.games), in_percent=True)


def _in_groups(scores: tuple[Figure, ...], games: int) -> Iterator[tuple[str, Figure]]:
    """Groups of one width, so that their shares can be compared, and a dozen at most."""
    width = max(3, ceil(len(scores) / 12))
    for low in range(0, len(scores), width):
        hits = round(games * sum(share.mean for share in scores[low : low + width]))
        yield f"{low} to {low + width - 1}", wilson(hits, games)
