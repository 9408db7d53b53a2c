"""Making one route and its hand into a fair puzzle: thin its clues, judge it, and write it down."""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache

from wiresolve.grid.board import Board
from wiresolve.grid.canonical_kernel import assemble
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT, Part
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.making.planting import Deal
from wiresolve.logic.making.planting_kernel import Chance
from wiresolve.logic.making.request import KINDS, Request
from wiresolve.logic.making.thinning_kernel import Thinner
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import LEVELS
from wiresolve.logic.techniques import codes
from wiresolve.logic.techniques.numbering import Numbering, Stock
from wiresolve.logic.techniques.reasoner_kernel import Reasoner
from wiresolve.logic.themes import CLASSIC

SMALL_BOARD, MOST_SUPPOSITIONS = 64, 3  # in cells, and on such a board
MOST_TRIALS = 80  # the dead ends that plain trial should meet, on all but a small board
MODEST_BOARD = 100  # cells
TRIAL_BOARD = 90  # cells; on a larger one it nearly always meets far more

_SETTERS = tuple(vars(LogicPuzzle)[each.name].__set__ for each in fields(LogicPuzzle))


class Setter:
    """The kernels for one request, which are used again for each route."""

    def __init__(self, request: Request, seed: int, check: Callable[[], None]) -> None:
        self.request, self.chance, self.level = request, Chance(seed), LEVELS.index(request.level)
        self.numbering = Numbering(request.width, request.height)
        self.reasoner = Reasoner(request.width, request.height, check)
        kinds = [*(kind in request.kinds for kind in KINDS), request.obstacles]
        self._lays_all = all(kinds) and request.symmetry is None
        self.thinner = Thinner(self.reasoner, self.chance, _partners(request), kinds)

    def thin(
        self, route: list[int], dealt: Deal, *, in_haste: bool, is_fussy: bool = False
    ) -> bool:
        """Leave a puzzle on the sheet that has no clue to spare. False if none is fair.

        The slow techniques are kept for what the quick ones cannot spare. `in_haste`, they may
        leave an obstacle or some laid wire that could have gone.
        """
        level = self.level
        self.reasoner.sheet.hold(*(Stock() if level == codes.EASY else dealt.stock))
        if not self.thinner.give_every_clue(route, dealt.unlaid):
            return False
        if (self._lays_all and not dealt.unlaid) or self.reasoner.solves(level, False):
            # On a modest board, medium's slow techniques cost less than a pass of their own.
            at_once = level == codes.MEDIUM and self.request.cells <= MODEST_BOARD
            self.thinner.thin(level, at_once, False)
            if at_once or level == codes.EASY:
                return True
        elif not self.reasoner.solves(level, True):
            return False
        if level == codes.EXPERT:
            self.thinner.thin(codes.HARD, True, False)
            if is_fussy and not self._resists_trial(dealt.stock):
                return False  # before the costly part, which can only make trial slower
        self.thinner.thin(level, True, in_haste)
        return True

    def has_its_level(self, most_chains: int = codes.NEVER) -> bool:
        """This solves it as `solve` would, so the reasoner then has the steps of each level."""
        return self.reasoner.grade(self.level, most_chains) and self.reasoner.hardest == self.level

    def is_good(self, stock: Stock, *, is_fussy: bool) -> bool:
        """Whether it keeps the generator's promises; and if `is_fussy`, whether it does better."""
        if self.level == codes.EASY:  # nothing is easier, and no easy technique uses the hand
            return True
        fewest, most = _steps_wanted(self.request, is_fussy=is_fussy)
        if not self.has_its_level(most) or self.reasoner.steps[self.level] < fewest:
            return False
        if stock.has_hand and not self._needs_its_hand(stock, is_fussy=is_fussy):
            return False
        return not is_fussy or self.level != codes.HARD or self._resists_trial(stock)

    def _resists_trial(self, stock: Stock) -> bool:
        reasoner, sheet = self.reasoner, self.reasoner.sheet
        if self.request.cells > TRIAL_BOARD:
            return True
        wanted = min(self.request.cells**2 // 30, MOST_TRIALS)
        sheet.hold(*stock)
        reasoner.begin(False)
        return all(reasoner.dead_ends(it, wanted) >= wanted for it in (sheet.start, sheet.end))

    def _needs_its_hand(self, stock: Stock, *, is_fussy: bool) -> bool:
        reasoner, sheet = self.reasoner, self.reasoner.sheet
        links = sheet.links  # of the whole route, as it has just been solved
        if is_fussy and self.request.doubles:
            sheet.hold(*stock._replace(straights=stock.straights + 2 * stock.doubles, doubles=0))
            if reasoner.solves(self.level, True):
                return False  # single straights would have said as much
        sheet.hold(*Stock())
        reasoner.begin(False)
        laid = sheet.links
        if reasoner.carry_on(self.level, True):
            return False
        return self.request.theme == CLASSIC.name or 2 * (sheet.links - laid) <= links - laid

    def puzzle(self, stock: Stock) -> LogicPuzzle:
        """The puzzle on the sheet."""
        word, clues, straights, curves = self.thinner.result()
        hand, endless = _hand_left(stock, straights, curves)
        # What the kernel writes needs none of the checks that a puzzle makes of what it is given.
        values = Board.parse(word), hand, clues, "", endless
        return assemble(LogicPuzzle, _SETTERS, values)


@lru_cache(maxsize=4096)
def _hand_left(stock: Stock, straights: int, curves: int) -> tuple[Hand | None, frozenset[Part]]:
    """The hand and its endless kinds, once so many parts of the stock are laid."""
    if not stock.has_hand:
        return None, frozenset()
    counts = {
        STRAIGHT: stock.straights - straights,
        CURVE: stock.curves - curves,
        DOUBLE_STRAIGHT: stock.doubles,
    }
    endless = frozenset(part for part, count in counts.items() if count > codes.NEVER // 2)
    straights, curves, doubles = (0 if part in endless else counts[part] for part in counts)
    four_ways = stock.wild // 3  # as in the game's deck, half as many as three-ways
    return Hand(straights, curves, stock.wild - four_ways, four_ways, doubles), endless


def _steps_wanted(request: Request, *, is_fussy: bool) -> tuple[int, int]:
    """The fewest and the most steps of the puzzle's own level."""
    is_themed, is_small = request.theme != CLASSIC.name, request.cells <= SMALL_BOARD
    if request.level == "expert" and (is_themed or is_small):
        return 2, MOST_SUPPOSITIONS if is_small and (is_themed or is_fussy) else codes.NEVER
    # A large puzzle should need its level throughout, and not just twice.
    return max(2, (request.width + request.height) // 5) if is_fussy else 2, codes.NEVER


def _partners(request: Request) -> dict[int, int]:
    """For each cell and line, as the thinner numbers them, its image under the symmetry."""
    if request.symmetry is None:
        return {}
    width, height, is_turned = request.width, request.height, request.symmetry == "turn"
    numbering = Numbering(width, height)
    rows = {y: height + 1 - y if is_turned else y for y in range(1, height + 1)}
    lines = rows | {height + x: height + width + 1 - x for x in range(1, width + 1)}
    return {
        numbering.number((x, y)): numbering.number((width + 1 - x, rows[y]))
        for x, y in cells_of(width, height)
    } | {numbering.size + line: numbering.size + image for line, image in lines.items()}
