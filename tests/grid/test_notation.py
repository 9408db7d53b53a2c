import re
from contextlib import suppress
from itertools import repeat

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import boards, hands
from tests.support import cases
from wiresolve import Board, Hand, InputError, Puzzle, Rules
from wiresolve.grid.cells import read_steps
from wiresolve.parkour import View

INPUTS = [case for case in cases("inputs") + cases("typed") if case["kind"] != "cards"]
READERS = {"board": lambda text: str(Board.parse(text)), "hand": lambda t: Hand.parse(t).to_dict()}


@pytest.mark.parametrize("case", INPUTS, ids=lambda case: ascii(case["text"]))
def test_the_cases(case):
    read = READERS[case["kind"]]
    if "means" not in case:
        with pytest.raises(InputError):
            read(case["text"])
    else:
        with suppress(*[InputError] * ("refused" in case)):  # with both keys, either will do
            assert read(case["text"]) == case["means"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("S  \n # \n  E", "S../.#./..E"),
        ("S #\n #\n#  E", "S.#./.#../#..E"),  # an editor trimmed the lines
        ("  #####\r\n  #S ## \r\n  ## E#\r\n", "#####/#S.##/##.E#"),
        ("#S #\n## # \n#E #", "#S.#/##.#/#E.#"),
        ("S#E\n   \n###", "S#E/.../###"),
        ("Maze\n\n#####\n#S G#\n## ##\n\nhand: 3S", "#####/#S.E#/##.##"),
        ("S,#,E\n,,\n#,,#", "S#E/.../#.#"),
        ('"S";"";""\r\n"";"#";"E"\r\n', "S../.#E"),
        ("| S |   | # |\n|   | # | E |", "S.#/.#E"),
        ("  | S |  \n# |   | E", ".S./#.E"),
        ("| S |   |   |\n|   | # |   |\n|   |   | E |", "S../.#./..E"),
        ("S|.|.\n.|.|E\n||", "S../..E"),
        ("S,,\r\r\n,#,E\r\r\n", "S../.#E"),
        ("Maze\n===\nS..\n..E\n===", "S../..E"),
        ("., E, S, .,", ".ES."),
        ("|S..|\n|..E|", "S../..E"),
        ("S.. / .#. / ..E", "S../.#./..E"),
        ("  S#\n  #E", "S#/#E"),
        ("Eggs\nS...\n...E", "S.../...E"),
        ("4x2\nS...\n...E", "S.../...E"),
        ("SG", "SE"),
    ],
)
def test_a_board_is_read_as_it_was_drawn(text, word):
    assert str(Puzzle.parse(text).board) == word


@pytest.mark.parametrize(
    ("text", "word", "doubt"),
    [
        ("S|E\n.|.", "SE/..", "may be a wall"),
        ("S #\n# #\nE #", "S#/##/E#", "for a corridor"),
        ("S|.\nE|#", "S./E#", None),
        ("S # #\n# # E", "S##/##E", None),
    ],
)
def test_spacing_that_may_decide_the_answer_gets_a_warning(text, word, doubt, recwarn):
    assert str(Board.parse(text)) == word
    assert [doubt in str(each.message) for each in recwarn] == [True] * bool(doubt)


@given(boards(6, 12), st.sampled_from(["", ",", ";", "\t"]))
def test_blank_free_cells_never_give_another_board(board, separator):
    rows = ["#" * (board.width + 3), *(f"#{row}##" for row in str(board).split("/"))]
    rows.append(rows[0])
    text = "\n".join(separator.join(row).replace(".", " " * (not separator)) for row in rows)
    assert str(Puzzle.parse(text).board) == "/".join(rows)


@pytest.mark.parametrize(
    ("text", "marks", "word"),
    [
        ("S,0,0\n0,1,0\n0,0,E", "free=0 obstacle=1", "S../.#./..E"),
        ("S,0,0\n0,1,0\n0,0,E", "free=1, obstacle=0", "S##/#.#/##E"),
        ("Level 10\nAoo\nO*O\nooB", "start=A end=B free=O obstacle=*", "S../.#./..E"),
        ("S.|.E\n.....", "obstacle=|", "S.#.E/....."),
        ("S,#,E\n,,\n", "free=blank", "S#E/..."),
        ("S   E", "free=blank", "S...E"),
        ("SxE", "free=x", "S.E"),
    ],
)
def test_a_legend_says_what_other_symbols_mean(text, marks, word):
    assert str(Puzzle.parse(text, marks=marks).board) == word


