"""A PDF file, made of pages of shapes. Lengths are in points, and places are from the top left."""

import re
from collections.abc import Iterable
from io import BytesIO

from reportlab.pdfbase.pdfdoc import PDFName, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, replacing
from wiresolve.common.text import printable, quoted
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    CELL,
    WHITE,
    Box,
    Label,
    Placed,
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
SMALLEST_TYPE = 6.01  # points: 6, and a little for the rounding of a file's numbers
MIDDLE = 0.36  # from the baseline to the middle of a capital, as a share of its size
ROUND_CORNERS = 1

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

    def add_page(self, shapes: Iterable[Shape], bookmarks: Iterable[str], left: float = 0) -> None:
        """The shapes are measured from `left`. Bookmarks list the page in a reader's contents."""
        canvas = self._canvas
        for name in bookmarks:
            canvas.bookmarkPage(key := f"{canvas.getPageNumber()} {name}")
            canvas.addOutlineEntry(name, key)
        canvas.translate(left, self.height)
        canvas.setLineJoin(ROUND_CORNERS)
        self._paint(shapes, zoom=1)
        canvas.showPage()

    def save(self, path: FilePath, *, facing: bool = False) -> None:
        """With `facing`, a reader shows two pages at once, the odd one on the right."""
        if facing:
            self._canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))
        data = self._canvas.getpdfdata()  # type: ignore[no-untyped-call]
        with replacing(path) as scratch:
            scratch.write_bytes(data)

    def _paint(self, shapes: Iterable[Shape], zoom: float) -> None:
        """A shape's y grows downwards and a PDF's upwards, so y is negated."""
        canvas = self._canvas
        for shape in legible(shapes, zoom):
            match shape:
                case Placed(picture, left, top, scale):
                    canvas.saveState()
                    canvas.transform(scale, 0, 0, scale, left, -top)
                    if isinstance(shape, Turned):
                        canvas.rotate(-90)
                    self._paint(picture.shapes, zoom * scale)
                    canvas.restoreState()
                case Label():
                    self._write(shape)
                case _:
                    self._draw(shape)

    def _write(self, label: Label) -> None:
        (x, y), words, size, colour, anchor, bold = label
        self._canvas.setFillColor(colour)
        text = self._canvas.beginText(x - _SHIFTS[anchor] * self.fonts.width(words, size, bold), -y)
        for piece, font in self.fonts.runs(words, bold):
            text.setFont(font, size)
            text.textOut(piece)
        self._canvas.drawText(text)

    def _draw(self, shape: Box | Polygon | Stroke) -> None:
        canvas, path = self._canvas, self._canvas.beginPath()
        match shape:
            case Box(x, y, width, height, fill, edge, radius=0):
                path.rect(x, -y - height, width, height)
            case Box(x, y, width, height, fill, edge, radius=radius):
                path.roundRect(x, -y - height, width, height, radius)
            case Polygon(corners, fill, edge):
                for at, (x, y) in enumerate(corners):
                    (path.lineTo if at else path.moveTo)(x, -y)
                path.close()
            case Stroke(runs, edge):
                fill = None
                for move, points in pen_moves(runs):
                    pen = getattr(path, {"M": "moveTo", "L": "lineTo", "C": "curveTo"}[move])
                    pen(*[number for x, y in points for number in (x, -y)])
        if fill:
            canvas.setFillColor(fill)
        if edge:
            canvas.setStrokeColor(edge)
            canvas.setLineWidth(shape.thickness)
            canvas.setDash([shape.dash] if isinstance(shape, Stroke) and shape.dash else [])
        canvas.drawPath(path, bool(edge), bool(fill))


def legible(shapes: Iterable[Shape], zoom: float) -> list[Shape]:
    """The shapes, with each label that would be too small at this zoom enlarged where it stands."""
    size = SMALLEST_TYPE / zoom
    kept: list[Shape] = []
    for shape in shapes:
        if not isinstance(shape, Label) or shape.size >= size:
            kept.append(shape)
            continue
        x, y = shape.at
        grown = shape._replace(at=(x, y + MIDDLE * (size - shape.size)), size=size)
        if kept and isinstance(badge := kept[-1], Box) and _is_badge(badge, shape):
            kept[-1:] = _grown_together(badge, badge.width * size / shape.size, grown)
        else:
            kept.append(grown)
    return kept


def _is_badge(box: Box, label: Label) -> bool:
    """Whether the box is a small square or disc with the label at its centre, as a meter is."""
    (x, y), half = label.at, box.width / 2
    off_centre = abs(box.x + half - x) + abs(box.y + half - y + MIDDLE * label.size)
    return box.width == box.height < CELL and off_centre < 1


def _grown_together(badge: Box, side: float, label: Label) -> list[Shape]:
    """A badge never outgrows its cell. A dark label then stands without it, and a white one that
    is too large is left out.
    """
    if side > CELL and label.colour != WHITE:
        return [label]
    side, centre = min(side, CELL), (badge.x + badge.width / 2, badge.y + badge.height / 2)
    radius = badge.radius * side / badge.width
    grown = square(centre, side / 2, badge.fill, badge.stroke, badge.thickness, radius)
    return [grown, label] if label.size < CELL else [grown]
