"""For each kind of puzzle: its rules, a legend and a worked example.

They explain only the signs that the book holds, as `_signs_in` names them.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from wiresolve import Board, Hand, Rules, solve
from wiresolve.grid import drawing
from wiresolve.grid.cells import Cell
from wiresolve.grid.drawing import board_picture, centre, part_picture, start_point
from wiresolve.grid.parts import WILD, Part, Placement
from wiresolve.logic import Clues, LaidWire, LogicPuzzle, Mark, Step
from wiresolve.logic.drawing import house, logic_picture, meter
from wiresolve.logic.steps import links_along
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.shapes import CELL, Picture, Shape, side_by_side, stacked, zoomed
from wiresolve.publish.entries import Entry
from wiresolve.publish.paper.pages import Body, Side

GAP = 22
SYMBOL_ZOOM = 0.48
WIDE = 440  # a page that has room for two columns of words, or for three examples
TO_JOIN = "The two points to join."
ONE = 1, 1  # the cell that a symbol is drawn in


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
        *links_along((1, 1), "SE"),
        Mark(((1, 3),), False),
        Mark(((1, 4),), False),
    ),
    _step(
        "The house has two neighbours, so it takes both. Laid wire goes on from both its ends.",
        [(4, 1), (4, 3)],
        *links_along((3, 2), "NESSW"),
    ),
    _step(
        "Going down from (3, 2) would close a loop, and its right is full. So it goes left.",
        [(3, 2), (3, 3)],
        *links_along((3, 2), "W"),
        Mark(((3, 2), (3, 3)), False),
    ),
    _step(
        "One straight and one curve are left. Going down would take two curves, so go left.",
        [(2, 3), (3, 3), (3, 4)],
        *links_along((3, 3), "WS"),
    ),
)

PLAIN_EXAMPLE = Board.parse("S.../.#../..#E"), Hand(straight=2, curve=4)
_ON_THE_START = Placement(Part.CURVE, ((1, 1),), "NE")
_FALSE_START = (
    Placement(Part.STRAIGHT, ((2, 1),), "EW"),
    Placement(Part.STRAIGHT, ((3, 1),), "EW"),
    Placement(Part.CURVE, ((4, 1),), "SW"),
)


def kind_of(entry: Entry) -> str:
    """Of puzzle and of rules, such as `plain (bare ends)`."""
    options = entry.rules.electrician
    changes = {"bare ends": options.bare_end_points, "short doubles": not options.long_double}
    named = ", ".join(name for name in changes if changes[name])
    return f"{entry.kind} ({named})" if named else entry.kind


def rules_sides(body: Body, entries: Sequence[Entry]) -> Iterator[Side]:
    for kind in dict.fromkeys(map(kind_of, entries)):
        alike = [entry for entry in entries if kind_of(entry) == kind]
        signs = {sign for entry in alike for sign in _signs_in(entry)}
        name, space, changes = kind.partition(" ")
        plain = name == "plain"
        page = _plain_rules(body, signs, alike[0].rules) if plain else _logic_rules(body, signs)
        yield from body.chapter(f"How to solve {name} puzzles{space}{changes}", page)


def _logic_rules(body: Body, signs: Set[str]) -> Column:
    fonts, width, _ = body
    page = Column(fonts, width, size=10)
    rules = legend = page
    if width >= WIDE:
        rules, legend = (Column(fonts, (width - GAP) / 2, size=10) for _ in range(2))
    _add_logic_rules(rules, signs)
    _add_legend(legend, signs, "They take no part." if "hand" in signs else TO_JOIN)
    if rules is not page:
        page.figure(side_by_side([rules.picture(), legend.picture()], GAP), gap=0)
    page.heading("An example")
    if signs >= {"obstacle", "house", "laid", "meter", "hand"}:
        _add_strips(page, list(_logic_panels()), zoom=0.56 if width >= WIDE else 0.44)
    else:
        says = "A wire from S to E that keeps the rules."
        _add_strips(page, [(logic_picture(_example_with(signs), LOGIC_ROUTE), "", says)], 0.56)
    return page


def _add_logic_rules(rules: Column, signs: Set[str]) -> None:
    rules.heading("The rules")
    rules.bullet("from S to E, from cell to cell through their sides.", "Draw one wire")
    rules.bullet("It never branches or enters a cell twice, but it may run beside itself.")
    if "hand" in signs:
        bare = "S, E and laid wire" if "laid" in signs else "S and E"
        otherwise = " Where none are shown, any will do." * ("no-hand" in signs)
        rules.bullet(
            "shown under the board, exactly. These are the hand. Each cell of the wire takes one, "
            f"turned any way, except for {bare}.{otherwise}",
            "Use up the parts",
        )
    rules.bullet("and reasoning will find it.", "There is one answer,")
    rules.bullet(
        "Put a dot in a cell that must have wire, and a cross in one that must be empty or on a "
        "side that the wire cannot pass. That side is closed, and the others are open."
    )
    rules.bullet(
        "In the lessons and hints, S and E are the terminals, the route is the wire's cells, a "
        "link joins two of them, and a line is a row or a column. (3, 2) is the cell in column 3 "
        "and row 2, and north is up."
    )


def _example_with(signs: Set[str]) -> LogicPuzzle:
    """The example, less the kinds of clue that the book has none of."""
    clues = LOGIC_EXAMPLE.clues
    houses, laid = clues.houses * ("house" in signs), clues.laid * ("laid" in signs)
    kept = Clues(houses, laid, columns=clues.columns * ("meter" in signs))
    return LogicPuzzle(_example_board(LOGIC_EXAMPLE.board, signs), clues=kept)


def _logic_panels() -> Iterable[tuple[Picture, str, str]]:
    puzzle = LOGIC_EXAMPLE
    yield logic_picture(puzzle), "The puzzle.", "Its parts are 3 straights and 5 curves."
    marks: list[Mark] = []
    for number, step in enumerate(LOGIC_STEPS, 1):
        yield logic_picture(puzzle, marks=marks, step=step), f"{number}.", step.says
        marks += step.marks
    done = "The house is lit, the meter is met, and all 8 parts are used."
    yield logic_picture(puzzle, LOGIC_ROUTE), "Solved.", done


def _plain_rules(body: Body, signs: Set[str], rules: Rules) -> Column:
    options = rules.electrician
    page = Column(body.fonts, body.width, size=12 if body.width >= WIDE else 10)
    page.heading("The rules")
    page.bullet("with an unbroken wire, made from the parts under the board.", "Join S to E")
    page.bullet("Turn a part any way you like. Parts never overlap, or leave the board.")
    covered = "must each be covered by a part, of any kind"
    ends = "take no part" if options.bare_end_points else covered
    page.bullet(f"S and E {ends}. Spare arms of a part may dangle.")
    if "double" in signs and options.long_double and not options.bare_end_points:
        page.bullet("A double straight on S or E may hang over a free cell behind it.")
    page.bullet("Any wire that joins S to E is right.", "You need not use every part.")
    if "race" in signs:
        page.bullet("Hands marked a, b and so on are a race: each player takes one of them.")
    _add_legend(page, signs, TO_JOIN, options.long_double)
    page.heading("An example")
    board, hand = PLAIN_EXAMPLE
    parts = zoomed(drawing.hand_picture(hand), 0.6)
    false_start = _FALSE_START if options.bare_end_points else (_ON_THE_START, *_FALSE_START)
    solved = solve(board, hand, rules=rules).placements
    bare = _example_board(board, signs)
    panels = [
        (stacked([board_picture(bare, laid, numbers=False), parts], 8), lead, says)
        for laid, lead, says in (
            ((), "The puzzle.", "The hand has two straights and four curves."),
            (false_start, "A false start.", "The way round the edge needs a third straight."),
            (solved, "Solved.", "Turning down a cell sooner uses the curves instead."),
        )
    ]
    _add_strips(page, panels, zoom=0.7)
    return page


def _add_legend(legend: Column, signs: Set[str], ends: str, long_double: bool = True) -> None:
    """Of the start and the end, of which `ends` is said, and of these signs."""

    def parts(*kinds: Part) -> Picture:
        return side_by_side([part_picture(part, long_double) for part in kinds], 4)

    def add(sign: str, symbol: Picture, name: str, says: str) -> None:
        if sign in signs:
            legend.legend(zoomed(symbol, SYMBOL_ZOOM), name, says, CELL)

    legend.heading("What you see")
    both = side_by_side([_cell(*start_point(ONE)), _cell(*drawing.end_point(ONE))])
    add("ends", both, "Start and end.", ends)
    add("obstacle", _cell(drawing.obstacle(ONE)), "Obstacle.", "No wire can enter it.")
    add("house", _cell(house(ONE)), "House.", "The wire passes through it.")
    add("laid", parts(Part.CURVE), "Laid wire.", "On the board, the wire uses it just as it lies.")
    stub = _cell(*drawing.wire([(centre(ONE), (CELL, CELL / 2))]), *start_point(ONE, 11))
    add("laid-terminal", stub, "Wire on S or E.", "The wire leaves or arrives by that side.")
    counts = "How many cells of its row or column the wire visits, S and E included."
    add("meter", Picture(CELL, CELL, meter(centre(ONE), 3)), "Meter.", counts)
    add("single", parts(Part.STRAIGHT, Part.CURVE), "Straight and curve.", "Parts for one cell.")
    add("wild", parts(*WILD), "Three-way and four-way.", "Either stands for a straight or a curve.")
    double = "Two straight cells in a row." if long_double else "One cell, worth a straight."
    add("double", parts(Part.DOUBLE_STRAIGHT), "Double straight.", double)
    reel = Picture(2 * CELL, CELL, drawing.counted_part(Part.CURVE, None).shapes[:-1])
    add("endless", reel, "Reel.", "Use as many of that part as you like, or none.")


def _cell(*shapes: Shape) -> Picture:
    return Picture(CELL, CELL, (*shapes, drawing.frame(1, 1)))


def _example_board(board: Board, signs: Set[str]) -> Board:
    return board if "obstacle" in signs else replace(board, obstacles=frozenset())


def _add_strips(page: Column, panels: Sequence[tuple[Picture, str, str]], zoom: float) -> None:
    """Pictures in rows, each with a few bold words and a sentence below it."""
    across = 3 if page.width >= WIDE or len(panels) == 3 else 2
    columns = []
    for picture, lead, text in panels:
        column = Column(page.fonts, (page.width + GAP) / across - GAP, page.size - 1)
        column.figure(zoomed(picture, zoom), gap=0.4 * page.size)
        column.text(text, lead=lead)
        columns.append(column.picture())
    for first in range(0, len(columns), across):
        page.figure(side_by_side(columns[first : first + across], GAP))


def _signs_in(entry: Entry) -> set[str]:
    shown = {"ends": True, "obstacle": entry.board.obstacles, "race": entry.answers[1:]}
    hands, endless = [answer.hand for answer in entry.answers], frozenset[Part]()
    if entry.solution:
        puzzle, clues = entry.solution.puzzle, entry.solution.puzzle.clues
        hands, endless = [] if puzzle.hand is None else [puzzle.hand], puzzle.endless
        shown |= {
            "house": clues.houses,
            "laid": any(len(wire.ports) == 2 for wire in clues.laid),
            "laid-terminal": any(len(wire.ports) == 1 for wire in clues.laid),
            "meter": any(meter is not None for meter in (*clues.rows, *clues.columns)),
        }
    parts = endless | {part for hand in hands for part in hand.kinds()}
    shown |= {"hand": hands, "no-hand": not hands, "endless": endless, "wild": parts & {*WILD}}
    shown |= {"single": parts - {Part.DOUBLE_STRAIGHT}, "double": Part.DOUBLE_STRAIGHT in parts}
    return {sign for sign in shown if shown[sign]}
