"""Puzzles and answers as panels, and how those go on pages: with large cells, and evenly."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, repeat
from math import ceil
from string import ascii_lowercase
from typing import NamedTuple

from wiresolve import Hand, Part
from wiresolve.grid.drawing import board_picture, counted_part
from wiresolve.logic import Clues
from wiresolve.logic.drawing import METER_ROOM, logic_picture
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.themes import THEMES, theme_of
from wiresolve.pictures.pdf.column import Column, shortened, wrapped
from wiresolve.pictures.pdf.document import SMALLEST_TYPE
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    CELL,
    GREY,
    MARGIN,
    Box,
    Label,
    Picture,
    Placed,
    Shape,
    padded,
    side_by_side,
    stacked,
    zoomed,
)
from wiresolve.publish.entries import Entry

GAP = 18
HEADING, NUMBER_SIZE = 19, 13
ID_SIZE, ID_LINE = SMALLEST_TYPE, 8.4
WELL_FILLED = 0.75  # a section that fills less of its pages shares them with the next
NARROWEST = 5 * CELL  # the parts need this much room, however small the board
LETTER_ROOM = 22
RULE_SIZE = 15
PARTS_ZOOM = 0.53  # at which a box is 3 mm wide
BOARD_SHARE = 0.7  # of a page's height, that a large board is sure to get
LONGEST_ID = 1000  # letters: nobody would retype more

# The boxes to tick off as parts are used
ROW, ZOOM = 31, 0.56
BOX, PITCH = 16, 19
BETWEEN_FIVES, BETWEEN_KINDS = 6, 12
MOST_BOXES = 12  # of one kind: a larger count is only a number


class Panel(NamedTuple):
    """A picture under its heading: one puzzle, or one answer."""

    picture: Picture
    board: tuple[int, int]  # its size
    overhang: float = 0  # how far enlarged numbers may stand out on each side
    name: str = ""  # its number, and for one hand of a race a letter
    section: str = ""
    title: str = ""
    level: str = ""
    id: str = ""
    id_width: float = 0


class Fit(NamedTuple):
    """What is asked of one kind of page. Sizes are in points."""

    width: float
    height: float
    counts: Sequence[int]  # how many a page may hold, most first
    smallest_cell: float  # below this, a page takes fewer
    largest_cell: float


class Slot(NamedTuple):
    width: float
    height: float

    @classmethod
    def of(cls, fit: Fit, columns: int, rows: int) -> "Slot":
        return cls((fit.width + GAP) / columns - GAP, (fit.height + GAP) / rows - GAP)

    def words_height(self, panel: Panel) -> float:
        """An ID is cut between any two letters, so each of its lines is full but for one letter."""
        return HEADING + ID_LINE * ceil(panel.id_width / (self.width - ID_SIZE))

    def zoom(self, panel: Panel) -> float:
        room = self.height - self.words_height(panel)
        across = self.width - 2 * panel.overhang
        return min(across / panel.picture.width, room / panel.picture.height)


class Page(NamedTuple):
    panels: Sequence[Panel]
    columns: int
    slot: Slot
    cell: float

    def shapes(self, fonts: Fonts) -> Iterator[Shape]:
        """Its panels, with a short last row in the middle."""
        panels, columns, slot, cell = self
        for at, panel in enumerate(panels):
            row, column = divmod(at, columns)
            empty = max(0, (row + 1) * columns - len(panels))
            middle = (column + empty / 2) * (slot.width + GAP) + slot.width / 2
            drawn = Picture(0, 0, tuple(_about_its_middle(fonts, panel, slot.width, cell / CELL)))
            yield Placed(drawn, middle, row * (slot.height + GAP))


def puzzle_panel(fonts: Fonts, entry: Entry, fit: Fit, ids: bool, metered: bool) -> Panel:
    size = entry.board.width, entry.board.height
    picture = _question(fonts, entry, fit, metered)
    panel = Panel(picture, size, overhang(max(size)), title=entry.title)
    if ids and len(entry.id) <= LONGEST_ID:
        named = panel._replace(id=entry.id, id_width=fonts.width(entry.id, ID_SIZE))
        if Slot.of(fit, 1, 1).words_height(named) < fit.height / 4:
            return named
    return panel


def overhang(number: int) -> float:
    """How far a number beside a small board may stand out of its picture, once it is enlarged."""
    return 4 * len(str(number)) - 3


def in_line(picture: Picture, entry: Entry, metered: bool = True) -> Picture:
    """Its board's picture, with room for the meters that it lacks, so that boards line up.

    `metered` is whether any board of the book may have them.
    """
    clues = entry.solution.puzzle.clues if entry.solution else Clues()
    top, right = (
        METER_ROOM - 2 if metered and all(count is None for count in meters) else 0
        for meters in (clues.columns, clues.rows)
    )
    return padded(picture, top=top, right=right)


def _question(fonts: Fonts, entry: Entry, fit: Fit, metered: bool) -> Picture:
    """The board, with the parts to tick off below it, and their theme's rule."""
    puzzle = entry.solution.puzzle if entry.solution else None
    board = logic_picture(puzzle) if puzzle else board_picture(entry.board, numbers=False)
    board = in_line(board, entry, metered)
    # A larger board is printed smaller, but its parts must stay as easy to read.
    alone = min(fit.width / board.width, BOARD_SHARE * fit.height / board.height)
    zoom = max(1, PARTS_ZOOM / alone)
    width = max(board.width / zoom, NARROWEST)
    if not puzzle:
        return stacked([board, *(zoomed(hand, zoom) for hand in _hands(entry, width))], 9 * zoom)
    if puzzle.hand is None:
        return board
    # The rule is wrapped now, so it must be set as large as the tightest page will need it.
    size = max(RULE_SIZE, SMALLEST_TYPE * CELL / fit.smallest_cell)
    parts = Column(fonts, width - MARGIN / zoom, size)
    parts.figure(_ticks(puzzle.hand, parts.width, endless=puzzle.endless), gap=0)
    theme = THEMES[theme_of(puzzle)]
    parts.text(theme.rule, lead=f"{theme.title}.")
    below = padded(zoomed(parts.picture(), zoom), left=MARGIN)
    return stacked([board, below], gap=4 * zoom)


