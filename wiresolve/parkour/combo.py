"""The best combo on the table as it lies."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import merge
from itertools import islice
from typing import Any

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.parkour.cards import CLUBS, HEARTS, SPADES, Card, Cards, CardsLike, of_suit, without
from wiresolve.parkour.game import View
from wiresolve.parkour.moves import Payment, Run
from wiresolve.parkour.payments import all_ways_to_pay, cost, lean_ways_to_pay
from wiresolve.parkour.rules import (
    Obstacle,
    answers_in_words,
    can_beat,
    cards_earned,
    in_all,
    is_open,
    obstacles_in,
    picked_up,
    rows_passed,
    short_by,
    strongest_answer,
)
from wiresolve.rules.options import SPRINT
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

MAX_TOP = 1000


@dataclass(frozen=True, slots=True)
class Shortfall:
    """Why the hand cannot beat a lane's first obstacle."""

    lane: int
    obstacle: Card
    cards: Cards  # the most that the hand can play against it; none if it lacks the suit
    short_by: int | None  # the value that is missing; None if the hand lacks the suit
    reason: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "lane": self.lane,
            "obstacle": str(self.obstacle),
            "cards": list(map(str, self.cards)),
            "short_by": self.short_by,
            "reason": self.reason,
        }


@dataclass(frozen=True, slots=True)
class Combo:
    """A run, with what it gains and leaves. Where no run is legal it is false, and has no lane."""

    lane: int | None
    payments: tuple[Payment, ...]
    rows: int  # the cards of the lane that it passes, hearts included
    kept: Cards
    draws: int  # the cards that it earns, if the deck still has as many
    shortfalls: tuple[Shortfall, ...] = ()  # one for each lane, if no obstacle can be beaten
    run_ups: tuple[Card | None, ...] = ()  # for each payment, any heart that adds to it as a run-up
    picked_up: Cards = ()  # the lane's hearts that join the hand, under second wind

    @property
    def obstacles(self) -> int:
        return len(self.payments)

    @property
    def move(self) -> Run | None:
        return None if self.lane is None else Run(self.lane, self.payments)

    def __bool__(self) -> bool:
        return self.lane is not None

    def to_dict(self) -> dict[str, Any]:
        return {
            "lane": self.lane,
            "obstacles": self.obstacles,
            "rows": self.rows,
            "payments": [payment.to_dict() for payment in self.payments],
            "kept": list(map(str, self.kept)),
            "draws": self.draws,
            "shortfalls": [shortfall.to_dict() for shortfall in self.shortfalls],
            "run_ups": [heart and str(heart) for heart in self.run_ups],
            "picked_up": list(map(str, self.picked_up)),
        }


def best_combo(
    hand: CardsLike,
    lanes: str | Iterable[CardsLike],
    *,
    run_up: str | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Combo:
    """The run that beats most obstacles; then passes most cards, spends fewest, and least value.

    Under the run-up rule, `run_up` is the last card passed, if that was a heart.
    The answer is exact. Raises LimitError if time runs out.
    """
    return top_combos(hand, lanes, 1, run_up=run_up, rules=rules, time_limit=time_limit)[0]


def top_combos(
    hand: CardsLike,
    lanes: str | Iterable[CardsLike],
    count: int,
    *,
    run_up: str | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> tuple[Combo, ...]:
    """The best combo and the next best, up to `count`. None of them spends a card needlessly."""
    within("the number of combos", count, 1, MAX_TOP)
    view, deadline = View.parse(hand, lanes, run_up=run_up, rules=rules), Deadline(time_limit)
    by_lane = [_runs(view, lane, deadline) for lane in range(1, len(view.lanes) + 1)]
    runs = list(islice(merge(*by_lane, key=lambda run: _rank(view, run)), count))
    shortfalls = () if runs and runs[0].payments else find_shortfalls(view)
    if not runs:
        return (Combo(None, (), 0, view.hand, 0, shortfalls),)
    return tuple(_as_combo(view, run, shortfalls) for run in runs)


def longest_run(view: View, lane: int, deadline: Deadline) -> Run | None:
    """The run that gets furthest down a lane, paid for most cheaply."""
    cards = view.lanes[lane - 1]
    obstacles = obstacles_in(view, cards)
    leads = view.hand if view.rules.parkour.hearts == SPRINT else of_suit(view.hand, SPADES, CLUBS)
    for beaten in range(min(len(obstacles), len(leads)), 0, -1):
        for payments in lean_ways_to_pay(obstacles[:beaten], view.hand, view.rules, deadline):
            return Run(lane, payments)
    return Run(lane) if is_open(cards[0], view.rules) else None


def rows_of(view: View, run: Run) -> int:
    return rows_passed(view.lanes[run.lane - 1], len(run.payments), view.rules)


def find_shortfalls(view: View) -> tuple[Shortfall, ...]:
    """For each lane whose first obstacle the hand cannot beat, what is missing."""
    return tuple(
        _shortfall(view, number, obstacle)
        for number, lane in enumerate(view.lanes, 1)
        for obstacle in obstacles_in(view, lane)[:1]
        if not can_beat(obstacle, view.hand, view.rules)
    )


def _shortfall(view: View, lane: int, obstacle: Obstacle) -> Shortfall:
    card = obstacle.card
    if cards := strongest_answer(card, view.hand, view.rules):
        short = short_by(obstacle, cards, view.rules)
        reason = f"the most that the hand can play against {card} is {in_all(obstacle, cards)}"
        return Shortfall(lane, card, cards, short, f"{reason}, {short} short")
    hearts = of_suit(view.hand, HEARTS)
    worth = short_by(obstacle, hearts, view.rules)
    wanted = answers_in_words(card) + (f" worth {worth} or more" if worth > 1 else "")
    helps = ["the hearts"] * bool(hearts) + ["the run-up"] * bool(obstacle.run_up)
    beside = f" beside {' and '.join(helps)}" if helps else ""
    return Shortfall(lane, card, (), None, f"{card} takes {wanted}{beside}; none is held")


def _runs(view: View, lane: int, deadline: Deadline) -> Iterator[Run]:
    """One lane's runs, best first."""
    cards = view.lanes[lane - 1]
    obstacles = obstacles_in(view, cards)
    for beaten in range(len(obstacles), 0, -1):
        for payments in all_ways_to_pay(obstacles[:beaten], view.hand, view.rules, deadline):
            yield Run(lane, payments)
    if is_open(cards[0], view.rules):
        yield Run(lane)


def _rank(view: View, run: Run) -> tuple[int, ...]:
    return (-len(run.payments), -rows_of(view, run), *cost(run.payments, view.rules))


def _as_combo(view: View, run: Run, shortfalls: tuple[Shortfall, ...]) -> Combo:
    lane, rows, beaten = view.lanes[run.lane - 1], rows_of(view, run), len(run.payments)
    return Combo(
        run.lane,
        run.payments,
        rows,
        kept=without(view.hand, run.cards),
        draws=cards_earned(beaten, view.rules),
        shortfalls=shortfalls,
        run_ups=tuple(obstacle.run_up for obstacle in obstacles_in(view, lane)[:beaten]),
        picked_up=picked_up(lane[:rows], view.rules),
    )
