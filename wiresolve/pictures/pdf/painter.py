"""Shapes as a page's content, which reportlab's canvas spells.

Puzzles repeat the same few shapes at the same few places, so reportlab is asked for each once,
and its answer is used again. A shape's y grows downwards and a PDF's upwards, so y is negated.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.pdf.legible import legible
from wiresolve.pictures.shapes import Box, Label, Placed, Polygon, Run, Shape, Stroke, pen_moves

_SHIFTS = {"start": 0, "middle": 0.5, "end": 1}


class Painter:
    """It belongs to one canvas, since a file's fonts hold only the letters that it uses."""

    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self._canvas, self._fonts = canvas, fonts
        self._label = lru_cache(maxsize=4096)(self._set_label)
        self._words = lru_cache(maxsize=4096)(self._set_words)

    def content(self, shapes: Iterable[Shape], zoom: float) -> str:
        """That of shapes which will be printed at this zoom, or larger."""
        return "\n".join([self._content(shape, zoom) for shape in legible(shapes, zoom)])

    def _content(self, shape: Shape, zoom: float) -> str:
        if isinstance(shape, Placed):
            picture, left, top, own_zoom = shape
            return moved(self.content(picture.shapes, zoom * own_zoom), left, top, own_zoom)
        return self._label(shape) if isinstance(shape, Label) else _drawn(shape)

    def _set_label(self, label: Label) -> str:
        (x, y), words, size, colour, anchor, bold = label
        if anchor != "start":
            x -= _SHIFTS[anchor] * self._fonts.width(words, size, bold)
        ink, _ = _style(colour, None, 0)
        return moved(ink + self._words(words, size, bold), x, y, zoom=1)

    def _set_words(self, words: str, size: float, bold: bool) -> str:
        text = self._canvas.beginText()
        runs = self._fonts.runs(words, bold)
        for piece, font in runs:
            text.setFont(font, size)
            (text.textOut if len(runs) > 1 else text.textLine)(piece)  # a line is not measured
        return text.getCode()


def moved(content: str, left: float, top: float, zoom: float, turned: bool = False) -> str:
    """The content, drawn from another corner. Turning is a quarter turn clockwise."""
    axes = f"0 {-zoom:.5f} {zoom:.5f} 0" if turned else f"{zoom:.5g} 0 0 {zoom:.5g}"
    return f"q {axes} {left:.2f} {-top:.2f} cm\n{content}\nQ"


@lru_cache(maxsize=8192)
def _drawn(shape: Box | Polygon | Stroke) -> str:
    if isinstance(shape, Stroke):
        before, after = _style(None, shape.colour, shape.thickness, shape.dash)
        return before + " ".join([_pen_move(*move) for move in pen_moves(shape.runs)]) + after
    before, after = _style(shape.fill, shape.stroke, shape.thickness)
    return before + _outline(shape).getCode() + after


@lru_cache(maxsize=256)
def _style(fill: str | None, edge: str | None, thickness: float, dash: float = 0) -> list[str]:
    """What the canvas writes before a path that is painted so, and what it writes after."""
    canvas = Canvas(BytesIO())
    if fill:
        canvas.setFillColorRGB(*_rgb(fill))
    if edge:
        canvas.setStrokeColorRGB(*_rgb(edge))
        canvas.setLineWidth(thickness)
    if dash:
        canvas.setDash([dash])
    canvas.drawPath(PDFPathObject(["PATH"]), bool(edge), bool(fill))
    if dash:
        canvas.setDash()
    return canvas.getCurrentPageContent().split("PATH")


@lru_cache(maxsize=16384)
def _pen_move(move: str, points: Run) -> str:
    """No two wires are alike, but their steps from cell to cell are."""
    moves: list[str] = []
    path = PDFPathObject(moves)
    path.moveTo(0, 0)  # which any other move must follow
    pen: dict[str, Callable[..., None]] = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo}
    pen[move](*[round(number, 2) for x, y in points for number in (x, -y)])
    return moves[-1]


def _outline(shape: Box | Polygon) -> PDFPathObject:
    path = PDFPathObject()
    match shape:
        case Box(x, y, width, height, radius=0):
            path.rect(x, -y - height, width, height)
        case Box(x, y, width, height, radius=radius):
            path.roundRect(x, -y - height, width, height, radius)
        case Polygon(((x, y), *others)):
            path.moveTo(x, -y)
            for x, y in others:
                path.lineTo(x, -y)
            path.close()
    return path


@cache
def _rgb(colour: str) -> tuple[float, ...]:
    return tuple(round(byte / 255, 2) for byte in bytes.fromhex(colour[1:]))
