"""No clue is dropped unsaid, and ordinary input is not refused."""

import json
import re
from dataclasses import replace

import pytest

from tests.logic.reference import random_reel_puzzle
from wiresolve import Board, Hand, InputError, logic
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve.grid.puzzle import read_record
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.formats.files import pieces_of
from wiresolve.logic.puzzle import read_piece

pytestmark = pytest.mark.filterwarnings("error")

PUZZLES = [replace(random_reel_puzzle(seed), title=f"No. {seed}") for seed in range(30)]
FILES = list(map(str, PUZZLES))
HEADER = "logic puzzle v1\n"


def all_in(text):
    return [read_piece(piece) for piece in pieces_of(text)]


def title_first(file, title=r"title: \2"):
    return re.sub(r"(logic.*)\ntitle: (.*)", title + r"\n\1", file)


@pytest.mark.parametrize(
    "text",
    [
        "".join(FILES),
        "\n".join(FILES).replace("\n", "\r\n"),
        "".join(map(title_first, FILES)),
        "\n".join(title_first(file, r"\2\n") for file in FILES),
        "\n".join(re.sub(r"(title.*\n)((?s:.*))", r"\2\1", file) for file in FILES),
        "\n".join(FILES).replace("hand", "\nhand"),
        "\n".join(f"```\n{file}```" for file in FILES),
        "\n".join(json.dumps(puzzle.to_dict()) for puzzle in PUZZLES),
        json.dumps([puzzle.to_dict() for puzzle in PUZZLES], indent=1),
    ],
    ids=range(9),
)
def test_several_puzzles_each_keep_their_own_hand_and_title(text):
    assert [(it, it.title) for it in all_in(text)] == [(it, it.title) for it in PUZZLES]
    with pytest.raises(InputError, match=r"several puzzles here \(30\)"):
        LogicPuzzle.parse(text)


def test_ids_in_a_list_on_lines_or_among_files():
    ids = [puzzle.id for puzzle in PUZZLES]
    mixed = "\n".join(FILES[at] if at % 3 else ids[at] for at in range(len(ids)))
    for text in (json.dumps(ids), "\n".join(ids), ",\n".join(ids), " ".join(ids), mixed):
        assert all_in(text) == PUZZLES
    assert LogicPuzzle.parse(json.dumps(ids[:1])) == PUZZLES[0]


def test_hands_above_their_headers_stay_with_their_puzzles():
    text = f"hand: S\n{HEADER}S . E\n{HEADER}S E\nhand: 2S\n{HEADER}S . . E"
    assert [puzzle.hand for puzzle in all_in(text)] == [Hand(1), None, Hand(2)]
    with pytest.warns(UserWarning, match="line 4: this hand was read as that of the puzzle above"):
        all_in(f"{HEADER}S . E\n\nhand: S\n{HEADER}S . E")


def test_a_mistyped_last_row_is_not_the_next_title_and_errors_count_the_whole_file():
    with pytest.raises(InputError, match="line 5, cell 2: 'Q'"):
        all_in(f"{HEADER}S E\n{HEADER}S . E\n. Q .\n{HEADER}S E")


def test_above_the_header_meters_are_meters_rows_are_a_puzzle_and_words_are_a_title():
    assert LogicPuzzle.parse(f"Mine\n1 - 1\n{HEADER}S . E").clues.columns == (1, None, 1)
    assert len(all_in(f"S H E\nhand: S\n{HEADER}S . E")) == 2
    for title in (
        "7",
        "#1",
        "# Level 2",
        "No. 7",
        "She sees",
        "1 May 2024",
        "Second hand",
        "E",
        "S to E",
        "1.",
    ):
        assert LogicPuzzle.parse(f"{title}\n{HEADER}S . E").title == title


@pytest.mark.parametrize(
    "stray",
    [
        {"houses": [[2, 1]]},
        {"House": "2,1"},
        {"clue": {"houses": [[2, 1]]}},
        {"givens": {"rows": [2, 1]}},
        {"colums": [1, 2]},
        {"cols": [1, 2]},
        {"row_meters": [2, 1]},
        {"laid-wire": [{"cell": [2, 1], "ports": "SW"}]},
        {"obstacles": [[2, 1]]},
        {"hnad": "C"},
        {"parts": {"curve": 1}},
    ],
)
def test_a_misplaced_or_misspelt_key_is_named(stray):
    for record in ({"board": "S./.E", "hand": "C"}, {"id": "logic1-2x2-1c-xx-xx-S2E"}):
        with pytest.warns(UserWarning, match=f"the key '{min(stray).lower()}' is ignored"):
            LogicPuzzle.from_dict(record | stray)
    with pytest.warns(UserWarning, match="is ignored"):
        read_record({"board": "S./.E", "hand": "C"} | stray)


