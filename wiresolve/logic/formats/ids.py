"""A whole puzzle in one word: our ID, and the game ID of Simon Tatham's Tracks with its save file.

docs/formats.md has our fields. The cells come last and must fill the board, so an ID that was cut
short is never read as another puzzle.

Tracks writes `WxH:tiles,columns,rows`. In the tiles, a small letter skips 1 to 26 cells and a hex
digit is laid track. An S marks the meters of the row where the track enters on the left, and of the
column where it leaves at the bottom.
"""

import re
from functools import lru_cache
from urllib.parse import unquote

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.grid.logic_signs import AROUND_AN_ID, ID_START
from wiresolve.grid.parts import LETTERS, Part
from wiresolve.logic.clues import Clues, LaidWire, Meters
from wiresolve.logic.formats import Contents
from wiresolve.logic.formats.hands import kinds_held, read_hand
from wiresolve.logic.limits import check_size, check_version

_WIRE_LETTERS = {"NS": "I", "EW": "Z", "NE": "L", "NW": "J", "ES": "F", "SW": "T"}
_WIRE_PORTS = {letter: ports for ports, letter in _WIRE_LETTERS.items()}
_FREE_RUN = re.compile(r"\.+")
_ID = re.compile(
    r"LOGIC[12]-([0-9]{1,3})X([0-9]{1,3})-(ANY|NONE|(?:(?:[0-9]{1,7}|N)[SCTXD]){1,5})"
    r"-([0-9X.]{1,200})-([0-9X.]{1,200})(?:-([NESWX]{2}))?-([0-9SEBHIZLJFT]{1,4000})"
)
_TRACKS_ID = re.compile(r"(?a)\b(\d{1,3})x(\d{1,3})[a-z]*:([\dA-Fa-z]+)((?:,S?\d{1,3})+)(?:$|[&#])")
_TRACK_BITS = {"N": 2, "E": 1, "S": 8, "W": 4}
_SAVED_LINE = re.compile(r"([A-Z]{4,8}) *:[0-9]+:([^\r\n]*)")
# T lays track and N rules it out; a small letter undoes that. S is the cell, UDLR its sides.
_MOVE = re.compile(r"([TtNn])([SUDLR])([0-9]{1,3}),([0-9]{1,3})")
_SIDES = dict(zip("URDL", "NESW", strict=True))


def write_id(puzzle: Contents) -> str:
    board, clues, version = puzzle.board, puzzle.clues, puzzle.version
    marks, laid = list(str(board).replace("/", "").replace("#", "B")), dict(clues.laid)
    ends = laid.pop(board.start, "x") + laid.pop(board.end, "x")
    for (x, y), sign in (dict.fromkeys(clues.houses, "H") | laid).items():
        marks[(y - 1) * board.width + x - 1] = _WIRE_LETTERS.get(sign, sign)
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


@lru_cache(maxsize=1024)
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
            return _read_tracks_id(text)
        check_version(start[1])
    fields = _ID.fullmatch("".join(text.split()).strip(AROUND_AN_ID).upper())
    # Without this, a version 2 ID that was cut after its ends could pass for a board of two cells.
    if not fields or fields[0].startswith("LOGIC2") != bool(fields[6]):
        raise _damaged("it is not the size, hand, row meters, column meters and cells")
    width, height = int(fields[1]), int(fields[2])
    hand, rows, columns, ends, runs = fields.groups("XX")[2:]
    marks = re.sub(r"[0-9]{1,4}", lambda run: "." * int(run[0]), runs)
    cells = _by_cell(marks, width, height)
    if marks.count("S") != 1 or marks.count("E") != 1:
        raise _damaged("it needs one start and one end")
    where = {mark: cell for cell, mark in cells}
    obstacles = frozenset(cell for cell, mark in cells if mark == "B")
    laid = [LaidWire(cell, _WIRE_PORTS[mark]) for cell, mark in cells if mark in _WIRE_PORTS]
    laid += [LaidWire(where[at], side) for at, side in zip("SE", ends, strict=True) if side != "X"]
    houses = tuple(cell for cell, mark in cells if mark == "H")
    clues = Clues(houses, tuple(laid), _read_meters(rows), _read_meters(columns))
    words = re.sub(r"([0-9]+|N)([SCTXD])", lambda term: f"{term[1]} {term[2]},", hand)
    parts, endless = read_hand(words.replace("N ", "any "))
    return Contents(Board(width, height, where["S"], where["E"], obstacles), parts, endless, clues)


