"""Sets of fair logic puzzles, each exactly of the level asked for."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from math import ceil

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.limits import MAX_COUNT
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning import codes
from wiresolve.logic.reasoning.numbering import Numbering, ports_of
from wiresolve.logic.results import GradedPuzzle
from wiresolve.logic.setting.generator_kernel import Setter
from wiresolve.logic.setting.request import KINDS, Request, read_kinds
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
        self._lengths = [_route_lengths(request, *it) for it in (COVERED, COVERED_APART)]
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
        shortest, longest = self._lengths[apart]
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


def _route_lengths(request: Request, least_percent: int, most_percent: int) -> tuple[int, int]:
    low, high = (ceil(percent * request.cells / 100) for percent in (least_percent, most_percent))
    needed = request.shortest_route()
    return max(low, needed), min(request.cells, max(high, 3 * needed // 2))


def _likeness(puzzle: LogicPuzzle) -> bytes:
    """The same for a puzzle and its rotations, mirror images and reversals.

    It is of a picture that has the meters on all four sides, and one mark for any laid wire and one
    for both terminals, so that turning the puzzle is just turning the picture.
    """
    board, clues = puzzle.board, puzzle.clues
    across = board.width + 2
    inside = str(board).replace("E", "S").replace("/", "  ")
    picture = bytearray(f"{' ' * across} {inside} {' ' * across}".encode())
    for mark, cells in ((b"H", clues.houses), (b"L", [wire.cell for wire in clues.laid])):
        for x, y in cells:
            picture[y * across + x] = mark[0]
    for y, meter in enumerate(clues.rows, 1):
        if meter is not None:
            picture[y * across] = picture[y * across + across - 1] = meter
    for x, meter in enumerate(clues.columns, 1):
        if meter is not None:
            picture[x] = picture[x - across] = meter
    rows = [picture[at : at + across] for at in range(0, len(picture), across)]
    columns = [picture[x::across] for x in range(across)]
    words = [b"/".join(order) for lines in (rows, columns) for order in (lines, lines[::-1])]
    return blake2b(min(words + [word[::-1] for word in words]), digest_size=8).digest()
