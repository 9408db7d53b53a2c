"""A logic puzzle as a JSON object: its `board`, `hand`, `clues` and `title`, or its `id`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import convert
from wiresolve.common.text import quoted
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.logic_signs import CLUE_KEYS, ID_START, is_logic_text
from wiresolve.logic.clues import Clues, ends_at_edge, fitted
from wiresolve.logic.formats import Contents
from wiresolve.logic.formats.hands import kinds_held, read_hand
from wiresolve.logic.formats.ids import read_id, write_id

_KNOWN_KEYS = {"board", "hand", "clues", "id", "title", "route", "answer", "problems"}
# Our own results have lists: those of `logic solve` and `logic review`, and of the plain `solve`.
_LOGIC_RESULT, _PLAIN_RESULT = {"status", "level", "route"}, {"status", "optimal", "placements"}
_HINTS_AT_PARTS = re.compile(r"(?i:strai|curv|doubl|-way)|[0-9][SCTXD]\b")


def write_json(puzzle: Contents) -> dict[str, Any]:
    kinds = kinds_held(puzzle.hand or Hand(), puzzle.endless).items()
    hand = None if puzzle.hand is None else {part.value: count or "any" for part, count in kinds}
    data = {"board": str(puzzle.board), "hand": hand, "clues": puzzle.clues.to_dict()}
    return data | {"title": puzzle.title} if puzzle.title else data


def read_json(data: Mapping[str, Any]) -> Contents:
    keys = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}
    for key in sorted(keys.keys() - _KNOWN_KEYS):
        _refuse_a_lost_clue(key, keys)
    title = keys["title"] if isinstance(keys.get("title"), str) else ""
    with located("hand"):
        hand, endless = read_hand(keys.get("hand"))
    with located("clues"):
        clues = Clues() if keys.get("clues") is None else Clues.from_dict(keys["clues"])
    word, has_board = keys.get("id"), keys.get("board") is not None
    if isinstance(word, str) and not has_board:
        with located("id"):
            named = read_id(word)
        board = named.board
    else:
        with located("board"):
            board, clues = _board(keys, clues)
        named = Contents(board, hand, endless, fitted(clues, board), title)
        if not isinstance(word, str) or word == write_id(named):
            return named
        # Beside a board, an id may be the user's own.
        with located("id") if _is_meant_as_id(word) else suppress(InputError):
            named = read_id(word)
    for key, is_stated, agrees in (
        ("board", has_board, board == named.board),
        ("hand", hand is not None, (hand, endless) == (named.hand, named.endless)),
        ("clues", keys.get("clues"), fitted(clues, board) == fitted(named.clues, named.board)),
    ):
        if not agrees and (is_stated or (has_board and key in keys)):
            raise InputError(f'"{key}" contradicts "id", which is a whole puzzle: take one out')
    return named._replace(title=title)


def _refuse_a_lost_clue(key: str, keys: dict[str, Any]) -> None:
    """An unknown key is the user's own, unless a hand or a clue may have gone astray under it."""
    value, clues = keys[key], keys.get("clues")
    if keys.get("hand") is None and value and _is_meant_as_hand(key, value):
        raise InputError(f'the key {quoted(key)} is not read: a hand goes under "hand"')
    if key in ("shapes", "prices") and isinstance(value, dict) and value:
        raise InputError(f"\"{key}\" is for plain puzzles, which 'wiresolve solve' reads")
    result = _LOGIC_RESULT if _is_meant_as_id(keys.get("id")) else _PLAIN_RESULT
    is_box = isinstance(value, list | tuple | dict) and not keys.keys() >= result
    is_a_clue = key in CLUE_KEYS and (is_box or isinstance(value, str))
    if (clues is None and is_box) or (is_a_clue and clues != {}):
        raise InputError(
            f'the key {quoted(key)} is not read: clues go inside "clues", as houses, laid, rows '
            'and columns. If there are none, "clues": {} marks such keys as your own'
        )


def _is_meant_as_id(word: object) -> bool:
    return isinstance(word, str) and bool(ID_START.match(word)) and word.count("-") > 3


def _is_meant_as_hand(key: str, value: object) -> bool:
    """A near miss of the name that holds a hand, so not "band": "Queen"."""
    if key == "hands":
        return not isinstance(value, int)
    if re.search("hand|^parts$", key) or get_close_matches(key[:20], ["hand"], cutoff=0.7):
        with suppress(InputError):
            return bool(_HINTS_AT_PARTS.search(str(value))) or read_hand(value)[0] is not None
    return False


def _board(keys: dict[str, Any], clues: Clues) -> tuple[Board, Clues]:
    """The board, and the clues without any wire that leads off it to show an end."""
    if (rows := keys.get("board")) is None:
        raise InputError("it is missing")
    text = "\n".join(convert(rows, list[str])) if isinstance(rows, list) else convert(rows, str)
    if is_logic_text(text):
        raise InputError('it holds only . # S and E; houses, wire and meters go under "clues"')
    if re.fullmatch(r"[.#/\n]{1,50000}", text):
        marks = list(map(list, re.findall("[.#]+", text)))
        laid = ends_at_edge(marks, {cell: ports.upper() for cell, ports in clues.laid})
        text, clues = "/".join(map("".join, marks)), replace(clues, laid=laid)
    return Board.parse(text), clues
