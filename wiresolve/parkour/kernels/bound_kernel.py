"""An upper bound on a known deal's further points: the exact best of an easier game.

In the easier game any spade or club beats any obstacle, with no hearts spent, and a heart scores
as soon as it is laid. Then only numbers matter: the place of the top card, the hand's spades and
clubs together (`leads`), its hearts and its diamonds, and the obstacles in the lane. Every real
line can be copied there, move for move, taking the same cards from the deck and scoring at least
as much. So the easier game's best is a bound.
"""

from wiresolve.parkour.kernels.memo_kernel import Memo

DECK_SIZE = 52
HEARTS = 32
DIAMONDS = 48


class Bound:
    def __init__(self, deck: list[int], options: tuple[bool, int, bool]) -> None:
        self.may_go_aside, self.combo_bonus, self.may_decline = options
        self.memo = Memo()
        self.leads_before = [0 for _ in range(DECK_SIZE + 1)]
        self.hearts_before = [0 for _ in range(DECK_SIZE + 1)]
        for place in range(DECK_SIZE):
            card = deck[place]
            self.leads_before[place + 1] = self.leads_before[place] + (card < HEARTS)
            self.hearts_before[place + 1] = self.hearts_before[place] + (HEARTS <= card < DIAMONDS)

    def further(self, top: int, leads: int, hearts: int, diamonds: int, lane: int) -> int:
        if top == DECK_SIZE:
            return min(leads, lane)
        key = top | leads << 6 | hearts << 12 | diamonds << 18 | lane << 24
        most = self.memo.get(key, 0)
        if most >= 0:
            return most
        most = self._scout(top, leads, hearts, diamonds - 1, lane) if diamonds else 0
        if hearts:
            most = max(most, self._draw(top, 1, leads, hearts - 1, diamonds, lane))
        # A lane without obstacles holds a heart, and a run may pass just that.
        for beaten in range(min(lane, 1), min(lane, leads) + 1):
            after = self._stop(top, beaten, leads - beaten, hearts, diamonds, lane - beaten)
            most = max(most, beaten + after)
        self.memo.put(key, 0, most)
        return most

    def _is_heart(self, place: int) -> int:
        return self.hearts_before[place + 1] - self.hearts_before[place]

    def _scout(self, top: int, leads: int, hearts: int, diamonds: int, lane: int) -> int:
        heart = self._is_heart(top)
        most = self.further(top + 1, leads, hearts, diamonds, lane + 1 - heart)
        if self.may_go_aside:
            most = max(most, self.further(top + 1, leads, hearts, diamonds, 1 - heart))
            most = max(most, self.further(top + 1, leads, hearts, diamonds, lane))
        return heart + most

    def _stop(
        self, top: int, beaten: int, leads: int, hearts: int, diamonds: int, lane: int
    ) -> int:
        passed = 0
        while not lane and top < DECK_SIZE:
            passed += self._is_heart(top)
            lane = 1 - self._is_heart(top)
            top += 1
        earned = 1 + self.combo_bonus * (beaten - 1) if beaten else 0
        most = self._draw(top, earned, leads, hearts, diamonds, lane)
        if self.may_decline:
            most = max(most, self.further(top, leads, hearts, diamonds, lane))
        return passed + most

    def _draw(self, top: int, count: int, leads: int, hearts: int, diamonds: int, lane: int) -> int:
        end = min(DECK_SIZE, top + count)
        new_leads = self.leads_before[end] - self.leads_before[top]
        new_hearts = self.hearts_before[end] - self.hearts_before[top]
        diamonds += end - top - new_leads - new_hearts
        return self.further(end, leads + new_leads, hearts + new_hearts, diamonds, lane)
