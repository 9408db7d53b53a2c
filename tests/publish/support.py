"""Reading PDFs back: their words, and the rectangles on their pages."""

from math import hypot
from pathlib import Path
from typing import NamedTuple

import font_roboto
from pypdf import PdfReader, Transformation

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


class Ink(NamedTuple):
    """What a printer measures on a page. Lengths are in points."""

    type_sizes: set
    text_colours: set
    line_widths: set
    fills: set
    points: list  # the corners of all that is printed


def ink(page):
    found, fonts = Ink(set(), set(), set(), set(), []), page["/Resources"]["/Font"]
    states, path, pen = [{"matrix": Transformation(), "fill": (0,), "width": 1}], [], (0, 0)
    for operands, operator in page.get_contents().operations:
        state = states[-1]
        matrix = state["matrix"]
        zoom = hypot(*matrix.ctm[:2])
        match operator.decode():
            case "q":
                states.append(dict(state))
            case "Q":
                states.pop()
            case "cm":
                state["matrix"] = Transformation(tuple(operands)).transform(matrix)
            case "g" | "rg":
                state["fill"] = tuple(operands)
            case "w":
                state["width"] = operands[0]
            case "m" | "l" | "c":
                path.append(operands[-2:])
            case "re":
                x, y, width, height = operands
                path += [(x, y), (x + width, y + height)]
            case "S" | "f" | "f*" | "B" | "B*" as paint:
                half = 0 if paint[0] == "f" else state["width"] / 2
                found.line_widths.update([2 * half * zoom] if half else [])
                found.fills.update([] if paint == "S" else [state["fill"]])
                found.points.extend(
                    matrix.apply_on((x + out, y + out)) for x, y in path for out in (half, -half)
                )
                path = []
            case "Tm":
                pen = operands[4:]
            case "Tf":
                font, size = fonts[operands[0]], operands[1]
            case "Tj":
                letters = operands[0].original_bytes
                (x, y), width = pen, size * sum(font["/Widths"][code] for code in letters) / 1000
                found.type_sizes.add(size * zoom)
                found.text_colours.add(state["fill"])
                corners = (x, y - 0.22 * size), (x + width, y + 0.76 * size)
                found.points.extend(map(matrix.apply_on, corners))
                pen = x + width, y
    return found


def assert_fit_for_a_printer(page):
    """By Amazon KDP's least type, lines and fills, and IngramSpark's pure black text."""
    found = ink(page)
    assert min(found.type_sizes) >= 7
    assert found.text_colours == {(0,)}
    assert min(found.line_widths, default=1) >= 0.75
    colours = [fill for fill in found.fills if len(fill) == 3 and fill != (1, 1, 1)]
    assert all(0.299 * r + 0.587 * g + 0.114 * b <= 0.9 for r, g, b in colours)
    return found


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
