"""Shapes and words on PDF pages, measured from the top left."""

from pathlib import Path

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from wiresolve.draw.shapes import Box, Disc, Label, Picture, Shape, Stroke
from wiresolve.text import printable


class Pages:
    def __init__(self, path: Path, size: tuple[float, float], title: str) -> None:
        self.width, self.height = size
        # An invariant file has no date in it, so the same seed gives the same bytes.
        self._canvas = Canvas(str(path), size, bottomup=0, invariant=1, pageCompression=1)
        self._canvas.setTitle(printable(title))

    def place(self, picture: Picture, left: float, top: float, zoom: float) -> None:
        self._canvas.saveState()
        self._canvas.translate(left, top)
        self._canvas.scale(zoom, zoom)
        for shape in picture.shapes:
            self.draw(shape)
        self._canvas.restoreState()

    def write(self, label: Label, widest: float, font: str | None = None) -> None:
        """Write a label, smaller if that is what it takes to fit."""
        text = printable(label.text)
        font = font or ("Helvetica-Bold" if label.bold else "Helvetica")
        size = min(label.size, widest / max(stringWidth(text, font, 1), 1))
        shift = {"start": 0, "middle": 0.5, "end": 1}[label.anchor] * stringWidth(text, font, size)
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(label.colour)
        self._canvas.drawString(label.at[0] - shift, label.at[1], text)

    def draw(self, shape: Shape) -> None:
        canvas = self._canvas
        match shape:
            case Box(x, y, width, height, fill, stroke, thickness, radius):
                self._paint(fill, stroke, thickness)
                canvas.roundRect(x, y, width, height, radius, int(bool(stroke)), int(bool(fill)))
            case Disc((x, y), radius, fill, stroke, thickness):
                self._paint(fill, stroke, thickness)
                canvas.circle(x, y, radius, fill=1)
            case Stroke(points, colour, thickness):
                self._paint(None, colour, thickness)
                trace = canvas.line if len(points) == 2 else canvas.bezier
                trace(*(coordinate for point in points for coordinate in point))
            case Label():
                self.write(shape, self.width)

    def _paint(self, fill: str | None, stroke: str | None, thickness: float) -> None:
        if fill:
            self._canvas.setFillColor(fill)
        if stroke:
            self._canvas.setStrokeColor(stroke)
            self._canvas.setLineWidth(thickness)

    def turn(self) -> None:
        self._canvas.showPage()

    def save(self) -> None:
        self._canvas.save()