def test_keys_that_are_the_users_own_stay_silent():
    own = {"author": "Al", "tags": ["a"], "rows": 2, "band": "Queen", "paid": "yes", "hours": [1]}
    own |= {"routes": ["ES"], "parts": 1, "notes": {"a": 1}, "source": "p. 3", "colors": ["red"]}
    assert LogicPuzzle.from_dict({"board": "S./.E"} | own) == LogicPuzzle.parse("S./.E")


@pytest.mark.parametrize("clues", ["go east", ["go east"], {"first": "go east"}, 2])
def test_a_plain_puzzle_may_have_clues_of_the_users_own(clues):
    assert read_record({"board": "S.E", "hand": "3S", "clues": clues})[1] == Hand(3)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("S . .\n. x E", "line 2: x was read as an obstacle"),
        ("┌───┐\n│S.E│\n└───┘", "the line down column 1 was read as laid wire"),
        (f"hands: 2S\n{HEADER}S . E", "line 1: 'hands: 2S' was read as a title"),
        (f"1 - l\n{HEADER}S . E", "line 1: '1 - l' was read as a title"),
        ("S . E\nhand:", "the hand is blank, and was read as no parts"),
        ("S,.,E\nhand:,,", "the hand is blank"),
        ('{"board": "S.E", "hand": ""}', "the hand is blank"),
    ],
)
def test_a_sign_with_two_meanings_says_how_it_was_read(text, said):
    with pytest.warns(UserWarning, match=said):
        LogicPuzzle.parse(text)


def test_the_generators_own_result_and_a_list_of_steps_are_taken():
    graded = next(iter(logic.generate(4, level="easy", seed=1)))
    for given in (graded, graded.to_dict(), logic.solve(graded).to_dict()):
        assert logic.solve(given).route == graded.route
        assert logic.hint(given).status == "step"
        assert logic.check(given, list(graded.route))
    with pytest.raises(InputError, match="a route is its steps"):
        logic.check(graded, [(1, 1), (1, 2)])


@pytest.mark.parametrize(
    ("text", "means"),
    [('"S" "E"', "SE"), ("'S' '#' 'E'", "S#E"), ('"S" "#"\n"#" "E"', "S#/#E")],
)
def test_cells_in_quotes_with_spaces_between(text, means):
    assert str(Board.parse(text)) == means


@pytest.mark.parametrize(
    "text",
    ["A00\n010\n00B", "S 0 0\n0 1 0\n0 0 E", "200/010/003", "A../.*./..B", "S00/010/00F"],
)
def test_the_legend_that_is_suggested_gives_the_board_that_was_meant(text):
    assert not is_logic_text(text)
    with pytest.raises(InputError) as refusal:
        Board.parse(text)
    legend = re.search("--marks '(.*?)'", str(refusal.value))[1]
    assert str(Board.parse(text, marks=legend)) == "S../.#./..E"


@pytest.mark.parametrize("between", ",;\t")
@pytest.mark.parametrize("sheet", ["S,,\n,H,\n,,E", ",1,2,1\n2,S,H,\n2,,H,E", "S,,,1\n,,,0\nE,,,1"])
def test_blank_cells_of_a_spreadsheet_never_make_a_narrower_board(sheet, between):
    with pytest.raises(InputError, match="a cell is empty; write a dot"):
        LogicPuzzle.parse(HEADER + sheet.replace(",", between))


def test_a_full_board_may_stand_anywhere_on_a_sheet():
    read = LogicPuzzle.parse(HEADER + ",2,S,H,,\n,,#,E,,")
    assert read == LogicPuzzle.parse(HEADER + "S H 2\n# E")


@pytest.mark.parametrize("around", ["{}.", '"{}",', "\u201c{}\u201d", "`{}`", "<{}>", "({});"])
@pytest.mark.parametrize("word", [PUZZLES[0].id, "4x4:h6e9a,3,2,S2,3,2,4,S2,2"])
def test_an_id_may_be_copied_with_the_punctuation_round_it(word, around):
    assert LogicPuzzle.parse(around.format(word)) == LogicPuzzle.parse(word)
