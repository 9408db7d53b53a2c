"""What a programmer would write instead: a memoised search of a known deal, in plain Python.

It treats diamonds as interchangeable and never pays with a needless heart. It has no bound.
"""

from functools import cache
from itertools import combinations

VALUE = {rank: value for value, rank in enumerate("23456789TJQKA", 2)}


def best_score(deck, hand_size=5, side_routes=2, combo_bonus=1):
    cards = [(card[1], VALUE[card[0]]) for card in deck]

    def draw(hand, top, count):
        drawn = [("D", 0) if card[0] == "D" else card for card in cards[top : top + count]]
        return tuple(sorted([*hand, *drawn])), top + len(drawn)

    def stop(hand, lane, top, beaten):
        passed = 0
        while not lane and top < len(cards):
            if cards[top][0] == "H":
                passed += 1
            else:
                lane = (cards[top],)
            top += 1
        hand, top = draw(hand, top, 1 + combo_bonus * (beaten - 1) if beaten else 0)
        return passed + (search(hand, (lane,), top) if lane else 0)

    def run(hand, lane, top, beaten):
        passed = 0
        while lane and lane[0][0] == "H":
            passed, lane = passed + 1, lane[1:]
        best = stop(hand, lane, top, beaten) if beaten or passed else 0
        for payment in payments(hand, lane[0]) if lane else ():
            kept = tuple(card for card in hand if card not in payment)
            best = max(best, 1 + run(kept, lane[1:], top, beaten + 1))
        return passed + best

    @cache
    def search(hand, lanes, top):
        best = max(run(hand, lane, top, 0) for lane in lanes)
        for card in set(hand) if top < len(cards) else ():
            index = hand.index(card)
            kept = hand[:index] + hand[index + 1 :]
            if card[0] == "H":
                best = max(best, search(draw(kept, top, 1)[0], lanes, top + 1))
            elif card[0] == "D":
                for table in scouted(lanes, cards[top], side_routes):
                    best = max(best, search(kept, table, top + 1))
        return best

    hand, top = draw((), 1, hand_size)
    if cards[0][0] == "H":
        return 1 + stop(hand, (), top, 0)
    return search(hand, ((cards[0],),), top)


def scouted(lanes, card, side_routes):
    if len(lanes) <= side_routes:
        yield (*lanes, (card,))
    for index, lane in enumerate(lanes):
        yield (*lanes[:index], (*lane, card), *lanes[index + 1 :])


def payments(hand, obstacle):
    suit, value = obstacle
    hearts = [card for card in hand if card[0] == "H"]
    for lead in hand:
        if lead[0] not in ("SC" if suit == "D" else suit):
            continue
        if lead[1] >= value:
            yield (lead,)
            continue
        for count in range(1, len(hearts) + 1):
            for boost in combinations(hearts, count):
                total = lead[1] + sum(heart[1] for heart in boost)
                if total >= value > total - boost[0][1]:
                    yield (lead, *boost)
