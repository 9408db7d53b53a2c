"""Judging a person's own puzzle, and saying what to do about it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.logic.clue_edits import clues_of, obstacles_of, without
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle
from wiresolve.logic.reasoning.deduction import Deduction
from wiresolve.logic.review_result import MOST_COUNTED, Review, Spare
from wiresolve.logic.search import conflict
from wiresolve.logic.search.routes import routes
from wiresolve.logic.setting.design_route import read_route
from wiresolve.logic.setting.review_adding import Suggestion, made_fair
from wiresolve.logic.setting.review_repair import Repair
from wiresolve.logic.solver import checked, decide
from wiresolve.logic.steps import Mark, links_along
from wiresolve.puzzle.grid import Cell, beside
from wiresolve.puzzle.symmetry import cells_of


def review(
    puzzle: GivenPuzzle,
    *,
    route: Iterable[str] | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Review:
    """Whether the puzzle is fair; if so what it can spare, and if not how to make it so.

    `route` is the answer that was meant, as steps or a picture. If it does not fit the puzzle, that
    is an InputError. When time runs out the review has what was found by then, and its `unknown`
    names the rest.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(time_limit)
    meant = None if route is None else read_route(puzzle, route, deadline)
    stages = [Review(puzzle, route=meant, unknown=("routes", "spare", "suggestion"), spare=None)]
    with suppress(LimitError):
        stages.extend(_stages(puzzle, meant, deadline))
    latest = stages[-1]
    return replace(latest, reason=str(deadline.error())) if latest.unknown else latest


def _stages(puzzle: LogicPuzzle, meant: str | None, deadline: Deadline) -> Iterator[Review]:
    """Ever fuller reviews, each of them true."""
    deadline.check()
    deduction = Deduction(puzzle, deadline)
    if deduction.level:
        yield from _fair(puzzle, deadline)
        return
    if deduction.broken:
        yield from _unsolvable(puzzle, deadline)
        return
    marks = tuple(mark for mark in deduction.marks if all(map(puzzle.board.is_free, mark.cells)))
    stuck = Review(
        puzzle, fair=False, route=meant, marks=marks, open_cells=_undecided(puzzle, marks)
    )
    yield replace(stuck, unknown=("routes", "suggestion"))
    if first := meant or next(routes(puzzle, marks, deadline), None):
        yield from _unfair(stuck, checked(puzzle, first), deadline)
    else:
        yield from _unsolvable(puzzle, deadline)


def _fair(puzzle: LogicPuzzle, deadline: Deadline) -> Iterator[Review]:
    solution = decide(puzzle, deadline)
    if solution.level is None:
        raise deadline.error()
    fair = Review(
        puzzle,
        "fair",
        fair=True,
        level=solution.level,
        routes=1,
        at_least=1,
        route=solution.route,
        sticking_points=tuple(solution.position(at)[1] for at in solution.sticking_points),
    )
    yield replace(fair, spare=None, unknown=("spare",))
    spare = []
    for clue in (*clues_of(puzzle), *obstacles_of(puzzle)):
        deadline.check()
        if level := Deduction(without(puzzle, [clue]), deadline).level:
            spare.append(Spare(clue, level))
    yield replace(fair, spare=tuple(spare))


def _unfair(stuck: Review, first: str, deadline: Deadline) -> Iterator[Review]:
    """Counting may take only half of the time that is left, so that there is some for advice."""
    puzzle, found, unknown = stuck.puzzle, [first], tuple[str, ...]()
    counting = Deadline(deadline.remaining / 2)
    try:
        for other in routes(puzzle, stuck.marks, counting, MOST_COUNTED + 1, known=[first]):
            found.append(checked(puzzle, other))
            if len(found) > MOST_COUNTED:
                break
    except LimitError:
        unknown = ("routes",)
    counted = replace(stuck, at_least=len(found), route=first, unknown=unknown)
    if len(found) > 1:
        counted = replace(counted, status="several")
    if not unknown and len(found) <= MOST_COUNTED:
        found = [first, *sorted(found[1:])] if stuck.route else sorted(found)
        counted = replace(counted, routes=len(found), route=found[0])
        counted = _compared(counted, found) if found[1:] else replace(counted, status="beyond")
    yield replace(counted, unknown=(*unknown, "suggestion"))
    yield _suggesting(counted, made_fair(puzzle, found, deadline, is_meant=bool(stuck.route)))


def _compared(counted: Review, every: list[str]) -> Review:
    """With the links that all the routes share, and the cells where they differ."""
    links = [links_along(counted.puzzle.board.start, route) for route in every]
    shared = set(links[0]).intersection(*links)
    differing = {cell for link in set().union(*links) - shared for cell in link.cells}
    marks = tuple(link for link in links[0] if link in shared)
    return replace(counted, marks=marks, open_cells=tuple(sorted(differing)))


def _undecided(puzzle: LogicPuzzle, marks: Iterable[Mark]) -> tuple[Cell, ...]:
    board, decided = puzzle.board, {mark.cells for mark in marks}
    cells = filter(board.is_free, cells_of(board.width, board.height))
    links = {(cell, beside(cell, side)) for cell in cells for side in "ES"} - decided
    return tuple(sorted({cell for link in links if board.is_free(link[1]) for cell in link}))


def _unsolvable(puzzle: LogicPuzzle, deadline: Deadline) -> Iterator[Review]:
    none = Review(
        puzzle, "unsolvable", fair=False, routes=0, unknown=("culprits", "suggestion", "conflict")
    )
    yield none
    repair = Repair(puzzle, deadline)
    yield (none := replace(none, culprits=repair.culprits(), unknown=("suggestion", "conflict")))
    yield (none := _suggesting(replace(none, unknown=("conflict",)), repair.suggestion()))
    few = conflict.narrowed(puzzle, deadline, use_techniques=True)
    yield replace(none, conflict=few, unknown=())


def _suggesting(so_far: Review, fair: Suggestion | None) -> Review:
    if fair is None:
        return so_far
    return replace(
        so_far,
        suggestion=fair.puzzle,
        suggested_level=fair.level,
        route=checked(fair.puzzle, fair.route),
        added=fair.added,
        removed=fair.removed,
    )
