# cython: infer_types=True
"""Playouts: games played to the end by a rule of thumb, on shuffles of the unseen cards.

`codes` explains codes and words. The rule of thumb looks only at the hand and the table, never
at the shuffle, so a playout's score is one that a real player could have had.

Every candidate move meets the same shuffles. Cards for the table come off the front of a shuffle
and cards for the hand off its back. One unseen card is as likely as another, so that changes no
chance; but two candidates then meet the same obstacles, and their difference is far less noisy.
"""

from itertools import pairwise

from wiresolve.parkour.kernels.codes import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    ONE,
    ORDER_BITS,
    SUIT_BITS,
    WORD,
)
from wiresolve.parkour.kernels.payments_kernel import Options

Codes = list[int]

SWAP, SIDE, AHEAD, RUN, DRAW = 0, 1, 2, 3, 4
KINDS = {"swap": SWAP, "side": SIDE, "ahead": AHEAD, "run": RUN, "draw": DRAW}

MULTIPLIER = 6364136223846793005  # Knuth's, for a 64-bit congruential generator
NEVER = -1_000_000

# What the rule of thumb takes things to be worth, in hundredths of a point. They were tuned
# for the highest mean score under the default rules.
POINT = 100
DRAWN_CARD = 100
LEAD = 40  # a spade or a club
LEAD_PER_RANK = 11
LAST_OF_SUIT = 90  # shared among the cards that the hand has of the suit
HEART = 115
HEART_PER_RANK = 2
DIAMOND = 60  # only sprint lets one be paid
SWAP_PER_RANK = 10  # a run waits for a swap if it loses more than so much for the heart's rank
SIDE_BELOW = -100  # and for a side route if it gains less than this


