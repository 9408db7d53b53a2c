"""The calls of the logic screens."""

import pytest

from tests.web.support import RefusedError, ask
from wiresolve import Board, Rules, logic
from wiresolve.grid.cells import follow
from wiresolve.logic import LogicPuzzle, Mark
from wiresolve.logic.themes import THEMES
from wiresolve.publish.playable import logic_lesson, plain_lesson


def test_the_days_puzzle_is_the_one_that_the_date_seeds():
    today = ask("logic/daily", {"day": "2027-01-04"})
    assert today["id"] == next(logic.generate(6, level="easy", hand=False, seed=20270104)).id
    assert today["title"] == "Monday 4 January"
    with pytest.raises(RefusedError, match="date"):
        ask("logic/daily", {"day": "2027-02-30"})


def test_the_days_puzzles_mix_the_themes_and_easy_ones_have_no_hand():
    week = [ask("logic/daily", {"day": f"2027-01-0{day}"}) for day in range(5, 10)]
    assert week[0]["hand"] is week[0]["theme"] is None
    assert {puzzle["theme"]["name"] for puzzle in week[1:]} == set(THEMES)


def test_another_of_a_size_that_cannot_be_made_is_of_the_nearest_that_can():
    board = Board.parse(ask("logic/generate", {"size": [2, 30], "level": "easy"})["board"])
    assert (board.width, board.height) == (4, 20)


def test_a_puzzle_with_no_route_is_refused_with_the_reason():
    with pytest.raises(RefusedError, match="no solution: "):
        ask("logic/read", {"text": LogicPuzzle(Board.parse("S#E")).id})


def test_the_logic_lesson_has_one_route():
    assert logic.solve(logic_lesson()["id"]).unique


@pytest.mark.parametrize(
    "lesson",
    [logic_lesson(), plain_lesson(Rules()), plain_lesson(Rules().changed("bare_end_points=true"))],
)
def test_a_lesson_teaches_only_what_is_true(lesson):
    route = follow(Board.parse(lesson["board"]).start, lesson["route"])
    on_route = {Mark(route[at : at + n], True).cells for at in range(len(route)) for n in (1, 2)}
    for mark in (Mark.from_dict(mark) for step in lesson["steps"] for mark in step["marks"]):
        assert mark.wire == (mark.cells in on_route)
