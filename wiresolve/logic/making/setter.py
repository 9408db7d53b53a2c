"""Making one route into a fair puzzle: deal its hand, thin its clues, and write it down."""

from collections.abc import Callable
from dataclasses import replace

from wiresolve.common.limits import Deadline
from wiresolve.common.seeds import derive_seed
from wiresolve.grid.board import Board
from wiresolve.grid.cells import follow
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.making import quality
from wiresolve.logic.making.dealing import Deal, deal
from wiresolve.logic.making.planting_kernel import Chance
from wiresolve.logic.making.request import KINDS, Request
from wiresolve.logic.making.thinning_kernel import Thinner
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import LEVELS
from wiresolve.logic.techniques import codes
from wiresolve.logic.techniques.numbering import Numbering, Stock, clue_codes, meter_codes, ports_of
from wiresolve.logic.techniques.reasoner_kernel import Reasoner


class Setter:
    """The kernels for one request, which are used again for each route."""

    def __init__(self, request: Request, seed: int, check: Callable[[], None]) -> None:
        self.request, self.chance = request, Chance(seed)
        self.numbering = Numbering(request.width, request.height)
        self.reasoner = Reasoner(request.width, request.height, check)
        self.thinner = Thinner(self.reasoner, self.chance, _partners(request, self.numbering))
        houses, laid, meters = (kind in request.kinds for kind in KINDS)
        self.thinner.allow(houses, laid, meters, request.obstacles)

    def thin(self, route: list[int], dealt: Deal, *, in_haste: bool = False) -> bool:
        """Leave a puzzle on the sheet that has no clue to spare. False if none is fair.

        The slow techniques are kept for what the quick ones cannot spare. `in_haste`, they may
        leave an obstacle or some laid wire that could have gone.
        """
        level = LEVELS.index(self.request.level)
        self.reasoner.sheet.hold(*(Stock() if level == codes.EASY else dealt.stock))
        if not self.thinner.give_every_clue(route, dealt.unlaid):
            return False
        if self.reasoner.solves(level, False):
            self.thinner.thin(level, False, False)
        elif not self.reasoner.solves(level, True):
            return False
        if level == codes.EXPERT:
            self.thinner.thin(codes.HARD, True, False)
        if level != codes.EASY:
            self.thinner.thin(level, True, in_haste)
        return True

    def puzzle(self, route: list[int], stock: Stock) -> LogicPuzzle:
        """The puzzle on the sheet."""
        request, cell = self.request, self.numbering.cell
        shown, meters = self.thinner.result()
        obstacles = frozenset(cell(at) for at, clue in shown.items() if clue == codes.OBSTACLE)
        board = Board(request.width, request.height, cell(route[0]), cell(route[-1]), obstacles)
        lines = tuple(None if meter == codes.HIDDEN else meter for meter in meters)
        houses = tuple(cell(at) for at, clue in shown.items() if clue == codes.HOUSE)
        laid = tuple(
            LaidWire(cell(at), ports_of(it)) for at, it in shown.items() if it < codes.HOUSE
        )
        clues = Clues(houses, laid, lines[: request.height], lines[request.height :])
        if not stock.has_hand:
            return LogicPuzzle(board, None, clues)
        is_straight = [ports in ("NS", "EW") for _, ports in laid if len(ports) == 2]
        counts = {
            STRAIGHT: stock.straights - is_straight.count(True),
            CURVE: stock.curves - is_straight.count(False),
            DOUBLE_STRAIGHT: stock.doubles,
        }
        endless = frozenset(part for part, count in counts.items() if count > codes.NEVER // 2)
        straights, curves, doubles = (0 if part in endless else counts[part] for part in counts)
        four_ways = stock.wild // 3  # as in the game's deck, half as many as three-ways
        hand = Hand(straights, curves, stock.wild - four_ways, four_ways, doubles)
        return LogicPuzzle(board, hand, clues, endless=endless)


def set_route(
    given: LogicPuzzle, route: str, request: Request, seed: int, deadline: Deadline
) -> LogicPuzzle | None:
    """One try at a fair puzzle of just the level asked for, whose answer is the route.

    The route must meet the given clues, which stay. So does a given hand, less what is laid.
    """
    setter = Setter(request, derive_seed(seed, "design"), deadline.check)
    cells = [setter.numbering.number(cell) for cell in follow(given.board.start, route)]
    setter.thinner.keep(clue_codes(given), meter_codes(given))
    if given.hand is None:
        laid = {setter.numbering.number(wire.cell) for wire in given.clues.laid}
        dealt = deal(cells, request, setter.chance, laid)
    else:
        special = [it for it in parts_on_route(given, route) if it.part not in (STRAIGHT, CURVE)]
        unlaid = {setter.numbering.number(cell) for it in special for cell in it.cells}
        dealt = Deal(Stock.of(given), unlaid)
    if not dealt or not setter.thin(cells, dealt):
        return None
    if not quality.has_its_level(setter.reasoner, request):
        return None
    made = setter.puzzle(cells, dealt.stock)
    if given.hand is None or made.hand is None:
        return made
    hand = replace(given.hand, straight=made.hand.straight, curve=made.hand.curve)
    return replace(made, hand=hand)


def _partners(request: Request, numbering: Numbering) -> dict[int, int]:
    """For each cell and line, as the thinner numbers them, its image under the symmetry."""
    if request.symmetry is None:
        return {}
    width, height, is_turned = request.width, request.height, request.symmetry == "turn"
    rows = {y: height + 1 - y if is_turned else y for y in range(1, height + 1)}
    lines = rows | {height + x: height + width + 1 - x for x in range(1, width + 1)}
    return {
        numbering.number((x, y)): numbering.number((width + 1 - x, rows[y]))
        for x, y in cells_of(width, height)
    } | {numbering.size + line: numbering.size + image for line, image in lines.items()}
