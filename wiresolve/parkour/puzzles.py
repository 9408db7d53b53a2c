"""Combo puzzles: beat this whole lane with this hand, in the only way that there is.

An answer is planted first, and the obstacles are made to fit it closely. If no other answer
exists, the lane is put in the order that tempts a thrifty player furthest astray.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from wiresolve.common.errors import InputError, LimitError, suggestion
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import listed, quoted
from wiresolve.parkour.cards import DECK, DIAMONDS, HEARTS, Cards, of_suit, sorted_hand
from wiresolve.parkour.game import View
from wiresolve.parkour.moves import Payment, Plain
from wiresolve.parkour.rules import ANSWERED_BY, Obstacle, card_values, obstacles_in
from wiresolve.rules.options import RUN_UP, SPRINT
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

LEVELS = {"easy": (3, 2), "medium": (4, 3), "hard": (5, 4)}  # obstacles, and hearts in the hand
MAX_PUZZLES = 10_000
TRIES = 4000  # for one puzzle and number of hearts; under the default ranks about 25 are needed
LOW_HEARTS = 8  # a higher one beats too much
_HEARTS, _OTHERS = of_suit(DECK, HEARTS), of_suit(DECK, *"SCD")

Way = tuple[int, int]  # to pay for an obstacle: its value, and a bit for each card's place in hand
Ways = dict[Obstacle, list[Way]]


@dataclass(frozen=True, slots=True)
class ComboPuzzle(Plain):
    """A hand, and a lane that it can beat in exactly one way."""

    hand: Cards
    lane: Cards  # nearest card first
    level: str
    payments: tuple[Payment, ...]  # the answer
    hint: str  # the obstacle to think about first, and why
    seed: int  # with the same level and rules, it makes this puzzle first


def generate(
    *,
    level: str = "medium",
    count: int = 1,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[ComboPuzzle]:
    """Fair combo puzzles, no two with the same sums. The cheapest first payment is always wrong.

    The time limit is for each puzzle. Raises InputError if the rules' ranks give no puzzle.
    """
    if level not in LEVELS:
        raise InputError(f"{quoted(str(level))} is not a level; {suggestion(str(level), LEVELS)}")
    within("the number of puzzles", count, 1, MAX_PUZZLES)
    return _puzzles(level, count, choose_seed(seed), rules, time_limit)


def _puzzles(
    level: str, count: int, seed: int, rules: Rules, time_limit: float | None
) -> Iterator[ComboPuzzle]:
    value, made = card_values(rules.parkour.ranks), set[object]()
    deadline = Deadline(time_limit)
    for number in range(20 * count):  # a repeat is passed over
        own_seed = derive_seed(seed, number) % 10**9 if number else seed
        if not (puzzle := _puzzle(level, own_seed, rules, deadline)):
            break
        rows = [(paid.obstacle, *paid.cards) for paid in puzzle.payments]
        if (sums := frozenset(tuple(map(value.get, row)) for row in rows)) not in made:
            made.add(sums)
            yield puzzle
            deadline.restart()
        if len(made) == count:
            return
    if not made:
        raise InputError(f"{level} puzzles cannot follow these values of ranks: none was found")
    raise LimitError(f"no further {level} puzzle was found that is unlike the others")


def _puzzle(level: str, seed: int, rules: Rules, deadline: Deadline) -> ComboPuzzle | None:
    """Ranks that lie close together leave little room to add hearts, so fewer are tried in turn."""
    chance, (length, most_hearts) = Random(derive_seed(seed, level)).random, LEVELS[level]
    for hearts, _ in product(range(most_hearts, -1, -1), range(TRIES)):
        deadline.check()
        hand, obstacles = _plant(length, hearts, chance, rules)
        ways = _ways_to_pay(obstacles, hand, rules)
        fewest_first = sorted(obstacles, key=lambda obstacle: len(ways[obstacle]))
        answers = list(islice(_answers([ways[obstacle] for obstacle in fewest_first], 0), 2))
        answer = dict(zip(fewest_first, answers[0], strict=True)) if len(answers) == 1 else {}
        if order := _misleading_order(ways, answer):
            lane = tuple(card for each in order for card in (each.run_up, each.card) if card)
            payments = tuple(Payment(each.card, _cards_of(answer[each], hand)) for each in order)
            tip = hint(View(rules, hand, (lane,), hand + lane))
            return ComboPuzzle(hand, lane, level, payments, tip, seed)
    return None


def _plant(
    length: int, hearts: int, chance: Callable[[], float], rules: Rules
) -> tuple[Cards, list[Obstacle]]:
    """A hand and obstacles that it barely beats, or none if the cards do not fit."""
    value, sprint = card_values(rules.parkour.ranks), rules.parkour.hearts == SPRINT
    if sprint:  # one obstacle is a heart
        length, hearts = length - 1, max(0, hearts - 1)
    low = sorted(_HEARTS, key=value.__getitem__)[:LOW_HEARTS]
    *held, on_table = sorted(low, key=lambda _: chance())[: hearts + 1]
    boosts = [0] * length
    for heart in held:
        boosts[int(chance() * length)] += value[heart]
    hand, obstacles, highest = list(held), [], max(value.values())
    deck = sorted(_OTHERS, key=lambda _: chance())
    overpaid = False
    for place, boost in enumerate(sorted(boosts, reverse=True)):  # the hardest to fit go first
        has_run_up = hearts and place == length - 1 and rules.parkour.hearts == RUN_UP
        run_up = on_table if has_run_up else None
        free = value[run_up] if run_up else 0
        boost += free
        lead = next((c for c in deck if c[1] != DIAMONDS and value[c] + boost <= highest), None)
        if not lead:
            return (), []
        deck.remove(lead)
        suit, reach = DIAMONDS if chance() < 0.3 else lead.suit, value[lead] + boost
        if place == length - 1 and not (hearts and overpaid):  # or else thrift would always win
            reach -= 1
        if not (beaten := [card for card in deck if card[1] == suit and value[card] <= reach]):
            return (), []
        deck.remove(card := max(beaten, key=value.__getitem__))
        overpaid |= value[card] < reach
        hand.append(lead)
        obstacles.append(Obstacle(card, value[card] - free, run_up))
    if sprint:
        obstacles.append(Obstacle(on_table, 0, None))
        hand.append(min(deck[:4], key=value.__getitem__))
    return sorted_hand(hand), sorted(obstacles, key=lambda _: chance())


def _spare(obstacles: Sequence[Obstacle], hand: Cards, rules: Rules) -> int:
    """How much more the hand is worth than the obstacles need. No answer can waste more."""
    value = card_values(rules.parkour.ranks)
    return sum(map(value.__getitem__, hand)) - sum(obstacle.need for obstacle in obstacles)


def _ways_to_pay(obstacles: Sequence[Obstacle], hand: Cards, rules: Rules) -> Ways:
    """For each obstacle, every way that wastes no more than can be spared, cheapest first."""
    value, spare = card_values(rules.parkour.ranks), _spare(obstacles, hand, rules)
    held = [(card[1], value[card], 1 << place) for place, card in enumerate(hand)]
    boosts, ways = [(0, 0)], {}
    for suit, worth, bit in held:
        if suit == HEARTS:
            boosts += [(boost + worth, bits | bit) for boost, bits in boosts]
    for obstacle in obstacles:
        least, most, kind = obstacle.need, obstacle.need + spare, obstacle.card[1]
        ways[obstacle] = sorted(
            (worth + boost, bit | bits)
            for suit, worth, bit in held
            if suit in ANSWERED_BY[kind] and worth <= most
            for boost, bits in (boosts[:1] if kind == HEARTS else boosts)
            if least <= worth + boost <= most
        )
    return ways


def _answers(choices: list[list[Way]], used: int) -> Iterator[tuple[Way, ...]]:
    """One way from each list, with no card in two of them."""
    if not choices:
        yield ()
        return
    for way in choices[0]:
        if not way[1] & used:
            for rest in _answers(choices[1:], used | way[1]):
                yield (way, *rest)


def _misleading_order(ways: Ways, answer: dict[Obstacle, Way]) -> list[Obstacle]:
    """First an obstacle that must be overpaid, then those that thrift still beats, then the rest.

    It is empty unless the wrong start gets more than halfway.
    """
    best: list[Obstacle] = []
    for first in (obstacle for obstacle in answer if ways[obstacle][0][0] < answer[obstacle][0]):
        used, passed = 0, []
        for obstacle in (first, *(other for other in ways if other != first)):
            if cards := next((cards for _, cards in ways[obstacle] if not cards & used), 0):
                used |= cards
                passed.append(obstacle)
        best = max(best, passed, key=len)
    rest = [obstacle for obstacle in ways if obstacle not in best]
    return best + rest if len(best) > len(rest) else []


def _cards_of(way: Way, hand: Cards) -> Cards:
    return tuple(card for place, card in enumerate(hand) if way[1] >> place & 1)


def hint(view: View) -> str:
    """The obstacle that leaves the least choice, once it is seen how little can be wasted."""
    hand, rules, obstacles = view.hand, view.rules, obstacles_in(view, view.lanes[0])
    first, ways = min(_ways_to_pay(obstacles, hand, rules).items(), key=lambda item: len(item[1]))
    card, spare = first.card, _spare(obstacles, hand, rules)
    payments = listed(["+".join(_cards_of(way, hand)) for way in ways], "or") or "nothing"
    return (
        f"Think about {card} first. The hand is worth {spare} more than the lane needs, so no "
        f"payment can waste more than that. This leaves {card} the least choice: {payments}."
    )
