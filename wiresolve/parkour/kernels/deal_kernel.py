# cython: infer_types=True
"""The best line of a known deal: depth-first branch and bound with a transposition table.

`codes` explains codes and words. A position is the place of the deck's top card, the hand, the
run-up, and ONE lane, as a bit for each of its cards' places in the deck; they lie in that order.

One lane is enough. A run discards every other lane, and a player who knows the deck knows which
lane the next run will take. So a diamond does one of three things with the top card: "extend" that
lane, "restart" it as a side route, or "bury" the card in another lane. The last two need one side
route and never a second. With no restart before a run, cards are buried in lane 2. Otherwise the
last restart opens lane 2, and every other card that is not for that lane goes behind lane 1.
The other steps of a line are "swap", "stop", "draw", "decline", and payments, which are words.
"""

from collections.abc import Callable

from wiresolve.parkour.kernels.codes import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    NO_RUN_UP,
    ONE,
    STEPS_BETWEEN_CHECKS,
    SUIT_BITS,
)
from wiresolve.parkour.kernels.payments_kernel import Memo, Options

DECK_SIZE = 52


class DealSearch:
    """Each search method takes a position, the score on reaching it, and the line's length.

    It returns a final score that no line from there can pass, and that is at most `best`.
    """

    def __init__(self, options: Options, deck: list[int], check: Callable[[], None]) -> None:
        self.payer = options.payer
        self.options = options
        self.deck = deck
        self.check = check
        self.bound = Bound(options, deck)
        self.memo = Memo(8)
        self.hearts = 0  # as bits for their places in the deck
        for place in range(DECK_SIZE):
            if HEARTS <= self.deck[place] < DIAMONDS:
                self.hearts |= ONE << place
        self.open = 0 if self.options.sprint else self.hearts
        # The longest line has 52 discards and payments, a stop for each card, and 26 draws.
        self.path: list[int | str] = [0] * 160
        self.best = -1
        self.line: list[int | str] = []

    def solve(self, top: int, hand: int, run_up: int, lane: int, least: int) -> None:
        """Leave the most further points in `best`, and their steps in `line`.

        If `check` raises, those two hold the best so far. Lines that gain less than `least` are
        passed over.
        """
        self.best = least - 1
        self._search(top, hand, run_up, lane, 0, 0)

    def _search(self, top: int, hand: int, run_up: int, lane: int, score: int, depth: int) -> int:
        if score > self.best:
            self.best = score
            self.line = self.path[:depth]
        # The future depends on the position alone, so a bound on its further points holds
        # however the position is reached.
        key = hand | ONE * top << 52 | ONE * run_up << 58
        ceiling = self.memo.get(key, lane)
        if ceiling < 0:
            ceiling = self.upper_bound(top, hand, lane)
        while self.bound.steps >= STEPS_BETWEEN_CHECKS:
            self.bound.steps -= STEPS_BETWEEN_CHECKS
            self.check()
        if score + ceiling <= self.best:
            return score + ceiling
        most = self._run(top, hand, run_up, lane, score, depth, 0, 0)
        if top < DECK_SIZE and hand & SUIT_BITS << HEARTS:
            most = max(most, self._swap(top, hand, run_up, lane, score, depth))
        if top < DECK_SIZE and hand >> DIAMONDS:
            most = max(most, self._scout(top, hand, run_up, lane, score, depth))
        self.memo.put(key, lane, most - score)
        return most

    def upper_bound(self, top: int, hand: int, lane: int) -> int:
        """Further points that no line from this position can pass."""
        return self.bound.once_laid(
            top,
            self.payer.count(hand & (SUIT_BITS | SUIT_BITS << CLUBS)),
            self.payer.count(hand >> HEARTS & SUIT_BITS),
            hand >> DIAMONDS,
            self.payer.count(lane & ~self.hearts),
            0,
            self.payer.count(lane & self.hearts),
        )

    def _swap(self, top: int, hand: int, run_up: int, lane: int, score: int, depth: int) -> int:
        """Only the lowest heart is tried: a higher one that stays can do all that it could."""
        self.path[depth] = "swap"
        hand += self._weight(top) - (ONE << self.payer.lowest(hand & SUIT_BITS << HEARTS))
        return self._search(top + 1, hand, run_up, lane, score, depth + 1)

    def _scout(self, top: int, hand: int, run_up: int, lane: int, score: int, depth: int) -> int:
        hand -= ONE << DIAMONDS
        self.path[depth] = "extend"
        most = self._search(top + 1, hand, run_up, lane | ONE << top, score, depth + 1)
        if self.options.side_routes:
            self.path[depth] = "restart"
            most = max(most, self._search(top + 1, hand, run_up, ONE << top, score, depth + 1))
            # An open heart is better in the lane than buried: it costs nothing and stops no run.
            # Not so under run-up, where it may take the place of a higher one.
            if self.options.run_up or not self.open >> top & 1:
                self.path[depth] = "bury"
                most = max(most, self._search(top + 1, hand, run_up, lane, score, depth + 1))
        return most

    def _run(
        self,
        top: int,
        hand: int,
        run_up: int,
        lane: int,
        score: int,
        depth: int,
        beaten: int,
        gained: int,
    ) -> int:
        """Pass any open hearts; then stop, or pay for the next obstacle and go on.

        `gained` is the hearts that will join the hand at the stop.
        """
        self.bound.steps += 1
        most = start = score
        while lane & ~(lane - 1) & self.open:
            card = self.deck[self.payer.lowest(lane)]
            gained += self.options.picked_up[card]
            run_up = self.options.run_up_after[card]
            lane &= lane - 1
            score += 1
        if beaten or score > start:
            self.path[depth] = "stop"
            most = self._stop(top, hand + gained, run_up, lane, score, depth + 1, beaten)
        if lane:
            card = self.deck[self.payer.lowest(lane)]
            lane &= lane - 1
            for payment in self.payer.ways_past(hand, card, run_up):
                self.path[depth] = payment
                ending = self._run(
                    top, hand - payment, NO_RUN_UP, lane, score + 1, depth + 1, beaten + 1, gained
                )
                most = max(most, ending)
        return most

    def _stop(
        self, top: int, hand: int, run_up: int, lane: int, score: int, depth: int, beaten: int
    ) -> int:
        while not lane and top < DECK_SIZE:
            if self.open >> top & 1:
                hand += self.options.picked_up[self.deck[top]]
                run_up = self.options.run_up_after[self.deck[top]]
                score += 1
            else:
                lane = ONE << top
            top += 1
        if not beaten or top == DECK_SIZE:
            return self._search(top, hand, run_up, lane, score, depth)
        most = score
        if self.options.may_decline:
            self.path[depth] = "decline"
            most = self._search(top, hand, run_up, lane, score, depth + 1)
            self.path[depth] = "draw"
            depth += 1
        end = min(DECK_SIZE, top + self.options.draws[beaten])
        for place in range(top, end):
            hand += self._weight(place)
        return max(most, self._search(end, hand, run_up, lane, score, depth))

    def _weight(self, place: int) -> int:
        """What a card of the deck adds to a hand's word."""
        return ONE << min(self.deck[place], DIAMONDS)


