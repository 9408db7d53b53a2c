"""Sets of puzzles that keep a request's promises."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, product
from math import comb, prod
from random import Random
from typing import Any

from wiresolve.common.errors import ImpossibleError, InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, MAX_PARTS, Deadline, within
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.drawing import puzzle_svg
from wiresolve.grid.hand import Hand, as_hand
from wiresolve.grid.symmetry import cells_of, count_unlike_boards, likeness
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.grade import DIFFICULTIES, Difficulty
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.odds import checked_draw, full_deck
from wiresolve.solver.plain_puzzles.planter import Candidate, Planter, Variety
from wiresolve.solver.plain_puzzles.request import (
    CONDITIONS,
    COUNTING_WORK,
    MAX_HANDS,
    UNPROVED,
    Flaw,
    Judge,
    Passed,
    Request,
    Share,
    read_share,
    refuse_the_impossible,
    usual_obstacles,
)
from wiresolve.solver.search import Finder

SMALLEST, LARGEST = 3, 30
FEWEST_PARTS = 3  # that any puzzle takes
DEFAULT_SPARE = 1  # of a dealt hand
MOST_ROUTES = 100
MAX_COUNT = 10_000_000
NEW = "a board unlike those before"

# Budgets of work, in searches since the last puzzle was found. Each is some seconds' worth.
PLANTING_WORK = 150_000
GRAPH_WORK = 3_200_000  # past 8x8 a search costs more with each cell, so this is over the cells
PLANTING_WORK_BEFORE_A_SWEEP = 5_000
SWEEPING_WORK = 300_000


@dataclass(frozen=True, slots=True)
class FairPuzzle:
    """A generated puzzle. `parts`, `routes` and `difficulty` are those of the first hand."""

    board: Board
    hands: tuple[Hand, ...]
    parts: int
    routes: int | None  # counted up to 100; None if the budget of work ran out
    difficulty: Difficulty
    seed: int  # of the whole set
    draw: int | None = None
    odds: Fraction | None = None
    rules: Rules = field(default=DEFAULT_RULES, repr=False)

    @property
    def hand(self) -> Hand:
        return self.hands[0]

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"board": str(self.board), "hand": self.hand.to_dict()}
        data |= {"parts": self.parts, "routes": self.routes}
        data |= {"difficulty": self.difficulty, "seed": self.seed}
        if len(self.hands) > 1:
            data["hands"] = [hand.to_dict() for hand in self.hands]
        if self.odds is not None:
            data |= {"draw": self.draw, "odds": float(self.odds), "fraction": str(self.odds)}
        return data

    def to_svg(self, *, title: str = "") -> str:
        long_double = self.rules.electrician.long_double
        return puzzle_svg(
            self.board,
            hands=self.hands,
            title=title,
            caption=summary(self),
            long_double=long_double,
        )

    def _repr_svg_(self) -> str:
        return self.to_svg()


def summary(puzzle: FairPuzzle) -> str:
    """The line under a puzzle, such as `Hard, 7 parts, 1 route`."""
    facts = [puzzle.difficulty.capitalize(), counted(puzzle.parts, "part")]
    if puzzle.routes is not None:
        facts.append(counted(puzzle.routes, "route") + " or more" * (puzzle.routes == MOST_ROUTES))
    if puzzle.odds is not None:
        facts.append(f"{float(puzzle.odds):.0%} of draws of {puzzle.draw} solve it")
    return ", ".join(facts)


def generate(
    size: int | tuple[int, int],
    *,
    count: int = 1,
    obstacles: int | None = None,
    hands: Sequence[Hand | str] | Hand | str = (),
    spare: int | None = None,
    min_parts: int = FEWEST_PARTS,
    unique: bool = False,
    difficulty: Difficulty | None = None,
    draw: int | None = None,
    odds: tuple[Share, Share] | None = None,
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[FairPuzzle]:
    """Yield `count` puzzles, no two alike, that each meet every condition given.

    `size` is a side or (width, height), and each best layout takes at least `min_parts`. After
    yielding what it did find, it raises ImpossibleError if there provably are no more, and
    LimitError if its budget of work or a puzzle's time ran out.

    These puzzles are fair, but seldom a challenge: for that, see `wiresolve.logic`.
    """
    options = rules.electrician
    sides = (size, size) if isinstance(size, int) else size
    width, height = (within("a generated board's side", side, SMALLEST, LARGEST) for side in sides)
    hands = [hands] if isinstance(hands, Hand | str) else hands
    within("the number of hands", len(hands), 0, MAX_HANDS)
    if difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"the difficulty is easy, medium or hard, not {difficulty!r}")
    if obstacles is None:
        obstacles = usual_obstacles(width, height, options)
    if spare is None and not hands:
        spare = DEFAULT_SPARE
    request = Request(
        width,
        height,
        within("the number of obstacles", obstacles, 0),
        tuple(map(as_hand, hands)),
        None if spare is None else within("the number of spare parts", spare, 0, MAX_PARTS),
        max(FEWEST_PARTS, within("the least number of parts", min_parts, 0, MAX_PARTS)),
        unique,
        difficulty,
        None if draw is None else checked_draw(draw, options),
        None if odds is None else (read_share(odds[0]), read_share(odds[1])),
        options,
    )
    within("the count", count, 1, MAX_COUNT)
    return _Generator(request, choose_seed(seed), Deadline(time_limit)).puzzles(count)


class _Generator:
    """One run. It remembers the boards that it has given, and why others were rejected."""

    def __init__(self, request: Request, seed: int, deadline: Deadline) -> None:
        self._request, self._seed, self._deadline = request, seed, deadline
        self._rng = Random(seed)
        self._seen: set[str] = set()
        self._rejected: Counter[str] = Counter()

    def puzzles(self, count: int) -> Iterator[FairPuzzle]:
        request = self._request
        refuse_the_impossible(request)
        boards = count_unlike_boards(request.width, request.height, request.obstacles)
        too_many = f"only {boards:,} such boards exist, apart from turned and mirrored copies"
        if count > boards and not can_sweep(request):
            raise ImpossibleError(too_many)
        candidates = self._candidates()
        try:
            while len(self._seen) < count:
                self._deadline.restart()
                yield self._finish(*next(candidates))
        except LimitError as error:
            if count > boards:
                raise ImpossibleError(f"{too_many}; {self._report()}") from None
            raise LimitError(f"{error}; {self._report()}") from None

    def _report(self) -> str:
        found = f"found {counted(len(self._seen), 'puzzle')}"
        for condition, _ in self._rejected.most_common(1):
            return f"{found}, and the condition that rejected most was {condition}"
        return found

    def _candidates(self) -> Iterator[Candidate]:
        yield from self._planted()
        if can_sweep(self._request):
            yield from self._swept()
        raise LimitError("the budget of work ran out")

    def _planted(self) -> Iterator[Candidate]:
        """Puzzles built round random routes, until too much work goes by without one."""
        request = self._request
        on_bitboard = max(request.width, request.height) <= 8
        budget = PLANTING_WORK if on_bitboard else GRAPH_WORK // (request.width * request.height)
        budget = min(budget, PLANTING_WORK)
        budget = PLANTING_WORK_BEFORE_A_SWEEP if can_sweep(request) else budget
        planter, variety = Planter(request, self._rng), Variety(budget)
        while planter.work < budget:
            self._deadline.check()
            outcome = planter.attempt(self._deadline)
            if isinstance(outcome, Flaw):
                self._rejected[outcome.condition] += 1
            elif outcome and likeness(outcome[0]) in self._seen:
                self._rejected[NEW] += 1
            elif outcome:
                variety.offer(outcome, dealt=not request.hands)
            if chosen := variety.take(planter.work):
                planter.work = 0
                yield chosen

    def _swept(self) -> Iterator[Candidate]:
        """Try every hand on every board that is left. If that ends, it is a proof."""
        possible = possible_hands(self._request, self._rng)
        work, proved, rejected = 0, True, Counter[str]()
        for board in unlike_boards(self._request, self._rng):
            if likeness(board) in self._seen:
                rejected[NEW] += 1
                continue
            judge = Judge(board, self._request, self._deadline)
            broken = {condition} if (condition := judge.hopeless()) else set()
            for hands in () if broken else possible:
                verdict = judge.verdict(hands)
                if isinstance(verdict, Passed):
                    yield board, hands, verdict
                    work = 0
                    break
                broken.add(verdict.condition)
            else:
                rejected[max(broken, key=CONDITIONS.index)] += 1
                proved &= UNPROVED not in broken
                if (work := work + judge.searches) > SWEEPING_WORK:
                    return
        self._rejected = rejected
        if proved:
            raise ImpossibleError(f"every such board has been tried; {self._report()}")

    def _finish(self, board: Board, hands: tuple[Hand, ...], passed: Passed) -> FairPuzzle:
        options = self._request.options
        finder = Finder(board, options, self._deadline)
        counter = finder.lister(Stock.of(hands[0], options).budget())
        settled = counter.run(MOST_ROUTES, COUNTING_WORK, 0) or counter.routes == MOST_ROUTES
        routes = counter.routes if settled else None
        self._seen.add(likeness(board))
        parts, difficulty, draw, odds = passed
        return FairPuzzle(
            board, hands, parts, routes, difficulty, self._seed, draw, odds, Rules(options)
        )


# The sweep: every hand on every board of a small request, to prove that no more puzzles meet it.
MOST_CELLS = 64
MOST_CASES = 200_000  # of boards, and of hands


def can_sweep(request: Request) -> bool:
    """Whether the request is small enough to try every hand on every board."""
    cells = request.width * request.height
    return (
        cells <= MOST_CELLS
        and comb(cells, 2) * comb(cells - 2, request.obstacles) <= MOST_CASES
        and (bool(request.hands) or prod(map(len, _counts(request))) <= MOST_CASES)
    )


def unlike_boards(request: Request, rng: Random) -> list[Board]:
    """Every board, less turned and mirrored copies, in a random order."""
    width, height = request.width, request.height
    cells = cells_of(width, height)
    empty = (Board(width, height, *ends) for ends in combinations(cells, 2))
    boards = {}
    for base in {likeness(board): board for board in empty}.values():
        others = [cell for cell in cells if cell not in (base.start, base.end)]
        for obstacles in combinations(others, request.obstacles):
            board = Board(width, height, base.start, base.end, frozenset(obstacles))
            boards[likeness(board)] = board
    return rng.sample(list(boards.values()), len(boards))


def possible_hands(request: Request, rng: Random) -> list[tuple[Hand, ...]]:
    """The hands that were given, or else every deal that could meet the request, smallest first."""
    if request.hands:
        return [request.hands]
    hands: list[tuple[Hand, ...]] = []
    for straights, curves, wilds, doubles in product(*_counts(request)):
        if request.min_parts <= straights + curves + wilds + doubles <= _largest_hand(request):
            threes = min(wilds, request.options.part_deck.three_way)  # a four-way is worth the same
            hands.append((Hand(straights, curves, threes, wilds - threes, doubles),))
    rng.shuffle(hands)
    return sorted(hands, key=lambda dealt: len(dealt[0]))


def _largest_hand(request: Request) -> int:
    return request.most_parts + (request.spare or 0)


def _counts(request: Request) -> list[range]:
    deck = full_deck(request.options)
    kinds = deck.straight, deck.curve, deck.three_way + deck.four_way, deck.double_straight
    return [range(min(count, _largest_hand(request)) + 1) for count in kinds]
