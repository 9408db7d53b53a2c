"""A logic puzzle as a JSON object: its `board`, `hand`, `clues` and `title`, or its `id`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import convert
from wiresolve.grid.board import Board
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve.grid.stray_keys import warn_of_stray_keys
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.formats.contents import Contents
from wiresolve.logic.formats.edge_ends import ends_at_edge
from wiresolve.logic.formats.hands import hand_to_dict, read_hand
from wiresolve.logic.formats.ids import read_id


def write_json(puzzle: Contents) -> dict[str, Any]:
    hand = None if puzzle.hand is None else hand_to_dict(puzzle.hand, puzzle.endless)
    data = {"board": str(puzzle.board), "hand": hand, "clues": puzzle.clues.to_dict()}
    return data | {"title": puzzle.title} if puzzle.title else data


def read_json(data: Mapping[str, Any]) -> Contents:
    keys = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}
    title = keys["title"] if isinstance(keys.get("title"), str) else ""
    if "board" not in keys and isinstance(keys.get("id"), str):
        warn_of_stray_keys(keys, read=("id", "title"))
        with located("id"):
            return read_id(keys["id"])._replace(title=title)
    warn_of_stray_keys(keys, read=("board", "hand", "clues", "id", "title"))
    with located("hand"):
        hand, endless = read_hand(keys.get("hand"))
    with located("clues"):
        clues = Clues() if keys.get("clues") is None else Clues.from_dict(keys["clues"])
    with located("board"):
        board, clues = _read_board(keys.get("board"), clues)
    return Contents(board, hand, endless, clues, title)


def _read_board(written: object, clues: Clues) -> tuple[Board, Clues]:
    if written is None:
        raise InputError("it is missing")
    rows = convert(written, str) if not isinstance(written, list) else convert(written, list[str])
    text = rows if isinstance(rows, str) else "\n".join(rows)
    if is_logic_text(text):
        raise InputError('it holds only . # S and E; houses, wire and meters go under "clues"')
    if re.fullmatch(r"[.#/\n]+", text):
        laid = {cell: ports.upper() for cell, ports in clues.laid}
        marked, laid = ends_at_edge(re.findall("[.#]+", text), laid)
        text = "/".join(marked)
        clues = replace(clues, laid=tuple(map(LaidWire._make, laid.items())))
    return Board.parse(text), clues
