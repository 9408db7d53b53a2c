"""A PDF file, made page by page. Places are in points from the top left."""

from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, replacing
from wiresolve.common.text import printable
from wiresolve.draw.pdf import operators
from wiresolve.draw.pdf.fonts import Fonts
from wiresolve.draw.shapes import Box, Label, Picture, Placed, Polygon, Shape, Stroke

Paper = Literal["a4", "letter"]
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MM = 72 / 25.4
EDGE = 40  # the margin round a page of text
TYPEWRITER_WIDTH = 0.6  # of a letter, as a share of its size

_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}


class Rendered(NamedTuple):
    """A picture that one document has already turned into operators. Placing it costs nothing."""

    width: float
    height: float
    code: str


class Document:
    def __init__(self, paper: Paper, title: str, font: FilePath | None = None) -> None:
        if paper not in PAPERS:
            raise InputError(f"the paper is a4 or letter, not {paper!r}")
        self.width, self.height = PAPERS[paper]
        self.inner_width = self.width - 2 * EDGE
        self.fonts = Fonts(font)
        # An invariant file has no date in it, so the same seed gives the same bytes.
        self._canvas = Canvas(BytesIO(), PAPERS[paper], bottomup=0, invariant=1, pageCompression=1)
        self._canvas.setTitle(printable(title))
        self._canvas.setCreator("wiresolve")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._label = lru_cache(maxsize=4096)(self._spell_label)
        self._words = lru_cache(maxsize=4096)(self._spell_words)

    @property
    def page_number(self) -> int:
        return self._canvas.getPageNumber()

    def render(self, picture: Picture) -> Rendered:
        return Rendered(picture.width, picture.height, "\n".join(map(self._code, picture.shapes)))

    def draw(self, *shapes: Shape) -> None:
        self._canvas.addLiteral("\n".join(map(self._code, shapes)))

    def place(
        self, picture: Rendered, left: float, top: float, zoom: float = 1, *, turned: bool = False
    ) -> None:
        """Put a picture on the page. A turned one lies on its side, within the same corner."""
        left += zoom * picture.height if turned else 0
        self._canvas.addLiteral(operators.moved(picture.code, left, top, zoom, turned=turned))

    def fit(self, picture: Picture, top: float, bottom: float) -> None:
        """Centre a picture across the page, smaller if it would pass the bottom."""
        zoom = min(1, (bottom - top) / picture.height)
        self.draw(Placed(picture, (self.width - zoom * picture.width) / 2, top, zoom))

    def typewrite(
        self, lines: list[str], left: float, top: float, size: float, colour: str
    ) -> None:
        """ASCII in letters of one width, which can be counted and retyped."""
        text = self._canvas.beginText(0, size)
        text.setFont("Courier", size, 1.15 * size)
        text.textLines(lines)
        code = f"{operators.colour(colour)} rg {text.getCode()}"
        self._canvas.addLiteral(operators.moved(code, left, top))

    def bookmark(self, name: str) -> None:
        """List this page in the reader's table of contents."""
        key = f"{self.page_number} {name}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(name, key)

    def turn_page(self) -> None:
        self._canvas.showPage()

    def save(self, path: FilePath) -> None:
        # Reportlab's only switch for its slow ASCII wrapping of every page is a global.
        usual, rl_config.useA85 = rl_config.useA85, 0
        try:
            data = self._canvas.getpdfdata()
        finally:
            rl_config.useA85 = usual
        with replacing(path) as scratch:
            scratch.write_bytes(data)

    def _code(self, shape: Shape) -> str:
        match shape:
            case Label():
                return self._label(shape)
            case Box():
                return operators.box(shape)
            case Stroke():
                return operators.stroke(shape)
            case Polygon():
                return operators.polygon(shape)
            case Placed(picture, left, top, zoom):
                return operators.moved(self.render(picture).code, left, top, zoom)

    def _spell_label(self, label: Label) -> str:
        (x, y), text, size, colour, anchor, bold = label
        if anchor != "start":
            x -= _SHIFTS[anchor] * self.fonts.width(text, size, bold)
        words = self._words(text, size, bold)
        return operators.moved(f"{operators.colour(colour)} rg {words}", x, y)

    def _spell_words(self, text: str, size: float, bold: bool) -> str:
        line = self._canvas.beginText(0, 0)
        for piece, font in self.fonts.runs(text, bold):
            line.setFont(font, size)
            line.textOut(piece)
        return line.getCode()
