"""What many games of Earthquake Electrician showed, as figures and as tables.

A figure is None if nothing was counted.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from wiresolve.common.text import counted, listed
from wiresolve.electrician.cards import card_name
from wiresolve.lab.intervals import Figure, with_plain_figures
from wiresolve.lab.result import Result
from wiresolve.lab.tables import INTERVALS, Line, Report, Table, listing, shown, warnings_of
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

    event: str  # an `Event`, or the name of a new card
    drawn: Figure  # in a game
    effect: Figure | None  # its drawer's chance of winning, less that of any card's drawer


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Simulation(Result):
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
    lead_changes: Figure | None = None  # in a game, from one round's end to a later one's
    winning_margin: Figure | None = None  # points, in the games that were won
    idle_turns: Figure | None = None  # the share of turns with no puzzle and no card that scores

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()["electrician"]
        return {**with_plain_figures(self), "players": len(self.bots), "rules": rules}

    def __repr__(self) -> str:
        games = counted(self.games, "game") + " so far" * self.partial
        return f"<Simulation: {games} between {listed(list(self.bots))}, seed {self.seed}>"

    def _report(self) -> Report:
        games = f"{counted(self.games, 'game')} between {listed(list(self.bots))}"
        return Report(
            f"Earthquake Electrician: {games}, seed {self.seed}.",
            [INTERVALS],
            warnings_of(partial=self.partial, timed_out=self.timed_out),
            [*self._game_tables(), *_size_tables(self.sizes), _event_table(self.events)],
        )

    def _tables_missing_from(self, base: Self) -> Iterator[Table]:
        known = {card.event for card in base.events if card.effect}
        if new := [card for card in self.events if card.effect and card.event not in known]:
            yield _event_table(new)._replace(title="Winning after a new event")

    def _game_tables(self) -> Iterator[Table]:
        yield Table(
            "The game",
            [
                Line("Rounds", (shown(self.rounds, False),)),
                Line("Half-time leader wins", (shown(self.half_time_leader_wins, True),)),
                Line("Games with no winner", (shown(self.unfinished, True),)),
                Line("Lead changes", (shown(self.lead_changes, False),)),
                Line("Winning margin", (shown(self.winning_margin, False),)),
                Line("Idle turns", (shown(self.idle_turns, True),)),
            ],
        )
        par = 1 / len(self.bots)
        seats = [(f"Seat {seat}", wins) for seat, wins in enumerate(self.wins_by_seat, 1)]
        yield listing("Wins by seat", seats, in_percent=True, par=par)
        if len(self.wins_by_bot) > 1:
            title = "Wins by bot, for each seat held"
            yield listing(title, self.wins_by_bot.items(), in_percent=True, par=par)


def _size_tables(figures: Iterable[SizeFigures]) -> Iterator[Table]:
    sizes = {f"{size.size}x{size.size}": size for size in figures}
    solved = [
        Line(
            name,
            tuple(shown(rate, True) for rate in (s.solved, s.solved_alone, s.solved_with_help)),
            s.solved,
        )
        for name, s in sizes.items()
    ]
    columns = ("in all", "alone", "of those with help")
    yield Table("Solved", solved, columns, in_percent=True, charted="in all")
    worth = [(name, size.points_per_part) for name, size in sizes.items()]
    yield listing("Points for each part spent or lost", worth, in_percent=False)


def _event_table(events: Iterable[EventFigures]) -> Table:
    best_first = sorted(events, key=lambda card: -card.effect.mean if card.effect else 1)
    effects = [(card_name(card.event), card.effect) for card in best_first]
    title = "Chance of winning after an event, against the average card"
    return listing(title, effects, in_percent=True, par=0)
