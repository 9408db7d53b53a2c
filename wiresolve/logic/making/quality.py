"""Judging a thinned puzzle, which is on the reasoner's sheet: is it good enough to keep?"""

from math import inf

from wiresolve.logic.making.request import Request
from wiresolve.logic.steps import LEVELS
from wiresolve.logic.techniques.catalogue import TECHNIQUES
from wiresolve.logic.techniques.codes import EASY
from wiresolve.logic.techniques.numbering import Stock
from wiresolve.logic.techniques.reasoner_kernel import Reasoner
from wiresolve.logic.themes import CLASSIC

SMALL_BOARD, MOST_SUPPOSITIONS = 64, 3  # in cells, and on such a board

# For each level, the techniques that earn it. Tidying up at the end does not.
_EARNING = [
    [at for at, it in enumerate(TECHNIQUES) if it.level == level and it.name != "joined"]
    for level in LEVELS
]


def has_its_level(reasoner: Reasoner, request: Request) -> bool:
    """This solves it as `solve` would, so the reasoner then knows the uses of each technique."""
    level = LEVELS.index(request.level)
    return reasoner.grade(level) and reasoner.hardest == level


def is_good(reasoner: Reasoner, request: Request, stock: Stock, *, is_fussy: bool) -> bool:
    """Whether it keeps the generator's promises; and if `is_fussy`, whether it does better."""
    level = LEVELS.index(request.level)
    if level == EASY:  # there, no puzzle gets easier for losing a clue, and none needs its hand
        return True
    if not has_its_level(reasoner, request):
        return False
    fewest, most = _uses_wanted(request, is_fussy=is_fussy)
    if not fewest <= sum(map(reasoner.uses_of, _EARNING[level])) <= most:
        return False
    return not stock.has_hand or _needs_its_hand(reasoner, request, stock, is_fussy=is_fussy)


def _uses_wanted(request: Request, *, is_fussy: bool) -> tuple[int, float]:
    """The fewest and the most steps of the puzzle's own level."""
    is_themed, is_small = request.theme != CLASSIC.name, request.cells <= SMALL_BOARD
    if request.level == "expert" and (is_themed or is_small):
        return 2, MOST_SUPPOSITIONS if is_small and (is_themed or is_fussy) else inf
    # A large puzzle should need its level throughout, and not just twice.
    return max(2, (request.width + request.height) // 5) if is_fussy else 2, inf


def _needs_its_hand(reasoner: Reasoner, request: Request, stock: Stock, *, is_fussy: bool) -> bool:
    sheet, level = reasoner.sheet, LEVELS.index(request.level)
    links = sheet.links  # of the whole route, as it has just been solved
    if is_fussy and request.doubles:
        sheet.hold(*stock._replace(straights=stock.straights + 2 * stock.doubles, doubles=0))
        if reasoner.solves(level, True):
            return False  # single straights would have said as much
    sheet.hold(*Stock())
    reasoner.begin(False)
    laid = sheet.links
    if reasoner.carry_on(level, True):
        return False
    return request.theme == CLASSIC.name or 2 * (sheet.links - laid) <= links - laid
