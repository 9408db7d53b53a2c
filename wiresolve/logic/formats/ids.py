"""A whole puzzle in one word that is safe in a shell and a URL.

`logic1-4x3-2s3c-3xx-x1xx-5B1H1SL1E` is the version, the size, the hand, the row meters, the column
meters and the cells. A meter that is not shown is x, and a dot parts two that are. The cells are in
reading order, with a number for a run of free ones. They come last and must fill the board, so an
ID that was cut short is never read as another puzzle.

Version 2 writes n for the count of an endless kind of part, and before the cells has the sides of
the wire on the start and on the end, with x for none: `logic2-3x2-ns1c-xx-xxx-ex-S4E`.
"""

import re

from wiresolve.common.errors import InputError
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.logic_signs import AROUND_AN_ID, ID_START
from wiresolve.grid.parts import LETTERS, Part
from wiresolve.logic.clues import Clues, LaidWire, Meters
from wiresolve.logic.formats import Contents
from wiresolve.logic.formats.hands import kinds_held, read_hand
from wiresolve.logic.formats.tracks import read_tracks_id
from wiresolve.logic.limits import check_size, check_version

_WIRE_LETTERS = {"NS": "I", "EW": "Z", "NE": "L", "NW": "J", "ES": "F", "SW": "T"}
_WIRE_PORTS = {letter: ports for ports, letter in _WIRE_LETTERS.items()}
_FREE_RUN = re.compile(r"\.+")
_ID = re.compile(
    r"LOGIC[12]-([0-9]{1,3})X([0-9]{1,3})-(ANY|NONE|(?:(?:[0-9]{1,7}|N)[SCTXD]){1,5})"
    r"-([0-9X.]{1,200})-([0-9X.]{1,200})(?:-([NESWX]{2}))?-([0-9SEBHIZLJFT]{1,4000})"
)


def write_id(puzzle: Contents) -> str:
    board, clues, version = puzzle.board, puzzle.clues, puzzle.version
    marks, laid = list(str(board).replace("/", "").replace("#", "B")), dict(clues.laid)
    ends = laid.pop(board.start, "x") + laid.pop(board.end, "x")
    for x, y in clues.houses:
        marks[(y - 1) * board.width + x - 1] = "H"
    for (x, y), ports in laid.items():
        marks[(y - 1) * board.width + x - 1] = _WIRE_LETTERS[ports]
    fields = [
        f"logic{version}",
        f"{board.width}x{board.height}",
        _spell_hand(puzzle.hand, puzzle.endless),
        _spell_meters(clues.rows),
        _spell_meters(clues.columns),
        *([ends.lower()] if version > 1 else []),
        _FREE_RUN.sub(lambda run: str(len(run[0])), "".join(marks)),
    ]
    return "-".join(fields)


def _spell_hand(hand: Hand | None, endless: frozenset[Part]) -> str:
    if hand is None:
        return "any"
    kinds = kinds_held(hand, endless).items()
    return "".join([f"{count or 'n'}{LETTERS[part].lower()}" for part, count in kinds]) or "none"


def _spell_meters(meters: Meters) -> str:
    dotted = ".".join(["x" if meter is None else str(meter) for meter in meters])
    return dotted.replace(".x", "x").replace("x.", "x")


def read_id(text: str) -> Contents:
    """Read one of our IDs, or one of Tracks."""
    if start := ID_START.match(text):
        if start[1] is None:
            return read_tracks_id(text)
        check_version(start[1])
    fields = _ID.fullmatch("".join(text.split()).strip(AROUND_AN_ID).upper())
    # Without this, a version 2 ID that was cut after its ends could pass for a board of two cells.
    if not fields or fields[0].startswith("LOGIC2") != bool(fields[6]):
        raise _damaged("it is not the size, hand, row meters, column meters and cells")
    width, height = int(fields[1]), int(fields[2])
    hand, rows, columns, ends, runs = fields.groups("XX")[2:]
    check_size(width, height)
    marks = re.sub(r"[0-9]{1,4}", lambda run: "." * int(run[0]), runs)
    if len(marks) != width * height:
        raise _damaged(f"it has {len(marks):,} cells, and not {width}x{height}")
    if marks.count("S") != 1 or marks.count("E") != 1:
        raise _damaged("it needs one start and one end")
    cells = [((at % width + 1, at // width + 1), mark) for at, mark in enumerate(marks)]
    where = {mark: cell for cell, mark in cells}
    obstacles = frozenset(cell for cell, mark in cells if mark == "B")
    laid = [LaidWire(cell, _WIRE_PORTS[mark]) for cell, mark in cells if mark in _WIRE_PORTS]
    laid += [LaidWire(where[at], side) for at, side in zip("SE", ends, strict=True) if side != "X"]
    houses = tuple(cell for cell, mark in cells if mark == "H")
    clues = Clues(houses, tuple(laid), _read_meters(rows), _read_meters(columns))
    words = re.sub(r"([0-9]+|N)([SCTXD])", lambda term: f"{term[1]} {term[2]},", hand)
    parts, endless = read_hand(words.replace("N ", "any "))
    return Contents(Board(width, height, where["S"], where["E"], obstacles), parts, endless, clues)


def _read_meters(text: str) -> Meters:
    return tuple(None if word == "X" else int(word) for word in re.findall(r"X|[0-9]+", text))


def _damaged(cause: str) -> InputError:
    return InputError(f"this ID is damaged or cut short: {cause}")
