"""What the lab counts in the table game: `simulate`, `compare` and `balance`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar, Self, Unpack

from wiresolve.common.errors import InputError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted, listed
from wiresolve.electrician.bots import BOTS, DEFAULT_BOT, Bot, play_in_time
from wiresolve.electrician.event_cards import card_key, card_name
from wiresolve.electrician.game import Game, state_of
from wiresolve.electrician.view import player_count
from wiresolve.grid.dice import SIZES
from wiresolve.lab import DEFAULT_BUDGET, DEFAULT_GAMES
from wiresolve.lab.balance import Balance, balanced
from wiresolve.lab.bots import named_bots, watching
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.intervals import Figure
from wiresolve.lab.report import Line, Report, Table, listing, shown
from wiresolve.lab.run import Run, RunOptions, simulated
from wiresolve.lab.study import BaseSimulation, Count, Measure, Outcome, Row, plain_fields
from wiresolve.lab.variants import Variants
from wiresolve.rules.rules_file import Rules

DEFAULT_PLAYERS = 3
WIN = 12  # a whole win, which 2, 3 or 4 players can share in whole numbers

_OF_THE_GAME = (
    Measure("rounds", "Rounds", "Length"),
    Measure("unfinished", "Games with no winner", "Wins", 1),
    Measure("half_time_leader_wins", "Half-time leader wins", "Wins", WIN),
)
_OF_INTEREST = (
    Measure("lead_changes", "Lead changes", "Tension"),
    Measure("winning_margin", "Winning margin", "Tension"),
    Measure("idle_turns", "Idle turns", "Waiting", 1),
)
_BY_SIZE = (
    Measure("puzzles", "{} puzzles a game", "Puzzles", per_game=True, aside=True),
    Measure("solved", "{} solved", "Solving", 1),
    Measure("solved_alone", "{} solved alone", "Solving", 1),
    Measure("solved_with_help", "{} solved once helped", "Solving", 1),
    Measure("points_per_part", "{} points a part", "Puzzles"),
)
_NAMES_BY_SIZE = {size: [measure.of(size).name for measure in _BY_SIZE] for size in SIZES}
_BY_CARD = (
    Measure("event", "Winning after {}", "Winning after an event", WIN, less="any_event", par=0),
    Measure("drawn", "{} drawn", "Events drawn in a game", per_game=True, aside=True),
)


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


@dataclass(frozen=True, kw_only=True, repr=False)
class Simulation(BaseSimulation):
    """The figures of a run, each with its 95% interval. A figure is None if nothing was counted."""

    bots: tuple[str, ...]  # as seated in the first game
    rounds: Figure
    unfinished: Figure  # the share of games with no winner
    half_time_leader_wins: Figure | None
    wins_by_seat: tuple[Figure, ...]
    wins_by_bot: Mapping[str, Figure]  # for each seat that the bot holds
    sizes: tuple[SizeFigures, ...]
    events: tuple[EventFigures, ...]
    lead_changes: Figure  # in a game, from one round's end to a later one's
    winning_margin: Figure | None  # points, in the games that were won
    idle_turns: Figure  # the share of turns with no puzzle and no card that scores

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()["electrician"]
        return plain_fields(self) | {"players": len(self.bots), "rules": rules}

    def __repr__(self) -> str:
        return f"<Simulation: {self._played(' so far' if self.partial else '')}>"

    def _played(self, so_far: str = "") -> str:
        games = counted(self.games, "game") + so_far
        return f"{games} between {listed(list(self.bots))}, seed {self.seed}"

    def _report(self) -> Report:
        title = f"Earthquake Electrician: {self._played()}."
        return Report(title, list(self._tables()), self.partial, self.timed_out)

    def _tables(self) -> Iterator[Table]:
        whole = _OF_THE_GAME + _OF_INTEREST
        lines = [Line(m.label, (shown(getattr(self, m.name), bool(m.unit)),)) for m in whole]
        yield Table("The game", lines)
        seats = {f"Seat {seat}": wins for seat, wins in enumerate(self.wins_by_seat, 1)}
        yield listing("Wins by seat", seats, in_percent=True, par=1 / len(seats))
        if len(self.wins_by_bot) > 1:
            title = "Wins by bot, for each seat held"
            yield listing(title, self.wins_by_bot, in_percent=True, par=1 / len(seats))
        sizes, lines = {f"{one.size}x{one.size}": one for one in self.sizes}, []
        for name, size in sizes.items():
            rates = size.solved, size.solved_alone, size.solved_with_help
            lines.append(Line(name, tuple(shown(rate, True) for rate in rates), size.solved))
        columns = ("in all", "alone", "of those with help")
        yield Table("Solved", lines, columns, in_percent=True, charted="in all")
        worth = {name: size.points_per_part for name, size in sizes.items()}
        yield listing("Points for each part spent or lost", worth, in_percent=False)
        yield _effects("Chance of winning after an event, against the average card", self.events)

    def _tables_missing_from(self, base: Self) -> Iterator[Table]:
        known = {card.event for card in base.events if card.effect}
        if new := [card for card in self.events if card.effect and card.event not in known]:
            yield _effects("Winning after a new event", new)


def _effects(title: str, events: Iterable[EventFigures]) -> Table:
    best_first = sorted(events, key=lambda card: -card.effect.mean if card.effect else 1)
    effects = {card_name(card.event): card.effect for card in best_first}
    return listing(title, effects, in_percent=True, par=0)


@dataclass(frozen=True, slots=True)
class TableStudy:
    """Games between these bots, who move round one seat after each game."""

    bots: Sequence[tuple[str, Bot]]

    game: ClassVar[str] = "electrician"
    headline: ClassVar[Sequence[str]] = ("rounds", "wins_by_seat")

    @classmethod
    def of(cls, players: int | None, bots: Sequence[Bot | str]) -> "TableStudy":
        """One bot takes every seat. Otherwise the default bot takes those left."""
        named = named_bots(bots, BOTS)
        if players is None:
            players = len(named) if len(named) > 1 else DEFAULT_PLAYERS
        if len(named) > player_count(players):
            raise InputError(f"{len(named)} bots do not fit in {players} seats")
        others = named if len(named) == 1 else [(DEFAULT_BOT, BOTS[DEFAULT_BOT])]
        return cls(named + others * (players - len(named)))

    def measures(self, rules: Iterable[Rules]) -> list[Measure]:
        cards = dict.fromkeys(card for one in rules for card in one.electrician.cards)
        names, par = dict(self.bots), 1 / len(self.bots)
        by_seat = Measure("wins_by_seat", "Seat {} wins", "Wins", WIN, par=par)
        by_bot = Measure("wins_by_bot", "{} wins", "Wins" if len(names) > 1 else "", WIN, par=par)
        return [
            *_OF_THE_GAME,
            *map(by_seat.of, range(1, len(self.bots) + 1)),
            *map(by_bot.of, names),
            *_OF_INTEREST,
            *(measure.of(size, f"{size}x{size}") for measure in _BY_SIZE for size in SIZES),
            *(measure.of(card, card_name(card)) for measure in _BY_CARD for card in cards),
        ]

    def describe(self, number: int) -> str:
        return "seats " + ", ".join(name for name, _ in self._seated(number))

    def play(
        self, number: int, seed: int, rules: Rules, time_limit: float | None, with_rows: bool
    ) -> Outcome:
        seated = self._seated(number)
        with watching(seated, BOTS) as bots:
            game = play_in_time(bots, seed, rules, Deadline(time_limit), shown=False)
        names, winners = [name for name, _ in seated], game.winners
        won = defaultdict(int, {seat: WIN // len(winners) for seat in winners})
        counts = [*_count_wins(game, names, won), *_count_actions(game, won)]
        return Outcome(counts, [_row(game, names, counts)] if with_rows else [], not game.over)

    def result(self, found: Mapping[str, Any], **run: Any) -> Simulation:
        names = tuple(name for name, _ in self.bots)
        return Simulation(
            **run,
            **{one.name: found[one.name] for one in _OF_THE_GAME + _OF_INTEREST},
            bots=names,
            wins_by_seat=tuple(found[f"wins_by_seat.{at + 1}"] for at in range(len(names))),
            wins_by_bot={name: found[f"wins_by_bot.{name}"] for name in names},
            sizes=tuple(SizeFigures(n, *map(found.get, _NAMES_BY_SIZE[n])) for n in SIZES),
            events=tuple(
                EventFigures(card_key(card), found[f"drawn.{card}"], found[f"event.{card}"])
                for card in run["rules"].electrician.cards
            ),
        )

    def _seated(self, number: int) -> list[tuple[str, Bot]]:
        turned = number % len(self.bots)
        return [*self.bots[turned:], *self.bots[:turned]]


def _count_wins(game: Game, names: Sequence[str], won: Mapping[int, int]) -> Iterator[Count]:
    yield "rounds", game.round, 1
    yield "unfinished", not game.winners, 1
    if leader := _half_time_leader(game):
        yield "half_time_leader_wins", won[leader], WIN
    for seat, name in enumerate(names, 1):
        yield f"wins_by_seat.{seat}", won[seat], WIN
        yield f"wins_by_bot.{name}", won[seat], WIN
    leaders = list(groupby(filter(None, map(_leader, game.round_scores))))  # a tie changes nothing
    yield "lead_changes", max(0, len(leaders) - 1), 1
    if game.winners:
        *_, second, first = sorted(game.round_scores[-1])
        yield "winning_margin", first - second, 1


def _count_actions(game: Game, won: Mapping[int, int]) -> Iterator[Count]:
    busy, cards = set(), game.rules.electrician.cards  # turns with a puzzle, or a card that scores
    for result in game.puzzles:
        puzzles, in_all, alone, with_help, per_part = _NAMES_BY_SIZE[result.puzzle.size]
        solved, helped = result.solved, bool(result.puzzle.helpers)
        busy.add((result.round, result.puzzle.seat))
        yield puzzles, 1, 1
        yield in_all, solved, 1
        yield alone, solved and not helped, 1
        yield with_help, solved and helped, helped
        yield per_part, sum(result.points), sum(result.parts)
    # Which card comes up is chance, so a card's drawers can be held against all drawers.
    for drawn in game.events:
        if cards[drawn.event].score > 0:
            busy.add((drawn.round, drawn.seat))
        yield "drawn." + drawn.event, 1, 1
        yield "event." + drawn.event, won[drawn.seat], WIN
        yield "any_event", won[drawn.seat], WIN
    turns = (game.round - 1) * len(game.bots) + state_of(game).turn
    yield "idle_turns", turns - len(busy), turns


def _half_time_leader(game: Game) -> int | None:
    """The seat that is ahead by itself after half the rounds, rounded down."""
    return _leader(game.round_scores[game.round // 2 - 1]) if game.round > 1 else None


def _leader(scores: Sequence[int]) -> int | None:
    return scores.index(max(scores)) + 1 if scores.count(max(scores)) == 1 else None


def _row(game: Game, names: Sequence[str], counts: Iterable[Count]) -> Row:
    found = {name: (top, bottom) for name, top, bottom in counts}
    return {
        "rounds": game.round,
        "winners": " ".join(map(str, game.winners)),
        "half_time_leader": _half_time_leader(game) or "",
        **{f"bot_{seat}": name for seat, name in enumerate(names, 1)},
        **{f"score_{seat}": score for seat, score in enumerate(game.scores, 1)},
        "puzzles": len(game.puzzles),
        "solved": sum([result.solved for result in game.puzzles]),
        "events": len(game.events),
        "timed_out": int(not game.over),
        "lead_changes": found["lead_changes"][0],
        "winning_margin": found["winning_margin"][0] if game.winners else "",
        "idle_turns": found["idle_turns"][0],
        "turns": found["idle_turns"][1],
    }


def simulate(
    *,
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    **options: Unpack[RunOptions],
) -> Simulation:
    """Play many games between bots, rotating the seats, and measure them.

    One bot takes every seat; otherwise `steady` takes those left. The options are `rules`, `seed`,
    a `time_limit` for each game, a `csv` file for a row a game, and a `progress` function of the
    games done. The result is the same with `workers`, on a Dask `scheduler` or on any `executor`.
    """
    return simulated(TableStudy.of(players, bots), Run(games=games, **options))


def compare(
    variants: Variants,
    *,
    figures: Sequence[str] = (),
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    **options: Unpack[RunOptions],
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same seeds. The options are `simulate`'s.

    The variants are changes such as `["finish_round=true"]`, ranges to sweep such as
    `["target=15:40:5"]`, rules files, or whole rules by name. `figures` picks what to show, such
    as `["rounds", "wins_by_seat.*"]`.
    """
    return compared(TableStudy.of(players, bots), variants, figures, Run(games=games, **options))


def balance(
    vary: Sequence[str],
    want: Sequence[str],
    *,
    budget: int = DEFAULT_BUDGET,
    games: int | None = None,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    **options: Unpack[RunOptions],
) -> Balance[Simulation]:
    """Find the smallest change of rules that puts figures in bands. It needs the `balance` extra.

    `vary` is such as `["target=15:70", "finish_round"]`, and `want` such as `["rounds=10:11"]`.
    The search plays `budget` games at most. Its winner then plays `games` fresh ones, by default
    as many as the bands need, and `csv` gets those. The other options are `simulate`'s.
    """
    return balanced(TableStudy.of(players, bots), vary, want, budget, games, options)
