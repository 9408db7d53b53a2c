"""Reading the route that a person means, from steps or from a typed picture of the wire."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import inf

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted
from wiresolve.grid import typed
from wiresolve.grid.board import Board, board_of_rows
from wiresolve.grid.cells import OPPOSITE, SIDES, Cell, GivenRoute, beside, follow, read_steps
from wiresolve.grid.parts import CURVE
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.checker import problems
from wiresolve.logic.clues import Clues
from wiresolve.logic.formats.files import DRAWN_WIRE
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle
from wiresolve.logic.search.routes import Search
from wiresolve.logic.steps import Mark

_ARROWS = dict(zip("^>V<↑→↓←", 2 * SIDES, strict=True))
# For each sign of wire, the sides by which it is sure to be linked.
_SIDES_OF = DRAWN_WIRE | _ARROWS | dict.fromkeys("-=\u2013\u2014", "EW")
_SIDES_OF |= dict.fromkeys("SEH*+O@●", "") | {a + b: a + b for a in SIDES for b in SIDES}
_TYPED = str.maketrans("|_", "│.")  # here a bar is wire, and no separator
# A picture has rows, an S, and a sign that steps never have.
_PICTURE_SIGNS = (r"[\r\n/*]\s*\S", "[Ss]", r"(?i)[.#*+|_@<^v\u00b7\u2190-\u25ff]|o\W|oo")


def read_picture(text: str, deadline: Deadline) -> tuple[LogicPuzzle, str]:
    """The board with the obstacles and houses that the picture shows, and the wire's steps."""
    lines, _ = typed.sort_lines(text.translate(_TYPED))
    lines = [typed.Line(place, typed.capitals(line)) for place, line in lines]
    lines = [line for line in lines if not typed.DECORATION.fullmatch(typed.tidied(line.text))]
    rows = typed.split_logic_cells(typed.rows_in(lines))
    if stray := typed.first_stray(rows, {*_SIDES_OF, "#", "."}):
        raise InputError(
            f"{stray}. Draw the wire from S to E with * or - | + or arrows, and write . for a "
            "bare cell; the wire may not cross or fork"
        )
    board, signs = board_of_rows(typed.board_rows(rows)), typed.signs_by_cell(rows)
    bare = LogicPuzzle(board, None, Clues(tuple(cell for cell in signs if signs[cell] == "H")))
    wire = {cell: _SIDES_OF[sign] for cell, sign in signs.items() if sign in _SIDES_OF}
    steps = traced(board, wire, deadline)
    for number, (cell, side) in enumerate(zip(follow(board.start, steps), steps, strict=False), 1):
        if _ARROWS.get(signs[cell], side) != side:
            raise InputError(f"step {number} goes against the arrow at {cell}")
    return bare, steps


def traced(board: Board, wire: dict[Cell, str], deadline: Deadline) -> str:
    """The one route through all the wire. Signs such as * may leave that to be worked out."""
    if len(wire) == 2 and board.end not in (beside(board.start, side) for side in SIDES):
        raise InputError("no wire is drawn: give the route's steps, or put * in each of its cells")
    for cell, sides in wire.items():
        onward = {side for side in SIDES if beside(cell, side) in wire}
        if not onward >= {*sides} or len(onward) < (1 if cell in (board.start, board.end) else 2):
            raise InputError(f"the wire breaks off at {cell}")
    marks = [Mark((cell,), cell in wire) for cell in cells_of(board.width, board.height)]
    marks += [Mark((cell, beside(cell, side)), True) for cell in wire for side in wire[cell]]
    if not (found := list(islice(Search(LogicPuzzle(board), deadline).every_route(marks), 2))):
        raise InputError("no route from S to E takes in all the wire, without a fork or a loop")
    if found[1:]:
        shared = next(at for at, side in enumerate(found[0]) if side != found[1][at])
        fork_at = follow(board.start, found[0])[shared]
        raise InputError(
            f"step {shared + 1} could go either way from {fork_at}: "
            "where the wire runs beside itself, draw it with - and | or with arrows"
        )
    return found[0]


def read_board_and_route(
    board: Board | GivenPuzzle, route: GivenRoute | None, deadline: Deadline
) -> tuple[LogicPuzzle, str]:
    """With no route, the board is a picture of it. Wire drawn there is the answer, and no clue."""
    if route is None and isinstance(board, str) and not re.search("[0-9:]", board):
        return read_picture(board, deadline)  # it has no header, meter or hand
    given = LogicPuzzle(board) if isinstance(board, Board) else as_puzzle(board)
    if route is None:
        ends = (given.board.start, given.board.end, *given.clues.houses)
        with located("with no route given, the board must show all the wire"):
            route = traced(given.board, dict.fromkeys(ends, "") | dict(given.clues.laid), deadline)
        given = replace(given, clues=replace(given.clues, laid=()))
    return given, read_route(given, route, deadline)


def read_route(puzzle: LogicPuzzle, route: GivenRoute, deadline: Deadline) -> str:
    """The steps of a route that fits the puzzle. Any other is refused where it goes wrong."""
    steps = _steps_meant(puzzle.board, route, deadline)
    if fault := next(_faults(puzzle, steps), None):
        raise InputError(fault)
    return steps


def _steps_meant(board: Board, route: GivenRoute, deadline: Deadline) -> str:
    text = route if isinstance(route, str) else ""
    top = text.strip().partition("\n")[0]
    try:  # a spreadsheet with empty cells is a picture, even if its letters would read as steps
        if "S" not in text or not any(gap in top and f"\n{gap}" in text for gap in ",;\t"):
            return read_steps(route, board.start)
    except InputError:
        if not all(re.search(sign, text) for sign in _PICTURE_SIGNS):
            raise
    drawn, steps = read_picture(text, deadline)
    shapes = [f"{it.width}x{it.height} with S at {it.start}" for it in (drawn.board, board)]
    if shapes[0] != shapes[1]:
        raise InputError(f"the picture is {shapes[0]}, but the board is {shapes[1]}")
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
