"""What the logic commands are given: a puzzle, a player's marks, and the flags that they share."""

import os
import re
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from wiresolve import InputError
from wiresolve.common.errors import located
from wiresolve.common.files import convert, parse_json
from wiresolve.common.text import quoted
from wiresolve.grid.cells import read_steps
from wiresolve.grid.logic_signs import SAVE_START, is_logic_text
from wiresolve.logic import LogicPuzzle, Mark
from wiresolve.logic.formats.ids import saved_marks
from wiresolve.logic.steps import links_along
from wiresolve_cli import flags

_HELP = "A puzzle's file, ID or JSON, a game ID or save file of Tracks, or - for standard input."
# Rows in one word, JSON, or several lines: no mistyped name of a file.
_TYPED = re.compile(r"(?i)[-_.#NESWHX/ ,;:0-9\u2500-\u257f]*$|\s*(\{|\[\s*[{\"])|.*\n")
_PLACE = r"\(?\s*([0-9]{1,9})\s*[, ]\s*([0-9]{1,9})\s*\)?"

Puzzle = Annotated[str, typer.Argument(metavar="PUZZLE", help=_HELP)]
OptionalPuzzle = Annotated[str | None, typer.Argument(metavar="[PUZZLE]", help=_HELP)]
Svg = Annotated[Path | None, flags.output_file("Draw it.", "--svg")]


def read_puzzle(argument: str) -> LogicPuzzle:
    return read_position(argument)[0]


def read_position(argument: str) -> tuple[LogicPuzzle, list[Mark]]:
    """The puzzle and, if it is in a save file of Tracks, the marks that the player has made."""
    is_typed = argument != "-" and (_TYPED.match(argument) or is_logic_text(argument))
    if is_typed and not os.path.exists(argument):
        place, text = f"the puzzle {quoted(argument)}", argument
    else:
        place, text = "standard input" if argument == "-" else argument, flags.read_source(argument)
    with located(place):
        puzzle = LogicPuzzle.parse(text)
    marks = saved_marks(text, puzzle.board) if SAVE_START.match(text) else {}
    return puzzle, [Mark(cells, wire) for cells, wire in marks.items()]


def read_marks(
    puzzle: LogicPuzzle, begun: str | None, wire: list[str], empty: list[str], source: str | None
) -> list[Mark]:
    """The marks of --marks, --from, --wire and --empty, in that order."""
    marks = [] if source is None else _load_marks(source)
    if begun:
        with located("--from"):
            marks += links_along(puzzle.board.start, read_steps(begun, puzzle.board.start))
    for flag, texts in (("--wire", wire), ("--empty", empty)):
        with located(flag):
            marks += [mark for text in texts for mark in _typed_marks(text, flag == "--wire")]
    return marks


def _typed_marks(text: str, wire: bool) -> list[Mark]:
    """`3,4` is a cell, and `3,4-4,4-4,5` is links. Spaces or semicolons part several."""
    run = rf"{_PLACE}(?:\s*-\s*{_PLACE})*"
    if re.sub(run, "", text).strip(" ;,") or not text.strip():
        raise InputError(f"{quoted(text)} is not a cell such as 3,4 or a link such as 3,4-4,4")
    marks = []
    for match in re.finditer(run, text):
        cells = [(int(x), int(y)) for x, y in re.findall(_PLACE, match[0])]
        groups = list(pairwise(cells)) if len(cells) > 1 else [tuple(cells)]
        marks += [Mark(group, wire) for group in groups]
    return marks


def _load_marks(source: str) -> list[Mark]:
    text = flags.read_source(source)
    with located(source):
        data = parse_json(text)
        items = data.get("marks") if isinstance(data, dict) else data
        if not isinstance(items, list):
            raise InputError('it must be a list of marks such as {"cells": [[3, 4]], "wire": true}')
        return convert(items, list[Mark])
