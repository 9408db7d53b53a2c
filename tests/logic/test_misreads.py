"""No clue is dropped unsaid, and ordinary input is not refused."""

import json
import re
from dataclasses import replace

import pytest

from tests.logic.reference import random_reel_puzzle
from wiresolve import Board, Hand, InputError, logic, solve
from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import follow
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve.grid.puzzle import read_record
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.formats.files import pieces_of
from wiresolve.logic.puzzle import read_piece
from wiresolve.logic.route_notation import read_picture, read_route

pytestmark = pytest.mark.filterwarnings("error")

PUZZLES = [replace(random_reel_puzzle(seed), title=f"No. {seed}") for seed in range(30)]
FILES = list(map(str, PUZZLES))
ID = "logic1-2x2-1c-xx-xx-S2E"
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
        "".join(title_first(file, r"\2\n") for file in FILES),
        "\n".join(f"```\n{file}```" for file in FILES),
        "\n".join(json.dumps(puzzle.to_dict()) for puzzle in PUZZLES),
        json.dumps([puzzle.to_dict() for puzzle in PUZZLES], indent=1),
    ],
    ids=range(10),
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
    assert [it.hand for it in all_in(2 * f"{HEADER}S . E\n\nhand: S\n")] == [Hand(1), Hand(1)]
    with pytest.raises(InputError, match="line 4: this hand may be either puzzle's"):
        all_in(f"{HEADER}S . E\n\nhand: S\n{HEADER}S . E")


@pytest.mark.parametrize("first", ["", "Puzzle 1\n"])
@pytest.mark.parametrize("gap", ["{}\n", "{}\n\n", "\n{}\n", "\n{}\n\n"])
@pytest.mark.parametrize(
    "words", ["Answer: EESS", "Hand - 2S 1C", "EESS", "RRDD", "Path: 2E S", "2S 1C"]
)
def test_a_note_between_two_puzzles_is_not_the_next_title(first, gap, words):
    with pytest.raises(InputError, match=f"{words}|line [345](, cell|: a second)"):
        all_in(f"{first}{HEADER}S . E\n{gap.format(words)}{HEADER}S . . E")


@pytest.mark.parametrize(
    "words",
    [
        *("down down right right", "2S 2E", "↓↓→→", "S W N W S S", "2S1C", "Parts - 4S"),
        *("two straights, one curve", "Houses - 1,2"),
    ],
)
def test_no_spelling_of_a_route_or_a_hand_is_the_next_title(words):
    with pytest.raises(InputError, match="line 3"):
        all_in(f"{HEADER}S . E\n{words}\n{HEADER}S . . E")


@pytest.mark.parametrize("title", ["News", "3D", "4C", "Seven curves", "Hand-made", "House-proud"])
def test_a_title_that_could_be_steps_or_parts_is_kept(title):
    assert all_in(f"{HEADER}S . E\n{title}\n{HEADER}S . . E")[1].title == title


@pytest.mark.parametrize("gap", ["by Ann\n\n", "Level = easy\n", "\nLevel: easy\n"])
def test_a_remark_under_an_untitled_puzzle_is_not_the_next_title(gap):
    with pytest.raises(InputError, match="is not a row"):
        all_in(f"{HEADER}S E\n{gap}{HEADER}S . E")


@pytest.mark.parametrize("under", ["\n", "\n\n", "\n=====\n"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "title", ["Bonus: round 2", "Only 4 curves", "2024 - 02", "NEWS", "Hand 2", "== 2 =="]
)
def test_a_title_above_each_header_is_kept(title, gap, under):
    file = f"{title}{under}{HEADER}S . E\nhand: S\n"
    assert [(it.title, it.hand) for it in all_in(gap.join([file] * 3))] == [(title, Hand(1))] * 3


@pytest.mark.parametrize("between", ["Level 2\n", "\nLevel 2\n\n", "---\n", "\n***\n\n"])
def test_files_may_be_joined_though_the_first_has_no_title(between):
    assert all_in(between.join(FILES[:2])) == PUZZLES[:2]


@pytest.mark.parametrize("words", ["hands: 2S", "Hand - 2S", "use 4 curves", "1 - l"])
def test_a_mistyped_hand_or_line_of_meters_is_no_title(words):
    with pytest.raises(InputError, match=f"line 1: '{words}' is not a row"):
        LogicPuzzle.parse(f"{words}\n{HEADER}S . E")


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
        {"Houses": "2,1"},
        {"clue": {"houses": [[2, 1]]}},
        {"givens": {"rows": [2, 1]}},
        {"colums": [1, 2]},
        {"cols": [1, 2]},
        {"row_meters": [2, 1]},
        {"laid-wire": [{"cell": [2, 1], "ports": "SW"}]},
        {"obstacles": [[2, 1]]},
        {"top": [1, 2]},
        {"steps": {"a": 1}},
    ],
)
def test_a_key_that_may_hold_clues_is_refused_unless_it_is_marked_as_the_users_own(stray):
    for record in ({"board": "S./.E", "hand": "C"}, {"id": ID}):
        with pytest.raises(InputError, match=f"the key '{min(stray).lower()}'.*\"clues\": {{}}"):
            LogicPuzzle.from_dict(record | stray)
        assert LogicPuzzle.from_dict(record | stray | {"clues": {}}).id == ID


