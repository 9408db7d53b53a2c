"""Making a person's own route into a fair puzzle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, islice

from wiresolve.common.errors import ImpossibleError, InputError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import counted, listed
from wiresolve.grid.board import Board
from wiresolve.grid.cells import GivenRoute, follow
from wiresolve.grid.parts import CURVE, STRAIGHT
from wiresolve.logic import themes
from wiresolve.logic.checker import checked
from wiresolve.logic.formats.hands import hand_in_words
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.making.planting import Deal, deal
from wiresolve.logic.making.request import KINDS, Request, read_kinds
from wiresolve.logic.making.setter import Setter
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle
from wiresolve.logic.results import GradedPuzzle
from wiresolve.logic.route_notation import read_board_and_route
from wiresolve.logic.steps import LEVELS, Level
from wiresolve.logic.techniques.deduction import Deduction
from wiresolve.logic.techniques.numbering import Stock, clue_codes, meter_codes

FEWEST_TRIES, MOST_TRIES = 30, 400
WORK = 30_000  # between those, the tries at a puzzle times its cells
CHOICES = 4  # puzzles, of which the best is kept
LARGE = 400  # cells; past that, the first puzzle will do, and it is thinned in haste


def design(
    board: Board | GivenPuzzle,
    route: GivenRoute | None = None,
    *,
    level: Level = "medium",
    theme: str | None = None,
    symmetry: str | None = None,
    clues: str | Iterable[str] = KINDS,
    obstacles: bool = True,
    hand: bool = True,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> GradedPuzzle:
    """A fair puzzle of the level, whose answer is the route.

    `board` is a plain board, or a puzzle whose clues and hand stay. `route` is steps or a typed
    picture of the wire; with none, `board` is that picture. The other options are the generator's,
    and the theme is by default that of the given hand, or classic.

    It raises InputError at the first step that is wrong, ImpossibleError with the reason where the
    route cannot have the level or theme, and LimitError, naming what it can have, if none is found.
    """
    seed, deadline = choose_seed(seed), Deadline(time_limit)
    given, steps = read_board_and_route(board, route, deadline)
    size, kinds = (given.board.width, given.board.height), read_kinds(clues)
    request = Request(*size, level, kinds, obstacles, hand, 0, 0, theme or "classic", symmetry)
    if given.hand is not None and not hand:
        raise InputError("the puzzle has a hand, and clues that are given stay")
    if theme:
        request = replace(request, theme=_theme_that_fits(given, steps, theme))
    if (own := Deduction(given, deadline).level) and LEVELS.index(own) < LEVELS.index(level):
        raise ImpossibleError(
            f"what is given already makes a fair {own} puzzle, and no added clue makes it {level}"
        )
    tries = min(max(WORK // request.cells, FEWEST_TRIES), MOST_TRIES)
    puzzles = partial(_puzzles, given, steps, seed, deadline)
    found = list(islice(puzzles(request, tries), CHOICES if request.cells <= LARGE else 1))
    if not found:
        others = _other_requests(request)
        can = [name for name, other in others.items() if any(puzzles(other, tries // 5))]
        advice = f"; it can be {listed(can, 'or')}" if can else ", nor any other with these clues"
        if given.hand is not None and "laid" in kinds:
            advice += ". Laid wire would change the given hand: with no hand, it has more to choose"
        raise LimitError(f"{tries:,} tries gave this route no {level} puzzle{advice}")
    best = min(found, key=lambda puzzle: _dullness(puzzle, deadline))
    best = replace(best, title=given.title)
    return GradedPuzzle(best, level, checked(best, steps), seed, themes.theme_of(best))


def _puzzles(
    given: LogicPuzzle, route: str, seed: int, deadline: Deadline, request: Request, tries: int
) -> Iterator[LogicPuzzle]:
    """Those of so many tries that have just the level asked for. The given clues stay."""
    setter = Setter(request, derive_seed(seed, "design"), deadline.check)
    number = setter.numbering.number
    cells = [number(cell) for cell in follow(given.board.start, route)]
    setter.thinner.keep(clue_codes(given), meter_codes(given))
    # Laid wire would take its part out of a given hand, so it may stand only for an endless one.
    endless = given.endless & {STRAIGHT, CURVE}
    counted_parts = [it for it in parts_on_route(given, route) if it.part not in endless]
    kept = Deal(Stock.of(given), {number(cell) for it in counted_parts for cell in it.cells})
    laid = {number(wire.cell) for wire in given.clues.laid}
    in_haste = request.cells > LARGE and "meters" in request.kinds
    for _ in range(tries):
        deadline.check()
        dealt = deal(cells, request, setter.chance, laid) if given.hand is None else kept
        if dealt and setter.thin(cells, dealt, in_haste=in_haste) and setter.has_its_level():
            made = setter.puzzle(dealt.stock)
            yield made if given.hand is None else replace(made, hand=given.hand)


def _dullness(puzzle: LogicPuzzle, deadline: Deadline) -> tuple[bool, int]:
    """The best puzzle needs its hand, and then has the fewest clues."""
    handless = Deduction(replace(puzzle, hand=None), deadline)
    return handless.level is not None, len(puzzle.clues) + len(puzzle.board.obstacles)


def _other_requests(request: Request) -> dict[str, Request]:
    """What a person might settle for, by name."""
    levels = LEVELS if request.theme == themes.CLASSIC.name else LEVELS[1:]
    others: dict[str, Request] = {it: replace(request, level=it) for it in levels}
    others[f"{request.level} with no symmetry"] = replace(request, symmetry=None)
    every_kind = replace(request, kinds=frozenset(KINDS), obstacles=True)
    others[f"{request.level} with every kind of clue"] = every_kind
    return {name: other for name, other in others.items() if other != request}


def _theme_that_fits(given: LogicPuzzle, route: str, theme: str) -> str:
    """The theme asked for; or for `mixed`, the first that the route can have."""
    misfits = {name: _misfit(given, route, name) for name in themes.THEMES}
    fitting = [name for name, misfit in misfits.items() if not misfit]
    if theme == themes.MIXED:
        return fitting[0]
    if misfits[theme]:
        raise ImpossibleError(f"{misfits[theme]}; its theme can be {listed(fitting, 'or')}")
    return theme


def _misfit(given: LogicPuzzle, route: str, theme: str) -> str | None:
    """Why the route cannot have the theme, unless more of its wire is given as laid."""
    if given.hand is not None:
        misfit = f"the given hand of {hand_in_words(given.hand, given.endless)} is not {theme}"
        return None if theme == themes.theme_of(given) else misfit
    parts = {laid.cells[0]: laid.part for laid in parts_on_route(given, route)}
    board = given.board
    part, most = STRAIGHT, themes.MOST_STRAIGHTS
    if theme == themes.FEW_CURVES.name:
        part, most = CURVE, themes.most_curves(board.width, board.height)
    count = list(parts.values()).count(part)
    if theme in (themes.FEW_CURVES.name, themes.ZIGZAG.name) and count > most:
        taken = counted(count, part.value)
        return f"the route takes {taken}, and a {theme} hand here has at most {most}"
    if theme == themes.DOUBLES.name:
        for part_of_run, cells in groupby(follow(board.start, route), key=parts.get):
            if part_of_run is STRAIGHT and len(run := list(cells)) % 2:
                return (
                    f"from {run[0]} the route runs straight for {counted(len(run), 'cell')}, "
                    "and doubles cover only an even number"
                )
    return None
