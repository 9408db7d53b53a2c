import json
import re
from dataclasses import replace

import pytest

from tests.support import json_lines
from wiresolve import Board, ImpossibleError, InputError, LimitError
from wiresolve.logic import LEVELS, LogicPuzzle, design, generate, solve
from wiresolve.logic.clue_edits import all_clues

HEART = """
. * * * . * * * .
* * . * * * . * *
* . . . . . . . *
* . . . . . . . *
* * . . . . . * *
. * * . . . * * .
. . * * . * * . .
. . . S . E . . .
"""
BOARD, ROUTE = "S../.../E..", "EESSWW"


def bare(puzzle):
    board = puzzle.board
    return Board(board.width, board.height, board.start, board.end)


@pytest.mark.parametrize("level", LEVELS)
def test_a_drawn_heart_becomes_a_fair_puzzle_of_each_level(level):
    made = design(HEART, level=level, seed=1)
    solution = solve(made.puzzle)
    assert (solution.level, solution.route, len(made.route)) == (level, made.route, 30)
    assert made == design(bare(made.puzzle), made.route, level=level, seed=1)


@pytest.mark.parametrize("theme", ["few-curves", "zigzag", "doubles"])
def test_a_route_can_have_its_theme_and_a_symmetry(theme):
    source = next(generate(7, theme=theme, seed=1))
    laid = replace(source.puzzle.clues, houses=(), rows=(), columns=())
    given = LogicPuzzle(bare(source.puzzle), None, laid)
    made = design(given, source.route, theme=theme, symmetry="turn", seed=1)
    assert made.theme == theme and made.puzzle.endless == source.puzzle.endless
    assert solve(made.puzzle).route == source.route
    hidden = [meter is None for meter in made.puzzle.clues.rows]
    assert hidden == hidden[::-1]


def test_given_clues_stay_and_only_the_kinds_asked_for_are_added():
    source = solve("logic1-7x7-14s11c1t-xx5.5.2.1.5-xxx5.5.4.4-6S4T17H16E2")
    made = design(source, source.route, level="medium", clues="houses,meters", seed=1).puzzle
    assert {*all_clues(made)} > {*all_clues(source.puzzle)}
    assert (made.hand, made.clues.laid) == (source.puzzle.hand, source.puzzle.clues.laid)


@pytest.mark.parametrize("theme", ["classic", "few-curves", "zigzag", "doubles"])
def test_a_given_hand_stays_as_it_is(theme):
    for source in generate(6, theme=theme, clues="houses,meters", count=4, seed=2):
        hand, endless = source.puzzle.hand, source.puzzle.endless
        given = LogicPuzzle(bare(source.puzzle), hand, endless=endless)
        made = design(given, source.route, seed=1).puzzle
        assert (made.hand, made.endless, solve(made).route) == (hand, endless, source.route)


def test_a_hand_that_only_laid_wire_could_make_fair_is_refused_with_the_cause():
    # The route and its mirror image fill the board, and take the same parts.
    with pytest.raises(LimitError, match="Laid wire would change the given hand"):
        design("S../.../..E\nhand: 3 straights, 4 curves", "EESWWSEE", level="easy", seed=1)


@pytest.mark.parametrize(
    "picture",
    [
        "S-+/..|/E-+",
        "S > v\n. . v\nE < <",
        "S**\r\n..*\r\nE**\r\n",
        "```\ns,o,o\n.,.,o\ne,o,o\n```",
        "S ─ ╮\n. . │\nE ─ ╯",
        "S EW SW\n. . NS\nE EW NW",
    ],
)
def test_a_picture_is_the_board_or_the_route(picture):
    made = design(BOARD, ROUTE, level="easy", seed=1)
    assert (
        design(picture, level="easy", seed=1)
        == design(BOARD, picture, level="easy", seed=1)
        == made
    )


def test_wire_beside_itself_is_worked_out_if_it_can_be():
    assert design("S*./**./E..", level="easy", seed=1).route == "ESWS"


@pytest.mark.parametrize(
    ("board", "route", "problem"),
    [
        (BOARD, "ESWNE", "step 4 comes to (1, 1) a second time"),
        (BOARD, "EEE", "step 3 leaves the board at (3, 1)"),
        (BOARD, "SSE", "step 3 goes on past the end at (1, 3)"),
        (BOARD, "EES", "after step 3, the route stops at (3, 2)"),
        ("S.#/.../E..", ROUTE, "step 2 runs into the obstacle at (3, 1)"),
        (
            "S SW ./. . ./E . .",
            "EEEE",
            "step 2 uses the E side of (2, 1), but the wire laid there is SW",
        ),
        ("S:S . ./. . ./E . .", ROUTE, "step 1 uses the E side of (1, 1)"),
        ("S . . 2/. . ./E . .", ROUTE, "step 2 puts 3 cells in row 1, whose meter is 2"),
        ("S . ./. H ./E . .", ROUTE, "after step 6, the house at (2, 2) has no power"),
        (
            "S../.../E..\nhand: any straights, 1 curve",
            ROUTE,
            "step 5 makes the wire turn at (3, 3)",
        ),
        ("S**/***/**E", None, "step 1 could go either way from (1, 1)"),
        ("S┼E/.*.", None, "the wire may not cross"),
        (BOARD, None, "no wire is drawn"),
    ],
)
def test_a_wrong_route_is_refused_where_it_goes_wrong(board, route, problem):
    with pytest.raises(InputError, match=re.escape(problem)):
        design(board, route, seed=1)


@pytest.mark.parametrize(
    ("board", "options", "error", "why"),
    [
        (
            HEART,
            {"theme": "few-curves"},
            ImpossibleError,
            "has at most 10; its theme can be classic",
        ),
        (HEART, {"theme": "doubles"}, ImpossibleError, "runs straight for 1 cell"),
        ("S*E", {"level": "hard"}, ImpossibleError, "already makes a fair easy puzzle"),
        ("S*/.E", {"level": "expert"}, LimitError, "no expert puzzle; it can be easy"),
        (HEART, {"time_limit": 0}, LimitError, "time limit"),
    ],
)
def test_what_cannot_be_had_is_explained(board, options, error, why):
    with pytest.raises(error, match=why):
        design(board, seed=1, **options)


def test_the_command_prints_a_line_of_generate(cli, tmp_path):
    (tmp_path / "heart.txt").write_text(HEART, encoding="utf-8-sig")
    result = cli(
        "logic", "design", tmp_path / "heart.txt", "--symmetry", "mirror", "--seed", 1, "--json"
    )
    line = json.loads(result.stdout)
    assert line.keys() == json.loads(cli("logic", "generate", "--seed", 1, "--json").stdout).keys()
    assert solve(line).route == line["route"]
    assert cli("logic", "design", "-", "--theme", "zigzag", "--seed", 1, input=HEART).exit_code == 1
    assert "cannot read" in cli("logic", "design", BOARD, "--route", "missing.txt").stderr


def test_a_batch_checks_each_line(cli):
    routes = [ROUTE, list(ROUTE), "EE", None, 7]
    lines = "\n".join(json.dumps({"board": BOARD, "route": route}) for route in routes)
    result = cli("logic", "check", "--batch", "-", "--json", input=lines)
    assert [it.get("valid") for it in json_lines(result.stdout)] == [True, True, False, None, None]
    assert result.exit_code == 2
