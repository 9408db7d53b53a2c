"""The best combo on the table as it lies, and the ways to pay for a row of obstacles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush, merge
from itertools import count, islice
from typing import Any

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.parkour.cards import CLUBS, HEARTS, SPADES, Card, Cards, CardsLike, of_suit, without
from wiresolve.parkour.game import View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.kernels.payments_kernel import ComboSearch
from wiresolve.parkour.moves import Payment, Run, to_plain
from wiresolve.parkour.rules import (
    Obstacle,
    card_values,
    cards_earned,
    is_open,
    obstacles_in,
    picked_up,
    rows_passed,
)
from wiresolve.rules.options import SPRINT
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

MAX_TOP = 1000
NO_DEADLINE = Deadline(None)

Payments = tuple[Payment, ...]


@dataclass(frozen=True, slots=True)
class Shortfall:
    """Why the hand cannot beat a lane's first obstacle."""

    lane: int
    obstacle: Card
    cards: Cards  # the most that the hand can play against it; none if it lacks the suit
    short_by: int | None  # the value that is missing; None if the hand lacks the suit
    reason: str

    def to_dict(self) -> dict[str, Any]:
        return to_plain(self)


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
        return {"lane": self.lane, "obstacles": self.obstacles} | to_plain(self)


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
    view = View.parse(hand, lanes, run_up=run_up, rules=rules)
    return combos_in(view, count, time_limit)


def combos_in(view: View, count: int, time_limit: float | None) -> tuple[Combo, ...]:
    """As `top_combos`, for a table that has been read."""
    within("the number of combos", count, 1, MAX_TOP)
    deadline = Deadline(time_limit)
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
        if not obstacle.falls_to(view.hand, view.rules)
    )


def _shortfall(view: View, lane: int, obstacle: Obstacle) -> Shortfall:
    card = obstacle.card
    if cards := obstacle.strongest_answer(view.hand, view.rules):
        short = obstacle.short_by(cards, view.rules)
        reason = f"the most that the hand can play against {card} is {obstacle.in_all(cards)}"
        return Shortfall(lane, card, cards, short, f"{reason}, {short} short")
    hearts = of_suit(view.hand, HEARTS)
    worth = obstacle.short_by(hearts, view.rules)
    wanted = obstacle.takes() + (f" worth {worth} or more" if worth > 1 else "")
    helps = [
        name for name, held in (("the hearts", hearts), ("the run-up", obstacle.run_up)) if held
    ]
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


def spent_by(payments: Payments) -> Cards:
    return tuple([card for payment in payments for card in payment.cards])


def cost(payments: Payments, rules: Rules) -> tuple[int, int]:
    """The number of cards, and then their total value."""
    spent = spent_by(payments)
    return len(spent), sum(map(card_values(rules.parkour.ranks).__getitem__, spent))


def lean_ways_to_pay(
    obstacles: Sequence[Obstacle], hand: Cards, rules: Rules, deadline: Deadline = NO_DEADLINE
) -> Iterator[Payments]:
    """Sets of cards that pay for all the obstacles, cheapest first.

    A set is lean if no card can be left out, or changed for a lower one of its suit that is in the
    hand. Every lean set is given, and perhaps a few others.
    """
    encoding = encoding_of(rules.parkour)
    hardest = encoding.hardest_first(obstacles) if len(obstacles) > 1 else obstacles
    coded = [(encoding.code[obstacle.card], obstacle.need) for obstacle in hardest]
    search = ComboSearch(encoding.payer, encoding.bits(hand), coded, deadline.check)
    while (paid := search.next_cheapest()) is not None:
        yield tuple([encoding.payment(each.card, paid[hardest.index(each)]) for each in obstacles])


def all_ways_to_pay(
    obstacles: Sequence[Obstacle], hand: Cards, rules: Rules, deadline: Deadline
) -> Iterator[Payments]:
    """Every set of cards that pays for all the obstacles with no card to spare, cheapest first.

    Such a set is either lean, or a cheaper one with a card changed for the next higher of its suit.
    """
    lean = lean_ways_to_pay(obstacles, hand, rules, deadline)
    waiting: list[tuple[tuple[int, int], int, bool, Payments]] = []
    arrivals = count()
    given: list[set[Card]] = []

    def queue(payments: Payments | None, is_lean: bool) -> None:
        if payments is not None:
            heappush(waiting, (cost(payments, rules), next(arrivals), is_lean, payments))

    queue(next(lean, None), is_lean=True)
    while waiting:
        *_, is_lean, payments = heappop(waiting)
        spent = set(spent_by(payments))
        # A set with a card to spare holds a set of fewer cards, which has been given already.
        if not any(earlier <= spent for earlier in given):
            given.append(spent)
            yield payments
            for dearer in _one_card_higher(payments, hand, rules):
                queue(dearer, is_lean=False)
        if is_lean:
            queue(next(lean, None), is_lean=True)


def _one_card_higher(payments: Payments, hand: Cards, rules: Rules) -> Iterator[Payments]:
    encoding = encoding_of(rules.parkour)
    kept = without(hand, spent_by(payments))
    for index, payment in enumerate(payments):
        for card in payment.cards:
            higher = [c for c in of_suit(kept, card.suit) if encoding.code[c] > encoding.code[card]]
            if higher:
                cards = (*without(payment.cards, (card,)), encoding.lowest(higher))
                yield (*payments[:index], Payment(payment.obstacle, cards), *payments[index + 1 :])
