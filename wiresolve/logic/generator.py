"""Sets of fair logic puzzles, each exactly of the level asked for."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from math import ceil

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.logic import codes
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.limits import MAX_COUNT
from wiresolve.logic.numbering import Numbering, ports_of
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.request import KINDS, Request, read_kinds
from wiresolve.logic.results import GradedPuzzle
from wiresolve.logic.setter_kernel import Setter
from wiresolve.logic.solver import checked
from wiresolve.logic.steps import LEVELS, Level
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand

WORK_FOR_A_PUZZLE = 100_000_000  # in cells looked at: a few seconds' worth
FEWEST_TRIES = 20  # however much work they take
FUSSY_TRIES = 200  # after so many, a puzzle need only keep the promises
COVERED = (50, 65)  # the percentage of the board that a route takes
COVERED_APART = (40, 50)  # where it may not run beside itself


def generate(
    size: int | tuple[int, int] = 8,
    *,
    level: Level = "medium",
    count: int = 1,
    clues: str | Iterable[str] = KINDS,
    obstacles: bool = True,
    hand: bool = True,
    wild: int = 0,
    doubles: int = 0,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Iterator[GradedPuzzle]:
    """Yield `count` fair puzzles of the level, no two alike.

    `size` is a side or (width, height). `clues` names the kinds that may be used: houses, laid and
    meters. Each hand has exactly `wild` three-ways and four-ways, and `doubles` double straights.
    After yielding what it did find, it raises LimitError if a puzzle's budget of work or its time
    ran out. It raises ImpossibleError where there can be none.
    """
    width, height = size if isinstance(size, tuple | list) else (size, size)
    request = Request(width, height, level, read_kinds(clues), obstacles, hand, wild, doubles)
    within("the count", count, 1, MAX_COUNT)
    return _Generator(request, choose_seed(seed), Deadline(time_limit)).puzzles(count)


class _Generator:
    def __init__(self, request: Request, seed: int, deadline: Deadline) -> None:
        self._request, self._seed, self._deadline = request, seed, deadline
        self._numbering = Numbering(request.width, request.height)
        self._seen: set[bytes] = set()
        chance = derive_seed(seed, "logic", request.level)
        self._setter = Setter(request.width, request.height, chance, self._check_clock)
        houses, laid, meters = (kind in request.kinds for kind in KINDS)
        self._setter.allow(houses, laid, meters, request.obstacles)
        self._setter.deal(request.hand, request.wild, request.doubles)

    def _check_clock(self) -> None:
        self._deadline.check()

    def puzzles(self, count: int) -> Iterator[GradedPuzzle]:
        self._request.refuse_the_impossible()
        for made in range(count):
            self._deadline = Deadline(self._deadline.seconds)
            try:
                yield self._next_puzzle()
            except LimitError as error:
                raise LimitError(f"{error}, with {made:,} of {count:,} made") from None

    def _next_puzzle(self) -> GradedPuzzle:
        sheet = self._setter.sheet
        budget, tries = sheet.work + WORK_FOR_A_PUZZLE, 0
        while sheet.work < budget or tries < FEWEST_TRIES:
            self._deadline.check()
            tries += 1
            if self._attempt(tries):
                made = self._graded(*self._setter.result())
                if (likeness := _likeness(made.puzzle)) not in self._seen:
                    self._seen.add(likeness)
                    return made
        raise LimitError(
            f"{tries:,} routes gave no new {self._request.level} puzzle "
            "(another size, or more kinds of clue, may help)"
        )

    def _attempt(self, tries: int) -> bool:
        request, fussy = self._request, tries <= FUSSY_TRIES
        # A large puzzle should need its level throughout, and not just twice.
        uses = max(2, (request.width + request.height) // 5) if fussy else 2
        # Without laid wire, little can say how strands that lie side by side are linked.
        apart = not fussy and "laid" not in request.kinds and tries % 2 == 0
        covered = COVERED_APART if apart else COVERED
        low, high = (ceil(percent * request.cells / 100) for percent in covered)
        needed = request.shortest_route()
        shortest, longest = max(low, needed), min(request.cells, max(high, 3 * needed // 2))
        return self._setter.attempt(LEVELS.index(request.level), uses, shortest, longest, apart)

    def _graded(
        self,
        route: list[int],
        shown: dict[int, int],
        meters: list[int],
        straights: int,
        curves: int,
    ) -> GradedPuzzle:
        request, cell = self._request, self._numbering.cell
        obstacles = frozenset(cell(at) for at, clue in shown.items() if clue == codes.OBSTACLE)
        board = Board(request.width, request.height, cell(route[0]), cell(route[-1]), obstacles)
        lines = tuple(None if meter == codes.HIDDEN else meter for meter in meters)
        clues = Clues(
            tuple(cell(at) for at, clue in shown.items() if clue == codes.HOUSE),
            tuple(
                LaidWire(cell(at), ports_of(clue))
                for at, clue in shown.items()
                if clue < codes.HOUSE
            ),
            lines[: request.height],
            lines[request.height :],
        )
        four_ways = request.wild // 3  # as in the game's deck, half as many as three-ways
        hand = Hand(straights, curves, request.wild - four_ways, four_ways, request.doubles)
        puzzle = LogicPuzzle(board, hand if request.hand else None, clues)
        steps = checked(puzzle, self._numbering.route(route))
        return GradedPuzzle(puzzle, request.level, steps, self._seed)


def _likeness(puzzle: LogicPuzzle) -> bytes:
    """The same for a puzzle and its rotations, mirror images and reversals.

    It is of a picture that has the meters on all four sides, and one mark for any laid wire and one
    for both terminals, so that turning the puzzle is just turning the picture.
    """
    board, clues = puzzle.board, puzzle.clues
    grid = [list(row) for row in str(board).replace("E", "S").split("/")]
    for mark, cells in (("H", clues.houses), ("L", [wire.cell for wire in clues.laid])):
        for x, y in cells:
            grid[y - 1][x - 1] = mark
    rows, columns = (
        [" " if meter is None else chr(ord("a") + meter) for meter in meters]
        for meters in (clues.rows, clues.columns)
    )
    edge = f" {''.join(columns)} "
    picture = [edge, *(f"{m}{''.join(row)}{m}" for m, row in zip(rows, grid, strict=True)), edge]
    turned = ["".join(column) for column in zip(*picture, strict=True)]
    words = ["/".join(order) for lines in (picture, turned) for order in (lines, lines[::-1])]
    return blake2b(min(*words, *(word[::-1] for word in words)).encode(), digest_size=8).digest()
