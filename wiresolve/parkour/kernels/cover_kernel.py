"""The cheapest cards that pay for all of some obstacles: a covering problem, by branch and bound.

`encoding` explains codes and words. Each obstacle takes exactly one spade or club, so the fewest
cards means the fewest hearts. The search allows no hearts, then one, and so on; the first number
that serves is searched to the end for the lowest total value.
"""

from collections.abc import Callable

from wiresolve.parkour.kernels.memo_kernel import Memo
from wiresolve.parkour.kernels.payments_kernel import Payer

CLUBS = 16
HEARTS = 32
DIAMONDS = 48
ONE = 1
SUIT_BITS = 0x1FFF
NEVER = 1_000_000
STEPS_BETWEEN_CHECKS = 1024


class Cover:
    """One hand against one set of obstacles."""

    def __init__(
        self, payer: Payer, hand: int, obstacles: list[int], check: Callable[[], None]
    ) -> None:
        self.payer = payer
        self.hand = hand
        self.check = check
        self.steps = 0
        # Highest first: those have the fewest ways to be paid, and fail soonest.
        self.obstacles = sorted(obstacles, key=_order, reverse=True)
        self.path = [0] * len(obstacles)
        self.given: list[int] = []
        self.best: list[int] = []
        self.best_value = NEVER
        self.visited: Memo | None = None

    def next_cheapest(self) -> dict[int, int] | None:
        """A lean payment for each obstacle: the cheapest cards that hold no set given before."""
        self.best_value = NEVER
        unpaid = 0
        for obstacle in self.obstacles:
            unpaid |= 1 << obstacle
        for hearts in range(self.payer.count(self.hand >> HEARTS & SUIT_BITS) + 1):
            self.visited = Memo() if len(self.obstacles) > 3 else None
            self._search(self.hand, unpaid, 0, hearts, 0)
            if self.best_value < NEVER:
                self.given.append(sum(self.best))
                return dict(zip(self.obstacles, self.best, strict=True))
        return None

    def _search(self, hand: int, unpaid: int, depth: int, hearts: int, value: int) -> None:
        """Pay for the rest with at most so many hearts, having spent this much value."""
        if hearts < 0 or value + self._least_value(hand, unpaid, hearts) >= self.best_value:
            return
        if not unpaid:
            self._offer(self.hand - hand, value)
            return
        if self._was_visited(hand):
            return
        obstacle = self.obstacles[depth]
        for payment in reversed(self.payer.lean_payments(hand, obstacle)):
            self.path[depth] = payment
            self._search(
                hand - payment,
                unpaid - (ONE << obstacle),
                depth + 1,
                hearts + 1 - self.payer.count(payment),
                value + self.payer.total(payment),
            )

    def _offer(self, spent: int, value: int) -> None:
        for cards in self.given:
            if spent & cards == cards:
                return
        self.best = self.path.copy()
        self.best_value = value

    def _was_visited(self, hand: int) -> bool:
        """The cards that are left settle all else: the depth, the hearts allowed and the value."""
        self.steps += 1
        if self.steps % STEPS_BETWEEN_CHECKS == 0:
            self.check()
        if self.visited is None:
            return False
        if self.visited.get(hand, 0) >= 0:
            return True
        self.visited.put(hand, 0, 0)
        return False

    def _least_value(self, hand: int, unpaid: int, hearts: int) -> int:
        """A lower bound on the value still to spend, or NEVER if the hearts cannot be enough.

        Lower a level through the values, and count the obstacles at or above it that cannot each
        have a card of their own at or above it. So many need a heart; and summed over the levels,
        that is value which only hearts can supply. A payment is worth at least its obstacle, and
        at least its spade or club; so as many payments reach a level as there are obstacles that
        do, or obstacles that cannot have a card below it.
        """
        spades = clubs = diamonds = 0  # obstacles less cards, at or above the level
        all_spades = self._surplus(unpaid, hand, 0)
        all_clubs = self._surplus(unpaid, hand, CLUBS)
        all_diamonds = self.payer.count(unpaid >> DIAMONDS)
        if _unmatched(all_spades, all_clubs, all_diamonds):
            return NEVER
        high = high_spades = high_clubs = needy = lack = least = 0
        for order in range(12, -1, -1):
            is_spade, is_club = _bit(unpaid, order), _bit(unpaid, CLUBS + order)
            is_diamond = _bit(unpaid, DIAMONDS + order)
            high += is_spade + is_club + is_diamond
            high_spades += _bit(hand, order)
            high_clubs += _bit(hand, CLUBS + order)
            spades += is_spade - _bit(hand, order)
            clubs += is_club - _bit(hand, CLUBS + order)
            diamonds += is_diamond
            width = self.payer.value[order] - (self.payer.value[order - 1] if order else 0)
            if width:
                unmatched = _unmatched(spades, clubs, diamonds)
                forced = _unmatched(all_spades + high_spades, all_clubs + high_clubs, all_diamonds)
                needy = max(needy, unmatched)
                lack += width * unmatched
                least += width * max(high, forced)
        return least if needy <= hearts and lack <= self._best_hearts(hand, hearts) else NEVER

    def _surplus(self, unpaid: int, hand: int, suit: int) -> int:
        count = self.payer.count(unpaid >> suit & SUIT_BITS)
        return count - self.payer.count(hand >> suit & SUIT_BITS)

    def _best_hearts(self, hand: int, hearts: int) -> int:
        total = 0
        for order in range(12, -1, -1):
            if hearts and _bit(hand, HEARTS + order):
                total += self.payer.value[order]
                hearts -= 1
        return total


def _order(code: int) -> int:
    return code % 16


def _bit(word: int, place: int) -> int:
    return word >> place & 1


def _unmatched(spades: int, clubs: int, diamonds: int) -> int:
    """Obstacles left without a card, given each suit's obstacles less its cards."""
    spare = max(0, -spades) + max(0, -clubs)
    return max(0, spades) + max(0, clubs) + max(0, diamonds - spare)
