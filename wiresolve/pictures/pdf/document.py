"""A PDF file, made of pages of shapes. Lengths are in points, and places are from the top left.

Whatever it is given, it keeps to what Amazon KDP and IngramSpark ask of type, lines and fills.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import pairwise, starmap

from reportlab.pdfbase.pdfdoc import PDFName, PDFZCompress
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, replacing
from wiresolve.common.text import printable, quoted
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    CELL,
    INK,
    WHITE,
    Box,
    Label,
    Placed,
    Point,
    Polygon,
    Shape,
    Stroke,
    pen_moves,
    square,
)

INCH = 72
MM = INCH / 25.4
PAPERS = {"a4": (595.28, 841.89), "a5": (419.53, 595.28), "letter": (612.0, 792.0)}
SHORTEST_SIDE, LONGEST_SIDE = 4, 40  # inches
# KDP's 7 points, 0.75 points and 10% grey, each with a little for the rounding of numbers.
SMALLEST_TYPE, THINNEST_LINE, PALEST_FILL = 7.01, 0.76, 0.12
BADGE_TINT = 0.3  # of its colour, under a black letter
MIDDLE = 0.36  # from the baseline to the middle of a capital, as a share of its size
ROUND_CORNERS, QUARTER_TURN = 1, "0 -1 1 0 0 0 cm"

_SIDE = r'([0-9]{1,9}(?:[.,][0-9]{1,9})?) *(?:"|in|inch|inches)?'
_TRIM = re.compile(rf"{_SIDE} *(?:[x*\u00d7]|by) *{_SIDE}")
_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}


def paper_size(paper: str) -> tuple[float, float]:
    """The width and height of a named paper, or of a trim in inches such as `6x9`."""
    name = str(paper).strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if not (trim := _TRIM.fullmatch(name)):
        raise InputError(
            "the paper is a5, a4 or letter, or a width and height in inches such as 6x9, "
            f"not {quoted(str(paper))}"
        )
    width, height = (float(side.replace(",", ".")) for side in trim.groups())
    if min(width, height) < SHORTEST_SIDE or max(width, height) > LONGEST_SIDE:
        raise InputError(
            f"the paper's sides are in inches, from {SHORTEST_SIDE} to {LONGEST_SIDE}, "
            f"not {width:g} and {height:g}"
        )
    return width * INCH, height * INCH


class Turned(Placed):
    """A picture that lies on its side: a quarter turn clockwise about its top left corner."""


class Document:
    def __init__(
        self, paper: str, title: str, font: FilePath | None = None, author: str = ""
    ) -> None:
        self.width, self.height = paper_size(paper)
        self.fonts = Fonts(font)
        self._canvas = Canvas(
            BytesIO(),
            (self.width, self.height),
            pageCompression=0,  # which leaves it to the filter below, with no ASCII85 on top
            invariant=1,  # no date, so the same seed gives the same bytes
            # Otherwise every file names Helvetica, which is not embedded.
            initialFontName=self.fonts.usual,  # type: ignore[arg-type]
        )
        self._canvas._doc.defaultStreamFilters = [PDFZCompress]  # type: ignore[attr-defined]
        self._canvas.setTitle(printable(title))
        self._canvas.setAuthor(author)
        self._canvas.setSubject("")
        self._canvas.setCreator("wiresolve")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._text = lru_cache(maxsize=4096)(self._typeset)  # boards repeat their numbers

    def add_page(self, shapes: Iterable[Shape], bookmarks: Iterable[str], left: float = 0) -> None:
        """The shapes are measured from `left`. Bookmarks list the page in a reader's contents."""
        canvas = self._canvas
        for name in bookmarks:
            canvas.bookmarkPage(key := f"{canvas.getPageNumber()} {name}")
            canvas.addOutlineEntry(name, key)
        canvas.translate(left, self.height)
        canvas.setLineJoin(ROUND_CORNERS)
        canvas.addLiteral("\n".join(self._operators(shapes, zoom=1)))
        canvas.showPage()

    def save(self, path: FilePath, *, facing: bool = False) -> None:
        """With `facing`, a reader shows two pages at once, the odd one on the right."""
        if facing:
            self._canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))
        data = self._canvas.getpdfdata()  # type: ignore[no-untyped-call]
        with replacing(path) as scratch:
            scratch.write_bytes(data)

    def _operators(self, shapes: Iterable[Shape], zoom: float) -> Iterator[str]:
        """A shape's y grows downwards and a PDF's upwards, so y is negated."""
        for shape in legible(shapes, zoom):
            match shape:
                case Placed(picture, left, top, scale):
                    yield f"q {scale:.6f} 0 0 {scale:.6f} {left:.3f} {-top:.3f} cm"
                    if isinstance(shape, Turned):
                        yield QUARTER_TURN
                    yield from self._operators(picture.shapes, zoom * scale)
                    yield "Q"
                case Label():
                    yield self._text(shape)
                case _:
                    yield _drawing(shape, max(shape.thickness, THINNEST_LINE / zoom))

    def _typeset(self, label: Label) -> str:
        """In pure black, since any other colour is printed as dots."""
        (x, y), words, size, _, anchor, bold = label
        text = self._canvas.beginText(x - _SHIFTS[anchor] * self.fonts.width(words, size, bold), -y)
        text.setFillGray(0)
        for piece, font in self.fonts.runs(words, bold):
            text.setFont(font, size)
            text.textOut(piece)
        return text.getCode()