@pytest.mark.parametrize("text", ["A00\n010\n00B", "S**\n..E", "SOO/O*O/OOE", "S--\n-#E"])
def test_the_legend_that_an_error_suggests_reads_the_board(text):
    with pytest.raises(InputError) as refusal:
        Puzzle.parse(text)
    marks = re.search(r"--marks '(.*?)'", str(refusal.value))[1]
    assert Puzzle.parse(text, marks=marks).board.width == 3


@pytest.mark.parametrize("marks", ["0=free", "free", "free=0 obstacle=0", "start=blank"])
def test_a_bad_legend_is_refused(marks):
    with pytest.raises(InputError, match="marks: "):
        Puzzle.parse("S.E", marks=marks)


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("4xS", "4S"),
        ("4 x C 2xX", "4C 2X"),
        ("Sx4, C x 2", "4S 2C"),
        ("2s2xc", "2S C 2X"),
        ("X4S", "4S X"),
        ("2s 2x c", "2S C 2X"),
        ("2S x 2C", "2S 2C X"),
        ("2x Straights", "2S"),
        ("1,000 bends, 2 T-junctions", "1000C 2T"),
    ],
)
def test_a_hand_is_read_as_it_was_meant(text, letters):
    assert str(Hand.parse(text)) == letters


@given(boards(8, 12), hands(20), st.sampled_from(["", "Level 1", "S.E", "hand: x", "Été"]))
def test_printing_then_parsing_gives_the_same_value(board, hand, title):
    assert Board.parse(str(board)) == board
    assert Hand.parse(str(hand)) == Hand.parse(hand.in_words()) == hand
    assert Hand.from_dict(hand.to_dict()) == hand
    assert Puzzle.parse(str(Puzzle(board, hand, title))) == Puzzle(board, hand, title)


