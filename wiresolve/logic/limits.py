"""The stated limits of logic puzzles."""

from wiresolve.common.errors import InputError

MAX_SIDE = 40  # of a puzzle to solve
SMALLEST_MADE, LARGEST_MADE = 4, 20  # the sides of a puzzle to generate
MAX_COUNT = 10_000_000  # puzzles in a set
VERSION = 2  # the newest of the file and the ID


def check_version(number: str) -> None:
    if not 1 <= int(number) <= VERSION:
        raise InputError(
            f"this logic puzzle is in version {number} of the format, "
            f"and this wiresolve reads only versions 1 to {VERSION}"
        )


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise InputError(
            f"a {width}x{height} board is past the limit of {MAX_SIDE} a side for logic puzzles"
        )