class Bound:
    """An upper bound on a known deal's further points: the exact best of an easier game.

    In the easier game any spade or club beats any obstacle, with no hearts spent, and an open heart
    scores as soon as it is laid. Then only numbers matter: the place of the top card, the hand's
    spades and clubs together (`leads`), its hearts and its diamonds, and the obstacles in the lane.
    Every real line can be copied there, move for move, taking the same cards from the deck and
    scoring at least as much. So the easier game's best is a bound.

    A run-up adds nothing to that. Under second wind, a heart joins the hand as soon as it is laid.
    Under sprint it is an obstacle that takes a lead like any other; but for each heart in the lane
    (`sprints`), a heart or a diamond of the hand may first be traded for a lead.
    """

    def __init__(self, options: Options, deck: list[int]) -> None:
        self.options = options
        self.memo = Memo(14)
        self.steps = 0  # its own and the search's, since the last check
        self.leads_before = [0] * 53
        self.hearts_before = [0] * 53
        for place in range(DECK_SIZE):
            card = deck[place]
            self.leads_before[place + 1] = self.leads_before[place] + (card < HEARTS)
            self.hearts_before[place + 1] = self.hearts_before[place] + (HEARTS <= card < DIAMONDS)

    def further(
        self, top: int, leads: int, hearts: int, diamonds: int, lane: int, sprints: int
    ) -> int:
        if top == DECK_SIZE:
            return min(leads + min(sprints, hearts + diamonds), lane)
        key = top | leads << 6 | hearts << 12 | diamonds << 18 | lane << 24
        most = self.memo.get(key, sprints)
        if most >= 0:
            return most
        most = self._scout(top, leads, hearts, diamonds - 1, lane, sprints) if diamonds else 0
        if hearts:
            most = max(most, self._draw(top, 1, leads, hearts - 1, diamonds, lane, sprints))
        if sprints and hearts:
            most = max(most, self.further(top, leads + 1, hearts - 1, diamonds, lane, sprints - 1))
        if sprints and diamonds:
            most = max(most, self.further(top, leads + 1, hearts, diamonds - 1, lane, sprints - 1))
        # A lane without obstacles holds an open heart, and a run may pass just that.
        for beaten in range(min(lane, 1), min(lane, leads) + 1):
            left = lane - beaten
            after = self._stop(
                top, beaten, leads - beaten, hearts, diamonds, left, min(sprints, left)
            )
            most = max(most, beaten + after)
        self.memo.put(key, sprints, most)
        self.steps += 1
        return most

    def once_laid(
        self, top: int, leads: int, hearts: int, diamonds: int, lane: int, sprints: int, laid: int
    ) -> int:
        """As `further`, but so many hearts have just been laid in the lane."""
        if self.options.sprint:
            return self.further(top, leads, hearts, diamonds, lane + laid, sprints + laid)
        hearts += laid * self.options.second_wind
        return laid + self.further(top, leads, hearts, diamonds, lane, 0)

    def _is_heart(self, place: int) -> int:
        return self.hearts_before[place + 1] - self.hearts_before[place]

    def _scout(
        self, top: int, leads: int, hearts: int, diamonds: int, lane: int, sprints: int
    ) -> int:
        heart = self._is_heart(top)
        most = self.once_laid(top + 1, leads, hearts, diamonds, lane + 1 - heart, sprints, heart)
        if self.options.side_routes:
            most = max(most, self.once_laid(top + 1, leads, hearts, diamonds, 1 - heart, 0, heart))
            if self.options.sprint or not heart:  # here an open heart is always better laid
                most = max(most, self.further(top + 1, leads, hearts, diamonds, lane, sprints))
        return most

    def _stop(
        self, top: int, beaten: int, leads: int, hearts: int, diamonds: int, lane: int, sprints: int
    ) -> int:
        passed = 0
        while not lane and top < DECK_SIZE:
            if self._is_heart(top) and not self.options.sprint:
                passed += 1
            else:
                lane, sprints = 1, self._is_heart(top)
            top += 1
        hearts += passed * self.options.second_wind
        most = self._draw(top, self.options.draws[beaten], leads, hearts, diamonds, lane, sprints)
        if self.options.may_decline:
            most = max(most, self.further(top, leads, hearts, diamonds, lane, sprints))
        return passed + most

    def _draw(
        self, top: int, count: int, leads: int, hearts: int, diamonds: int, lane: int, sprints: int
    ) -> int:
        end = min(DECK_SIZE, top + count)
        new_leads = self.leads_before[end] - self.leads_before[top]
        new_hearts = self.hearts_before[end] - self.hearts_before[top]
        diamonds += end - top - new_leads - new_hearts
        return self.further(end, leads + new_leads, hearts + new_hearts, diamonds, lane, sprints)
