"""What a programmer would write instead: a memoised search of a known deal, in plain Python.

It treats diamonds as interchangeable and never pays with a needless heart. It has no bound.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice
from math import inf
from random import Random

from wiresolve.parkour.cards import DECK, RANKS, Card, of_suit

VALUE = {rank: value for value, rank in enumerate("23456789TJQKA", 2)}


def best_score(deck, hand_size=5, side_routes=2, combo_bonus=1, hearts="open", positions=inf):
    """The highest score. It raises TimeoutError once it has searched so many positions."""
    cards = [(card[1], VALUE[card[0]]) for card in deck]
    free = "" if hearts == "sprint" else "H"  # the suit that is passed without payment

    def draw(hand, top, many):
        drawn = [("D", 0) if card[0] == "D" else card for card in cards[top : top + many]]
        return tuple(sorted([*hand, *drawn])), top + len(drawn)

    def stop(hand, lane, top, beaten, passed):
        """`passed` is the cards that the run has passed so far."""
        while not lane and top < len(cards):
            if cards[top][0] == free:
                passed += (cards[top],)
            else:
                lane = (cards[top],)
            top += 1
        if hearts == "second-wind":
            hand += tuple(card for card in passed if card[0] == "H")
        hand, top = draw(hand, top, 1 + combo_bonus * (beaten - 1) if beaten else 0)
        return len(passed) + (search(hand, (lane,), top, run_up(passed[-1])) if lane else 0)

    def run_up(card):
        return card[1] if hearts == "run-up" and card[0] == "H" else 0

    def run(hand, lane, top, beaten, passed, boost):
        while lane and lane[0][0] == free:
            passed, boost, lane = (*passed, lane[0]), run_up(lane[0]), lane[1:]
        best = stop(hand, lane, top, beaten, passed) if passed else 0
        for payment in payments(hand, lane[0], boost) if lane else ():
            kept = list(hand)
            for card in payment:
                kept.remove(card)
            best = max(best, run(tuple(kept), lane[1:], top, beaten + 1, (*passed, lane[0]), 0))
        return best

    @cache
    def search(hand, lanes, top, boost):
        nonlocal positions
        if (positions := positions - 1) < 0:
            raise TimeoutError
        best = max(run(hand, lane, top, 0, (), boost) for lane in lanes)
        for card in set(hand) if top < len(cards) else ():
            index = hand.index(card)
            kept = hand[:index] + hand[index + 1 :]
            if card[0] == "H":
                best = max(best, search(draw(kept, top, 1)[0], lanes, top + 1, boost))
            elif card[0] == "D":
                for table in scouted(lanes, cards[top], side_routes):
                    best = max(best, search(kept, table, top + 1, boost))
        return best

    hand, top = draw((), 1, hand_size)
    if cards[0][0] == free:
        return stop(hand, (), top, 0, (cards[0],))
    return search(hand, ((cards[0],),), top, 0)


def scouted(lanes, card, side_routes):
    if len(lanes) <= side_routes:
        yield (*lanes, (card,))
    for index, lane in enumerate(lanes):
        yield (*lanes[:index], (*lane, card), *lanes[index + 1 :])


def payments(hand, obstacle, boost):
    suit, value = obstacle[0], obstacle[1] - boost
    if suit == "H":
        yield from {(card,) for card in hand}
        return
    hearts = [card for card in hand if card[0] == "H"]
    for lead in hand:
        if lead[0] not in ("SC" if suit == "D" else suit):
            continue
        if lead[1] >= value:
            yield (lead,)
            continue
        for many in range(1, len(hearts) + 1):
            for added in combinations(hearts, many):
                total = lead[1] + sum(heart[1] for heart in added)
                if total >= value > total - added[0][1]:
                    yield (lead, *added)


def rejection_puzzle(rng: Random, leads: int, hearts: int) -> int:
    """Deal a hand and five obstacles until they make a hard combo puzzle. Gives the tries."""
    value = {card: RANKS.index(card.rank) + 2 for card in DECK}
    black, red = of_suit(DECK, "S", "C"), of_suit(DECK, "H")
    others = of_suit(DECK, "S", "C", "D")

    def ways(obstacle: Card, used: int) -> Iterator[tuple[int, int]]:
        for place, card in enumerate(hand):
            if not used >> place & 1 and obstacle[1] in (card[1], "D"):
                for boost, bits in boosts:
                    if not bits & used and value[card] + boost >= value[obstacle]:
                        yield value[card] + boost, bits | 1 << place

    def answers(left: list[Card], used: int) -> Iterator[bool]:
        if not left:
            yield True
        for _, bits in ways(left[0], used) if left else ():
            yield from answers(left[1:], used | bits)

    def thrift_wins(left: list[Card], used: int) -> bool:
        if not left:
            return True
        found = list(ways(left[0], used))
        least = min(found, default=(0, 0))[0]
        return any(thrift_wins(left[1:], used | bits) for paid, bits in found if paid == least)

    tries = 0
    while True:
        tries += 1
        hand, boosts = rng.sample(black, leads), [(0, 0)]
        lane = rng.sample([card for card in others if card not in hand], 5)
        if any(len(of_suit(lane, suit)) > len(of_suit(hand, suit)) for suit in "SC"):
            continue
        for place, heart in enumerate(rng.sample(red, hearts), leads):
            boosts += [(boost + value[heart], bits | 1 << place) for boost, bits in boosts]
        hardest_first = sorted(lane, key=value.__getitem__, reverse=True)
        if len(list(islice(answers(hardest_first, 0), 2))) == 1 and not thrift_wins(lane, 0):
            return tries
