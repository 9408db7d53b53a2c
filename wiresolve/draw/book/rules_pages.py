"""A page for each kind of puzzle: its rules, a legend and a worked example."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from wiresolve.draw.artwork import (
    CELL,
    board_picture,
    centre,
    end_point,
    frame,
    hand_picture,
    obstacle,
    part_picture,
    start_point,
)
from wiresolve.draw.logic_artwork import house, logic_picture, meter
from wiresolve.draw.pdf.column import Column
from wiresolve.draw.pdf.fonts import Fonts
from wiresolve.draw.shapes import Picture, Shape, side_by_side, stacked, zoomed
from wiresolve.logic import Clues, LaidWire, LogicPuzzle, Mark, Step
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import Cell, follow
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import Part
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.solve import solve

GAP = 22
SYMBOL_ZOOM = 0.48
ONE = 1, 1  # the cell that a symbol is drawn in


def _links(start: Cell, steps: str) -> tuple[Mark, ...]:
    return tuple(Mark(cells, True) for cells in pairwise(follow(start, steps)))


def _step(says: str, because: Iterable[Cell], *marks: Mark) -> Step:
    return Step("", "easy", says, tuple(because), marks)


LOGIC_EXAMPLE = LogicPuzzle(
    Board.parse("S#../..../..../.E.."),
    Hand(straight=3, curve=5),
    Clues(((4, 1),), (LaidWire((4, 3), "NW"),), columns=(2, None, None, None)),
)
LOGIC_ROUTE = "SEENESSWWS"
LOGIC_STEPS = (
    _step(
        "S can only go down. Column 1 then has its 2 cells, so the rest of it is empty.",
        [(1, y) for y in range(1, 5)],
        *_links((1, 1), "SE"),
        Mark(((1, 3),), False),
        Mark(((1, 4),), False),
    ),
    _step(
        "The house has two neighbours, so it takes both. Laid wire goes on from both its ends.",
        [(4, 1), (4, 3)],
        *_links((3, 2), "NESSW"),
    ),
    _step(
        "Going down from (3, 2) would close a loop, and its right is full. So it goes left.",
        [(3, 2), (3, 3)],
        *_links((3, 2), "W"),
        Mark(((3, 2), (3, 3)), False),
    ),
    _step(
        "One straight and one curve are left. Going down would take two curves, so go left.",
        [(2, 3), (3, 3), (3, 4)],
        *_links((3, 3), "WS"),
    ),
)

PLAIN_EXAMPLE = Board.parse("S.../.#../..#E"), Hand(straight=1, curve=4, three_way=1)
_ON_THE_START = Placement(Part.CURVE, ((1, 1),), "NE")
_FALSE_START = (
    Placement(Part.STRAIGHT, ((2, 1),), "EW"),
    Placement(Part.THREE_WAY, ((3, 1),), "ESW"),
    Placement(Part.CURVE, ((4, 1),), "SW"),
)


def logic_rules(fonts: Fonts, width: float) -> Picture:
    rules = Column(fonts, (width - GAP) / 2, size=10)
    rules.heading("The rules")
    rules.bullet("from S to E, from cell to cell through their sides.", "Draw one wire")
    rules.bullet("It never branches or enters a cell twice, but it may run beside itself.")
    rules.bullet(
        "shown under the board, exactly. Each cell of the wire takes one, turned any way, "
        "except for S, E and laid wire. Tick them off as you go.",
        "Use up the parts",
    )
    rules.bullet("and reasoning will find it.", "There is one answer,")
    rules.bullet("Put a cross in a cell that must be empty, and a dot in one that must have wire.")
    rules.bullet("Start with corners, laid wire, and meters that are very low or very high.")
    rules.bullet("In the hints, (3, 2) is the cell in column 3 and row 2, and north is up.")
    legend = _legend(fonts, rules.width, 10, "Start and end.", "They take no part.")
    legend.legend(_symbol(house(ONE)), "House.", "The wire passes through it.", CELL)
    laid = zoomed(part_picture(Part.CURVE), SYMBOL_ZOOM)
    legend.legend(laid, "Laid wire.", "On the board, the wire uses it just as it lies.", CELL)
    counts = "How many cells of its row or column the wire visits, S and E included."
    legend.legend(_symbol(*meter(centre(ONE), 3), framed=False), "Meter.", counts, CELL)
    _add_parts(legend, long_double=True)

    page = Column(fonts, width, size=10)
    page.figure(side_by_side([rules.picture(), legend.picture()], GAP), gap=0)
    page.heading("An example")
    panels = list(_logic_panels())
    for row in (panels[:3], panels[3:]):
        page.figure(_strip(fonts, width, row, zoom=0.64, size=9.5))
    return page.picture()


def _logic_panels() -> Iterable[tuple[Picture, str, str]]:
    puzzle = LOGIC_EXAMPLE
    yield logic_picture(puzzle), "The puzzle.", "Its parts are 3 straights and 5 curves."
    marks: list[Mark] = []
    for number, step in enumerate(LOGIC_STEPS, 1):
        yield logic_picture(puzzle, marks=marks, step=step), f"{number}.", step.says
        marks += step.marks
    done = "The house is lit, the meter is met, and all 8 parts are used."
    yield logic_picture(puzzle, LOGIC_ROUTE), "Solved.", done


def plain_rules(fonts: Fonts, width: float, rules: Rules) -> Picture:
    options = rules.electrician
    page = Column(fonts, width, size=13)
    page.heading("The rules")
    page.bullet("with an unbroken wire, made from the parts under the board.", "Join S to E")
    page.bullet("Turn a part any way you like. Parts never overlap, or leave the board.")
    page.bullet(f"{end_point_rule(rules)} Spare arms of a part may dangle.")
    if options.long_double and not options.bare_end_points:
        page.bullet("A double straight on S or E may hang over a free cell behind it.")
    page.bullet("Any wire that joins S to E is right.", "You need not use every part.")
    page.bullet("Hands marked a, b and so on are a race: each player takes one of them.")
    page.skip(10)
    legend = _legend(fonts, width, 13, "Start and end.", "The two points to join.")
    _add_parts(legend, options.long_double)
    page.figure(legend.picture(), gap=0)
    page.skip(8)
    page.heading("An example")
    board, hand = PLAIN_EXAMPLE
    parts = zoomed(hand_picture(hand), 0.6)
    false_start = _FALSE_START if options.bare_end_points else (_ON_THE_START, *_FALSE_START)
    layouts = (), false_start, solve(board, hand, rules=rules).placements
    pictures = [stacked([board_picture(board, laid, numbers=False), parts], 8) for laid in layouts]
    words = (
        ("The puzzle.", "The hand has one straight, four curves and a three-way."),
        ("A false start.", "The way round the edge needs a third straight, and none is left."),
        ("Solved.", "Turning down a cell sooner uses the curves instead."),
    )
    panels = [(picture, *said) for picture, said in zip(pictures, words, strict=True)]
    page.skip(6)
    page.figure(_strip(fonts, width, panels, zoom=0.8, size=12))
    return page.picture()


def end_point_rule(rules: Rules) -> str:
    if rules.electrician.bare_end_points:
        return "S and E take no part."
    return "S and E must each be covered by a part, of any kind."


def _legend(fonts: Fonts, width: float, size: float, *end_points: str) -> Column:
    legend = Column(fonts, width, size)
    legend.heading("What you see")
    both = side_by_side([_symbol(*start_point(ONE)), _symbol(*end_point(ONE))])
    legend.legend(both, end_points[0], end_points[1], CELL)
    legend.legend(_symbol(obstacle(ONE)), "Obstacle.", "No wire can enter it.", CELL)
    return legend


def _add_parts(legend: Column, long_double: bool) -> None:
    def icons(*parts: Part) -> Picture:
        return zoomed(side_by_side([part_picture(p, long_double) for p in parts], 4), SYMBOL_ZOOM)

    plain, wild = icons(Part.STRAIGHT, Part.CURVE), icons(Part.THREE_WAY, Part.FOUR_WAY)
    legend.legend(plain, "Straight and curve.", "Parts for one cell.", CELL)
    legend.legend(wild, "Three-way and four-way.", "Either stands for a straight or a curve.", CELL)
    double = "Two straight cells in a row." if long_double else "One cell, worth a straight."
    legend.legend(icons(Part.DOUBLE_STRAIGHT), "Double straight.", double, CELL)


def _symbol(*shapes: Shape, framed: bool = True) -> Picture:
    return zoomed(Picture(CELL, CELL, (*shapes, *[frame(1, 1)] * framed)), SYMBOL_ZOOM)


def _strip(
    fonts: Fonts, width: float, panels: Sequence[tuple[Picture, str, str]], zoom: float, size: float
) -> Picture:
    """Pictures in a row, each with a few bold words and a sentence below it."""
    columns = []
    for picture, lead, text in panels:
        column = Column(fonts, (width + GAP) / len(panels) - GAP, size)
        column.figure(zoomed(picture, zoom), gap=0.4 * size)
        column.text(text, lead=lead)
        columns.append(column.picture())
    return side_by_side(columns, GAP)
