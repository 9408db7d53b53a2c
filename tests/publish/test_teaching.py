"""What a book does for its reader: themes, lessons, and hints for the sticking point."""

import json
import re
from collections import defaultdict

import pytest

from tests.publish.support import texts
from tests.support import needs_compiled
from wiresolve import InputError, logic, ramp, write_booklet
from wiresolve.logic import LEVELS, LogicPuzzle
from wiresolve.logic.steps import links_along
from wiresolve.logic.techniques.catalogue import BY_NAME, TECHNIQUES
from wiresolve.logic.themes import THEMES, theme_of
from wiresolve.publish.entries import entry_of
from wiresolve.publish.lessons import hint_for, lesson
from wiresolve.publish.paper.teaching import WHERE, WHY


@pytest.fixture(scope="module")
def made():
    return list(ramp(8, seed=1))


@pytest.fixture(scope="module")
def book(made, tmp_path_factory):
    """The words under each heading."""
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    write_booklet(made, path, title="T", paper="a5")
    headings = rf"(\w+ logic puzzles(?:: what is new)?|{WHERE}|{WHY}|Answers) T ?\d+$"
    words = defaultdict(str)
    for page in texts(path):
        if found := re.search(headings, page):
            words[found[1]] += f" {page}"
    return words


def test_themes_are_mixed_and_easy_puzzles_have_no_hand(made):
    assert [each.puzzle.hand for each in made[:2]] == [None, None]
    assert {theme_of(each.puzzle) for each in made[2:6]} == set(THEMES)
    with pytest.raises(InputError, match="did you mean zigzag"):
        ramp(theme="zigzags")


@needs_compiled
def test_the_command_mixes_them_unless_it_is_given_one(cli, tmp_path):
    def themes(*flags):
        cli("book", "--count", 3, "--seed", 1, "--pdf", tmp_path / "b.pdf", *flags)
        return re.findall(r"Theme: (\w+)", " ".join(texts(tmp_path / "b.pdf")))

    assert (len(themes()), themes("--theme", "doubles")) == (2, ["Doubles"])


def test_what_the_puzzles_need_is_taught_once_and_in_time(made, book):
    taught, needed = set(), set()
    for level in LEVELS:
        puzzles = [each.puzzle for each in made if each.level == level]
        needed |= {step.technique for puzzle in puzzles for step in logic.solve(puzzle).steps}
        needed |= {theme_of(puzzle) for puzzle in puzzles if puzzle.hand is not None}
        words = book[f"{level.capitalize()} logic puzzles: what is new"]
        found = {each.name for each in TECHNIQUES if each.teaches in words}
        found |= {name for name, theme in THEMES.items() if theme.lesson in words}
        assert found.isdisjoint(taught)
        taught |= found
        assert needed <= taught
    assert taught == needed


def test_every_technique_and_theme_has_a_picture_to_teach_by():
    assert [lesson(name).step.technique for name in BY_NAME] == list(BY_NAME)
    assert all(logic.check(lesson(name).puzzle, lesson(name).route) for name in THEMES)


def test_a_themes_rule_stands_beside_each_of_its_puzzles(made, book):
    pages = "".join(words for heading, words in book.items() if heading.endswith("puzzles"))
    for name, theme in THEMES.items():
        count = sum(theme_of(each.puzzle) == name for each in made[2:])
        assert pages.count(f"{theme.title}. {theme.rule}") == count


def test_a_hint_is_the_first_step_of_the_puzzles_own_level_with_its_reason_apart(made, book):
    for number, each in enumerate(made[2:], 3):
        steps, hint = logic.solve(each.puzzle).steps, hint_for(entry_of(each))
        before = steps[: steps.index(hint.step)]
        assert hint.step.level == each.level
        assert each.level not in {step.level for step in before}
        assert set(hint.marks) == {mark for step in before for mark in step.marks}
        assert f"{number} {hint.technique} {hint.step.look}" in book[WHERE]
        assert (hint.step.says in book[WHY], hint.step.says in book[WHERE]) == (True, False)


def test_where_the_techniques_fall_short_the_hint_is_a_true_link_that_they_do_not_find():
    entry = entry_of(LogicPuzzle.parse("logic1-6x6-10s9c1d-4x6x4.4-xxx6.2.3-E15S19"))
    [link] = hint_for(entry).step.marks
    assert entry.level == "beyond expert"
    assert link in {*links_along(entry.board.start, entry.solution.route)} - {
        *hint_for(entry).marks
    }


def test_an_easy_puzzle_is_shown_without_its_hand_but_keeps_its_id(cli, tmp_path):
    pdf, html = tmp_path / "b.pdf", tmp_path / "b.html"
    flags = "--size", 5, "--level", "easy", "--seed", 1, "--json", "--pdf", pdf, "--html", html
    line = json.loads(cli("logic", "generate", *flags).stdout)
    assert line["hand"]
    words = " ".join(texts(pdf))
    assert line["id"] in words and THEMES["classic"].rule not in words
    spelt = re.search(r'id="book">(.*?)</script>', html.read_text(encoding="utf-8"))[1]
    [page] = json.loads(spelt)["pages"]
    assert (page["puzzle"]["id"], page["puzzle"]["hand"]) == (line["id"], None)


def test_a_hand_is_left_out_only_where_the_steps_do_without_it():
    for each in logic.generate(5, level="easy", count=10, seed=2):
        entry = entry_of(each)
        assert entry.solution.puzzle.hand is None
        assert entry.solution.steps == logic.solve(entry.solution.puzzle).steps
    [medium], [wild] = logic.generate(5, seed=1), logic.generate(5, level="easy", wild=1, seed=1)
    for puzzle in medium.puzzle, wild.puzzle, LogicPuzzle.parse("logic2-3x2-ns1c-3x-xxx-ex-S4E"):
        assert entry_of(puzzle).solution.puzzle == puzzle
