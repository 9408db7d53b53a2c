"""What the lab counts in a game of Earthquake Electrician."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.limits import Deadline
from wiresolve.electrician.bots import BOTS, DEFAULT_BOT, Bot
from wiresolve.electrician.cards import card_key, card_name
from wiresolve.electrician.game import Game, state_of
from wiresolve.electrician.game_loop import play_in_time
from wiresolve.electrician.measures.figures import EventFigures, Simulation, SizeFigures
from wiresolve.electrician.seats import player_count
from wiresolve.lab.blame import watching
from wiresolve.lab.bot_names import named_bots
from wiresolve.lab.study import Findings, Measure, Outcome, Row
from wiresolve.puzzle.dice import SIZES
from wiresolve.rules.rules_file import Rules

DEFAULT_PLAYERS = 3
WIN = 12  # a whole win, which 2, 3 or 4 players can share in whole numbers

_Counts: TypeAlias = dict[str, tuple[int, int]]  # what a game adds above and below, by measure
_BY_SIZE = {  # the label, topic and unit of each
    "puzzles": ("puzzles a game", "Puzzles", None),
    "solved": ("solved", "Solving", 1),
    "solved_alone": ("solved alone", "Solving", 1),
    "solved_with_help": ("solved once helped", "Solving", 1),
    "points_per_part": ("points a part", "Puzzles", None),
}


@dataclass(frozen=True, slots=True)
class TableStudy:
    """Games between these bots, who move round one seat after each game."""

    bots: Sequence[tuple[str, Bot]]
    time_limit: float | None

    game = "electrician"
    headline = ("rounds", "wins_by_seat")

    @classmethod
    def of(
        cls, players: int | None, bots: Sequence[Bot | str], time_limit: float | None
    ) -> "TableStudy":
        """One bot takes every seat. Otherwise the default bot takes those left."""
        Deadline(time_limit)  # refuses a bad limit now, rather than inside a game
        named = named_bots(bots, BOTS)
        if players is None:
            players = len(named) if len(named) > 1 else DEFAULT_PLAYERS
        if len(named) > player_count(players):
            raise InputError(f"{len(named)} bots do not fit in {players} seats")
        others = named if len(named) == 1 else [(DEFAULT_BOT, BOTS[DEFAULT_BOT])]
        return cls(named + others * (players - len(named)), time_limit)

    def measures(self, rules: Iterable[Rules]) -> list[Measure]:
        seats, names, cards = range(1, len(self.bots) + 1), dict(self.bots), _cards(rules)
        par, by_bot = 1 / len(seats), "Wins" if len(names) > 1 else ""
        effects = "Winning after an event"
        return [
            Measure("rounds", "Rounds", "Length"),
            Measure("unfinished", "Games with no winner", "Wins", 1),
            Measure("half_time_leader_wins", "Half-time leader wins", "Wins", WIN),
            *(Measure(f"wins_by_seat.{n}", f"Seat {n} wins", "Wins", WIN, par=par) for n in seats),
            *(Measure(f"wins_by_bot.{bot}", f"{bot} wins", by_bot, WIN, par=par) for bot in names),
            Measure("lead_changes", "Lead changes", "Tension"),
            Measure("winning_margin", "Winning margin", "Tension"),
            Measure("idle_turns", "Idle turns", "Waiting", 1),
            *(
                Measure(
                    f"{name}.{n}",
                    f"{n}x{n} {label}",
                    topic,
                    unit,
                    per_game=name == "puzzles",
                    aside=name == "puzzles",
                )
                for name, (label, topic, unit) in _BY_SIZE.items()
                for n in SIZES
            ),
            *(
                Measure(
                    f"event.{card}",
                    f"Winning after {card_name(card)}",
                    effects,
                    WIN,
                    less="any_event",
                    par=0,
                )
                for card in cards
            ),
            *(
                Measure(
                    f"drawn.{card}",
                    f"{card_name(card)} drawn",
                    "Events drawn in a game",
                    per_game=True,
                    aside=True,
                )
                for card in cards
            ),
        ]

    def describe(self, number: int) -> str:
        return "seats " + ", ".join(name for name, _ in self._seated(number))

    def play(self, number: int, seed: int, rules: Rules, *, with_rows: bool) -> Outcome:
        seated = self._seated(number)
        with watching(seated, BOTS) as bots:
            game = play_in_time(bots, seed, rules, Deadline(self.time_limit), shown=False)
        names = [name for name, _ in seated]
        counts = _counts(game, names)
        rows = [_row(game, names, counts)] if with_rows else []
        return Outcome(counts, rows, timed_out=int(not game.over))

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
            lead_changes=sure("lead_changes"),
            winning_margin=found["winning_margin"],
            idle_turns=sure("idle_turns"),
            wins_by_seat=tuple(sure(f"wins_by_seat.{seat}") for seat in seats),
            wins_by_bot={name: sure(f"wins_by_bot.{name}") for name in names},
            sizes=tuple(
                SizeFigures(size, **{name: found[f"{name}.{size}"] for name in _BY_SIZE})
                for size in SIZES
            ),
            events=tuple(
                EventFigures(card, sure(f"drawn.{card}"), found[f"event.{card}"])
                for card in _cards([findings.rules])
            ),
        )

    def _seated(self, number: int) -> list[tuple[str, Bot]]:
        turned = number % len(self.bots)
        return [*self.bots[turned:], *self.bots[:turned]]


def _cards(rules: Iterable[Rules]) -> list[str]:
    """Every card that any of these rules has."""
    names = dict.fromkeys(name for one in rules for name in one.electrician.cards)
    return list(map(card_key, names))


@cache
def _name(family: str, member: int | str) -> str:
    """A measure's name, which is made once rather than in every game."""
    return f"{family}.{member}"


