"""Simon Tatham's Tracks, the peer of our logic puzzles: running it, and reading its IDs."""

import re
import shutil
import subprocess

from wiresolve import Board
from wiresolve.logic import Clues, LaidWire, LogicPuzzle

PROGRAM = shutil.which("sgt-tracks") or shutil.which("sgt-tracks", path="/usr/games")
LEVELS = {"easy": "e", "tricky": "t", "hard": "h"}

_BITS = {"N": 2, "E": 1, "S": 8, "W": 4}


def generate_ids(side: int, level: str, count: int, seed: int = 1) -> list[str]:
    command = [str(PROGRAM), "--generate", str(count), f"{side}x{side}d{LEVELS[level]}#{seed}"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def as_logic_puzzle(tracks_id: str) -> LogicPuzzle:
    """The same puzzle, with no hand.

    A track enters on the left and leaves at the bottom. So one more column and one more row, all
    obstacles but for our two terminals, make it a route.
    """
    size, description = tracks_id.split(":")
    width, height = map(int, size.split("x"))
    tiles, *meters = description.split(",")
    columns, rows = meters[:width], meters[width:]
    start = 1, next(y for y, meter in enumerate(rows, 1) if "S" in meter)
    end = next(x for x, meter in enumerate(columns, 2) if "S" in meter), height + 1
    frame = {(1, y) for y in range(1, height + 2)} | {(x, height + 1) for x in range(1, width + 2)}
    cells = re.sub("[a-z]", lambda gap: "0" * (ord(gap[0]) - ord("a") + 1), tiles)
    laid = tuple(
        LaidWire((at % width + 2, at // width + 1), _ports(int(tile, 16)))
        for at, tile in enumerate(cells)
        if tile != "0"
    )
    clues = Clues((), laid, (*map(_cells, rows), None), (None, *map(_cells, columns)))
    board = Board(width + 1, height + 1, start, end, frozenset(frame - {start, end}))
    return LogicPuzzle(board, None, clues)


def _ports(bits: int) -> str:
    return "".join(side for side, bit in _BITS.items() if bits & bit)


def _cells(meter: str) -> int:
    """The line that holds a terminal has one more cell."""
    return int(meter.lstrip("S")) + meter.startswith("S")