@pytest.mark.parametrize(
    "read", [Puzzle.parse, Hand.parse, Rules.parse, Rules().changed, lambda t: View.parse(t, "7S")]
)
@settings(max_examples=300)
@given(st.text() | st.text("SE.#xX/ \n\r,;:=-1230CTDH[]handtitleway"))
def test_any_text_parses_or_raises_the_librarys_own_error(read, text):
    with suppress(InputError):
        assert read(text) is not None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S..\n..\n..E", "line 2: this row has 2 cells, but line 1 has 3"),
        (".o.\nS..\n..E", "line 1, cell 2: 'o' is not a mark"),
        (". ? .\nS . .\n. . E", "line 1, cell 2"),
        ("S\u00b2.\n..E", "'\u00b2' is not a mark"),
        ("S   E", "line 1: a space may be a cell or spacing"),
        ("S. #\n# .E", "line 2: a space may be a cell or spacing"),
        ("#S \n## \n#E ", "the last column is blank"),
        ("#,#\n#,S,E\n#\n,,", "line 4: this row is blank"),
        ("S,#,E\n,,\n", "line 2: this row is blank"),
        ("S #\n\n#  E#", "line 2: this empty line may be a row"),
        ("S|.|.\n...\n.|.|E", "line 2: bars split only some cells; they may be a wall"),
        ("S..,.#.,..E", "commas split only some cells; 'S..' is not one cell"),
        (". # . top row\nS . .\n. . E", "line 1, cell 4: 't' is not a mark"),
        ("S..\n|||\n..E", "line 2: bars split only some cells; they may be a wall"),
        ("S . .\n| | |\n. . E", "line 2: bars split only some cells; they may be a wall"),
        ("S.|\n..|\n|.E", "line 3: bars split only some cells"),
        ("S..\n===\n..E", "line 2, cell 1: '=' is not a mark"),
        ("S,#,.\n,,\n#,.,E", "line 2: a cell is empty"),
        ("S\t#\n\n\t#\tE", "line 2: this empty line may be a row"),
        ("S.. .#. ..E", "these spaces may part rows"),
        ("S.E\nhand: 2s 4xc", "in '4xc' the x may be 'times'"),
        ("S.E\nhand: x4 straights, x2 curves", "in 'x4' the x may be 'times'"),
        ("S.E\nhand: 2S's", "Ss could be a plural"),
        ("S.E\nhand: 2C 1 DS", "'DS' may be one part or two"),
        ("S.E\nhand: 2S x2", "a part has one count"),
        ("+--+\n|SE|\n+--+", "line 1: walls between cells are not supported"),
        ("5x5\nS.\n.E", "the size '5x5' disagrees with the board, which has 2 rows of 2 cells"),
        ("S.E\nhand: 4xs", "the x may be 'times' or a four-way"),
        ("S.E\nhand: 1.000 curves", "may be 1 or 1000"),
        ("S.E\nhand: 2 \uff37ires", "there is no part '\uff37ires'"),
        ("S.S\n..E", "a second start"),
        ("S..\n...", "no end"),
        ("S.E\nhand: 2 curvs", "line 2: there is no part 'curvs'; did you mean curve?"),
        ("S" + "." * 200 + "E", "limit of 200"),
        ("S.E\nhand: 1000001S", "limit of 1,000,000"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(InputError) as refusal:
        Puzzle.parse(text)
    assert message in str(refusal.value)


def test_a_file_in_another_encoding_is_refused_by_name(tmp_path):
    (tmp_path / "a.txt").write_text("S.E", encoding="utf-16")
    with pytest.raises(InputError, match=r"a\.txt.*UTF-8"):
        Puzzle.load(tmp_path / "a.txt")


def test_a_huge_file_is_refused_by_the_limit(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"." * 16_000_001)
    with pytest.raises(InputError, match="limit of 16,000,000 bytes"):
        Puzzle.load(tmp_path / "a.txt")


CELLS = [(2, 3), (2, 2), (2, 1), (3, 1), (3, 2)]


@pytest.mark.parametrize(
    "route",
    [
        *[
            "NNES",
            "nnes\n",
            "2N E S",
            "N-N-E-S",
            "N->N->E->S",
            "N → N → E → S",
            '["N","N","E","S"]',
        ],
        *["North, north, east and then south.", "2 x north, 1 east, 1 south", ["2N", "east", "S"]],
        *[
            "UURD",
            "2U R D",
            "up up right down",
            "Up, up, right, down.",
            "↑↑→↓",
            "↑ -> ↑ -> → -> ↓",
            "2.0,2.0\n2.0,1.0\n3.0,1.0\n3.0,2.0",
            "^^>v",
        ],
        *[
            CELLS,
            CELLS[1:],
            np.array(CELLS),
            str(CELLS),
            str(list(map(list, CELLS))),
            str(CELLS[1:]),
        ],
        *["2,3 2,2 2,1 3,1 3,2", "2,3-2,2-2,1-3,1-3,2", "2 3\r\n2 2\r\n2 1\r\n3 1\r\n3 2"],
        *["(2, 3) -> (2, 2) -> (2, 1) -> (3, 1) -> (3, 2).", "2;3\n2;2\n2;1\n3;1\n3;2\n"],
    ],
    ids=ascii,
)
def test_each_way_to_write_a_route(route):
    assert read_steps(route, (2, 3)) == "NNES"


@pytest.mark.parametrize(
    ("route", "message"),
    [
        ("NNQ", "'Q' is not a step"),
        ("NNRD", "Keep to one way"),
        ("north, right", "Keep to one way"),  # it may be a turn
        ("north 2, east", "with any count in front"),
        ("1 2N", "'1' is not a step"),
        ("-2N", "is not a step"),
        ("", "the route is empty"),
        ("(1,2) (1,1)", "(1, 2) is not next to the start at (2, 3)"),  # counted from 0
        ("(2,3) (2,1)", "(2, 1) is not next to"),
        ("(2,3) (-2,2)", "is not a step"),
        ("(2,3) (2,2.5)", "is not a step"),
        ([(2, 3, 1), (2, 2, 1)], "a list of steps or of cells"),
        (7, "a list of steps or of cells"),
        ("99999N", "limit of 40,000 steps"),
        (repeat("N"), "limit of 1,000,000 characters"),
    ],
)
def test_what_is_no_route_is_refused(route, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_steps(route, (2, 3))
