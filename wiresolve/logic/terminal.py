"""Logic puzzles for the terminal.

Meters stand in brackets above and to the right, and coordinates bare to the left and below. Laid
wire is a double line, and the solver's a single one. Nothing is told apart by colour alone.
"""

from collections.abc import Collection, Iterable

from rich.text import Text

from wiresolve.grid.cells import SIDES, STEPS, Cell, side_towards
from wiresolve.grid.terminal import draw_kind
from wiresolve.logic.formats.hands import hand_in_words, kinds_held
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark, Step, links_along, sides_linked, worth_showing
from wiresolve.pictures.terminal import END, FAINT, START, WIRE, Canvas

HOUSE, METER, NEW = "bold green", "bold cyan", "bold magenta"
WIDEST_ROOMY_BOARD = 17  # fits 80 columns


def draw_logic(
    puzzle: LogicPuzzle,
    marks: Iterable[Mark] = (),
    *,
    route: str | None = None,
    step: Step | None = None,
    focus: Collection[Cell] = (),
    ascii_only: bool,
) -> Text:
    """The puzzle with marks, a route or a step's marks. What is in `focus` is in [brackets]."""
    across = 4 if puzzle.board.width <= WIDEST_ROOMY_BOARD else 3
    canvas = Canvas(puzzle.board.width, puzzle.board.height, across, 2, 0, ascii_only=ascii_only)
    styles = dict.fromkeys([*marks, *links_along(puzzle.board.start, route or "")], WIRE)
    styles |= dict.fromkeys(step.marks if step else (), NEW)
    _draw_marks(canvas, styles)
    _draw_clues(canvas, puzzle)
    for cell in filter(all, focus):
        canvas.put(cell, "[", NEW, -1)
        canvas.put(cell, "]", NEW, 1)
    return _with_numbers(canvas, puzzle, focus)


def draw_logic_hand(puzzle: LogicPuzzle, *, ascii_only: bool) -> Text:
    """The hand in words, each kind with a small picture of it where the console can show one."""
    if puzzle.hand is None:
        return Text("any parts will do")
    if ascii_only or not (kinds := kinds_held(puzzle.hand, puzzle.endless)):
        return Text(hand_in_words(puzzle.hand, puzzle.endless))
    return Text("   ").join(draw_kind(part, count) for part, count in kinds.items())


def _draw_arm(canvas: Canvas, cell: Cell, side: str, glyphs: dict[str, str], style: str) -> None:
    """Wire from a cell to the middle of the gap beside it."""
    dx, dy = STEPS[side]
    for reach in range(1, canvas.across // 2 + 1) if dx else [1]:
        canvas.put(cell, glyphs["EW" if dx else "NS"], style, dx * reach, dy)


def _draw_marks(canvas: Canvas, styles: dict[Mark, str]) -> None:
    font = canvas.font
    for mark in worth_showing(styles):
        cell, other, style = mark.cells[0], mark.cells[-1], styles[mark]
        faint = FAINT if style == WIRE else style
        if cell == other:
            canvas.put(cell, *((font.on, style) if mark.wire else (font.empty, faint)))
        elif mark.wire:
            _draw_arm(canvas, cell, side_towards(cell, other), font.single, style)
            _draw_arm(canvas, other, side_towards(other, cell), font.single, style)
        else:
            dx, dy = STEPS[side_towards(cell, other)]
            canvas.put(cell, font.empty, faint, 2 * dx, dy)
    for cell, linked in sides_linked(styles).items():
        ports = "".join(sorted(linked, key=SIDES.index))
        canvas.put(cell, font.single[ports] if len(ports) == 2 else font.on, WIRE)


def _draw_clues(canvas: Canvas, puzzle: LogicPuzzle) -> None:
    board, font = puzzle.board, canvas.font
    canvas.put_obstacles(board.obstacles)
    for cell, ports in puzzle.clues.laid:
        canvas.put(cell, font.laid.get(ports, ""), WIRE)  # one side alone is under S or E
        for side in ports:
            _draw_arm(canvas, cell, side, font.laid, WIRE)
    for cell in puzzle.clues.houses:
        canvas.put(cell, "H", HOUSE)
    canvas.put(board.start, "S", START)
    canvas.put(board.end, "E", END)


def _with_numbers(canvas: Canvas, puzzle: LogicPuzzle, focus: Collection[Cell]) -> Text:
    clues = puzzle.clues
    for y, meter in enumerate(clues.rows, 1):
        if meter is not None:
            canvas.put_after(y, _meter(meter, (0, y) in focus, room=4), METER)
    heads = {x: _meter(it, (x, 0) in focus, canvas.across) for x, it in enumerate(clues.columns, 1)}
    return canvas.text(canvas.along(heads), METER, canvas.column_numbers())


def _meter(meter: int | None, is_in_focus: bool, room: int) -> str:
    if meter is None:
        return ""
    left, right = "[]" if is_in_focus else "()"
    fitting = len(str(meter)) + 2 <= room
    return f"{left}{meter}{right}" if fitting else f"{meter}{'!' if is_in_focus else ''}"
