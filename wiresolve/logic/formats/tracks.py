"""The game IDs and save files of Tracks, from Simon Tatham's Portable Puzzle Collection.

An ID is `WxH:tiles,columns,rows`. In the tiles, a small letter skips 1 to 26 cells and a hex digit
is laid track. The meters follow, with an S before those of the row where the track enters on the
left and of the column where it leaves at the bottom.
"""

import re
from urllib.parse import unquote

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import Cell, beside
from wiresolve.grid.logic_signs import AROUND_AN_ID
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.formats import Contents
from wiresolve.logic.limits import check_size

_ID = re.compile(r"\b([0-9]{1,3})x([0-9]{1,3})[a-z]*:([0-9A-Fa-z]+)((?:,S?[0-9]{1,3})+)(?:$|[&#])")
_BITS = {"N": 2, "E": 1, "S": 8, "W": 4}
_SAVED_LINE = re.compile(r"([A-Z]{4,8}) *:[0-9]+:([^\r\n]*)")
# T lays track and N rules it out; a small letter undoes that. S is the cell, UDLR its sides.
_MOVE = re.compile(r"([TtNn])([SUDLR])([0-9]{1,3}),([0-9]{1,3})")
_SIDES = dict(zip("URDL", "NESW", strict=True))


def read_tracks_id(text: str) -> Contents:
    """Read a game ID, or a link that holds one."""
    word = unquote(unquote("".join(text.split()).strip(AROUND_AN_ID)))  # a link in a link
    if re.search("[0-9]x[0-9]+d[eth]o?#", word):
        raise InputError(
            "this is a random seed of Tracks, which only Tracks can turn into a puzzle: "
            "copy the game ID, which has a colon, from its Game menu under Specific"
        )
    if not (fields := _ID.search(word[:10_000])):
        raise _damaged("it is not the size, a colon, the tiles and the meters")
    width, height = int(fields[1]), int(fields[2])
    check_size(width, height)
    meters = fields[4].split(",")[1:]
    if len(meters) != width + height:
        raise _damaged(f"it has {len(meters)} meters, and not {width + height}")
    marked = [at for at, meter in enumerate(meters, 1) if meter.startswith("S")]
    if len(marked) != 2 or not marked[0] <= width < marked[1]:
        raise _damaged("it needs an S before the meter of one column, and of one row")
    start, end = (1, marked[1] - width), (marked[0], height)
    laid = _laid(fields[3], width, height)
    for cell, way_out in ((start, "W"), (end, "S")):
        if cell in laid and way_out not in laid[cell]:
            raise _damaged(f"the track at {cell} does not lead off the board")
        if cell in laid:
            laid[cell] = laid[cell].replace(way_out, "")
    counts = tuple(int(meter.lstrip("S")) for meter in meters)
    clues = Clues((), tuple(map(LaidWire._make, laid.items())), counts[width:], counts[:width])
    return Contents(Board(width, height, start, end), None, frozenset(), clues)


def _laid(tiles: str, width: int, height: int) -> dict[Cell, str]:
    cells = re.sub("[a-z]", lambda gap: "0" * (ord(gap[0]) - ord("a") + 1), tiles)
    if len(cells) != width * height:
        raise _damaged(f"it has {len(cells):,} cells, and not {width}x{height}")
    return {
        (at % width + 1, at // width + 1): "".join(s for s in _BITS if int(tile, 16) & _BITS[s])
        for at, tile in enumerate(cells)
        if tile != "0"
    }


def _damaged(cause: str) -> InputError:
    return InputError(f"this Tracks ID is damaged or cut short: {cause}")


def read_tracks_save(text: str) -> Contents:
    """The puzzle of a save file. `saved_marks` has the player's moves."""
    saved = dict(_SAVED_LINE.findall(text))
    if "Tracks" not in (game := saved.get("GAME", "")):
        raise InputError(f"this is a saved game of {quoted(game)}, and not of Tracks")
    return read_tracks_id(f"{saved.get('CPARAMS', '').strip()}:{saved.get('DESC', '')}")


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
