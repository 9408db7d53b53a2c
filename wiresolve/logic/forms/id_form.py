"""A whole puzzle in one word that is safe in a shell and a URL.

`logic1-4x3-2s3c-3xx-x1xx-5B1H1SL1E` is the version, the size, the hand, the row meters, the column
meters and the cells. A meter that is not shown is x, and a dot parts two that are. The cells are in
reading order, with a number for a run of free ones. They come last and must fill the board, so an
ID that was cut short is never read as another puzzle.
"""

import re

from wiresolve.common.errors import InputError
from wiresolve.logic.clues import Clues, LaidWire, Meters
from wiresolve.logic.limits import VERSION, check_size, check_version
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.logic_signs import ID_START
from wiresolve.puzzle.parts import LETTERS

_WIRE_LETTERS = {"NS": "I", "EW": "Z", "NE": "L", "NW": "J", "ES": "F", "SW": "T"}
_WIRE_PORTS = {letter: ports for ports, letter in _WIRE_LETTERS.items()}
_FREE_RUN = re.compile(r"\.+")
_ID = re.compile(
    r"LOGIC1-([0-9]{1,3})X([0-9]{1,3})-(ANY|NONE|(?:[0-9]{1,7}[SCTXD]){1,5})"
    r"-([0-9X.]{1,200})-([0-9X.]{1,200})-([0-9SEBHIZLJFT]{1,4000})"
)


def write_id(board: Board, hand: Hand | None, clues: Clues) -> str:
    marks = list(str(board).replace("/", "").replace("#", "B"))
    for x, y in clues.houses:
        marks[(y - 1) * board.width + x - 1] = "H"
    for (x, y), ports in clues.laid:
        marks[(y - 1) * board.width + x - 1] = _WIRE_LETTERS[ports]
    cells = _FREE_RUN.sub(lambda run: str(len(run[0])), "".join(marks))
    size, meters = f"{board.width}x{board.height}", map(_spell_meters, (clues.rows, clues.columns))
    return "-".join([f"logic{VERSION}", size, _spell_hand(hand), *meters, cells])


def _spell_hand(hand: Hand | None) -> str:
    if hand is None:
        return "any"
    held = [f"{hand[part]}{letter.lower()}" for part, letter in LETTERS.items() if hand[part]]
    return "".join(held) or "none"


def _spell_meters(meters: Meters) -> str:
    dotted = ".".join(["x" if meter is None else str(meter) for meter in meters])
    return dotted.replace(".x", "x").replace("x.", "x")


def read_id(text: str) -> tuple[Board, Hand | None, Clues]:
    if start := ID_START.match(text):
        check_version(start[1])
    if not (fields := _ID.fullmatch("".join(text.split()).strip("\"'").upper())):
        raise _damaged("it is not the size, hand, row meters, column meters and cells")
    width, height, hand, rows, columns, runs = int(fields[1]), int(fields[2]), *fields.groups()[2:]
    check_size(width, height)
    marks = re.sub(r"[0-9]{1,4}", lambda run: "." * int(run[0]), runs)
    if len(marks) != width * height:
        raise _damaged(f"it has {len(marks):,} cells, and not {width}x{height}")
    if marks.count("S") != 1 or marks.count("E") != 1:
        raise _damaged("it needs one start and one end")
    cells = [((at % width + 1, at // width + 1), mark) for at, mark in enumerate(marks)]
    where = {mark: cell for cell, mark in cells}
    obstacles = frozenset(cell for cell, mark in cells if mark == "B")
    clues = Clues(
        tuple(cell for cell, mark in cells if mark == "H"),
        tuple(LaidWire(cell, _WIRE_PORTS[mark]) for cell, mark in cells if mark in _WIRE_PORTS),
        _read_meters(rows),
        _read_meters(columns),
    )
    parts = None if hand == "ANY" else Hand.parse(re.sub(r"(?<=\D)(?=\d)", ",", hand))
    return Board(width, height, where["S"], where["E"], obstacles), parts, clues


def _read_meters(text: str) -> Meters:
    return tuple(None if word == "X" else int(word) for word in re.findall(r"X|[0-9]+", text))


def _damaged(cause: str) -> InputError:
    return InputError(f"this ID is damaged or cut short: {cause}")