def _hands(entry: Entry, width: float) -> Iterator[Picture]:
    room = LETTER_ROOM if len(entry.answers) > 1 else 0
    for letter, answer in zip(ascii_lowercase, entry.answers, strict=False):
        ticks = _ticks(answer.hand, width - room, entry.rules.electrician.long_double)
        name = Picture(room, 0, (Label((0, 20), letter, 20, bold=True),))
        yield side_by_side([name, ticks]) if room else ticks


@lru_cache(maxsize=512)
def _ticks(
    hand: Hand, width: float, long_double: bool = True, endless: frozenset[Part] = frozenset()
) -> Picture:
    """Each kind follows the last if all its boxes fit there, and otherwise starts a row."""
    if not (hand or endless):
        return Picture(width, ROW, (Label((0, 20), "No parts.", 17),))
    shapes: list[Shape] = []
    left = top = 0.0
    for part, count in kinds_held(hand, endless).items():
        name = counted_part(part, count, long_double)
        indent = ZOOM * name.width + 5
        boxes = count if count and count <= MOST_BOXES else 0
        if left and left + indent + _offset(boxes) > width:
            left, top = 0, top + ROW
        shapes.append(Placed(name, left, top, ZOOM))
        across = max(5, 5 * int((width - indent + BETWEEN_FIVES) / _offset(5)))
        across = boxes if indent + _offset(boxes) <= width else across
        for at in range(boxes):
            column = at % across
            top += (PITCH + 2) * (at > 0 and column == 0)
            y = top + (ZOOM * CELL - BOX) / 2
            shapes.append(Box(left + indent + _offset(column), y, BOX, BOX, None, GREY, 1.2))
        left += indent + _offset(min(boxes, across)) + BETWEEN_KINDS
    return Picture(width, top + ROW, tuple(shapes))