@pytest.mark.parametrize(
    ("record", "complaint"),
    [
        ({"board": "S./.E", "clues": {}, "hnad": "C"}, "the key 'hnad' is not read"),
        ({"board": "S./.E", "clues": {}, "Hands": ["C"]}, "the key 'hands' is not read"),
        ({"board": "S./.E", "hnad": "2 straigts"}, "the key 'hnad' is not read"),
        ({"board": "S./.E", "id": ID[:-1]}, "^id: "),
        ({"board": "S./.E", "id": ID.replace("logic1", "logic9")}, "^id: "),
        (
            {"board": "S./.E", "id": 7, "status": "new", "level": 1, "route": "ES", "top": [1, 2]},
            "the key 'top' is not read",
        ),
        ({"board": "S./.E", "parts": "1 curve"}, "the key 'parts' is not read"),
        ({"board": "S./.E", "clues": {"rows": [2, 1]}, "columns": [1, 2]}, "the key 'columns'"),
        ({"board": "S./.E", "clues": {}, "prices": {"curve": 2}}, "is for plain puzzles"),
        ({"id": ID, "clues": {"laid": [{"cell": [2, 1], "ports": "SW", "to": 1}]}}, "field `to`"),
        ({"id": ID, "hand": "2C"}, '"hand" contradicts "id"'),
        ({"id": ID, "hand": {}}, '"hand" contradicts "id"'),
        ({"id": ID, "board": "S./.E", "hand": None}, '"hand" contradicts "id"'),
        ({"id": ID, "clues": {"rows": [2, 1]}}, '"clues" contradicts "id"'),
        ({"id": ID, "board": "S#/.E"}, '"board" contradicts "id"'),
    ],
)
def test_a_hand_or_clue_is_never_dropped_from_json(record, complaint):
    with pytest.raises(InputError, match=complaint):
        LogicPuzzle.from_dict(record)


def test_keys_that_are_the_users_own_stay_silent():
    own = {"author": "Al", "rows": 2, "band": "Queen", "handle": "al", "parts": 1, "id": "p. 3"}
    assert LogicPuzzle.from_dict({"board": "S./.E"} | own) == LogicPuzzle.parse("S./.E")
    assert LogicPuzzle.from_dict({"id": ID, "board": "S./.E", "route": ["E", "S"]}).id == ID
    assert LogicPuzzle.from_dict(solve("S./.E", "C").to_dict()).id == ID


@pytest.mark.parametrize("stray", [{"rows": [2, 1]}, {"clues": {"house": [[2, 1]]}}])
def test_a_plain_reader_does_not_overlook_clues_in_the_wrong_place(stray):
    with pytest.raises(InputError, match="logic puzzle"):
        read_record({"board": "S./.E", "hand": "C"} | stray)


