"""Pictures as SVG."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from wiresolve.common.text import printable
from wiresolve.pictures.shapes import (
    GREY,
    INK,
    MARGIN,
    WHITE,
    Box,
    Label,
    Picture,
    Placed,
    Point,
    Polygon,
    Shape,
    Stroke,
    pen_moves,
    stacked,
    zoomed,
)
from wiresolve.pictures.wrapping import lines_of, words_of

LARGEST = 1600  # pixels across, as first shown
NARROWEST = 240
CAPTION_SIZE = 13


def figure_svg(
    main: Picture, hands: Sequence[Picture], title: str, caption: str, *, name: str
) -> str:
    """A column of the title, a picture, hands and the caption. `name` is read out if untitled."""
    width = max(main.width + 12, NARROWEST)
    scale = max(1, width / 480)  # the words grow with a large board

    def fitted(picture: Picture, zoom: float) -> Picture:
        return zoomed(picture, min(zoom * scale, (width - MARGIN) / picture.width))

    column = [fitted(text_line(title, 20, INK, bold=True), 1)] if title else []
    column += [main, *(fitted(hand, 0.62) for hand in hands)]
    letters = int((width - MARGIN) / (scale * CAPTION_SIZE * 0.54))
    lines = lines_of(words_of(caption), len, letters)
    column += [fitted(text_line(text, CAPTION_SIZE, GREY), 1) for text in lines if text]
    margin = Picture(width, 5 * scale, ())
    return _document(stacked([margin, *column, margin], gap=4 * scale), title or name[:200])


def text_line(text: str, size: float, colour: str, *, bold: bool = False) -> Picture:
    latin = 0.62 if bold else 0.54
    width = size * sum(latin if char < "\u2e80" else 1 for char in text)  # an estimate
    return Picture(
        width, size * 1.2, (Label((width / 2, size), text, size, colour, "middle", bold),)
    )


def _document(picture: Picture, name: str) -> str:
    width, height = picture.width, picture.height
    shown = min(1, LARGEST / max(width, height))
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    root.attrib |= {"width": f"{width * shown:g}", "height": f"{height * shown:g}"}
    root.attrib |= {"viewBox": f"0 0 {width:g} {height:g}", "stroke-linejoin": "round"}
    root.set("font-family", "Helvetica, Arial, sans-serif")
    SubElement(root, "title").text = printable(name)
    _add(root, "rect", width="100%", height="100%", fill=WHITE)
    for shape in picture.shapes:
        _add_shape(root, shape)
    return tostring(root, encoding="unicode") + "\n"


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
            size = {"x": x, "y": y, "width": width, "height": height, "rx": radius or None}
            _add(parent, "rect", **size, **_paint(fill, stroke, thickness))
        case Polygon(corners, fill, stroke, thickness):
            _add(parent, "polygon", points=_spelled(corners), **_paint(fill, stroke, thickness))
        case Stroke(runs, colour, thickness, dash):
            path = "".join(move + _spelled(points) for move, points in pen_moves(runs))
            pen = _paint(None, colour, thickness)
            _add(parent, "path", d=path, stroke_dasharray=dash or None, **pen)
        case Label((x, y), text, size, colour, anchor, bold):
            font = {"font_size": f"{size:g}", "font_weight": "bold" if bold else None}
            label = _add(parent, "text", x=x, y=y, fill=colour, text_anchor=anchor, **font)
            label.text = printable(text)
        case Placed(picture, left, top, zoom):
            group = _add(parent, "g", transform=f"translate({left:g} {top:g}) scale({zoom:g})")
            for inner in picture.shapes:
                _add_shape(group, inner)


def _paint(fill: str | None, stroke: str | None, thickness: float) -> dict[str, str | float | None]:
    return {"fill": fill or "none", "stroke": stroke, "stroke_width": thickness if stroke else None}


def _spelled(points: Sequence[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)
