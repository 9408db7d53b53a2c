"""The table game as a PDF to print and cut out: its sheets in order, and their cut marks."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Literal

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, check_writable
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import MM, Document
from wiresolve.pictures.shapes import INK, RULE, Box, Label, Picture, Placed, Shape, Stroke, line
from wiresolve.pictures.wrapping import packed
from wiresolve.publish import ELECTRICIAN_CREDIT
from wiresolve.publish.kit import pieces
from wiresolve.publish.kit.rules_sheets import electrician_sheet, parkour_sheet
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

CUT_WIDTH, CUT_HEIGHT = 180 * MM, 254 * MM  # what both papers leave for pieces
SIDE_MARGIN = 18 * MM
RULES_SIZES = 11.2, 10.4, 9.6, 9, 8.4, 7.8, 7.2
RULER = 100  # millimetres
MARK_GAP, MARK_REACH = 0.7 * MM, 3 * MM  # from the pieces to the two ends of a cut mark


def write_kit(
    path: FilePath,
    *,
    rules: Rules = DEFAULT_RULES,
    paper: Literal["a4", "letter"] = "a4",
    font: FilePath | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> int:
    """Write the table game as a PDF to print and cut out, and give the number of its pages.

    It has a rules sheet, the boards, a score track, the tiles and markers, the event cards, and a
    rules sheet for Parkour. `progress` is given the pages done and the pages in all.
    """
    if paper not in ("a4", "letter"):
        raise InputError(
            f"the kit's pieces are to scale, so its paper is a4 or letter, not {paper!r}"
        )
    document = Document(paper, "Earthquake Electrician: a kit to print", font)
    check_writable(path)
    sheets = list(_sheets(document, rules))
    for number, (name, shapes) in enumerate(sheets, 1):
        document.add_page([*shapes, *_head_and_foot(document, name, number)], [name])
        if progress:
            progress(number, len(sheets))
    document.save(path)
    return len(sheets)


def _sheets(document: Document, rules: Rules) -> Iterator[tuple[str, Sequence[Shape]]]:
    fonts, options = document.fonts, rules.electrician
    width, room = document.width - 2 * SIDE_MARGIN, CUT_HEIGHT - 16

    def whole(picture: Picture) -> list[Shape]:
        zoom = min(1, room / picture.height)
        top = (document.height - room) / 2 + (room - zoom * picture.height) / 3
        return [Placed(picture, (document.width - zoom * picture.width) / 2, top, zoom)]

    def in_largest_type(sheet: Callable[[Column, Rules], Picture]) -> list[Shape]:
        for size in RULES_SIZES:
            if (picture := sheet(Column(fonts, width, size), rules)).height <= room:
                break
        return whole(picture)

    yield "Rules", in_largest_type(electrician_sheet)
    for name, sizes in (("Boards 3x3 and 4x4", (3, 4)), ("Board 5x5", (5,)), ("Board 6x6", (6,))):
        yield name, whole(pieces.board_sheet(fonts, sizes, options))
    yield "Scores", whole(pieces.score_sheet(fonts, width, options))
    for name, cut_out in (
        ("Tiles and markers", pieces.tiles(options) + pieces.markers(options)),
        ("Event cards", pieces.cards(fonts, rules)),
    ):
        sheets = list(_to_cut(cut_out, document)) if cut_out else []
        for number, shapes in enumerate(sheets, 1):
            yield f"{name}, {number} of {len(sheets)}", shapes
    yield "Rules of Parkour", in_largest_type(parkour_sheet)


def _head_and_foot(document: Document, name: str, number: int) -> Iterator[Shape]:
    """Sheets of rules credit their authors themselves. Those that are to scale have a ruler."""
    clear = (document.height - CUT_HEIGHT) / 2 - MARK_REACH
    left, right = SIDE_MARGIN, document.width - SIDE_MARGIN
    head, foot = clear - 3, document.height - clear + 9
    yield Label((left, head), name, 8, bold=True)
    yield Label((right, foot), str(number), 9, anchor="end", bold=True)
    if not name.startswith("Rules"):
        yield Label((right, head), ELECTRICIAN_CREDIT, 7, anchor="end")
    if not name.startswith(("Rules", "Scores")):
        marks = [(mm * MM, 2 if mm % 5 else 3.5 if mm % 10 else 6) for mm in range(RULER + 1)]
        ticks = [((left + x, foot), (left + x, foot - length)) for x, length in marks]
        yield Stroke((((left, foot), (left + RULER * MM, foot)), *ticks), INK, 0.4)
        note = f"This ruler is {RULER} mm ({RULER / 25.4:.2f} in) at actual size."
        yield Label((left + RULER * MM + 7, foot), note, 7)


def _to_cut(cut_out: list[Picture], document: Document) -> Iterator[list[Shape]]:
    """Pieces of one height, on as many sheets as they need. They share edges, to save cuts."""
    narrowest, height = min(piece.width for piece in cut_out), cut_out[0].height
    across, down = narrowest * (CUT_WIDTH // narrowest), int((CUT_HEIGHT + 1) // height)
    rows = packed(cut_out, lambda piece: piece.width, across + 1)
    corner = (document.width - across) / 2, (document.height - down * height) / 2
    for first in range(0, len(rows), down):
        yield list(_with_cut_marks(rows[first : first + down], across, *corner))


def _with_cut_marks(
    rows: Sequence[list[Picture]], across: float, left: float, top: float
) -> Iterator[Shape]:
    """The marks lie outside, and keep clear of a long piece's middle."""
    xs = [list(accumulate((piece.width for piece in row), initial=left)) for row in rows]
    ys = list(accumulate((row[0].height for row in rows), initial=top))
    for row, edges, y in zip(rows, xs, ys, strict=False):
        for piece, x in zip(row, edges, strict=False):
            yield Placed(piece, x, y)
            yield Box(x, y, piece.width, piece.height, None, RULE, 0.3)
    for x, out in ((left, -1), (left + across, 1)):
        for y in ys:
            yield line((x + out * MARK_GAP, y), (x + out * 2 * MARK_REACH, y), INK, 0.5)
    for edges, y, out in ((xs[0], ys[0], -1), (xs[-1], ys[-1], 1)):
        for x in edges:
            yield line((x, y + out * MARK_GAP), (x, y + out * MARK_REACH), INK, 0.5)
