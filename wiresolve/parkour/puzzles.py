"""Combo puzzles: beat this whole lane with this hand, in the only way that there is.

An answer is planted first, and the obstacles are made to fit it closely. If no other answer
exists, the lane is put in the order that tempts a thrifty player furthest astray.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from wiresolve.common.errors import InputError, LimitError, suggestion
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import listed, quoted
from wiresolve.parkour.cards import DECK, DIAMONDS, HEARTS, Cards, of_suit, sorted_hand
from wiresolve.parkour.moves import Payment, to_plain
from wiresolve.parkour.rules import ANSWERED_BY, Obstacle, card_values, lane_obstacles
from wiresolve.rules.options import RUN_UP, SPRINT
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

LEVELS = {"easy": (3, 2), "medium": (4, 3), "hard": (5, 4)}  # obstacles, and hearts in the hand
MAX_PUZZLES = 10_000
TRIES = 20_000  # for one puzzle; under the default ranks about 25 are needed
LOW_HEARTS = 8  # a higher one beats too much

Way = tuple[int, int]  # to pay for an obstacle: its value, and a bit for each card's place in hand


@dataclass(frozen=True, slots=True)
class ComboPuzzle:
    """A hand, and a lane that it can beat in exactly one way."""

    hand: Cards
    lane: Cards  # nearest card first
    level: str
    payments: tuple[Payment, ...]  # the answer
    hint: str  # the obstacle to think about first, and why
    seed: int  # with the same level and rules, it makes this puzzle first

    def to_dict(self) -> dict[str, Any]:
        return to_plain(self)


def generate(
    *,
    level: str = "medium",
    count: int = 1,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[ComboPuzzle]:
    """Fair combo puzzles, no two with the same sums. The cheapest first payment is always wrong.

    The time limit is for each puzzle. Raises LimitError if none is found under the rules' ranks.
    """
    if level not in LEVELS:
        raise InputError(f"{quoted(str(level))} is not a level; {suggestion(str(level), LEVELS)}")
    within("the number of puzzles", count, 1, MAX_PUZZLES)
    return _puzzles(level, count, choose_seed(seed), rules, time_limit)


def _puzzles(
    level: str, count: int, seed: int, rules: Rules, time_limit: float | None
) -> Iterator[ComboPuzzle]:
    value, made = card_values(rules.parkour.ranks), set[object]()
    for number in range(20 * count):  # a repeat is passed over
        own_seed = derive_seed(seed, number) % 10**9 if number else seed
        puzzle = _puzzle(level, own_seed, rules, Deadline(time_limit))
        rows = [(paid.obstacle, *paid.cards) for paid in puzzle.payments]
        if (sums := frozenset(tuple(map(value.get, row)) for row in rows)) not in made:
            made.add(sums)
            yield puzzle
        if len(made) == count:
            return
    raise LimitError(f"no further {level} puzzle was found that is unlike the others")


def _puzzle(level: str, seed: int, rules: Rules, deadline: Deadline) -> ComboPuzzle:
    chance = Random(derive_seed(seed, level)).random
    for _ in range(TRIES):
        deadline.check()
        hand, obstacles = _plant(*LEVELS[level], chance, rules)
        ways = {obstacle: _ways_to_pay(obstacle, hand, rules) for obstacle in obstacles}
        answer = _only_answer(ways, hand, rules)
        if order := _misleading_order(ways, answer):
            lane = tuple(card for each in order for card in (each.run_up, each.card) if card)
            payments = tuple(Payment(each.card, _cards_of(answer[each], hand)) for each in order)
            return ComboPuzzle(hand, lane, level, payments, hint(hand, lane, rules), seed)
    raise LimitError(f"no {level} puzzle was found in {TRIES:,} tries under these values of ranks")


def _plant(
    length: int, hearts: int, chance: Callable[[], float], rules: Rules
) -> tuple[Cards, list[Obstacle]]:
    """A hand and obstacles that it barely beats, or none if the cards do not fit."""
    value, sprint = card_values(rules.parkour.ranks), rules.parkour.hearts == SPRINT
    if sprint:  # one obstacle is a heart
        length, hearts = length - 1, hearts - 1
    deck = sorted(DECK, key=lambda _: chance())
    low = sorted(of_suit(DECK, HEARTS), key=value.__getitem__)[:LOW_HEARTS]
    *held, on_table = [card for card in deck if card in low][: hearts + 1]
    boosts = [0] * length
    for heart in held:
        boosts[int(chance() * length)] += value[heart]
    hand, obstacles, highest = list(held), [], max(value.values())
    deck = [card for card in deck if card.suit != HEARTS]
    for place, boost in enumerate(boosts):
        run_up = on_table if place == 0 and rules.parkour.hearts == RUN_UP else None
        free = value[run_up] if run_up else 0
        boost += free
        lead = next((c for c in deck if c[1] != DIAMONDS and value[c] + boost <= highest), None)
        if not lead:
            return (), []
        deck.remove(lead)
        suit, reach = DIAMONDS if chance() < 0.3 else lead.suit, value[lead] + boost
        if not (beaten := [card for card in deck if card[1] == suit and value[card] <= reach]):
            return (), []
        deck.remove(card := max(beaten, key=value.__getitem__))
        hand.append(lead)
        obstacles.append(Obstacle(card, value[card] - free, run_up))
    if sprint:
        obstacles.append(Obstacle(on_table, 0, None))
        hand.append(min(deck[:4], key=value.__getitem__))
    return sorted_hand(hand), obstacles


def _ways_to_pay(obstacle: Obstacle, hand: Cards, rules: Rules) -> list[Way]:
    """Every way, wasteful ones too, cheapest first."""
    value, boosts, leads = card_values(rules.parkour.ranks), [(0, 0)], []
    for place, card in enumerate(hand):
        if card[1] in ANSWERED_BY[obstacle.card[1]]:
            leads.append((value[card], 1 << place))
        elif card[1] == HEARTS:
            boosts += [(more + value[card], bits | 1 << place) for more, bits in boosts]
    need = obstacle.need
    return sorted([(a + b, x | y) for a, x in leads for b, y in boosts if a + b >= need])


def _only_answer(ways: dict[Obstacle, list[Way]], hand: Cards, rules: Rules) -> dict[Obstacle, Way]:
    """Each obstacle's payment if there is just one answer, and else nothing."""
    value = card_values(rules.parkour.ranks)
    spare = sum(value[card] for card in hand) - sum(options[0][0] for options in ways.values())
    fewest_first = sorted(ways, key=lambda obstacle: len(ways[obstacle]))
    answers: list[tuple[int, tuple[Way, ...]]] = [(0, ())]  # the cards used, and the ways so far
    for obstacle in fewest_first:
        # A dearer way would leave too little for even the cheapest ways past the others.
        options = [way for way in ways[obstacle] if way[0] <= ways[obstacle][0][0] + spare]
        answers = [
            (used | way[1], (*paid, way))
            for used, paid in answers
            for way in options
            if not used & way[1]
        ]
    return dict(zip(fewest_first, answers[0][1], strict=True)) if len(answers) == 1 else {}


def _misleading_order(
    ways: dict[Obstacle, list[Way]], answer: dict[Obstacle, Way]
) -> list[Obstacle]:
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


def hint(hand: Cards, lane: Cards, rules: Rules) -> str:
    """The obstacle that leaves the least choice, once it is seen how little can be wasted."""
    obstacles, value = lane_obstacles(lane, None, rules.parkour), card_values(rules.parkour.ranks)
    spare = sum(value[card] for card in hand) - sum(each.need for each in obstacles)
    choices = {
        each.card: [way for way in _ways_to_pay(each, hand, rules) if way[0] <= each.need + spare]
        for each in obstacles
    }
    card, ways = min(choices.items(), key=lambda item: len(item[1]))
    payments = listed(["+".join(_cards_of(way, hand)) for way in ways], "or") or "nothing"
    return (
        f"Think about {card} first. The hand is worth {spare} more than the lane needs, so no "
        f"payment can waste more than that. This leaves {card} the least choice: {payments}."
    )
