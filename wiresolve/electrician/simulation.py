"""What the lab counts in the table game: `simulate`, `compare` and `balance`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any, Self, TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.text import counted, listed
from wiresolve.electrician.bots import BOTS, DEFAULT_BOT, Bot
from wiresolve.electrician.cards import card_key, card_name
from wiresolve.electrician.game import Game, state_of
from wiresolve.electrician.game_loop import play_in_time
from wiresolve.electrician.view import player_count
from wiresolve.grid.dice import SIZES
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance, balanced
from wiresolve.lab.bots import named_bots, watching
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.intervals import Figure, with_plain_figures
from wiresolve.lab.result import Result
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.lab.study import Findings, Measure, Outcome, Row
from wiresolve.lab.tables import INTERVALS, Line, Report, Table, listing, shown, warnings_of
from wiresolve.lab.variants import Variants
from wiresolve.lab.workers import Workplace
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

# A figure is None if nothing was counted.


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


def simulate(
    *,
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Play many games between bots, rotating the seats, and measure them.

    One bot takes every seat; otherwise `steady` takes those left. The time limit is for each game.
    The result is the same in this process, with `workers` local ones, on a Dask `scheduler` or on
    any `executor`. `csv` gets a row for each game, and `progress` the number of games done.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return simulated(TableStudy.of(players, bots, time_limit), rules, run)


def compare(
    variants: Variants,
    *,
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
    figures: Sequence[str] = (),
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same seeds. The options are `simulate`'s.

    The variants are changes such as `["finish_round=true"]`, ranges to sweep such as
    `["target=15:40:5"]`, rules files, or whole rules by name. `figures` picks what to show, such
    as `["rounds", "wins_by_seat.*"]`.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return compared(TableStudy.of(players, bots, time_limit), rules, variants, figures, run)


def balance(
    vary: Sequence[str],
    want: Sequence[str],
    *,
    games: int | None = None,
    budget: int = DEFAULT_BUDGET,
    players: int | None = None,
    bots: Sequence[Bot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Balance[Simulation]:
    """Find the smallest change of rules that puts figures in bands. It needs the `balance` extra.

    `vary` is such as `["target=15:70", "finish_round"]`, and `want` such as `["rounds=10:11"]`.
    The search plays `budget` games at most. Its winner then plays `games` fresh ones, by default
    as many as the bands need, and `csv` gets those. The other options are `simulate`'s.
    """
    study = TableStudy.of(players, bots, time_limit)
    place = Workplace(workers, scheduler, executor)
    run = Run(MOST_TO_CONFIRM if games is None else games, seed, place, csv, progress)
    return balanced(study, rules, vary, want, run, budget=budget, may_shorten=games is None)