@pytest.mark.parametrize("clues", ["go east", ["go east"], {"first": "go east"}, 2])
def test_a_plain_puzzle_may_have_clues_of_the_users_own(clues):
    assert read_record({"board": "S.E", "hand": "3S", "clues": clues})[1] == Hand(3)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("S . .\n. x E", "line 2: x was read as an obstacle"),
        ("┌───┐\n│S.E│\n└───┘", "the line down column 1 was read as laid wire"),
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
    results = logic.solve(graded).to_dict(steps=True), logic.review(graded).to_dict()
    for given in (graded, graded.to_dict(), *results):
        assert logic.solve(given).route == graded.route
        assert logic.hint(given).status == "step"
        assert logic.check(given, list(graded.route))
        assert logic.check(given, follow(graded.puzzle.board.start, graded.route))


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ('"S" "E"', "SE"),
        ("'S' '#' 'E'", "S#E"),
        ('"S" "#"\n"#" "E"', "S#/#E"),
        ("S\t#\n\nE\t#", "S#/E#"),
    ],
)
def test_a_board_with_no_free_cell_may_be_quoted_or_spaced(text, means):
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
@pytest.mark.parametrize("sheet", [",1,2,1\n2,S,H,\n2,,H,E", "S,,,1\n,,,0\nE,,,1"])
def test_blank_cells_of_a_spreadsheet_never_make_a_narrower_board(sheet, between):
    with pytest.raises(InputError, match="; write a dot for each free cell"):
        LogicPuzzle.parse(HEADER + sheet.replace(",", between))


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        (",2,S,H,,\n,,#,E,,", "S H 2\n# E"),
        (",S,H,,\n,#,E,,\n,,,,", "S H\n# E"),
        ("\tS   H\n\n\t#   E", "S H\n# E"),
        ("  S  H  2\n  #  E  -", "S H 2\n# E"),
        ("2 S H\n# E", "S H 2\n# E"),
        ("S\t\tH\n#\t\tE", "S H\n# E"),
        ("S . .\t.\n. NE\t. E", "S . . .\n. NE . E"),
        ("2\tS\t.\n.\tE", "S . 2\n. E"),
        ("| S | . | . | 2 |\n| . | . | E |", "S.. 2\n..E"),
    ],
)
def test_spacing_round_a_full_rectangle_of_marks_holds_no_cell(typed, means):
    assert LogicPuzzle.parse(HEADER + typed) == LogicPuzzle.parse(HEADER + means)


@pytest.mark.parametrize(
    "typed", ["S H\n  H E", "S SW\n  NE E", "S H   2\n  H E 2", "S\t\t.\n\t.\tE"]
)
def test_rows_never_slide_over_their_blanks(typed):
    with pytest.raises(InputError, match="write a dot"):
        LogicPuzzle.parse(HEADER + typed)


@pytest.mark.parametrize(
    "picture", ["  S*\n  E*", "S  *\nE  *", "S,*,,\nE,*,,\n,,,", "S\t*\n\nE\t*"]
)
def test_a_picture_that_is_all_wire_needs_no_dot(picture):
    assert read_picture(picture, Deadline(None)) == (LogicPuzzle.parse("S./E."), "ESW")


@pytest.mark.parametrize("around", ["{}.", '"{}",', "\u201c{}\u201d", "`{}`", "<{}>", "({});"])
@pytest.mark.parametrize("word", [PUZZLES[0].id, "4x4:h6e9a,3,2,S2,3,2,4,S2,2"])
def test_an_id_may_be_copied_with_the_punctuation_round_it(word, around):
    assert LogicPuzzle.parse(around.format(word)) == LogicPuzzle.parse(word)


@pytest.mark.parametrize(
    "picture", ["S,*,,\n,*,*,\n,,*,E", "S\t*\n\t*\t*\n\t\t*\tE", "S*  \n ** \n  *E"]
)
def test_the_blank_cells_of_a_picture_keep_their_place(picture):
    puzzle, steps = read_picture(picture, Deadline(None))
    assert (str(puzzle.board), steps) == ("S.../..../...E", "ESESE")
    assert read_route(puzzle, picture, Deadline(None)) == steps


@pytest.mark.parametrize("gap", ",;\t")
def test_a_sheet_of_lettered_wire_is_not_read_as_steps(gap):
    puzzle = LogicPuzzle.parse("S../.../..E")
    with pytest.raises(InputError, match="write a dot"):
        read_route(puzzle, "S,EW,SW\n,,NS\n,,E\n".replace(",", gap), Deadline(None))
    assert read_route(puzzle, f"E{gap}E\nS{gap}S\n", Deadline(None)) == "EESS"


@pytest.mark.parametrize(
    ("route", "complaint"),
    [
        ("S *\n  * *\n    E", "a space may be a cell or spacing"),
        ("S*/E*", "the picture is 2x2 with S at (1, 1), but the board is 3x3"),
        ("S>v\n..?\nE<<", "line 2, cell 3: '?' is not a mark"),
        ("S-+\n...\nE-+", "the wire breaks off at (3, 1)"),
        ("S**\n***\nE.*", "the wire breaks off at (3, 3)"),
        ("S-+\n|.|\nE-+", "no route from S to E takes in all the wire"),
        ("east\nsuoth", "is not a step"),
        ("S" + "*" * 500_000 + "\nE", "past the limit of 200 a side"),
        ("S*\n" * 500_000, "past the limit of 1,000,000 characters"),
    ],
    ids=range(9),
)
def test_a_bad_picture_of_a_route_gets_its_cause(route, complaint):
    with pytest.raises(InputError, match=re.escape(complaint)):
        read_route(LogicPuzzle.parse("S../.../E.."), route, Deadline(None))
