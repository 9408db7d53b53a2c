"""What the kit's sheets share: a line at the head, a ruler at the foot, and marks to cut along."""

from collections.abc import Sequence
from typing import NamedTuple

from wiresolve.pictures.pdf.document import Document, Rendered
from wiresolve.pictures.pdf.paper import MM
from wiresolve.pictures.shapes import GREY, INK, RULE, Box, Label, Run, Stroke

CELL_SIDE = 28 * MM  # of a board's cell, and so of a tile
CUT_HEIGHT = 254 * MM  # what Letter leaves for pieces, between the head and the ruler
SIDE_MARGIN = 18 * MM
MARK_GAP, MARK_LENGTH = 0.7 * MM, 2.3 * MM
RULER = 100  # millimetres


class Piece(NamedTuple):
    """Something to cut out: so many places of a sheet's grid, side by side."""

    picture: Rendered
    span: int = 1


class Grid(NamedTuple):
    columns: int
    rows: int
    width: float  # of one place
    height: float
    turned: bool = False  # whether its pieces lie on their sides

    def sheets(self, pieces: Sequence[Piece]) -> list[list[list[Piece]]]:
        """The pieces in rows, and the rows in sheets."""
        rows: list[list[Piece]] = []
        for piece in pieces:
            if not rows or _span(rows[-1]) + piece.span > self.columns:
                rows.append([])
            rows[-1].append(piece)
        return [rows[first : first + self.rows] for first in range(0, len(rows), self.rows)]


def draw_pieces(document: Document, grid: Grid, rows: list[list[Piece]]) -> None:
    """Pieces share their edges, so one cut serves two."""
    left = (document.width - grid.columns * grid.width) / 2
    top = (document.height - grid.rows * grid.height) / 2
    for row, pieces in enumerate(rows):
        x, y = left, top + row * grid.height
        for piece in pieces:
            document.place(piece.picture, x, y, turned=grid.turned)
            document.draw(Box(x, y, piece.span * grid.width, grid.height, None, RULE, 0.3))
            x += piece.span * grid.width
    document.draw(Stroke(_cut_marks(grid, rows, left, top), INK, 0.5))


def _cut_marks(grid: Grid, rows: list[list[Piece]], left: float, top: float) -> tuple[Run, ...]:
    """Marks outside the grid. Those above and below keep clear of a piece's middle."""
    right, bottom = left + grid.columns * grid.width, top + len(rows) * grid.height
    near, far = MARK_GAP, MARK_GAP + MARK_LENGTH
    marks: list[Run] = []
    for row in range(len(rows) + 1):
        y = top + row * grid.height
        marks += [
            ((left - near, y), (left - 2 * far, y)),
            ((right + near, y), (right + 2 * far, y)),
        ]
    for pieces, y, outwards in ((rows[0], top, -1), (rows[-1], bottom, 1)):
        for count in range(len(pieces) + 1):
            x = left + _span(pieces[:count]) * grid.width
            marks.append(((x, y + outwards * near), (x, y + outwards * far)))
    return tuple(marks)


def _span(pieces: Sequence[Piece]) -> int:
    return sum(piece.span for piece in pieces)


def finish_sheet(document: Document, name: str, credit: str, *, ruler: bool = True) -> None:
    """Name the sheet and its game's author, add the ruler, and turn the page."""
    clear = (document.height - CUT_HEIGHT) / 2 - MARK_GAP - MARK_LENGTH
    head, foot, right = clear - 3, document.height - clear, document.width - SIDE_MARGIN
    document.draw(
        Label((SIDE_MARGIN, head), name, 8, bold=True),
        Label((right, head), credit, 6.5, GREY, "end"),
        Label((right, foot + 9), str(document.page_number), 9, anchor="end", bold=True),
    )
    if ruler:
        _draw_ruler(document, SIDE_MARGIN, foot + 9)
    document.turn_page()


def _draw_ruler(document: Document, left: float, y: float) -> None:
    ticks = [
        ((left + mm * MM, y), (left + mm * MM, y - (2 if mm % 5 else 3.5 if mm % 10 else 6)))
        for mm in range(RULER + 1)
    ]
    note = f"This ruler is {RULER} mm ({RULER / 25.4:.2f} in) at actual size."
    document.draw(
        Stroke((((left, y), (left + RULER * MM, y)), *ticks), INK, 0.4),
        Label((left + RULER * MM + 7, y), note, 7, GREY),
    )
