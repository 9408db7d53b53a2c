"""A PDF file, made page by page. Places are in points from the top left."""

import zlib
from io import BytesIO
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFName, PDFStreamFilterZCompress
from reportlab.pdfgen.canvas import Canvas

from wiresolve.common.files import FilePath, replacing
from wiresolve.common.text import printable
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.pdf.painter import Painter, moved
from wiresolve.pictures.pdf.paper import paper_size
from wiresolve.pictures.shapes import Picture, Placed, Shape

ROUND_CORNERS = 1


class Rendered(NamedTuple):
    """A picture as one document will store it. Placing it costs next to nothing."""

    width: float
    height: float
    content: str
    least_zoom: float = 1  # below this its type would be too small


class _QuickDeflate(PDFStreamFilterZCompress):
    """Reportlab's own level takes nearly three times as long, to save a fifth of the bytes."""

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, level=3)


class Document:
    def __init__(
        self, paper: str, title: str, font: FilePath | None = None, author: str = ""
    ) -> None:
        self.width, self.height = paper_size(paper)
        self.fonts = Fonts(font)
        self._canvas = Canvas(
            BytesIO(),
            (self.width, self.height),
            pageCompression=0,  # which leaves it to the default filter
            invariant=1,  # no date, so the same seed gives the same bytes
            # Otherwise every file names Helvetica, which is not embedded.
            initialFontName=self.fonts.usual,  # type: ignore[arg-type]
        )
        self._canvas._doc.defaultStreamFilters = [_QuickDeflate()]  # type: ignore[attr-defined]
        self._canvas.setTitle(printable(title))
        self._canvas.setAuthor(author)
        self._canvas.setSubject("")
        self._canvas.setCreator("wiresolve")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._painter = Painter(self._canvas, self.fonts)
        self._page: list[str] = []  # its content so far

    @property
    def page_number(self) -> int:
        return self._canvas.getPageNumber()

    def render(self, picture: Picture, least_zoom: float = 1) -> Rendered:
        content = self._painter.content(picture.shapes, least_zoom)
        return Rendered(picture.width, picture.height, content, least_zoom)

    def draw(self, *shapes: Shape) -> None:
        self._page.append(self._painter.content(shapes, zoom=1))

    def place(
        self, picture: Rendered, left: float, top: float, zoom: float = 1, *, turned: bool = False
    ) -> None:
        """Put a picture on the page. A turned one lies on its side, within the same corner."""
        left += zoom * picture.height if turned else 0
        self._page.append(moved(picture.content, left, top, zoom, turned))

    def fit(self, picture: Picture, top: float, bottom: float) -> None:
        """Centre a picture across the page, smaller if it would pass the bottom."""
        zoom = min(1, (bottom - top) / picture.height)
        self.draw(Placed(picture, (self.width - zoom * picture.width) / 2, top, zoom))

    def bookmark(self, name: str) -> None:
        """List this page in the reader's table of contents."""
        key = f"{self.page_number} {name}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(name, key)

    def face_pages(self) -> None:
        """Have a reader show two pages at once, the odd one on the right."""
        self._canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))

    def turn_page(self, left: float = 0) -> None:
        """Finish the page, with all that was drawn on it moved so far to the right."""
        self._canvas.translate(left, self.height)
        self._canvas.setLineJoin(ROUND_CORNERS)
        self._canvas.addLiteral("\n".join(self._page))
        self._canvas.showPage()
        self._page.clear()

    def save(self, path: FilePath) -> None:
        data = self._canvas.getpdfdata()  # type: ignore[no-untyped-call]
        with replacing(path) as scratch:
            scratch.write_bytes(data)
