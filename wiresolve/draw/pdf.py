"""Shapes and words on PDF pages, measured from the top left."""

import unicodedata
from functools import cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from wiresolve.common.text import printable
from wiresolve.draw.artwork import INK
from wiresolve.draw.shapes import Box, Disc, Label, Picture, Shape, Stroke

# Roboto has Latin, Greek and Cyrillic, and is embedded. PDF readers supply the East Asian fonts.
_EAST_ASIAN = {
    "CJK": "STSong-Light",
    "IDEOGRAPHIC": "STSong-Light",
    "FULLWIDTH": "STSong-Light",
    "HIRAGANA": "HeiseiKakuGo-W5",
    "KATAKANA": "HeiseiKakuGo-W5",
    "HANGUL": "HYGothic-Medium",
}


def _font(char: str, bold: bool) -> str:
    script = unicodedata.name(char, "").replace("-", " ").partition(" ")[0]
    return _registered(_EAST_ASIAN.get(script, "Roboto-Bold" if bold else "Roboto-Regular"))


@cache
def _registered(name: str) -> str:
    if name in _EAST_ASIAN.values():
        registerFont(UnicodeCIDFont(name))
    else:
        registerFont(TTFont(name, str(files("font_roboto") / "files" / f"{name}.ttf")))
    return name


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
        scripts = groupby(printable(label.text), key=lambda char: font or _font(char, label.bold))
        runs = [("".join(chars), name) for name, chars in scripts]
        width = sum(stringWidth(text, name, 1) for text, name in runs)
        size = min(label.size, widest / max(width, 1))
        shift = {"start": 0, "middle": 0.5, "end": 1}[label.anchor] * width * size
        line = self._canvas.beginText(label.at[0] - shift, label.at[1])
        line.setFillColor(label.colour)
        for text, name in runs:
            line.setFont(name, size)
            line.textOut(text)
        self._canvas.drawText(line)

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
        number = str(self._canvas.getPageNumber())
        self.draw(Label((self.width / 2, self.height - 24), number, 9, INK, anchor="middle"))
        self._canvas.showPage()

    def save(self) -> None:
        self._canvas.save()