def _by_cell(marks: str, width: int, height: int) -> list[tuple[Cell, str]]:
    check_size(width, height)
    if len(marks) != width * height:
        raise _damaged(f"it has {len(marks):,} cells, and not {width}x{height}")
    return [((at % width + 1, at // width + 1), mark) for at, mark in enumerate(marks)]


def _read_meters(text: str) -> Meters:
    return tuple(None if word == "X" else int(word) for word in re.findall(r"X|[0-9]+", text))


def _damaged(cause: str) -> InputError:
    return InputError(f"this ID is damaged or cut short: {cause}")


def _read_tracks_id(text: str) -> Contents:
    """Read a game ID, or a link that holds one."""
    word = unquote(unquote("".join(text.split()).strip(AROUND_AN_ID)))  # a link in a link
    if re.search("[0-9]x[0-9]+d[eth]o?#", word):
        raise InputError(
            "this is a random seed of Tracks, which only Tracks can turn into a puzzle: "
            "copy the game ID, which has a colon, from its Game menu under Specific"
        )
    if not (fields := _TRACKS_ID.search(word[:10_000])):
        raise _damaged("it is not the size, a colon, the tiles and the meters")
    width, height = int(fields[1]), int(fields[2])
    tiles = re.sub("[a-z]", lambda gap: "0" * (ord(gap[0]) - ord("a") + 1), fields[3])
    laid = {
        cell: "".join(side for side, bit in _TRACK_BITS.items() if int(tile, 16) & bit)
        for cell, tile in _by_cell(tiles, width, height)
        if tile != "0"
    }
    meters = fields[4].split(",")[1:]
    if len(meters) != width + height:
        raise _damaged(f"it has {len(meters)} meters, and not {width + height}")
    marked = [at for at, meter in enumerate(meters, 1) if meter.startswith("S")]
    if len(marked) != 2 or not marked[0] <= width < marked[1]:
        raise _damaged("it needs an S before the meter of one column, and of one row")
    start, end = (1, marked[1] - width), (marked[0], height)
    for cell, way_out in ((start, "W"), (end, "S")):
        if way_out not in laid.get(cell, way_out):
            raise _damaged(f"the track at {cell} does not lead off the board")
        if cell in laid:
            laid[cell] = laid[cell].replace(way_out, "")
    counts = tuple(int(meter.lstrip("S")) for meter in meters)
    clues = Clues((), tuple(map(LaidWire._make, laid.items())), counts[width:], counts[:width])
    return Contents(Board(width, height, start, end), None, frozenset(), clues)


def read_tracks_save(text: str) -> Contents:
    """The puzzle of a save file. `saved_marks` has the player's moves."""
    saved = dict(_SAVED_LINE.findall(text))
    if "Tracks" not in (game := saved.get("GAME", "")):
        raise InputError(f"this is a saved game of {quoted(game)}, and not of Tracks")
    return _read_tracks_id(f"{saved.get('CPARAMS', '').strip()}:{saved.get('DESC', '')}")


def saved_marks(text: str, board: Board) -> dict[tuple[Cell, ...], bool]:
    """Whether each cell and link that the player marked in a save file is on the route."""
    lines = _SAVED_LINE.findall(text)
    moves = [(key, move) for key, move in lines if key in ("MOVE", "SOLVE", "RESTART")]
    if position := re.search(r"STATEPOS:[0-9]+:([0-9]{1,9})", text):
        moves = moves[: int(position[1]) - 1]  # the later ones were undone
    marks: dict[tuple[Cell, ...], bool] = {}
    for key, move in moves:
        if key == "RESTART":
            marks.clear()
        for verb, side, x, y in _MOVE.findall(move):
            cell, wire = (int(x) + 1, int(y) + 1), verb in "Tt"
            cells = (cell,) if side == "S" else tuple(sorted((cell, beside(cell, _SIDES[side]))))
            if verb.isupper():
                marks[cells] = wire
            elif marks.get(cells) == wire:
                del marks[cells]
    return {cells: wire for cells, wire in marks.items() if all(map(board.is_free, cells))}
