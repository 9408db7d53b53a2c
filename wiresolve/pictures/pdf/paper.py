"""Sizes of paper, and the margins of a bound book. Lengths are in points."""

import re
from bisect import bisect_left

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted

INCH = 72
MM = INCH / 25.4
PAPERS = {"a4": (595.28, 841.89), "a5": (419.53, 595.28), "letter": (612.0, 792.0)}
SHORTEST_SIDE, LONGEST_SIDE = 4, 40  # inches

# The two side margins always add up to this, so a page can be set before the pages are counted.
SIDE_MARGINS = 1.25 * INCH
THINNEST_INSIDE, THICKER_BY = 11 / 16 * INCH, INCH / 16
THICKER_AFTER = 150, 300, 500, 700  # pages

_SIDE = r'([0-9]{1,9}(?:[.,][0-9]{1,9})?) *(?:"|in|inch|inches)?'
_TRIM = re.compile(rf"{_SIDE} *(?:[x*\u00d7]|by) *{_SIDE}")


def paper_size(paper: str) -> tuple[float, float]:
    """The width and height of a named paper, or of a trim in inches such as `6x9`."""
    name = str(paper).strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if not (trim := _TRIM.fullmatch(name)):
        raise InputError(
            "the paper is a5, a4 or letter, or a width and height in inches such as 6x9, "
            f"not {quoted(str(paper))}"
        )
    width, height = (float(side.replace(",", ".")) for side in trim.groups())
    if min(width, height) < SHORTEST_SIDE or max(width, height) > LONGEST_SIDE:
        raise InputError(
            f"the paper's sides are in inches, from {SHORTEST_SIDE} to {LONGEST_SIDE}, "
            f"not {width:g} and {height:g}"
        )
    return width * INCH, height * INCH


def inside_margin(pages: int) -> float:
    """A thicker book opens less flat, so more of each page is lost in its spine."""
    return THINNEST_INSIDE + THICKER_BY * bisect_left(THICKER_AFTER, pages)
