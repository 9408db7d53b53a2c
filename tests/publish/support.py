"""Reading PDFs back: their words, and the rectangles on their pages."""

from math import hypot
from pathlib import Path
from typing import NamedTuple

import font_roboto
from pypdf import PdfReader

MM = 72 / 25.4
ROBOTO = Path(font_roboto.__file__).parent / "files" / "Roboto-Regular.ttf"


class Rectangle(NamedTuple):
    """In millimetres from the page's bottom left."""

    x: float
    y: float
    width: float
    height: float


def texts(path):
    """Each page's words, on one line."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def labels(page):
    """Each separately placed piece of text, with its place in millimetres."""
    found = []

    def note(text, matrix, text_matrix, *_):
        (a, b, c, d, e, f), (x, y) = matrix, text_matrix[4:]
        if text.strip():
            found.append((text.strip(), (a * x + c * y + e) / MM, (b * x + d * y + f) / MM))

    page.extract_text(visitor_text=note)
    return found


def type_sizes(page):
    """The sizes that its letters are printed at, in points."""
    sizes, zooms = set(), [1]
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            zooms.append(zooms[-1])
        elif operator == b"Q":
            zooms.pop()
        elif operator == b"cm":
            zooms[-1] *= hypot(*operands[:2])
        elif operator == b"Tf":
            sizes.add(zooms[-1] * operands[1])
    return sizes


def unembedded_fonts(path):
    pages = PdfReader(path).pages
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    return {f["/BaseFont"] for f in fonts if "/FontFile2" not in f.get("/FontDescriptor", {})}


def rectangles(page):
    found = []

    def note(operator, operands, matrix, _):
        if operator == b"re":
            (a, b, c, d, e, f), (x, y, width, height) = matrix, map(float, operands)
            corners = [(x, y), (x + width, y + height)]
            xs = sorted((a * x + c * y + e) / MM for x, y in corners)
            ys = sorted((b * x + d * y + f) / MM for x, y in corners)
            sizes = round(xs[1] - xs[0], 1), round(ys[1] - ys[0], 1)
            found.append(Rectangle(xs[0], ys[0], *sizes))

    page.extract_text(visitor_operand_before=note)
    return found


def is_inside(page, margin):
    """Whether every rectangle, and the start of every text, keeps a margin from the edges."""
    width, height = page.mediabox.width / MM, page.mediabox.height / MM
    points = [(x, y) for _, x, y in labels(page)]
    for x, y, across, up in rectangles(page):
        points += [(x, y), (x + across, y + up)]
    return all(margin <= x <= width - margin and margin <= y <= height - margin for x, y in points)
