"""A hint for a player who has made some marks: a mistake, or else the easiest next step."""

from collections.abc import Iterable

from wiresolve.common.errors import InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.text import counted
from wiresolve.logic.checker import checked
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle
from wiresolve.logic.results import Hint
from wiresolve.logic.search import conflict
from wiresolve.logic.search.routes import Search
from wiresolve.logic.steps import Mark, Step, links_along, links_laid
from wiresolve.logic.techniques.deduction import Deduction, step_of
from wiresolve.logic.techniques.wording import claim, name_of, sentence

PATIENCE = 2000  # dead ends, in a search that a hint can do without


def hint(
    puzzle: GivenPuzzle,
    marks: Iterable[Mark] = (),
    *,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Hint:
    """The first mistake among the player's marks, or else the easiest step that follows from them.

    A route is used only to find mistakes: a step rests on the clues and the marks alone, and never
    waits for a proof that the route is the only one. It raises LimitError if time runs out.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(time_limit)
    given = tuple(dict.fromkeys(_on_the_board(puzzle, mark) for mark in marks))
    deduction, search = Deduction(puzzle, deadline), Search(puzzle, deadline)
    deadline.check()
    route = deduction.route if deduction.level else None
    if not route and not deduction.broken:
        are_right = set(given) <= set(deduction.marks)  # since those hold on every route
        if are_right and (step := _easiest_step(puzzle, given, deadline)):
            search.pose(search.clues, puzzle.hand, deduction.codes)
            if any(search.routes(PATIENCE)) or not search.is_over:
                return step
        route = _nearest_route(search, deduction.marks, given)
    if not route:
        why = conflict.in_words(conflict.narrowed(search), puzzle)
        return Hint("unsolvable", puzzle, given, "This puzzle has no route.", sentence(why))
    links = links_along(puzzle.board.start, route)
    truth = {*links, *(Mark((cell,), True) for link in links for cell in link.cells)}
    if wrong := [mark for mark in given if (Mark(mark.cells, True) in truth) != mark.wire]:
        return _mistake(search, given, wrong, is_fair=bool(deduction.level))
    if {*given, *links_laid(puzzle.clues)}.issuperset(links):
        return Hint("solved", puzzle, given, "The route is complete.", "It meets every clue.")
    if step := _easiest_step(puzzle, given, deadline):
        return step
    search.pose(search.clues, puzzle.hand, deduction.codes)
    has_other = any(other != route for other in search.routes(PATIENCE))
    why = "has more than one route" if has_other else "takes more than the techniques"
    says = f"This puzzle {why}, so from here you must try something out."
    return Hint("stuck", puzzle, given, "Your marks are right, but no technique applies.", says)


def _on_the_board(puzzle: LogicPuzzle, mark: Mark) -> Mark:
    board = puzzle.board
    if not isinstance(mark, Mark):
        raise InputError(f"a mark must be a Mark, not a {type(mark).__name__}")
    for x, y in mark.cells:
        if not (1 <= x <= board.width and 1 <= y <= board.height):
            raise InputError(f"the mark at {(x, y)} is off the {board.width}x{board.height} board")
    return mark


def _nearest_route(search: Search, known: list[Mark], given: tuple[Mark, ...]) -> str | None:
    """A route that agrees with as many of the first marks as any does, found by bisection."""
    nearest, fitting, too_many, trying = None, -1, len(given) + 1, len(given)
    while trying > fitting:
        if route := next(search.every_route([*known, *given[:trying]]), None):
            nearest, fitting = checked(search.puzzle, route), trying
        else:
            too_many = trying
        trying = (fitting + too_many) // 2
    return nearest


def _mistake(search: Search, given: tuple[Mark, ...], wrong: list[Mark], *, is_fair: bool) -> Hint:
    """The first wrong mark, with the reason where a few steps from the right marks show it."""
    puzzle, deadline, mark = search.puzzle, search.deadline, wrong[0]
    earlier = given[: given.index(mark)]
    right = [each for each in given if each not in wrong] if is_fair else earlier
    deduction = Deduction(puzzle, deadline, right)
    step = _step_against(deduction, puzzle, mark)
    if step:
        why = step.says
    elif _opposite(mark) in Deduction(puzzle, deadline).marks:
        why = "It goes against what the board shows."
    elif _opposite(mark) in deduction.marks:
        why = "It goes against another of your marks, which is right."
    elif is_fair:
        why = f"In the only route that fits every clue, {claim(_opposite(mark))}."
    else:
        why = "No route fits both that and your marks before it."
    says = f"You marked that {claim(mark)}, which is wrong. {why}"
    if is_fair and len(wrong) > 1:
        says += f" You have {counted(len(wrong) - 1, 'more wrong mark')}."
    look = f"There is a mistake at {name_of(puzzle, mark.cells[0])}."
    return Hint("mistake", puzzle, given, look, says, mark.cells, (mark,), step)


def _opposite(mark: Mark) -> Mark:
    return Mark(mark.cells, not mark.wire)


def _step_against(deduction: Deduction, puzzle: LogicPuzzle, mark: Mark) -> Step | None:
    for reason in deduction.plain_reasons():
        if _opposite(mark) in (step := step_of(puzzle, reason)).marks:
            return step
    if _opposite(mark) not in deduction.marks and (against := deduction.reason_against(mark)):
        return step_of(puzzle, against)
    return None


def _easiest_step(puzzle: LogicPuzzle, given: tuple[Mark, ...], deadline: Deadline) -> Hint | None:
    deduction = Deduction(puzzle, deadline, given)
    deduction.plain_reasons()
    if not (reason := next(deduction.reasons(), None)) or reason.broken:
        return None
    step = step_of(puzzle, reason)
    return Hint("step", puzzle, given, step.look, step.says, step.because, step.marks, step)