def _offset(boxes: int) -> float:
    return PITCH * boxes + BETWEEN_FIVES * (boxes // 5)


def answer_panels(number: int, entry: Entry, metered: bool) -> list[Panel]:
    pictures = [board_picture(entry.board, a.placements, numbers=False) for a in entry.answers]
    if solution := entry.solution:
        pictures = [logic_picture(solution.puzzle, solution.route or "", numbers=False)]
    size = entry.board.width, entry.board.height
    out = overhang(max(size) // 2)  # as meters are centred
    named = zip(pictures, entry.names(number), strict=True)
    return [Panel(in_line(picture, entry, metered), size, out, name) for picture, name in named]


class _Run(NamedTuple):
    """Panels that start on a new page, and are spread evenly over as few pages as hold them."""

    panels: list[Panel]
    capacity: int

    @property
    def pages(self) -> int:
        return ceil(len(self.panels) / self.capacity)

    @property
    def well_filled(self) -> bool:
        return len(self.panels) >= WELL_FILLED * self.pages * self.capacity


def paginate(panels: Sequence[Panel], fit: Fit) -> list[Page]:
    # Boards of one size go so many to a page, though some have more meters or parts than others.
    fitted: list[tuple[int, Panel]] = []
    for _, group in groupby(panels, lambda panel: (panel.section, panel.board)):
        same = list(group)
        roomy = (n for n in fit.counts if _arranged(same, n, fit).cell >= fit.smallest_cell)
        fitted += zip(repeat(next(roomy, 1)), same)
    runs: list[_Run] = []
    for (most, section), alike in groupby(fitted, lambda it: (it[0], it[1].section)):
        runs_on = bool(runs) and (
            runs[-1].panels[-1].section == section or not runs[-1].well_filled
        )
        runs.append(_Run([panel for _, panel in alike], most))
        if runs_on:
            _join_the_last_two(runs)
    while len(runs) > 1 and not runs[-1].well_filled and _join_the_last_two(runs):
        pass
    return [page for run in runs for page in _spread(run, fit)]


def _join_the_last_two(runs: list[_Run]) -> bool:
    """Unless that would take more pages, as it may where one holds larger boards."""
    one, other = runs[-2:]
    joined = _Run(one.panels + other.panels, min(one.capacity, other.capacity))
    if worth_it := joined.pages <= one.pages + other.pages:
        runs[-2:] = [joined]
    return worth_it


def _spread(run: _Run, fit: Fit) -> Iterator[Page]:
    rest = run.panels
    for pages_left in range(run.pages, 0, -1):
        count = ceil(len(rest) / pages_left)
        panels, rest = rest[:count], rest[count:]
        whole = _arranged(panels, count, fit)
        if count > 1 and whole.cell < fit.smallest_cell:
            # A wide board and a tall one can each suit a page's grids, and yet share none.
            yield from _spread(_Run(panels, count - 1), fit)
        else:
            yield whole


def _arranged(panels: Sequence[Panel], count: int, fit: Fit) -> Page:
    """In the grid of so many that gives the largest cells, which are all of one size."""
    pages = []
    for columns, rows in _grids(count):
        slot = Slot.of(fit, columns, rows)
        cell = min(fit.largest_cell, CELL * min(map(slot.zoom, panels)))
        pages.append(Page(panels, columns, slot, cell))
    return max(pages, key=lambda page: page.cell)


@cache
def _grids(count: int) -> list[tuple[int, int]]:
    """The columns and rows that hold so many, those most like an upright page first."""
    grids = {(ceil(count / rows), rows) for rows in range(1, count + 1)}
    snug = [(columns, rows) for columns, rows in grids if columns * (rows - 1) < count]
    return sorted(snug, key=lambda grid: (abs(grid[1] - 1.3 * grid[0]), grid))


def _about_its_middle(fonts: Fonts, panel: Panel, room: float, zoom: float) -> Iterator[Shape]:
    width, bottom = zoom * panel.picture.width, HEADING + zoom * panel.picture.height
    yield Placed(panel.picture, -width / 2, HEADING, zoom)
    across = room if panel.title else max(width, min(room, 120 * bool(panel.level)))
    yield from _heading(fonts, panel, -across / 2, across)
    if panel.id:
        left = -max(width, min(room, panel.id_width)) / 2
        for row, letters in enumerate(wrapped(fonts, panel.id, room / ID_SIZE, bold=False), 1):
            yield Label((left, bottom + row * ID_LINE), letters, ID_SIZE)


def _heading(fonts: Fonts, panel: Panel, left: float, width: float) -> Iterator[Label]:
    y, indent = NUMBER_SIZE - 1, fonts.width(panel.name, NUMBER_SIZE, True) + 7
    yield Label((left, y), panel.name, NUMBER_SIZE, bold=True)
    level = shortened(fonts, panel.level, 8, width - indent)
    room = width - indent - fonts.width(level, 8) - 7
    if panel.title and room > NUMBER_SIZE:
        size = max(SMALLEST_TYPE, min(10.5, room / max(fonts.width(panel.title, 1), 1)))
        yield Label((left + indent, y), shortened(fonts, panel.title, size, room + 1), size)
    if level:
        yield Label((left + width, y), level, 8, anchor="end")