@lru_cache(maxsize=8192)  # boards repeat their shapes
def _drawing(shape: Box | Polygon | Stroke, thickness: float) -> str:
    if isinstance(shape, Stroke):
        dash = f"[{shape.dash or ''}] 0 d"
        return f"{_ink(shape.colour)} RG {thickness:.3f} w {dash} {_outline(shape)} S"
    fill = f"{_ink(shape.fill)} rg" if shape.fill else ""
    pen = f"{_ink(shape.stroke)} RG {thickness:.3f} w [] 0 d" if shape.stroke else ""
    return f"{fill} {pen} {_outline(shape)} {'B' if fill and pen else 'f' if fill else 'S'}"


def _outline(shape: Box | Polygon | Stroke) -> str:
    path = PDFPathObject()
    match shape:
        case Box(x, y, width, height, radius=0):
            path.rect(x, -y - height, width, height)
        case Box(x, y, width, height, radius=radius):
            path.roundRect(x, -y - height, width, height, radius)
        case Polygon(corners):
            return " ".join(starmap(_pen, pen_moves(pairwise(corners)))) + " h"
        case Stroke(runs):
            return " ".join(starmap(_pen, pen_moves(runs)))
    return path.getCode()


def _pen(move: str, points: Iterable[Point]) -> str:
    """Few strokes repeat, and reportlab is slow to write their numbers."""
    return "".join([f"{x:.3f} {-y:.3f} " for x, y in points]) + move.lower()


@cache
def _ink(colour: str) -> str:
    """The colour, deepened if in grey it would be too pale to print."""
    rgb = red, green, blue = [0 if colour == INK else b / 255 for b in bytes.fromhex(colour[1:])]
    grey = 1 - (0.299 * red + 0.587 * green + 0.114 * blue)
    deeper = 1 if colour == WHITE else max(1, PALEST_FILL / grey)
    return " ".join(f"{1 - deeper * (1 - light):.3f}" for light in rgb)


def legible(shapes: Iterable[Shape], zoom: float) -> list[Shape]:
    """The shapes, with each label that would be too small at this zoom enlarged where it stands."""
    kept: list[Shape] = []
    for shape in shapes:
        if not isinstance(shape, Label):
            kept.append(shape)
            continue
        (x, y), size = shape.at, max(shape.size, SMALLEST_TYPE / zoom)
        grown = shape._replace(at=(x, y + MIDDLE * (size - shape.size)), size=size)
        if kept and isinstance(badge := kept[-1], Box) and _is_badge(badge, shape):
            kept[-1:] = _on_its_badge(grown, badge)
        elif shape.anchor == "middle":  # such as a column's number, which grows away from its board
            kept.append(grown._replace(at=(x, y + 2 * MIDDLE * (size - shape.size))))
        else:
            kept.append(grown)
    return kept


def _is_badge(box: Box, label: Label) -> bool:
    """Whether the box is a small square or disc with the label at its centre, as a meter is."""
    (x, y), half = label.at, box.width / 2
    off_centre = abs(box.x + half - x) + abs(box.y + half - y + MIDDLE * label.size)
    return box.width == box.height < CELL and off_centre < 1


def _on_its_badge(label: Label, badge: Box) -> list[Shape]:
    """A badge grows to hold its label, but never past its cell. A number then stands without it,
    and the start or the end without its letter.
    """
    needed, is_solid = label.size * (0.85 + 0.3 * len(label.text)), label.colour == WHITE
    side = min(CELL, max(badge.width, needed))
    centre = badge.x + badge.width / 2, badge.y + badge.height / 2
    radius = badge.radius * side / badge.width
    badge = square(centre, side / 2, badge.fill, badge.stroke, badge.thickness, radius)
    if needed > CELL:
        return [badge if is_solid else label]
    if is_solid and badge.fill:  # its letter will be black
        tint = bytes(round(255 - BADGE_TINT * (255 - b)) for b in bytes.fromhex(badge.fill[1:]))
        badge = badge._replace(fill=f"#{tint.hex()}", stroke=badge.fill, thickness=side / 10)
    return [badge, label]
