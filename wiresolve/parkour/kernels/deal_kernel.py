"""The best line of a known deal: depth-first branch and bound with a transposition table.

`encoding` explains codes and words. A position is the place of the deck's top card, the hand, and
ONE lane, as a bit for each of its cards' places in the deck; they lie in that order.

One lane is enough. A run discards every other lane, and a player who knows the deck knows which
lane the next run will take. So a diamond does one of three things with the top card: EXTEND that
lane, RESTART it as a side route, or BURY the card in some other lane. The last two need one side
route and never a second. With no restart before a run, cards are buried in lane 2. Otherwise the
last restart opens lane 2, and every other card that is not for that lane goes behind lane 1.
"""

from collections.abc import Callable

from wiresolve.parkour.kernels.bound_kernel import Bound
from wiresolve.parkour.kernels.memo_kernel import Memo
from wiresolve.parkour.kernels.payments_kernel import Payer

# The steps of a line. Any positive step is a payment.
SWAP, EXTEND, RESTART, BURY, STOP, DRAW, DECLINE = -1, -2, -3, -4, -5, -6, -7
STEP_NAMES = {
    SWAP: "swap",
    EXTEND: "extend",
    RESTART: "restart",
    BURY: "bury",
    STOP: "stop",
    DRAW: "draw",
    DECLINE: "decline",
}

DECK_SIZE = 52
LONGEST_LINE = 160  # 52 discards and payments, a STOP for each of 52 cards, and 26 draws
HEARTS = 32
DIAMONDS = 48
ONE = 1
SUIT_BITS = 0x1FFF
STEPS_BETWEEN_CHECKS = 1024


class DealSearch:
    """Each search method takes a position, the score on reaching it, and the line's length.

    It returns a final score that no line from there can pass, and that is at most `best`.
    """

    def __init__(
        self,
        payer: Payer,
        deck: list[int],
        options: tuple[bool, int, bool],
        check: Callable[[], None],
    ) -> None:
        self.payer = payer
        self.deck = deck
        self.may_go_aside, self.combo_bonus, self.may_decline = options
        self.check = check
        self.bound = Bound(deck, options)
        self.memo = Memo()
        self.hearts = sum(
            [1 << place for place, card in enumerate(deck) if HEARTS <= card < DIAMONDS]
        )
        self.path = [0 for _ in range(LONGEST_LINE)]
        self.positions = 0
        self.best = -1
        self.line: list[int] = []

    def solve(self, top: int, hand: int, lane: int) -> None:
        """Leave the most further points in `best`, and their steps in `line`.

        If `check` raises, those two hold the best so far.
        """
        self._search(top, hand, lane, 0, 0)

    def _search(self, top: int, hand: int, lane: int, score: int, depth: int) -> int:
        if score > self.best:
            self.best = score
            self.line = [self.path[step] for step in range(depth)]
        # The future depends on the position alone, so a bound on its further points holds
        # however the position is reached.
        key = hand | ONE * top << 56
        ceiling = self.memo.get(key, lane)
        if ceiling < 0:
            ceiling = self.upper_bound(top, hand, lane)
        if score + ceiling <= self.best:
            return score + ceiling
        self.positions += 1
        if self.positions % STEPS_BETWEEN_CHECKS == 0:
            self.check()
        most = self._run(top, hand, lane, score, depth, 0)
        if top < DECK_SIZE:
            most = max(most, self._swap(top, hand, lane, score, depth))
            most = max(most, self._scout(top, hand, lane, score, depth))
        self.memo.put(key, lane, most - score)
        return most

    def upper_bound(self, top: int, hand: int, lane: int) -> int:
        """Further points that no line from this position can pass."""
        hearts = self.payer.count(lane & self.hearts)
        return hearts + self.bound.further(
            top,
            self.payer.count(hand & (SUIT_BITS | SUIT_BITS << 16)),
            self.payer.count(hand >> HEARTS & SUIT_BITS),
            hand >> DIAMONDS,
            self.payer.count(lane) - hearts,
        )

    def _swap(self, top: int, hand: int, lane: int, score: int, depth: int) -> int:
        """Only the lowest heart is tried: a higher one that stays can do all that it could."""
        hearts = hand & SUIT_BITS << HEARTS
        if not hearts:
            return score
        self.path[depth] = SWAP
        hand += self._weight(top) - (ONE << self.payer.lowest(hearts))
        return self._search(top + 1, hand, lane, score, depth + 1)

    def _scout(self, top: int, hand: int, lane: int, score: int, depth: int) -> int:
        if not hand >> DIAMONDS:
            return score
        hand -= ONE << DIAMONDS
        self.path[depth] = EXTEND
        most = self._search(top + 1, hand, lane | ONE << top, score, depth + 1)
        if self.may_go_aside:
            self.path[depth] = RESTART
            most = max(most, self._search(top + 1, hand, ONE << top, score, depth + 1))
            # A heart is better in the lane than buried: it costs nothing and stops no run.
            if not self.hearts >> top & 1:
                self.path[depth] = BURY
                most = max(most, self._search(top + 1, hand, lane, score, depth + 1))
        return most

    def _run(self, top: int, hand: int, lane: int, score: int, depth: int, beaten: int) -> int:
        """Pass any hearts; then stop, or pay for the next obstacle and go on."""
        most = start = score
        while lane & ~(lane - 1) & self.hearts:
            lane &= lane - 1
            score += 1
        if beaten or score > start:
            self.path[depth] = STOP
            most = self._stop(top, hand, lane, score, depth + 1, beaten)
        if lane:
            obstacle = self.deck[self.payer.lowest(lane)]
            lane &= lane - 1
            for payment in self.payer.lean_payments(hand, obstacle):
                self.path[depth] = payment
                ending = self._run(top, hand - payment, lane, score + 1, depth + 1, beaten + 1)
                most = max(most, ending)
        return most

    def _stop(self, top: int, hand: int, lane: int, score: int, depth: int, beaten: int) -> int:
        while not lane and top < DECK_SIZE:
            if self.hearts >> top & 1:
                score += 1
            else:
                lane = ONE << top
            top += 1
        if not beaten or top == DECK_SIZE:
            return self._search(top, hand, lane, score, depth)
        most = score
        if self.may_decline:
            self.path[depth] = DECLINE
            most = self._search(top, hand, lane, score, depth + 1)
            self.path[depth] = DRAW
            depth += 1
        end = min(DECK_SIZE, top + 1 + self.combo_bonus * (beaten - 1))
        for place in range(top, end):
            hand += self._weight(place)
        return max(most, self._search(end, hand, lane, score, depth))

    def _weight(self, place: int) -> int:
        """What a card of the deck adds to a hand's word."""
        return ONE << min(self.deck[place], DIAMONDS)
