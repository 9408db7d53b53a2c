"""What the lab counts in a game of Earthquake Electrician."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from wiresolve.common.limits import Deadline
from wiresolve.electrician.bots import Bot
from wiresolve.electrician.cards import Event, card_name
from wiresolve.electrician.game import Game
from wiresolve.electrician.game_loop import play_in_time
from wiresolve.electrician.measures.figures import EventFigures, Simulation, SizeFigures
from wiresolve.lab.experiment import Findings, Measure, Outcome, Row
from wiresolve.puzzle.dice import SIZES
from wiresolve.rules.rules_file import Rules

WIN = 12  # a whole win, which 2, 3 or 4 players can share in whole numbers

_Count: TypeAlias = tuple[str, int, int]  # a measure, and what a game adds above and below
_BY_SIZE = {
    "puzzles": ("puzzles a game", None),
    "solved": ("solved", 1),
    "solved_alone": ("solved alone", 1),
    "solved_with_help": ("solved once helped", 1),
    "points_per_part": ("points a part", None),
}


@dataclass(frozen=True, slots=True)
class TableStudy:
    """Games between these bots, who move round one seat after each game."""

    bots: Sequence[tuple[str, Bot]]
    time_limit: float | None

    def measures(self) -> list[Measure]:
        seats, names = range(1, len(self.bots) + 1), dict(self.bots)
        return [
            Measure("rounds", "Rounds"),
            Measure("unfinished", "Games with no winner", 1),
            Measure("half_time_leader_wins", "Half-time leader wins", WIN),
            *(Measure(f"wins_by_seat.{seat}", f"Seat {seat} wins", WIN) for seat in seats),
            *(Measure(f"wins_by_bot.{bot}", f"{bot} wins", WIN, len(names) > 1) for bot in names),
            *(
                Measure(
                    f"{name}.{size}", f"{size}x{size} {label}", unit, per_game=name == "puzzles"
                )
                for name, (label, unit) in _BY_SIZE.items()
                for size in SIZES
            ),
            Measure("any_event", "Wins after any event", WIN, compared=False),
            *(Measure(f"drawn.{e}", card_name(e), compared=False, per_game=True) for e in Event),
            *(Measure(f"event.{e}", card_name(e), WIN, False, less="any_event") for e in Event),
        ]

    def describe(self, number: int) -> str:
        return "seats " + ", ".join(name for name, _ in self._seated(number))

    def play(self, number: int, seed: int, rules: Rules) -> Outcome:
        names, bots = zip(*self._seated(number), strict=True)
        game = play_in_time(bots, seed, rules, Deadline(self.time_limit))
        counts: dict[str, tuple[int, int]] = {}
        for name, top, bottom in _counts(game, names):
            above, below = counts.get(name, (0, 0))
            counts[name] = above + top, below + bottom
        return Outcome(counts, [_row(game, names)], timed_out=int(not game.over))

    def result(self, findings: Findings) -> Simulation:
        found, names = findings.figures, tuple(name for name, _ in self.bots)
        seats, sure = range(1, len(names) + 1), findings.sure
        return Simulation(
            games=findings.games,
            seed=findings.seed,
            rules=findings.rules,
            partial=findings.partial,
            timed_out=findings.timed_out,
            bots=names,
            rounds=sure("rounds"),
            unfinished=sure("unfinished"),
            half_time_leader_wins=found["half_time_leader_wins"],
            wins_by_seat=tuple(sure(f"wins_by_seat.{seat}") for seat in seats),
            wins_by_bot={name: sure(f"wins_by_bot.{name}") for name in names},
            sizes=tuple(
                SizeFigures(size, **{name: found[f"{name}.{size}"] for name in _BY_SIZE})
                for size in SIZES
            ),
            events=tuple(
                EventFigures(event, sure(f"drawn.{event}"), found[f"event.{event}"])
                for event in Event
            ),
        )

    def _seated(self, number: int) -> list[tuple[str, Bot]]:
        turned = number % len(self.bots)
        return [*self.bots[turned:], *self.bots[:turned]]


def _counts(game: Game, names: Sequence[str]) -> Iterator[_Count]:
    winners = game.winners
    won = {seat: WIN // len(winners) if seat in winners else 0 for seat in range(1, len(names) + 1)}
    yield "rounds", game.round, 1
    yield "unfinished", not winners, 1
    if leader := _half_time_leader(game):
        yield "half_time_leader_wins", won[leader], WIN
    for seat, name in enumerate(names, 1):
        yield f"wins_by_seat.{seat}", won[seat], WIN
        yield f"wins_by_bot.{name}", won[seat], WIN
    for result in game.puzzles:
        size, helped = result.puzzle.size, bool(result.puzzle.helpers)
        yield f"puzzles.{size}", 1, 0
        yield f"solved.{size}", result.solved, 1
        yield f"solved_alone.{size}", result.solved and not helped, 1
        yield f"solved_with_help.{size}", result.solved and helped, helped
        yield f"points_per_part.{size}", sum(result.points), sum(result.parts)
    # Which card comes up is chance, so a card's drawers can be held against all drawers.
    for drawn in game.events:
        yield f"drawn.{drawn.event}", 1, 0
        yield f"event.{drawn.event}", won[drawn.seat], WIN
        yield "any_event", won[drawn.seat], WIN


def _half_time_leader(game: Game) -> int | None:
    """The seat that is ahead by itself after half the rounds, rounded down."""
    if game.round < 2:
        return None
    scores = game.round_scores[game.round // 2 - 1]
    return scores.index(max(scores)) + 1 if scores.count(max(scores)) == 1 else None


def _row(game: Game, names: Sequence[str]) -> Row:
    puzzles = game.puzzles
    return {
        "rounds": game.round,
        "winners": " ".join(map(str, game.winners)),
        "half_time_leader": _half_time_leader(game) or "",
        **{f"bot_{seat}": name for seat, name in enumerate(names, 1)},
        **{f"score_{seat}": score for seat, score in enumerate(game.scores, 1)},
        "puzzles": len(puzzles),
        "solved": sum([result.solved for result in puzzles]),
        "events": len(game.events),
        "timed_out": int(not game.over),
    }