class Playouts:
    """One position. A lane is a chain of cards, from `first` by way of `behind` to `last`."""

    def __init__(
        self, options: Options, hand: int, run_up: int, lanes: list[Codes], unseen: Codes, seed: int
    ) -> None:
        self.payer = options.payer
        self.options = options
        self.chance = seed
        self.size = len(unseen)
        self.deck = unseen + [0] * (64 - len(unseen))
        self.start_hand = hand
        self.start_run_up = self.run_up = run_up
        self.start_lanes = len(lanes)
        self.start_first = [0] * 64
        self.start_last = [0] * 64
        self.first = [0] * 64
        self.last = [0] * 64
        self.behind = [0] * 64
        for lane, cards in enumerate(lanes):
            self.start_first[lane], self.start_last[lane] = cards[0], cards[len(cards) - 1]
            for card, behind in pairwise(cards):
                self.behind[card] = behind
        self.hand = self.lanes = self.score = self.plan_spent = self.plan_beaten = 0
        self.front = self.back = self.shuffled_front = self.shuffled_back = 0

    def scores(self, moves: list[tuple[int, int, int, int]], shuffles: int) -> list[bytearray]:
        """For each move, as (kind, lane, number of obstacles or cards, payment), its scores."""
        results = [bytearray(shuffles) for _ in moves]
        for shuffle in range(shuffles):
            self.shuffled_front, self.shuffled_back = 0, self.size
            for index, (kind, lane, number, spent) in enumerate(moves):
                self._reset()
                self._play(kind, lane, number, spent)
                while self._step():
                    pass
                row = results[index]
                row[shuffle] = self.score
        return results

    def _reset(self) -> None:
        self.hand, self.lanes, self.score = self.start_hand, self.start_lanes, 0
        self.front, self.back, self.run_up = 0, self.size, self.start_run_up
        for lane in range(self.lanes):
            self.first[lane], self.last[lane] = self.start_first[lane], self.start_last[lane]

    def _settle(self, place: int) -> None:
        """Shuffle just one more place, as few playouts get far into the deck."""
        self.chance = (self.chance * MULTIPLIER + 1) & WORD
        open_places = self.shuffled_back - self.shuffled_front
        other = self.shuffled_front + ((self.chance >> 32) * open_places >> 32)
        self.deck[place], self.deck[other] = self.deck[other], self.deck[place]

    def _card_to_lay(self) -> int:
        if self.front == self.shuffled_front < self.shuffled_back:
            self._settle(self.front)
            self.shuffled_front += 1
        self.front += 1
        return self.deck[self.front - 1]

    def _draw(self, count: int) -> None:
        for _ in range(min(count, self.back - self.front)):
            if self.back == self.shuffled_back > self.shuffled_front:
                self._settle(self.back - 1)
                self.shuffled_back -= 1
            self.back -= 1
            self.hand += ONE << min(self.deck[self.back], DIAMONDS)

    def _play(self, kind: int, lane: int, number: int, spent: int) -> None:
        if kind == RUN:
            self._run(lane, number, spent)
        elif kind == DRAW:
            self._draw(number)
        elif kind == SWAP:
            self._swap(spent)
        else:
            self.hand -= ONE << DIAMONDS
            card = self._card_to_lay()
            if kind == SIDE:
                self.first[self.lanes] = self.last[self.lanes] = card
                self.lanes += 1
            else:
                self.behind[self.last[lane]] = card
                self.last[lane] = card

    def _swap(self, hearts: int) -> None:
        self.hand -= ONE << self.payer.lowest(hearts)
        self._draw(1)

    def _next(self, lane: int, card: int) -> int:
        return -1 if card == self.last[lane] else self.behind[card]

    def _run(self, lane: int, beaten: int, spent: int) -> None:
        card, unpaid = self.first[lane], beaten
        while card >= 0 and (self.options.is_open[card] or unpaid):
            unpaid -= not self.options.is_open[card]
            self._pass(card)
            card = self._next(lane, card)
        self.last[0] = self.last[lane]
        while card < 0 and self.front < self.back:
            card = self.last[0] = self._card_to_lay()
            if self.options.is_open[card]:
                self._pass(card)
                card = -1
        self.first[0], self.lanes = card, int(card >= 0)
        self.hand -= spent
        self._draw(self.options.draws[beaten])

    def _pass(self, card: int) -> None:
        self.score += 1
        self.hand += self.options.picked_up[card]
        self.run_up = self.options.run_up_after[card]

    def _step(self) -> bool:
        """Make the best run, unless a spare heart or a diamond should look for a better one."""
        best, best_lane, beaten, spent = NEVER, 0, 0, 0
        for lane in range(self.lanes):
            gain = self._plan(lane)
            if gain > best:
                best, best_lane, beaten, spent = gain, lane, self.plan_beaten, self.plan_spent
        if self.front < self.back:
            hearts = self.hand & ~spent & SUIT_BITS << HEARTS
            if hearts and best < -SWAP_PER_RANK * (self.payer.lowest(hearts) & ORDER_BITS):
                self._swap(hearts)
                return True
            has_room = self.lanes <= self.options.side_routes
            if best < SIDE_BELOW and self.hand >> DIAMONDS and has_room:
                self._play(SIDE, 0, 0, 0)
                return True
        if best > NEVER:
            self._run(best_lane, beaten, spent)
        return best > NEVER

    def _plan(self, lane: int) -> int:
        """Plan a run as far down the lane as the hand goes, and say what it gains."""
        self.plan_spent = self.plan_beaten = gain = 0
        card, run_up = self.first[lane], self.run_up
        while card >= 0:
            if not self.options.is_open[card]:
                hand, cheapest, least = self.hand - self.plan_spent, 0, 0
                for payment in self.payer.ways_past(hand, card, run_up):
                    worth = self._worth(payment, hand)
                    if not cheapest or worth < least:
                        cheapest, least = payment, worth
                if not cheapest:
                    break
                gain -= least
                self.plan_spent += cheapest
                self.plan_beaten += 1
            gain += POINT + (HEART if self.options.picked_up[card] else 0)
            run_up = self.options.run_up_after[card]
            card = self._next(lane, card)
        if card == self.first[lane]:
            return NEVER
        return gain + DRAWN_CARD * self.options.draws[self.plan_beaten]

    def _worth(self, payment: int, hand: int) -> int:
        worth = 0
        while payment:
            card = self.payer.lowest(payment)
            if card >= DIAMONDS:
                worth += DIAMOND
            elif card >= HEARTS:
                worth += HEART + HEART_PER_RANK * (card & ORDER_BITS)
            else:
                of_suit = self.payer.count(hand >> (card & CLUBS) & SUIT_BITS)
                worth += LEAD + LEAD_PER_RANK * (card & ORDER_BITS) + LAST_OF_SUIT // of_suit
            payment &= payment - 1
        return worth
