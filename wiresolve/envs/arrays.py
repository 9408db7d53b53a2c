"""Observations, masks and screens, as the arrays that learning libraries take."""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import accumulate, chain
from operator import index
from pathlib import Path
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont, ImageOps
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from wiresolve.common.errors import InputError, needing_extra
from wiresolve.common.limits import within

Fields: TypeAlias = Mapping[str, Sequence[int]]
Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]

RENDER_MODES = ["ansi", "rgb_array"]
SIZE = (800, 512)  # of every frame, as a video needs
CELL_WIDTH, CELL_HEIGHT = 12, 23  # at which the font's box-drawing characters join
_FONT_SIZE = 20


def flattened(fields: Fields) -> Observation:
    return np.fromiter(chain.from_iterable(fields.values()), np.float32)


def places(fields: Fields) -> dict[str, slice]:
    """Where each field lies in the flat observation."""
    ends = list(accumulate(map(len, fields.values()), initial=0))
    return dict(zip(fields, map(slice, ends, ends[1:]), strict=True))


def mask(actions: Sequence[str], legal: Container[str]) -> Mask:
    return np.fromiter(map(legal.__contains__, actions), np.int8)


def name_of(action: SupportsIndex, actions: Sequence[str]) -> str:
    return actions[within("an action", index(action), 0, len(actions) - 1)]


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise InputError(f"the render mode is 'ansi', 'rgb_array' or None, not {mode!r:.40}")
    return mode


def frame(screen: Text) -> NDArray[np.uint8]:
    """The text in its colours, shrunk if it does not fit."""
    console, lines = Console(), screen.split()
    width = CELL_WIDTH * (2 + max(map(len, lines)))
    size = max(SIZE[0], width), max(SIZE[1], CELL_HEIGHT * (2 + len(lines)))
    picture = Image.new("RGB", size, MONOKAI.background_color)
    for row, line in enumerate(lines, 1):
        for column, char in enumerate(line.plain):
            style = line.get_style_at_offset(console, column).color
            colour = style.get_truecolor(MONOKAI) if style else MONOKAI.foreground_color
            picture.paste(colour, (CELL_WIDTH * (column + 1), CELL_HEIGHT * row), _glyph(char))
    return np.array(ImageOps.pad(picture, SIZE, color=MONOKAI.background_color, centering=(0, 0)))


@cache
def _glyph(char: str) -> Image.Image:
    with needing_extra("envs", "a picture"):
        from matplotlib import get_data_path  # for its font, which has the suits and the wires

    font = ImageFont.truetype(Path(get_data_path(), "fonts/ttf/DejaVuSansMono.ttf"), _FONT_SIZE)
    mask = Image.new("L", (CELL_WIDTH, CELL_HEIGHT))
    ImageDraw.Draw(mask).text((0, 0), char, fill=255, font=font)
    return mask
