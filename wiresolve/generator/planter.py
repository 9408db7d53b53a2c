"""Building a puzzle round a random route, which is said to be planted.

A rival is another route that makes the puzzle break a condition, by being shorter, say. Obstacles
are moved onto rivals, and never onto the planted route, until the puzzle passes or none is left.
"""

from bisect import bisect_left
from dataclasses import replace
from random import Random

from wiresolve.common.limits import Deadline
from wiresolve.generator.promises import DIFFICULTY, SPARE, UNPROVED, Flaw, Judge, Passed
from wiresolve.generator.random_routes import Walk, hooked_route
from wiresolve.generator.request import Request
from wiresolve.odds.draw_odds import full_deck
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import Cell, Route, spell_route
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.parts import PARTS, WILD, Part
from wiresolve.puzzle.symmetry import cells_of
from wiresolve.solver.engines.budget import Stock
from wiresolve.solver.engines.cover import cover_route
from wiresolve.solver.engines.finder import UndecidedError
from wiresolve.solver.placements import assign_parts, place_parts

NO_ROOM = "room on the board for the hand"
WORK_OF_A_WALK = 4  # searches
HOOKS = 0.6  # the share of attempts at a hard puzzle that plant a hooked route

Candidate = tuple[Board, tuple[Hand, ...], Passed]


