"""The stated limits on input, and the clock that searches run against."""

import math
import re
from time import monotonic

from wiresolve.common.errors import InputError, LimitError
from wiresolve.common.text import quoted

MAX_SIDE = 200
MAX_PARTS = 1_000_000  # of each kind
MAX_ENDS = 8
MAX_SHAPES = 20
MAX_SHAPE_SIDE = 4
MAX_PRICE = 1000
MAX_FILE_BYTES = 16_000_000
MAX_LINE_BYTES = 1_000_000
MAX_NESTING = 100  # levels of JSON
MAX_NAME_LENGTH = 200
MAX_BOOKLET = 2000  # puzzles
MAX_GAMES = 10**12
MAX_VARIANTS = 50
MAX_WORKERS = 256
DEFAULT_TIME_LIMIT = 60.0


def within(name: str, value: int, low: int, high: int | None = None) -> int:
    """The value, if it is a whole number in range."""
    whole = isinstance(value, int) and not isinstance(value, bool)
    if not whole or value < low or (high is not None and value > high):
        allowed = (
            f"of {low:,} or more" if high is None else f"from {low:,} to the limit of {high:,}"
        )
        raise InputError(f"{name} must be a whole number {allowed}, not {value!r}")
    return value


def read_size(text: str) -> tuple[int, int]:
    """The width and height of a size as it is typed."""
    sides = re.fullmatch(r"([0-9]{1,9})(?: *(?:[x*,\u00d7]|by) *([0-9]{1,9}))?", text.strip(), re.I)
    if not sides:
        raise InputError(f"a size is a side such as 6, or two such as 8x5, not {quoted(text)}")
    return int(sides[1]), int(sides[2] or sides[1])


def check_title(title: str) -> None:
    if len(title) > MAX_NAME_LENGTH:
        raise InputError(f"the title is longer than the limit of {MAX_NAME_LENGTH} characters")


class Deadline:
    """A time limit that has started to run. None seconds is no limit."""

    __slots__ = ("_ends", "seconds")

    def __init__(self, seconds: float | None) -> None:
        if seconds is not None and not seconds >= 0:
            raise InputError(f"the time limit must be 0 or more seconds, not {seconds}")
        self.seconds = math.inf if seconds is None else seconds
        self.restart()

    def restart(self) -> None:
        self._ends = monotonic() + self.seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._ends - monotonic())

    def check(self) -> None:
        """Raise LimitError once time is up.

        Kernels call this every few thousand steps. Being interpreted, it is also where Python
        gets to notice Ctrl-C.
        """
        if monotonic() >= self._ends:
            raise self.error()

    def error(self) -> LimitError:
        return LimitError(f"the time limit of {self.seconds:g} s ran out")
