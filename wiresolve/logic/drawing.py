"""Logic puzzles as pictures: their clues, a route, pencil marks and a step of reasoning."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from wiresolve.common.text import counted, listed
from wiresolve.grid import drawing as board_art
from wiresolve.grid.cells import OPPOSITE, SIDES, STEPS, Cell, beside, follow
from wiresolve.grid.drawing import centre, counted_part, through, towards
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import NAMES, WILD, Part
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.steps import Mark, Step, compared, sides_linked, worth_showing
from wiresolve.pictures import shapes
from wiresolve.pictures.shapes import CELL, FOCUS_EDGE, GREY, INK, Picture, Point, Run, Shape
from wiresolve.pictures.svg import figure_svg, text_line

if TYPE_CHECKING:  # it draws itself with this module
    from wiresolve.logic.puzzle import LogicPuzzle

METER_ROOM = 36


class Pen(NamedTuple):
    colour: str
    thickness: float
    dash: float = 0


BOLD, FADED, DOTTED = Pen(INK, 3), Pen(GREY, 1.5), Pen(FOCUS_EDGE, 2.2, dash=2.5)


def logic_picture(
    puzzle: "LogicPuzzle",
    route: str = "",
    *,
    marks: Sequence[Mark] = (),
    step: Step | None = None,
    focus: Collection[Cell] = (),
    numbers: bool = True,
) -> Picture:
    """The puzzle, with a route or marks. Beside a step's own marks, the others fade.

    `focus` shades cells, and the meters at (x, 0) and (0, y).
    """
    board, clues = puzzle.board, puzzle.clues
    bold, faded = (step.marks, marks) if step else (marks, ())
    has_end_wire = any(len(ports) == 1 for _, ports in clues.laid)
    lines = {place for place in focus if 0 in place}
    focus = {*focus, *(step.because if step else ())} - lines
    wired = {*follow(board.start, route), *sides_linked([*bold, *faded])}
    laid = [run for wire in clues.laid for run in _runs(*wire)]
    layers = [
        *(shapes.square(centre(cell), CELL / 2, shapes.FOCUS) for cell in sorted(focus)),
        *board_art.grid(board.width, board.height),
        *map(board_art.obstacle, sorted(board.obstacles)),
        *(board_art.tile(cell, cell) for cell, _ in clues.laid),
        board_art.frame(board.width, board.height),
        *_outline(focus),
        *_pencilled(puzzle, faded, wired, FADED),
        *_pencilled(puzzle, _supposed(step), wired, DOTTED),
        *board_art.wire([*laid, *_route_runs(board.start, route), *_link_runs(puzzle, bold)]),
        *_signs(puzzle, bold, wired, BOLD),
        *(house(cell, lit=cell in wired) for cell in clues.houses),
        *board_art.end_points(board, small=bool(route or bold) or has_end_wire),
        *_meters(puzzle, lines),
        *(_chain_numbers(step) if step else ()),
    ]
    if numbers:
        layers += board_art.coordinates(board, baseline=CELL * board.height + 15, size=12)
    top, right = (
        METER_ROOM if set(meters) != {None} else 2 for meters in (clues.columns, clues.rows)
    )
    margin = shapes.MARGIN if numbers else 2
    return board_art.with_margins(board, layers, margin, top, right, margin)


@cache
def _house(fill: str) -> Picture:
    """It is drawn about its centre."""
    walls = (0, -15), (15, -2), (11, -2), (11, 13), (-11, 13), (-11, -2), (-15, -2)
    return Picture(0, 0, (shapes.Polygon(walls, fill, INK, 2), shapes.Box(-3, 4, 6, 9, INK)))


def house(cell: Cell, *, lit: bool = False) -> Shape:
    return shapes.Placed(_house(shapes.LAMP if lit else shapes.WHITE), *centre(cell))


def meter(at: Point, count: int) -> tuple[Shape, ...]:
    number = shapes.centred(at, str(count), 17 if count > 9 else 20, bold=True)
    return shapes.disc(at, 14, None, GREY, 1.2), number


@lru_cache(maxsize=4096)
def _cross(at: Point, arm: float, pen: Pen) -> Shape:
    x, y = at
    diagonals = tuple(((x - arm, y - rise), (x + arm, y + rise)) for rise in (arm, -arm))
    return shapes.Stroke(diagonals, *pen)


def _meters(puzzle: "LogicPuzzle", focus: Collection[Cell]) -> Iterator[Shape]:
    """Above the columns and right of the rows, where the coordinates are not."""
    away = METER_ROOM / 2 + 1
    counts = {(x, 0): count for x, count in enumerate(puzzle.clues.columns, 1)}
    counts |= {(0, y): count for y, count in enumerate(puzzle.clues.rows, 1)}
    for (x, y), count in counts.items():
        if count is None:
            continue
        across, down = centre((x, y))
        at = (across, -away) if x else (CELL * puzzle.board.width + away, down)
        if (x, y) in focus:
            yield shapes.square(at, 16, shapes.FOCUS, FOCUS_EDGE, 2)
        yield from meter(at, count)


def _runs(cell: Cell, sides: Sequence[str]) -> list[Run]:
    """Wire through a cell bends as a part would, and a loose end stops at the centre."""
    if len(sides) == 2:
        return [through(cell, *sides)]
    return [(centre(cell), towards(cell, side)) for side in sides]


def _route_runs(start: Cell, route: str) -> Iterator[Run]:
    if route:
        *cells, end = follow(start, route)
        yield centre(start), towards(start, route[0])
        for cell, (came, goes) in zip(cells[1:], pairwise(route), strict=True):
            yield through(cell, OPPOSITE[came], goes)
        yield towards(end, OPPOSITE[route[-1]]), centre(end)


def _link_runs(puzzle: "LogicPuzzle", marks: Iterable[Mark]) -> Iterator[Run]:
    laid = dict(puzzle.clues.laid)
    for cell, linked in sides_linked(marks).items():
        yield from _runs(cell, [side for side in linked if side not in laid.get(cell, "")])


def _signs(
    puzzle: "LogicPuzzle", marks: Sequence[Mark], wired: Collection[Cell], pen: Pen
) -> Iterator[Shape]:
    """Dots and crosses, less those that an empty cell or a wire already implies."""
    for mark in worth_showing(marks, puzzle.board.obstacles):
        if not mark.wire:
            yield _cross(_middle(mark), 8 if len(mark.cells) == 1 else 4.5, pen)
        elif len(mark.cells) == 1 and mark.cells[0] not in wired:
            fill = None if pen.dash else pen.colour
            yield shapes.disc(_middle(mark), 2 + pen.thickness, fill, pen.colour, 1.5)


def _middle(mark: Mark) -> Point:
    (x, y), (other_x, other_y) = centre(mark.cells[0]), centre(mark.cells[-1])
    return (x + other_x) / 2, (y + other_y) / 2


def _pencilled(
    puzzle: "LogicPuzzle", marks: Sequence[Mark], wired: Collection[Cell], pen: Pen
) -> Iterator[Shape]:
    """Marks whose wire is a bare line."""
    if runs := tuple(_link_runs(puzzle, marks)):
        yield shapes.Stroke(runs, pen.colour, 3.5, pen.dash)
    yield from _signs(puzzle, marks, {*wired, *sides_linked(marks)}, pen)


def _supposed(step: Step | None) -> list[Mark]:
    """The wire that an expert step supposes, and all that would follow."""
    if step is None or step.supposed is None:
        return []
    return [step.supposed] * step.supposed.wire + [m for link in step.chain for m in link.marks]


def _chain_numbers(step: Step) -> Iterator[Shape]:
    """A number by each link of the chain, and an exclamation mark where it breaks."""
    for number, link in enumerate(step.chain, 1):
        if link.marks or link.because:
            x, y = _middle(link.marks[0]) if link.marks else centre(link.because[0])
            at = x + 12, y - 12
            yield shapes.disc(at, 7, shapes.WHITE, FOCUS_EDGE)
            yield shapes.centred(at, str(number) if link.marks else "!", 10, FOCUS_EDGE, bold=True)


def _outline(cells: Collection[Cell]) -> Iterator[Shape]:
    """A dashed line round a region, so that it shows without its colour."""
    borders = []
    for cell in sorted(cells):
        for side in SIDES:
            if beside(cell, side) not in cells:
                (x, y), (dx, dy) = towards(cell, side), STEPS[side]
                along = dy * CELL / 2, dx * CELL / 2
                borders.append(((x - along[0], y - along[1]), (x + along[0], y + along[1])))
    if borders:
        yield shapes.Stroke(tuple(borders), FOCUS_EDGE, 2.5, dash=CELL / 9)


def logic_svg(
    puzzle: "LogicPuzzle",
    *,
    routes: Sequence[str] = (),
    marks: Sequence[Mark] = (),
    step: Step | None = None,
    focus: Collection[Cell] = (),
    title: str = "",
    caption: str = "",
) -> str:
    """The puzzle, with a player's marks, a step, its route, or two routes side by side.

    `focus` shades cells. So does a step, and so do two routes where they part.
    """
    if len(routes) == 2:
        _, focus = compared(puzzle.board.start, routes)
    boards = [
        logic_picture(puzzle, route, marks=marks, step=step, focus=focus)
        for route in routes or [""]
    ]
    below = hand_rows(puzzle)
    if puzzle.endless and not (routes or marks or step or focus):
        below.append(shapes.stacked([text_line(rule, 21, GREY) for rule in _rules(puzzle)], gap=5))
    caption = caption or (step.says if step else "")
    main = shapes.side_by_side(boards, gap=16)
    return figure_svg(main, below, title or puzzle.title, caption, name=puzzle.id)


def hand_rows(puzzle: "LogicPuzzle") -> list[Picture]:
    """The hand, if any. One with a reel is the heart of its puzzle, so it is drawn larger."""
    if puzzle.hand is None:
        return []
    parts = [counted_part(*kind) for kind in kinds_held(puzzle.hand, puzzle.endless).items()]
    if not puzzle.endless:
        return [shapes.side_by_side(parts, gap=16) if parts else text_line("No parts.", 21, GREY)]
    row, zoom, room = shapes.side_by_side(parts, gap=28), 1.3, 10
    larger = shapes.Placed(row, 0, room, zoom)
    return [Picture(zoom * row.width, zoom * row.height + 2 * room, (larger,))]


def _rules(puzzle: "LogicPuzzle") -> Iterator[str]:
    """The rules that this puzzle needs, so that its picture can be solved with nothing else."""
    clues, kinds = puzzle.clues, kinds_held(puzzle.hand or Hand(), puzzle.endless)
    exact = [counted(count, NAMES[part]) for part, count in kinds.items() if count]
    reels = [f"{NAMES[part]}s" for part, count in kinds.items() if not count]
    yield "Lead one wire from S to E, through no cell twice."
    if stops := ["every house"] * bool(clues.houses) + ["all laid wire"] * bool(clues.laid):
        yield f"It must pass through {listed(stops)}."
    if exact:
        yield f"Use exactly {listed(exact)}, and any number of {listed(reels)}."
    else:
        yield f"Use {listed(reels)} only, as many as you like."
    if Part.DOUBLE_STRAIGHT in kinds:
        yield "A double straight covers two cells in a row."
    if any(part in kinds for part in WILD):
        yield "A three-way or four-way is a straight or a curve."
    if any(meter is not None for meter in (*clues.rows, *clues.columns)):
        yield "A ring counts the wire's cells in its line, S and E too."
    yield f"{'S, E and laid wire' if clues.laid else 'S and E'} need no part."
