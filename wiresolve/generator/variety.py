"""Keeping a set from filling up with whichever kind of hand is easiest to plant."""

from collections import deque

from wiresolve.generator.planter import Candidate
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.parts import PARTS, Part

MEMORY = 20  # puzzles
MOST_PATIENCE = 40  # searches for each point of staleness
MOST_STALENESS = 100


class Variety:
    """Holds back a candidate whose hand is like recent ones, in case a fresher one turns up.

    The more alike, or stale, its hand is, the more work goes into looking.

    It never loses the last candidate, so variety costs time but cannot fail a request.
    """

    def __init__(self, budget: int) -> None:
        self._patience = min(MOST_PATIENCE, budget // (8 * MOST_STALENESS))
        self._recent: deque[Hand] = deque(maxlen=MEMORY)
        self._held: Candidate | None = None
        self._staleness = 0

    def offer(self, candidate: Candidate, *, dealt: bool) -> None:
        staleness = self._staleness_of(candidate[1][0]) if dealt else 0
        if self._held is None or staleness < self._staleness:
            self._held, self._staleness = candidate, staleness

    def take(self, work: int) -> Candidate | None:
        """The freshest candidate, once enough work has gone into looking for a better."""
        if self._held is None or work < self._patience * self._staleness:
            return None
        chosen, self._held = self._held, None
        self._recent.append(chosen[1][0])
        return chosen

    def _staleness_of(self, hand: Hand) -> int:
        """Points for recent hands that are the same, have the same kinds, or lean the same way."""
        recent, kinds, leaning = self._recent, set(hand), _commonest(hand)
        same_kinds = sum(set(other) == kinds for other in recent)
        same_leaning = sum(_commonest(other) is leaning for other in recent)
        excess = max(0, same_kinds - len(recent) // 8) + max(0, same_leaning - len(recent) // 2)
        points = 2 * MEMORY * (2 * recent.count(hand) + excess) // max(1, len(recent))
        return min(MOST_STALENESS, points)


def _commonest(hand: Hand) -> Part:
    return max(PARTS, key=hand.__getitem__)
