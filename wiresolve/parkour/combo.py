"""The best combo on the table as it lies, and the ways to pay for a row of obstacles."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush, merge
from itertools import count, islice
from typing import Any

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.parkour.cards import CLUBS, HEARTS, SPADES, Card, Cards, CardsLike, of_suit, without
from wiresolve.parkour.game import View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.kernels.payments_kernel import ComboSearch
from wiresolve.parkour.moves import Payment, Plain, Run, repaid
from wiresolve.parkour.rules import (
    Obstacle,
    card_values,
    cards_earned,
    is_open,
    obstacles_in,
    passed_by,
    picked_up,
)
from wiresolve.rules.options import SPRINT
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

MAX_TOP = 1000
NO_DEADLINE = Deadline(None)

Ways = Callable[[View, int, int, Deadline], Iterator[Run]]  # to beat so many obstacles of a lane


@dataclass(frozen=True, slots=True)
class Shortfall(Plain):
    """Why the hand cannot beat a lane's first obstacle."""

    lane: int
    obstacle: Card
    cards: Cards  # the most that the hand can play against it; none if it lacks the suit
    short_by: int | None  # the value that is missing; None if the hand lacks the suit
    reason: str


@dataclass(frozen=True, slots=True)
class Combo(Plain):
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
        return {"lane": self.lane, "obstacles": self.obstacles} | Plain.to_dict(self)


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
    by_lane = [_runs(view, lane, deadline, _all_runs) for lane in range(1, len(view.lanes) + 1)]
    runs = list(islice(merge(*by_lane, key=lambda run: _rank(view, run)), count))
    shortfalls = () if runs and runs[0].payments else find_shortfalls(view)
    if not runs:
        return (Combo(None, (), 0, view.hand, 0, shortfalls),)
    return tuple(_as_combo(view, run, shortfalls) for run in runs)


def longest_run(view: View, lane: int, deadline: Deadline) -> Run | None:
    """The run that gets furthest down a lane, paid for most cheaply."""
    return next(_runs(view, lane, deadline, lean_runs), None)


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


def _rank(view: View, run: Run) -> tuple[int, ...]:
    return (-len(run.payments), -len(passed_by(view, run)), *cost(run, view.rules))


def _as_combo(view: View, run: Run, shortfalls: tuple[Shortfall, ...]) -> Combo:
    passed = passed_by(view, run)
    return Combo(
        run.lane,
        run.payments,
        len(passed),
        kept=without(view.hand, run.cards),
        draws=cards_earned(len(run.payments), view.rules),
        shortfalls=shortfalls,
        run_ups=tuple(obstacle.run_up for obstacle in obstacles_in(view, passed)),
        picked_up=picked_up(passed, view.rules),
    )


def cost(run: Run, rules: Rules) -> tuple[int, int]:
    """The number of cards that it spends, and then their total value."""
    spent = run.cards
    return len(spent), sum(map(card_values(rules.parkour.ranks).__getitem__, spent))


def _runs(view: View, lane: int, deadline: Deadline, ways: Ways) -> Iterator[Run]:
    """One lane's runs, longest first, paid for in each of the `ways`."""
    cards = view.lanes[lane - 1]
    leads = view.hand if view.rules.parkour.hearts == SPRINT else of_suit(view.hand, SPADES, CLUBS)
    for beaten in range(min(len(obstacles_in(view, cards)), len(leads)), 0, -1):
        yield from ways(view, lane, beaten, deadline)
    if is_open(cards[0], view.rules):
        yield Run(lane)


def lean_runs(view: View, lane: int, beaten: int, deadline: Deadline) -> Iterator[Run]:
    """Runs past so many obstacles of a lane, cheapest first.

    A run is lean if no card can be left out, or changed for a lower one of its suit that is in the
    hand. Every lean set of cards is given, and perhaps a few others.
    """
    encoding, obstacles = encoding_of(view.rules.parkour), obstacles_in(view, view.lanes[lane - 1])
    hardest = encoding.hardest_first(obstacles[:beaten]) if beaten > 1 else obstacles[:1]
    coded = [(encoding.code[obstacle.card], obstacle.need) for obstacle in hardest]
    search = ComboSearch(encoding.options.payer, encoding.bits(view.hand), coded, deadline.check)
    while (words := search.next_cheapest()) is not None:
        paid = [encoding.payment(it.card, words[hardest.index(it)]) for it in obstacles[:beaten]]
        yield Run(lane, tuple(paid))


def _all_runs(view: View, lane: int, beaten: int, deadline: Deadline) -> Iterator[Run]:
    """A run for every set of cards that beats so many with no card to spare, cheapest first.

    Such a set is either lean, or a cheaper one with a card changed for the next higher of its suit.
    """
    lean = lean_runs(view, lane, beaten, deadline)
    waiting: list[tuple[tuple[int, int], int, bool, Run]] = []
    arrivals = count()
    given: list[set[Card]] = []

    def queue(run: Run | None, is_lean: bool) -> None:
        if run is not None:
            heappush(waiting, (cost(run, view.rules), next(arrivals), is_lean, run))

    queue(next(lean, None), is_lean=True)
    while waiting:
        *_, is_lean, run = heappop(waiting)
        spent = set(run.cards)
        # A set with a card to spare holds a set of fewer cards, which has been given already.
        if not any(earlier <= spent for earlier in given):
            given.append(spent)
            yield run
            for dearer in _one_card_higher(view, run):
                queue(dearer, is_lean=False)
        if is_lean:
            queue(next(lean, None), is_lean=True)


def _one_card_higher(view: View, run: Run) -> Iterator[Run]:
    encoding, kept = encoding_of(view.rules.parkour), without(view.hand, run.cards)
    for index, payment in enumerate(run.payments):
        for card in payment.cards:
            higher = [c for c in of_suit(kept, card.suit) if encoding.code[c] > encoding.code[card]]
            if higher:
                cards = (*without(payment.cards, (card,)), encoding.lowest(higher))
                yield repaid(run, index, cards)
