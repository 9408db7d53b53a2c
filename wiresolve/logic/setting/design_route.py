"""Reading the route that a person means, from steps or from a typed picture of the wire."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import inf

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted
from wiresolve.logic.checker import problems
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle
from wiresolve.logic.setting.design_picture import is_picture, read_picture, traced
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import OPPOSITE, follow, read_steps
from wiresolve.puzzle.logic_signs import is_logic_text
from wiresolve.puzzle.parts import CURVE


def read_board_and_route(
    board: Board | GivenPuzzle, route: Iterable[str] | None, deadline: Deadline
) -> tuple[LogicPuzzle, str]:
    """With no route, the board is a picture of it. Wire drawn there is the answer, and no clue."""
    if route is None and isinstance(board, str) and not re.search("[0-9:]", board):
        return read_picture(board, deadline)  # it has no header, meter or hand
    given = _puzzle_of(board)
    if route is None:
        ends = (given.board.start, given.board.end, *given.clues.houses)
        with located("with no route given, the board must show all the wire"):
            route = traced(given.board, dict.fromkeys(ends, "") | dict(given.clues.laid), deadline)
        given = replace(given, clues=replace(given.clues, laid=()))
    return given, read_route(given, route, deadline)


def _puzzle_of(board: Board | GivenPuzzle) -> LogicPuzzle:
    """A plain board may be in any of the forms that the plain commands take."""
    try:
        return LogicPuzzle(board) if isinstance(board, Board) else as_puzzle(board)
    except InputError:
        if not isinstance(board, str) or is_logic_text(board) or "*" in board:
            raise
    return LogicPuzzle(Board.parse(board))


def read_route(puzzle: LogicPuzzle, route: Iterable[str], deadline: Deadline) -> str:
    """The steps of a route that fits the puzzle. Any other is refused where it goes wrong."""
    if isinstance(route, str) and is_picture(route):
        drawn, steps = read_picture(route, deadline)
        sizes = [f"{it.width}x{it.height}" for it in (drawn.board, puzzle.board)]
        if sizes[0] != sizes[1]:
            raise InputError(f"the picture of the route is {sizes[0]}, but the board is {sizes[1]}")
        if drawn.board.start != puzzle.board.start:
            raise InputError(
                f"the picture starts at {drawn.board.start}, but the board at {puzzle.board.start}"
            )
    else:
        steps = read_steps(route)
    if fault := next(_faults(puzzle, steps), None):
        raise InputError(fault)
    return steps


def _faults(puzzle: LogicPuzzle, steps: str) -> Iterator[str]:
    """Each step that is wrong whatever follows it, and then what the whole route leaves undone."""
    board, clues, laid = puzzle.board, puzzle.clues, dict(puzzle.clues.laid)
    cells, used = follow(board.start, steps), Counter[tuple[str, int]]()
    most = _most_cells(puzzle)
    for number, cell in enumerate(cells):
        step = f"step {number}" if number else "the start"
        if not board.is_free(cell) or cell in cells[:number]:
            yield from problems(puzzle, steps)
        if number:
            before, side = cells[number - 1], steps[number - 1]
            if before == board.end:
                yield f"{step} goes on past the end at {before}"
            for place, port in ((before, side), (cell, OPPOSITE[side])):
                if port not in laid.get(place, port):
                    yield (
                        f"{step} uses the {port} side of {place}, "
                        f"but the wire laid there is {laid[place]}"
                    )
            if number > 1 and before not in laid:
                used[shape := "turn" if side != steps[number - 2] else "run straight", 0] += 1
                if used[shape, 0] > most[shape]:
                    yield f"{step} makes the wire {shape} at {before}, with no part left for that"
        for line, at, meters in (("row", cell[1], clues.rows), ("column", cell[0], clues.columns)):
            used[line, at] += 1
            if (meter := meters[at - 1]) is not None and used[line, at] > meter:
                too_many = counted(meter + 1, "cell")
                yield f"{step} puts {too_many} in {line} {at}, whose meter is {meter}"
    yield from (f"after step {len(steps)}, {problem}" for problem in problems(puzzle, steps))


def _most_cells(puzzle: LogicPuzzle) -> dict[str, float]:
    """How many cells of each shape the hand could cover."""
    if (hand := puzzle.hand) is None:
        return {"turn": inf, "run straight": inf}
    wild, straights = hand.three_way + hand.four_way, hand.straight + 2 * hand.double_straight
    return {
        "turn": inf if CURVE in puzzle.endless else hand.curve + wild,
        "run straight": inf if puzzle.endless - {CURVE} else straights + wild,
    }
