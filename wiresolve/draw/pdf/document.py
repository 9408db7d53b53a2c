"""A PDF file, made page by page. Places are in points from the top left."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFDictionary,
    PDFName,
    PDFObjectReference,
    PDFStream,
)
from reportlab.pdfgen.canvas import Canvas

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, replacing
from wiresolve.common.text import printable
from wiresolve.draw.pdf import operators
from wiresolve.draw.pdf.fonts import Fonts, is_plain
from wiresolve.draw.pdf.streams import Packed, joined, pack
from wiresolve.draw.shapes import Box, Label, Picture, Placed, Polygon, Shape, Stroke

Paper = Literal["a4", "letter"]
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MM = 72 / 25.4
EDGE = 40  # the margin round a page of text
TYPEWRITER_WIDTH = 0.6  # of a letter, as a share of its size

_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}
_RESOURCES = PDFDictionary({"Font": PDFObjectReference(BasicFonts)})


class Rendered(NamedTuple):
    """A picture as one document will store it. Placing it costs next to nothing."""

    width: float
    height: float
    packed: Packed


class Document:
    """Reportlab embeds the fonts and writes the file. The pages' contents are made here."""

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
        self._template = lru_cache(maxsize=256)(self._spell_template)
        self._packed: list[Packed]  # the page so far
        self._loose: list[str]  # and what has been drawn on it since
        self._start_page()

    @property
    def page_number(self) -> int:
        return self._canvas.getPageNumber()

    def render(self, picture: Picture) -> Rendered:
        return Rendered(picture.width, picture.height, pack(self._codes(picture.shapes)))

    def draw(self, *shapes: Shape) -> None:
        self._loose.append(self._codes(shapes))

    def place(
        self, picture: Rendered, left: float, top: float, zoom: float = 1, *, turned: bool = False
    ) -> None:
        """Put a picture on the page. A turned one lies on its side, within the same corner."""
        left += zoom * picture.height if turned else 0
        self._loose.append(operators.moving(left, top, zoom, turned=turned))
        self._packed += pack("\n".join(self._loose)), picture.packed
        self._loose = [operators.BACK]

    def fit(self, picture: Picture, top: float, bottom: float) -> None:
        """Centre a picture across the page, smaller if it would pass the bottom."""
        zoom = min(1, (bottom - top) / picture.height)
        self.draw(Placed(picture, (self.width - zoom * picture.width) / 2, top, zoom))

    def typewrite(self, label: Label) -> None:
        """Write ASCII from a point, in letters of one width that can be counted and retyped."""
        words = self._spell_plain(label.text, "Courier", label.size)
        self._loose.append(_written(words, *label.at, label.colour))

    def bookmark(self, name: str) -> None:
        """List this page in the reader's table of contents."""
        key = f"{self.page_number} {name}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(name, key)

    def turn_page(self) -> None:
        self._canvas.showPage()
        stream = joined([*self._packed, pack("\n".join(self._loose))])
        page = self._canvas.getCatalogEntry("Pages").pages[-1]
        page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), stream)
        # Reportlab's defaults for these take half the time that saving a large book does.
        page.MediaBox, page.Resources = f"[0 0 {self.width} {self.height}]", _RESOURCES
        page.Rotate = page.Trans = None
        self._start_page()

    def save(self, path: FilePath) -> None:
        data = self._canvas.getpdfdata()  # type: ignore[no-untyped-call]
        with replacing(path) as scratch:
            scratch.write_bytes(data)

    def _start_page(self) -> None:
        self._packed = []
        self._loose = [f"1 0 0 -1 0 {self.height} cm 1 j"]  # y downwards, and round corners

    def _codes(self, shapes: Iterable[Shape]) -> str:
        return "\n".join(map(self._code, shapes))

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
                inside = self._codes(picture.shapes)
                return f"{operators.moving(left, top, zoom)} {inside} {operators.BACK}"

    def _spell_label(self, label: Label) -> str:
        (x, y), text, size, colour, anchor, bold = label
        if anchor != "start":
            x -= _SHIFTS[anchor] * self.fonts.width(text, size, bold)
        runs = self.fonts.runs(text, bold)
        words = self._spell_plain(*runs[0], size) if is_plain(text) else self._spell(runs, size)
        return _written(words, x, y, colour)

    def _spell_plain(self, text: str, font: str, size: float) -> str:
        """Only the string differs between two plain texts, so reportlab is asked once."""
        return self._template(font, size).replace("(x)", operators.string(text))

    def _spell_template(self, font: str, size: float) -> str:
        return self._spell([("x", font)], size)

    def _spell(self, runs: Iterable[tuple[str, str]], size: float) -> str:
        line = self._canvas.beginText(0, 0)
        for piece, font in runs:
            line.setFont(font, size)
            line.textOut(piece)
        return line.getCode()


def _written(words: str, x: float, y: float, colour: str) -> str:
    return f"{operators.moving(x, y)} {operators.colour(colour)} rg {words} {operators.BACK}"