def _counts(game: Game, names: Sequence[str]) -> _Counts:
    winners = game.winners
    won = {seat: WIN // len(winners) if seat in winners else 0 for seat in range(1, len(names) + 1)}
    counts = {"rounds": (game.round, 1), "unfinished": (int(not winners), 1)}
    if leader := _half_time_leader(game):
        counts["half_time_leader_wins"] = won[leader], WIN
    for seat, name in enumerate(names, 1):
        counts[_name("wins_by_seat", seat)] = won[seat], WIN
        wins, trials = counts.get(by_bot := _name("wins_by_bot", name), (0, 0))
        counts[by_bot] = wins + won[seat], trials + WIN
    _count_interest(game, counts)
    _count_puzzles(game, counts)
    _count_events(game, won, counts)
    return counts


def _count_interest(game: Game, counts: _Counts) -> None:
    """A tie for the lead changes nothing. A turn is idle with no puzzle and no card that scores."""
    leaders = list(groupby(filter(None, map(_leader, game.round_scores))))
    counts["lead_changes"] = max(0, len(leaders) - 1), 1
    if game.winners:
        *_, second, first = sorted(game.round_scores[-1])
        counts["winning_margin"] = first - second, 1
    cards = game.rules.electrician.cards
    busy = {(result.round, result.puzzle.seat) for result in game.puzzles}
    busy.update([(one.round, one.seat) for one in game.events if cards[one.event].score > 0])
    turns = (game.round - 1) * len(game.bots) + state_of(game).turn
    counts["idle_turns"] = turns - len(busy), turns


def _count_puzzles(game: Game, counts: _Counts) -> None:
    results = game.puzzles
    for size in SIZES:
        puzzles = helped = alone = with_help = points = parts = 0
        for result in results:
            if result.puzzle.size != size:
                continue
            puzzles += 1
            points += sum(result.points)
            parts += sum(result.parts)
            if result.puzzle.helpers:
                helped += 1
                with_help += result.solved
            else:
                alone += result.solved
        counts[_name("puzzles", size)] = puzzles, 1
        counts[_name("solved", size)] = alone + with_help, puzzles
        counts[_name("solved_alone", size)] = alone, puzzles
        counts[_name("solved_with_help", size)] = with_help, helped
        counts[_name("points_per_part", size)] = points, parts


def _count_events(game: Game, won: dict[int, int], counts: _Counts) -> None:
    """Which card comes up is chance, so a card's drawers can be held against all drawers."""
    shares: dict[str, list[int]] = {}
    for drawn in game.events:
        shares.setdefault(drawn.event, []).append(won[drawn.seat])
    for card, wins in shares.items():
        counts[_name("drawn", card)] = len(wins), 1
        counts[_name("event", card)] = sum(wins), WIN * len(wins)
    counts["any_event"] = sum(map(sum, shares.values())), WIN * sum(map(len, shares.values()))


def _half_time_leader(game: Game) -> int | None:
    """The seat that is ahead by itself after half the rounds, rounded down."""
    return _leader(game.round_scores[game.round // 2 - 1]) if game.round > 1 else None


def _leader(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) + 1 if scores.count(max(scores)) == 1 else None


def _row(game: Game, names: Sequence[str], counts: _Counts) -> Row:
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
        "lead_changes": counts["lead_changes"][0],
        "winning_margin": counts["winning_margin"][0] if game.winners else "",
        "idle_turns": counts["idle_turns"][0],
        "turns": counts["idle_turns"][1],
    }
