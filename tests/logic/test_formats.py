"""The file, the ID and the JSON."""

import json
import re
from pathlib import Path

import pytest

from tests.logic.reference import random_puzzle, random_reel_puzzle
from wiresolve import Board, Hand, InputError, Puzzle
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve.logic import Clues, LaidWire, LogicPuzzle

VERSION_1 = Path(__file__).with_name("version_1")  # these files must open for ever
LAID = {(2, 1): "ES", (3, 1): "EW", (4, 1): "SW", (2, 2): "NS", (1, 3): "NE", (2, 3): "NW"}
EVERY_KIND = LogicPuzzle(
    Board(4, 10, (1, 1), (4, 10), frozenset({(1, 2)})),
    Hand(1, 12, 3, 4, 5),
    Clues(
        ((3, 2),),
        tuple(LaidWire(*wire) for wire in LAID.items()),
        (4, None, 0, *[None] * 6, 3),
        (2, None, 10, 0),
    ),
)
CLEAN = "logic puzzle v1\n- 1 -\nS . H 3\n. # NS\n. . E\nhand: 1 straight, 1 curve\n"


@pytest.mark.parametrize("name", ["every_kind.txt", "every_kind.id"])
def test_version_1_opens(name):
    assert LogicPuzzle.load(VERSION_1 / name) == EVERY_KIND


def test_every_form_holds_the_whole_puzzle_and_no_plain_reader_takes_it():
    puzzles = [*map(random_puzzle, range(100)), *map(random_reel_puzzle, range(100))]
    for puzzle in [*puzzles, LogicPuzzle(Board.parse("SE"), Hand())]:
        assert re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9.-]*[A-Za-z0-9]", puzzle.id)
        for text in (str(puzzle), puzzle.id, json.dumps(puzzle.to_dict())):
            assert LogicPuzzle.parse(text) == puzzle
            with pytest.raises(InputError, match="logic"):
                Puzzle.parse(text)


@pytest.mark.parametrize("whole", [EVERY_KIND.id, "logic2-2x1-ns-x-xx-se-SE"])
def test_an_id_that_is_cut_short_is_never_another_puzzle(whole):
    assert LogicPuzzle.parse(whole).id == whole
    for length in range(len(whole)):
        with pytest.raises(InputError):
            LogicPuzzle.parse(whole[:length])


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.lower(),
        CLEAN.replace("logic puzzle v1\n", ""),
        "My puzzle\n" + CLEAN,
        CLEAN.replace("logic puzzle v1", "Level 1"),
        f"```\n{CLEAN}```",
        "-,1.0,-,\nS,.,H,3.0\n.,#,SN,\n.,.,E,\nhand: SC,,,",
        "\t?\t1\t?\n3\tS\t.\tH\n\t.\t#\t│\n\t.\t.\tE\nHand = S C",
        "\u2013 1 \u2013\nS.H 3\n.#║\n..E\nhand: S C",
    ],
)
def test_a_file_as_people_type_it_is_the_same_puzzle_and_no_plain_one(typed):
    assert LogicPuzzle.parse(typed) == LogicPuzzle.parse(CLEAN)
    assert is_logic_text(typed)


@pytest.mark.parametrize("text", ["S.E", "Logic puzzle\nS . E", "2 2\nS .\n. E", "Level 3\nS . E"])
def test_a_plain_file_is_not_taken_for_a_logic_one(text):
    assert not is_logic_text(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("- 1\nS . E", "line 1: the board has 3 columns but 2 column meters"),
        ("S . .\n. . E 4", "line 2: the meter of row 2 is 4, but the row has only 3 cells"),
        ("- 2 -\nS . E", "line 1: the meter of column 2 is 2, but the column has only 1 cell"),
        ("S . E -1", "line 1: the meter of row 1 must be 0 or more"),
        ("S . .\n. Q E", "line 2, cell 2: 'Q' is not a mark"),
        ("S . .\n. . .\n. E", "line 3: this row has 2 cells, but line 1 has 3"),
        ("S . .\n. . E\n1 1 1", "line 3: column meters go above the board"),
        ("- 1 -\nS,,E", "line 2: a cell is empty"),
        ("S,H,.,\n,.,.,E", "line 2: a cell is empty"),
        ("S - -\n- # -\n- - E", "line 1, cell 2: '-' is not a mark. With spaces between them"),
        ("- - -\nS H E", "line 1, cell 1: '-' is not a mark"),
        ("S _\n_ E", "line 1, cell 2: '_' is not a mark"),
        ("S . .\n- - -\n. . E", "line 2, cell 1: '-' is not a mark"),
        ("S . E\nAnswer: EE", "line 2: 'Answer: EE' is not a row"),
        ("S . E\nE . .", "line 2: a second end"),
        ("S . E\nhand: 2 corves", "line 2: there is no part"),
        ("logic puzzle v3\nS E", "version 3"),
        ("logic3-2x1-any-x-xx-SE", "version 3"),
        ("S" + "." * 40 + "E", "past the limit of 40 a side"),
        ("", "it has no rows"),
    ],
)
def test_bad_text_gets_its_place_and_its_cause(text, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        LogicPuzzle.parse(text)


@pytest.mark.parametrize(
    ("clues", "complaint"),
    [
        ({"houses": [[4, 1]]}, "the house at (4, 1) is off the 3x2 board"),
        ({"houses": [[2, 1]]}, "the house at (2, 1) is on an obstacle"),
        ({"houses": [[1, 1]]}, "the house at (1, 1) is on the start"),
        ({"laid": [{"cell": [0, 2], "ports": "NE"}]}, "the laid wire at (0, 2) is off the"),
        ({"laid": [{"cell": [1, 2], "ports": "NN"}]}, "two different sides"),
        ({"laid": [{"cell": [1, 2], "ports": p} for p in ("NE", "NS")]}, "laid twice at (1, 2)"),
        ({"house": [[2, 2]]}, "there is no clue 'house'; did you mean houses?"),
        ({"rows": [1]}, "the board has 2 rows but 1 row meter"),
        ({"columns": [1, 3, None]}, "the meter of column 2 is 3"),
        ({"rows": [True, 1]}, "clues: rows: Expected `int | null`"),
    ],
)
def test_a_bad_clue_gets_its_place_and_its_cause(clues, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        LogicPuzzle.from_dict({"board": "S#./..E", "hand": None, "clues": clues})


@pytest.mark.parametrize(
    "text",
    ["Level 1\nS..\n.#.\n..E", "No. 7\n3 3\nS..\n.#.\n..G", "S  \n # \n  E", "S,,\n,#,\n,,E"],
)
def test_a_plain_file_is_a_puzzle_with_no_clue(text):
    logic, plain = LogicPuzzle.parse(text), Puzzle.parse(text)
    assert (logic, logic.title) == (LogicPuzzle(Board.parse("S../.#./..E")), plain.title)


@pytest.mark.parametrize("before", ["```json", "// exported"])
def test_json_with_a_line_before_it_is_refused_for_that(before):
    with pytest.raises(InputError, match="line 2: JSON begins here"):
        LogicPuzzle.parse(before + '\n{"board": "S.E"}')
