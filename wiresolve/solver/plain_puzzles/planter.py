"""Building a puzzle round a random route, which is said to be planted.

A rival is another route that makes the puzzle break a condition, by being shorter, say. Obstacles
are moved onto rivals, and never onto the planted route, until the puzzle passes or none is left.
"""

from bisect import bisect_left
from collections import Counter, deque
from dataclasses import replace
from random import Random

from wiresolve.common.limits import Deadline
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES, Cell, Route, beside, spell_route
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, WILD, Part, acts_as
from wiresolve.grid.symmetry import cells_of
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.layout import lay, supplies_of
from wiresolve.solver.odds import full_deck
from wiresolve.solver.plain_puzzles.request import (
    DIFFICULTY,
    SPARE,
    UNPROVED,
    Flaw,
    Judge,
    Passed,
    Request,
)
from wiresolve.solver.search import UndecidedError, cover_route

DEAD_ENDS = 60  # that one walk may back out of


def hooked_route(request: Request, rng: Random) -> Route | None:
    """Three or four straight legs that pass the end and turn back to it, or None on a bad draw."""
    width, height = request.width, request.height
    across, down = rng.choices(range(1, width + 1), k=3), rng.choices(range(1, height + 1), k=3)
    corners = [(across[(at + 1) // 2], down[at // 2]) for at in range(5)]
    corners = rng.choice((corners, corners[1:], corners[:-1]))
    if rng.random() < 0.5:
        corners.reverse()
    cells = corners[:1]
    for x, y in corners[1:]:
        while (here := cells[-1]) != (x, y):
            cells.append((here[0] + _sign(x - here[0]), here[1] + _sign(y - here[1])))
    (x, y), (end_x, end_y) = cells[0], cells[-1]
    detour = len(cells) - 1 > abs(end_x - x) + abs(end_y - y)
    offset = x != end_x and y != end_y  # or else no shortest route could need more turns
    return tuple(cells) if detour and offset and len(set(cells)) == len(cells) else None


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Walk:
    """A random route that lays all of some parts, drifting towards one corner or side."""

    def __init__(self, request: Request, rng: Random, parts: list[Part]) -> None:
        self._request, self._rng = request, rng
        self._left = Counter(acts_as(part, request.options.long_double) for part in parts)
        self._forwards = {rng.choice("NS"), rng.choice("EW")}
        if rng.random() < 0.4:  # zigzag along one side instead
            self._forwards = set(SIDES) - {rng.choice(SIDES)}
        self._backwards = rng.choice((0.02, 0.1, 0.4))
        self._dead_ends = 0

    def route(self) -> Route | None:
        request, rng = self._request, self._rng
        if not request.options.bare_end_points:
            # Any part covers an end point. Two singles are set aside for that, where there are two.
            singles = [part for part in self._left.elements() if part is not Part.DOUBLE_STRAIGHT]
            for_ends = [*rng.sample(singles, min(2, len(singles))), *[Part.DOUBLE_STRAIGHT] * 2]
            self._left -= Counter(for_ends[:2])
        start = (
            self._coordinate(request.width, "E", "W"),
            self._coordinate(request.height, "S", "N"),
        )
        heading = rng.choice(sorted(self._forwards))
        cells = [start]
        return tuple(cells) if self._extend(cells, heading, 1) else None

    def _coordinate(self, size: int, up: str, down: str) -> int:
        """Anywhere, but a long walk more often begins with room ahead of it."""
        room = self._rng.randint(1, max(1, size - int(self._left.total() * self._rng.random() / 2)))
        if (up in self._forwards) == (down in self._forwards):
            return self._rng.randint(1, size)
        return room if up in self._forwards else size + 1 - room

    def _extend(self, cells: list[Cell], heading: str, steps: int) -> bool:
        """Take some steps, then lay the parts that are left."""
        length = len(cells)
        for _ in range(steps):
            x, y = cell = beside(cells[-1], heading)
            if (
                not (1 <= x <= self._request.width and 1 <= y <= self._request.height)
                or cell in cells
            ):
                break
            cells.append(cell)
        else:
            if not self._left.total():
                return True
            for part, way in self._choices(heading):
                self._left[part] -= 1
                if self._extend(cells, way, 2 if part is Part.DOUBLE_STRAIGHT else 1):
                    return True
                self._left[part] += 1
                if self._dead_ends > DEAD_ENDS:
                    break
        self._dead_ends += 1
        del cells[length:]
        return False

    def _choices(self, heading: str) -> list[tuple[Part, str]]:
        """Each part left, with each way out of it, in a random order that favours the drift."""
        turns = [side for side in SIDES if side not in (heading, OPPOSITE[heading])]
        weighted = []
        for part, count in self._left.items():
            ways = [heading, *turns] if part in WILD else turns if part is Part.CURVE else [heading]
            for way in ways if count else ():
                weight = count * (1 if way in self._forwards else self._backwards)
                weighted.append((self._rng.expovariate(weight), part, way))
        return [(part, way) for _, part, way in sorted(weighted)]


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
        self._deadline = deadline
        try:
            return self._attempt()
        except UndecidedError:
            return Flaw(UNPROVED)

    def _attempt(self) -> Candidate | Flaw | None:
        request, rng = self._request, self._rng
        self.work += WORK_OF_A_WALK
        fit_the_hand = request.difficulty == "hard" and not request.hands
        if fit_the_hand and rng.random() < HOOKS:
            return self._hook()
        hands = request.hands or (self._deal(),)
        route = Walk(request, rng, self._parts_to_lay(hands)).route()
        if route is None or len(self._cells) - len(route) < request.obstacles:
            return Flaw(NO_ROOM) if request.hands else None
        board, loose = self._round(route)
        if fit_the_hand and rng.random() < 0.9:
            return self._starve(board, hands[0], loose)
        return self._improve(board, hands, set(route), loose)

    def _round(self, route: Route) -> tuple[Board, list[Cell]]:
        """A board with its obstacles anywhere off the route, and those obstacles."""
        request, planted = self._request, set(route)
        others = [cell for cell in self._cells if cell not in planted]
        loose = self._rng.sample(others, request.obstacles)
        return Board(request.width, request.height, route[0], route[-1], frozenset(loose)), loose

    def _hook(self) -> Candidate | Flaw | None:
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
        return self._improve(board, (hand,), set(route), loose) if deck.holds(hand) else None

    def _improve(
        self, board: Board, hands: tuple[Hand, ...], planted: set[Cell], loose: list[Cell]
    ) -> Candidate | Flaw:
        """Move the `loose` obstacles, one at a time, onto routes that break a condition."""
        while True:
            judge = Judge(board, self._request, self._deadline)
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

    def _starve(self, board: Board, hand: Hand, loose: list[Cell]) -> Candidate | Flaw:
        """Fit a hard hand to the board: plenty of one plain kind, and just too few of the rest."""
        options, judge = self._request.options, Judge(board, self._request, self._deadline)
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
        return self._improve(board, (trimmed[0],), trimmed[1], loose)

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
        layout = lay(best, supplies_of(hand), options)
        used = Hand.of(laid.part for laid in layout)
        spare = list(hand - used)
        kept = self._rng.sample(spare, min(len(spare), self._request.spare or 0))
        covered = (cell for laid in layout for cell in laid.cells)
        return used + Hand.of(kept), {*best.route, *covered}  # bare end points are not covered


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