class Planter:
    """Makes one attempt at a time. `work` counts the searches that they took."""

    def __init__(self, request: Request, rng: Random) -> None:
        self._request, self._rng = request, rng
        self._cells = cells_of(request.width, request.height)
        self._deck = list(full_deck(request.options))
        self.work = 0

    def attempt(self, deadline: Deadline) -> Candidate | Flaw | None:
        """A puzzle, or the flaw that could not be mended. None if a deal came to nothing."""
        try:
            return self._attempt(deadline)
        except UndecidedError:
            return Flaw(UNPROVED)

    def _attempt(self, deadline: Deadline) -> Candidate | Flaw | None:
        request, rng = self._request, self._rng
        self.work += WORK_OF_A_WALK
        fit_the_hand = request.difficulty == "hard" and not request.hands
        if fit_the_hand and rng.random() < HOOKS:
            return self._hook(deadline)
        hands = request.hands or (self._deal(),)
        route = Walk(request, rng, self._parts_to_lay(hands)).route()
        if route is None or len(self._cells) - len(route) < request.obstacles:
            return Flaw(NO_ROOM) if request.hands else None
        board, loose = self._round(route)
        if fit_the_hand and rng.random() < 0.9:
            return self._starve(board, hands[0], loose, deadline)
        return self._improve(board, hands, set(route), loose, deadline)

    def _round(self, route: Route) -> tuple[Board, list[Cell]]:
        """A board with its obstacles anywhere off the route, and those obstacles."""
        request, planted = self._request, set(route)
        others = [cell for cell in self._cells if cell not in planted]
        loose = self._rng.sample(others, request.obstacles)
        return Board(request.width, request.height, route[0], route[-1], frozenset(loose)), loose

    def _hook(self, deadline: Deadline) -> Candidate | Flaw | None:
        """Plant a long way round, and deal just the parts for it, of which few can turn.

        Without this, nearly every hard puzzle would be a zigzag for a hand of curves.
        """
        request, rng = self._request, self._rng
        route = hooked_route(request, rng)
        if route is None or len(self._cells) - len(route) < request.obstacles:
            return None
        board, loose = self._round(route)
        deck = full_deck(request.options)
        doubles = min(rng.randint(0, 2), deck.double_straight)
        budget = Stock.of(replace(deck, double_straight=doubles), request.options).budget()
        if (cover := cover_route(board, spell_route(route), budget, request.options)) is None:
            return None
        turning = [part for part in self._deck if part in (Part.CURVE, *WILD)]
        if len(turning) < cover.used.curves:
            return None
        straights = cover.used.singles - cover.used.curves
        hand = Hand(straights, double_straight=cover.used.doubles)
        hand += Hand.of(rng.sample(turning, cover.used.curves))
        return (
            self._improve(board, (hand,), set(route), loose, deadline) if deck.holds(hand) else None
        )

    def _improve(
        self,
        board: Board,
        hands: tuple[Hand, ...],
        planted: set[Cell],
        loose: list[Cell],
        deadline: Deadline,
    ) -> Candidate | Flaw:
        """Move the `loose` obstacles, one at a time, onto routes that break a condition."""
        while True:
            judge = Judge(board, self._request, deadline)
            verdict = judge.verdict(hands)
            self.work += judge.searches
            if isinstance(verdict, Passed):
                return board, hands, verdict
            if loose and (cell := self._cell_to_block(verdict.rivals, planted)):
                board = replace(board, obstacles=board.obstacles - {loose.pop()} | {cell})
            elif verdict.condition == SPARE and not self._request.hands:
                if (trimmed := self._trimmed(hands[0], judge)) is None:
                    return verdict
                hands = (trimmed[0],)
            else:
                return verdict

    def _starve(
        self, board: Board, hand: Hand, loose: list[Cell], deadline: Deadline
    ) -> Candidate | Flaw:
        """Fit a hard hand to the board: plenty of one plain kind, and just too few of the rest."""
        options, judge = self._request.options, Judge(board, self._request, deadline)
        plenty = self._rng.choice((Part.STRAIGHT, Part.STRAIGHT, Part.CURVE))
        rest = [part for part in hand if part is not plenty]
        self._rng.shuffle(rest)
        base = Hand.from_dict({plenty: self._deck.count(plenty)})

        def too_easy(kept: int) -> bool:
            return judge.shortest.fits(Stock.of(base + Hand.of(rest[:kept]), options).budget())

        kept = bisect_left(range(len(rest) + 1), True, key=too_easy) - 1
        trimmed = self._trimmed(base + Hand.of(rest[:kept]), judge) if kept >= 0 else None
        self.work += judge.searches
        if trimmed is None:
            return Flaw(DIFFICULTY)
        return self._improve(board, (trimmed[0],), trimmed[1], loose, deadline)

    def _deal(self) -> Hand:
        """Some parts off the deck, leaning to a few kinds: lopsided hands mislead best."""
        request, rng = self._request, self._rng
        span = request.width + request.height
        fewest = request.min_parts
        usual = rng.randint(max(fewest, span // 3), max(span, fewest + 2))
        if request.band and rng.random() < 0.8:  # the draw decides how long a route should be
            usual = rng.randint(fewest, max(fewest, min(span, request.draw or span)))
        size = min(usual, request.most_parts) + rng.randint(0, min(request.spare or 0, span))
        liking = {part: rng.random() ** 2 + 0.01 for part in PARTS}
        order = sorted(self._deck, key=lambda part: rng.expovariate(liking[part]))
        return Hand.of(order[:size])

    def _parts_to_lay(self, hands: tuple[Hand, ...]) -> list[Part]:
        """Some parts of one hand for the planted route, leaving no more spare than is allowed."""
        request, rng = self._request, self._rng
        hand = rng.choice(hands)
        most = min(min(map(len, hands)), request.most_parts)
        if request.spare is None:
            most = min(most, max(request.min_parts, 2 * (request.width + request.height)))
            fewest = request.min_parts if rng.random() < 0.3 else max(request.min_parts, most - 2)
        else:
            fewest = min(most, max(request.min_parts, len(hand) - request.spare))
        return rng.sample(PARTS, rng.randint(fewest, most), counts=[hand[part] for part in PARTS])

    def _cell_to_block(self, rivals: tuple[Route, ...], planted: set[Cell]) -> Cell | None:
        """A cell of a rival that is off the planted route, most often one where the two part."""
        for rival in rivals:
            if strays := [at for at, cell in enumerate(rival) if cell not in planted]:
                forks = [
                    at for at in strays if rival[at - 1] in planted or rival[at + 1] in planted
                ]
                return rival[self._rng.choice(forks if self._rng.random() < 0.7 else strays)]
        return None

    def _trimmed(self, hand: Hand, judge: Judge) -> tuple[Hand, set[Cell]] | None:
        """The hand with no more spare parts than are allowed, and the cells of its best layout."""
        options = self._request.options
        best = judge.finder.fewest(Stock.of(hand, options).budget())
        if best is None:
            return None
        layout = place_parts(best, assign_parts(best, [(None, hand)], options), options)
        used = Hand.of(laid.part for laid in layout)
        spare = list(hand - used)
        kept = self._rng.sample(spare, min(len(spare), self._request.spare or 0))
        covered = (cell for laid in layout for cell in laid.cells)
        return used + Hand.of(kept), {*best.route, *covered}  # bare end points are not covered
