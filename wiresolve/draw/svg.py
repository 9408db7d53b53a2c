"""Puzzles as SVG."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from wiresolve.common.text import printable
from wiresolve.draw.artwork import GREY, INK, MARGIN, WHITE, board_picture, hand_picture
from wiresolve.draw.shapes import Box, Disc, Label, Picture, Shape, Stroke
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Layout

LARGEST = 1600  # pixels across, as first shown


def puzzle_svg(
    board: Board,
    layout: Layout = (),
    *,
    hands: Sequence[Hand] = (),
    title: str = "",
    caption: str = "",
    long_double: bool = True,
) -> str:
    """A column of the title, the board, the hands and the caption."""
    drawn = board_picture(board, layout)
    width = max(drawn.width, 240)
    scale = max(1, width / 480)  # the words grow with a large board
    column = [(drawn, 1.0)]
    if title:
        column.insert(0, (_line(title, 20, INK, bold=True), scale))
    for hand in filter(None, hands):
        column.append((hand_picture(hand, long_double=long_double), 0.62 * scale))
    if caption:
        column.append((_line(caption, 13, GREY), scale))
    root = Element("svg", xmlns="http://www.w3.org/2000/svg")
    SubElement(root, "title").text = printable(title) or str(board)[:200]
    _add(root, "rect", width="100%", height="100%", fill=WHITE)
    top = 10.0 * scale
    for picture, wanted in column:
        zoom = wanted if picture is drawn else min(wanted, (width - MARGIN) / picture.width)
        left = (width - zoom * picture.width) / 2
        group = SubElement(root, "g", transform=f"translate({left:g} {top:g}) scale({zoom:g})")
        for shape in picture.shapes:
            _add_shape(group, shape)
        top += zoom * picture.height + 4 * scale
    height, shown = top + 8 * scale, min(1, LARGEST / max(width, top))
    root.attrib |= {"width": f"{width * shown:g}", "height": f"{height * shown:g}"}
    root.attrib |= {"viewBox": f"0 0 {width:g} {height:g}"}
    root.set("font-family", "Helvetica, Arial, sans-serif")
    return tostring(root, encoding="unicode") + "\n"


def _line(text: str, size: float, colour: str, *, bold: bool = False) -> Picture:
    width = size * sum(0.62 if char < "\u2e80" else 1 for char in text)  # an estimate
    label = Label((width / 2, size * 1.15), text, size, colour, "middle", bold)
    return Picture(width, size * 1.4, [label])


def _add(parent: Element, tag: str, **attributes: str | float | None) -> Element:
    spelled = {
        name.replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
        for name, value in attributes.items()
        if value is not None
    }
    return SubElement(parent, tag, spelled)


def _add_shape(parent: Element, shape: Shape) -> None:
    match shape:
        case Box(x, y, width, height, fill, stroke, thickness, radius):
            paint = {"fill": fill or "none", "stroke": stroke}
            size = {"x": x, "y": y, "width": width, "height": height, "rx": radius}
            _add(parent, "rect", **size, **paint, stroke_width=thickness)
        case Disc((x, y), radius, fill, stroke, thickness):
            _add(
                parent,
                "circle",
                cx=x,
                cy=y,
                r=radius,
                fill=fill,
                stroke=stroke,
                stroke_width=thickness,
            )
        case Stroke(points, colour, thickness):
            first, *rest = (f"{x:g},{y:g}" for x, y in points)
            path = f"M{first}{'L' if len(rest) == 1 else 'C'}{' '.join(rest)}"
            _add(parent, "path", d=path, fill="none", stroke=colour, stroke_width=thickness)
        case Label((x, y), text, size, colour, anchor, bold):
            font = {"font_size": f"{size:g}", "font_weight": "bold" if bold else None}
            label = _add(parent, "text", x=x, y=y, fill=colour, text_anchor=anchor, **font)
            label.text = printable(text)
