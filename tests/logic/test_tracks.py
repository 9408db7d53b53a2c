"""Train Tracks: game IDs, save files, and boards whose wire leads off the edge."""

import re
from urllib.parse import quote

import pytest

from wiresolve import InputError, Puzzle, logic
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.formats.ids import saved_marks

GAME_ID = "4x4:h6e9a,3,2,S2,3,2,4,S2,2"
TYPED = "3 2 2 3\n. . . . 2\n. . . . 4\nNW . . . 2\n. . ES . 2\n"
OURS = "logic2-4x4-any-2.4.2.2-3.2.2.3-ne-8S5E1"


def save_file(*moves, undone=0, game="Train Tracks"):
    fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", "1")]
    fields += [("GAME", game), ("PARAMS", "8x8dt"), ("CPARAMS", "4x4dh"), ("DESC", GAME_ID[4:])]
    fields += [("NSTATES", str(len(moves) + 1)), ("STATEPOS", str(len(moves) + 1 - undone))]
    fields += [("RESTART", GAME_ID[4:]) if move is None else ("MOVE", move) for move in moves]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)


@pytest.mark.parametrize(
    "text",
    [
        GAME_ID,
        f' "{GAME_ID}"\r\n',
        GAME_ID.replace("4x4", "4x4dh"),
        "https://example.org/puzzles/js/tracks.html#" + quote(GAME_ID),
        "https://example.org/tracks?id=" + GAME_ID + "&theme=dark",
        "https://example.org/play?game=tracks&id=" + quote(GAME_ID),
        quote("https://example.org/tracks.html#" + quote(GAME_ID), safe=""),
        "sgtpuzzles:tracks:" + GAME_ID,
        f'{{"id": "{GAME_ID}"}}',
        save_file(),
        save_file("TS0,0").replace("\n", "\r\n"),
        TYPED,
        TYPED.replace("NW", "┘").replace("ES", "╭"),
        TYPED.replace("NW", "S:N"),
        '{"board": "..../..../..../....", "clues": {"rows": [2, 4, 2, 2], "columns": [3, 2, 2, 3],'
        '"laid": [{"cell": [3, 4], "ports": "SE"}, {"cell": [1, 3], "ports": "nw"}]}}',
    ],
)
def test_each_way_to_give_a_tracks_puzzle_keeps_its_rows_and_columns(text):
    assert LogicPuzzle.parse(text).id == OURS
    with pytest.raises(InputError, match="logic"):
        Puzzle.parse(text)


def test_a_board_that_is_not_square_has_its_columns_first():
    puzzle = LogicPuzzle.parse("6x9:h9o6sCe3Cb,8,8,8,S4,4,6,2,6,4,4,S6,6,3,3,4")
    assert (puzzle.board.start, puzzle.board.end) == ((1, 5), (4, 9))
    assert puzzle.clues.columns == (8, 8, 8, 4, 4, 6)
    assert logic.solve(puzzle, engine="cpsat").unique


def test_the_start_is_on_the_left_or_else_first():
    assert LogicPuzzle.parse(". NS\nEW .").board.start == (1, 2)
    assert LogicPuzzle.parse(". NS .\n. NS .").board.start == (2, 1)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (GAME_ID[:-2], "it has 7 meters, and not 8"),
        (GAME_ID.replace("h6", "g6"), "it has 15 cells, and not 4x4"),
        (GAME_ID.replace("S2,3", "2,3"), "it needs an S before"),
        (GAME_ID.replace("h6", "h3"), "the track at (1, 3) does not lead off the board"),
        ("8x8dt#12345", "a random seed of Tracks"),
        (save_file(game="Loopy"), "a saved game of 'Loopy'"),
        (save_file() * 2, "several puzzles"),
        ("EW . .\n. . .", "from just 2 cells, but it does so from (1, 1)"),
        ("EW . EW\n. NS .", "it does so from (1, 1), (3, 1), (2, 2)"),
    ],
)
def test_a_bad_one_gets_its_cause(text, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        LogicPuzzle.parse(text)


def test_the_marks_of_a_save_are_those_on_the_players_screen():
    moves = "TS3,3", None, "TS0,0;TS1,0", "tS1,0", "NR1,1", "TU0,1", "NU0,0", "NS2,2"
    marks = saved_marks(save_file(*moves, undone=1), LogicPuzzle.parse(OURS).board)
    assert marks == {((1, 1),): True, ((2, 2), (3, 2)): False, ((1, 1), (1, 2)): True}
