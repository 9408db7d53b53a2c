import pytest

from tests.web.support import RefusedError, ask
from wiresolve import Board, Hand, Rules, draw_odds, hand_odds

BOARD = "S../.#./..E"


def test_the_odds_are_the_librarys():
    question = {"board": BOARD, "hand": {"straight": 3, "curve": 2}}
    on_board, unrolled = ask("check/board_odds", question), ask("check/roll_odds", question)
    assert on_board["probability"] == draw_odds(Board.parse(BOARD), 5).probability
    assert unrolled["probability"] == hand_odds(Hand(straight=3, curve=2)).probability


def test_an_empty_hand_has_odds_too():
    question = {"board": BOARD, "hand": {}}
    assert ask("check/board_odds", question)["probability"] == 0
    assert ask("check/roll_odds", question)["probability"] == 0


@pytest.mark.parametrize("text", ["S 0 0\n0 1 0\n0 0 E", "A00\n010\n00B", "S . .\n. E"])
def test_pasted_text_gets_the_command_lines_complaint(cli, text):
    with pytest.raises(RefusedError) as refusal:
        ask("check/read", {"text": text})
    complaint = str(refusal.value).partition(". If it is a logic puzzle")[0]
    assert complaint in cli("solve", "-", "--hand=S", input=text).stderr


def test_a_logic_puzzle_is_known_without_its_header():
    assert ask("check/read", {"text": "S . H\n. . E"})["logic"].startswith("logic1-3x2-")


def test_a_warning_comes_with_every_reply_that_earns_it():
    for _ in range(2):
        (warning,) = ask("check/read", {"text": "S|E"})["warnings"]
        assert "may be a wall" in warning
    assert "warnings" not in ask("check/read", {"text": "S.E"})


def test_two_helpers_of_one_name_are_refused():
    helpers = [{"name": "Red", "hand": {"curve": 1}}] * 2
    with pytest.raises(RefusedError, match="two helpers are named"):
        ask("check/solve", {"board": BOARD, "hand": {}, "helpers": helpers})


@pytest.mark.parametrize(
    ("most", "refusal"), [(0, "no helpers: remove 2"), (1, "1 helper: remove 1")]
)
def test_more_helpers_than_the_rules_allow_are_refused(most, refusal):
    question = {"board": BOARD, "hand": {}, "helpers": [{"name": n, "hand": {}} for n in "AB"]}
    with pytest.raises(RefusedError, match=refusal):
        ask("check/solve", question, Rules().changed(f"helpers={most}"))


def test_each_screen_lists_the_changed_rules_that_bear_on_it():
    rules = Rules().changed("long_double=false", "target=9", "hand_size=7")
    assert ask("check/terms", {}, rules)["changed"] == ["long_double=false"]
    assert ask("table/lobby", {}, rules)["rules"]["changed"] == ["long_double=false", "target=9"]
    assert ask("home/house_rules", {}, rules) == ["long_double=false", "target=9", "hand_size=7"]


@pytest.mark.parametrize("call", ["check/read", "logic/read"])
def test_a_files_name_is_only_text(call, tmp_path):
    path = tmp_path / "puzzle.txt"
    path.write_text(BOARD if call == "check/read" else f"logic puzzle v1\n{BOARD}")
    assert ask(call, {"text": path.read_text()})["board"] == BOARD
    with pytest.raises(RefusedError):
        ask(call, {"text": str(path)})


@pytest.mark.parametrize("text", ["S - +\n. # |\n. . E", "S../*#./**E"])
def test_a_picture_of_a_route_gives_its_board_and_says_so(text):
    reply = ask("check/read", {"text": text})
    assert (reply["board"], "picture of a route" in reply["warnings"][0]) == (BOARD, True)


@pytest.mark.parametrize(
    ("call", "body", "name"),
    [
        ("read", {"text": "S.E\nshape: bridge=NS+EW"}, "no shapes"),
        ("read", {"text": '{"board": "S.E", "hand": "3S", "prices": {"curve": 3}}'}, "no prices"),
        ("follow", {"board": "S.E", "hand": "1 bridge"}, "bridge"),
        ("read", {"text": "S.E/..E"}, "several ends: use 'wiresolve solve' on"),
        ("follow", {"board": "S.E/..E"}, "several ends: use 'wiresolve solve' on"),
        ("solve", {"board": "S.E/..E", "hand": {}}, "several ends: use 'wiresolve solve' on"),
    ],
)
def test_several_ends_shapes_and_prices_are_refused_by_name(call, body, name):
    with pytest.raises(RefusedError, match=name):
        ask(f"check/{call}", body)
