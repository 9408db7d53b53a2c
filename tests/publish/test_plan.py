"""What an editor asks of a book: a plan of sections, and no puzzle twice."""

import json
import re
import warnings

import pytest
from pypdf import PdfReader

from tests.publish.support import texts
from tests.support import ROOT, needs_a_full_device
from wiresolve import BookPlan, InputError, Puzzle, write_booklet
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.themes import theme_of
from wiresolve.publish.entries import checked
from wiresolve.publish.paper.rules_pages import LOGIC_EXAMPLE
from wiresolve.publish.plan import planned

PLAN = '''title = "Night shift"
author = "The club"
introduction = """
Wait... for it... and then... and then... so x = TRUE.

[[section]] is how a section begins, \u00ab\u00a0so\u00a0\u00bb.
"""

[[section]]
title = "The BIG ones"
count = 2
size = "6x5"
level = "medium"

[[section]]
count = 3
size = 4
level = "easy"
'''


def test_a_plan_gives_its_words_and_its_sections_in_its_own_order(cli, tmp_path):
    (tmp_path / "plan.toml").write_text(f"seed = 2\n{PLAN}", encoding="utf-8")
    pdf, html = tmp_path / "b.pdf", tmp_path / "b.html"
    result = cli("book", "--plan", tmp_path / "plan.toml", "--pdf", pdf, "--html", html, "--json")
    said, (title, introduction, *pages) = json.loads(result.stdout), texts(pdf)
    assert (said["puzzles"], PdfReader(pdf).metadata.author) == (5, "The club")
    assert re.match(r"Night shift .*The club .*BIG ones nos. 1.2 .*Easy.* nos. 3.5 ", title)
    assert "so x = TRUE. [[section]] is how" in introduction
    book = json.loads(re.search(r'id="book">(.*?)</script>', html.read_text("utf-8"))[1])
    sections = ["The BIG ones"] * 2 + ["Easy logic puzzles"] * 3
    assert [page["section"] for page in book["pages"]] == sections
    ids = [page["puzzle"]["id"] for page in book["pages"]]
    assert ids == re.findall(r"logic\d-\S+", " ".join(pages))
    assert [word.split("-")[1] for word in ids] == ["6x5"] * 2 + ["4x4"] * 3

    write_booklet(BookPlan.parse(PLAN, seed=said["seed"]), tmp_path / "again.pdf")
    assert (tmp_path / "again.pdf").read_bytes() == pdf.read_bytes()


def test_a_section_has_its_theme_and_symmetry():
    plan = BookPlan.parse(
        '[[section]]\ncount=2\nsize=6\ntheme="Few curves"\nsymmetry="turn"', seed=1
    )
    for source in planned(plan, None, None):
        puzzle = source.read().puzzle
        shown = [meter is not None for meter in (*puzzle.clues.rows, *puzzle.clues.columns)]
        assert (theme_of(puzzle), shown) == ("few-curves", shown[5::-1] + shown[:5:-1])


def test_what_is_given_beside_a_plan_wins(tmp_path):
    plan = BookPlan.parse(f"seed = 4\n{PLAN}", seed=5)
    write_booklet(plan, tmp_path / "b.pdf", title="Day shift")
    assert re.match(r"Day shift .*The club .*Seed 5\.", texts(tmp_path / "b.pdf")[0])


def test_changing_one_section_leaves_the_others_puzzles_alone():
    def made(text):
        return [source.read() for source in planned(BookPlan.parse(text, seed=1), None, None)]

    assert made(PLAN)[2:] == made(PLAN.replace("count = 2", "count = 1"))[1:]


def test_an_editor_replaces_one_dud_by_listing_a_sections_puzzles(cli, tmp_path):
    plan, lines = tmp_path / "plan.toml", tmp_path / "b.jsonl"

    def ids(text):
        plan.write_text(text, encoding="utf-8")
        assert cli("book", "--plan", plan, "--seed", 1, "--jsonl", lines).exit_code == 0
        return [json.loads(line)["id"] for line in lines.read_text().splitlines()]

    kept, _dud, *others = ids(PLAN)
    (tmp_path / "mine.txt").write_text(str(LOGIC_EXAMPLE), encoding="utf-8")
    listing = PLAN.replace("count = 2", f'puzzles = ["{kept}", "mine.txt"]')
    assert ids(listing) == [kept, LOGIC_EXAMPLE.id, *others]
    result = cli("book", "--plan", plan, "--jsonl", tmp_path / "mine.txt")
    assert (result.exit_code, "would be overwritten" in result.stderr) == (2, True)


@pytest.mark.parametrize(("part", "heading"), [("lessons", "what is new"), ("hints", "hints: ")])
def test_lessons_or_hints_are_left_out_by_a_flag_a_key_or_an_option(cli, tmp_path, part, heading):
    plan, pdf = tmp_path / "plan.toml", tmp_path / "b.pdf"
    plan.write_text(f"seed = 1\n{PLAN}", encoding="utf-8")
    write_booklet(BookPlan.load(plan), pdf)
    rest = [page for page in texts(pdf)[1:] if heading not in page]
    assert len(rest) + 1 < len(texts(pdf))
    assert write_booklet(BookPlan.load(plan), pdf, **{part: False}) == len(rest) + 1
    without = pdf.read_bytes()
    cli("book", "--plan", plan, f"--no-{part}", "--pdf", tmp_path / "flag.pdf")
    write_booklet(BookPlan.parse(f"{part} = false\n{PLAN}", seed=1), pdf)
    assert pdf.read_bytes() == (tmp_path / "flag.pdf").read_bytes() == without


def test_and_out_of_an_html_book_which_keeps_only_the_lesson_in_the_rules(cli, tmp_path):
    def book(*flags):
        cli("book", LOGIC_EXAMPLE.id, "--html", tmp_path / "b.html", *flags)
        page = (tmp_path / "b.html").read_text(encoding="utf-8")
        data = json.loads(re.search(r'id="book">(.*?)</script>', page)[1])
        return list(data["lessons"]), bool(data["techniques"]), data["hints"]

    assert book("--no-hints") == (["classic", "logic"], True, False)
    assert book("--no-lessons") == (["logic"], False, True)


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + PLAN.replace("\n", "\r\n"),
        PLAN.replace("\n[[section]]\n", "\n[[Sections]]\n").replace("count =", "Count\xa0="),
        PLAN.replace('"6x5"', "[6, 5]").replace('"medium"', "'Medium'"),
    ],
)
def test_a_plan_is_read_as_people_type_it(typed):
    assert BookPlan.parse(typed, seed=1) == BookPlan.parse(PLAN, seed=1)


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("author", "auther", "there is no key 'auther'; did you mean author?"),
        ("introduction", "intro", "there is no key 'intro'"),
        ('"The club"', "7", "Expected `str`, got `int`.*author"),
        ('"The club"', "The club", r"not valid TOML: .*line 2"),
        ("count = 2", "count = 0", "section 1: the count of puzzles must be a whole number from 1"),
        ("count = 2", "count = 2\nCount = 2", "section 1: count is set twice"),
        ("count = 2", "count = 2000", "limit of 2,000, not 2003"),
        ("[[section]]\ncount", "[[sections]]\ncount", "section is set twice"),
        ("count = 3\n", "", "section 2: it needs either a count"),
        ("size = 4", 'puzzles = ["a.txt"]', "section 2: it needs either a count"),
        ("count = 3", 'puzzles = ["nowhere.txt"]', "section 2: puzzles: cannot read nowhere.txt"),
        ("count = 3", "puzzles = [7]", "section 2: puzzles: Expected `str`"),
        ("count = 3", "puzzles = []", "section 2: the count of puzzles must be"),
        ("size = 4", "size = 21", "section 2: .* must be .* 20"),
        ("size = 4", "size = 4.5", "section 2: a size is a side such as 6"),
        ('"easy"', '"esay"', "section 2: there is no level 'esay'; did you mean easy?"),
        ("size = 4", 'theme = "zigzag"', "section 2: the theme zigzag is from medium up"),
        ("size = 4", "theme = zigzag", "line 17.*words need quotes"),
        ("size = 4", 'symmetry = "mirrored"', "section 2: .* symmetry .* did you mean mirror?"),
        ("size = 4", "seed = 4", "section 2: seed is for the whole book"),
        ('author = "The club"', "count = 1", "count is for a section"),
        ("\n[[section]]\n", "\n[[part]]\n", "there is no key 'part'"),
        (PLAN, 'title = "Empty"', r"begin each with the line \[\[section\]\]"),
    ],
    ids=lambda text: text[:12],
)
def test_a_fault_in_a_plan_is_named_with_its_place(right, wrong, complaint):
    with pytest.raises(InputError, match=complaint):
        BookPlan.parse(PLAN.replace(right, wrong))


def test_a_plan_takes_no_other_puzzles_and_is_not_taken_for_one(cli, tmp_path):
    plan, pdf = ROOT / "examples" / "book_plan.toml", tmp_path / "b.pdf"
    assert "leave out" in cli("book", "--plan", plan, "--count", 3, "--pdf", pdf).stderr
    assert "give --plan" in cli("book", plan, "--pdf", pdf).stderr


def repeats(*puzzles):
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert len(list(checked(puzzles, None, None, None))) == len(puzzles)
    return [str(warning.message) for warning in caught]


def test_a_puzzle_given_twice_is_named_even_if_turned_or_mirrored():
    texts = ["S.#/..E\nhand: 3C S", "S.#/..E\nhand: 4C", "S./../#E\nhand: 3C S"]
    first, other, turned = map(Puzzle.parse, texts)
    assert repeats(first, other, first, turned) == [
        "puzzle 3 is the same puzzle as puzzle 1",
        "puzzle 4 is the same puzzle as puzzle 1, but turned, mirrored or with its ends exchanged",
    ]


def test_so_is_a_logic_puzzle():
    first = "logic1-8x8-24s9c-8x8.2.4.4x4-8.4xxxxxx-10E5F5S41"
    flipped = "logic1-8x8-24s9c-4x4.4.2.8x8-8.4xxxxxx-40L5S3E13"
    [said] = repeats(first, LOGIC_EXAMPLE, flipped)
    assert said.startswith("puzzle 3 is the same puzzle as puzzle 1, but turned")


def rules_of(tmp_path, *puzzles):
    write_booklet(puzzles, tmp_path / "b.pdf")
    return " ".join(page for page in texts(tmp_path / "b.pdf")[1:] if "How to solve" in page)


SIGNS = {
    "Obstacle": {"board": "S.E/.#."},
    "House": {"board": "S./.E", "clues": {"houses": [[2, 1]]}},
    "Laid wire": {"board": "S./.E", "clues": {"laid": [{"cell": [2, 1], "ports": "SW"}]}},
    "Wire on S or E": {"board": "S./.E", "clues": {"laid": [{"cell": [1, 1], "ports": "E"}]}},
    "Meter": {"board": "S./.E", "clues": {"rows": [2, None]}},
    "Three-way": {"board": "S.E", "hand": "T"},
    "Double straight": {"board": "S..E", "hand": "D"},
    "Reel": {"board": "S..E", "hand": {"straight": "any"}},
}


@pytest.mark.parametrize("sign", SIGNS)
def test_the_rules_explain_only_what_the_book_holds(tmp_path, sign):
    rules = rules_of(tmp_path, LogicPuzzle.from_dict(SIGNS[sign])).lower()
    assert [name for name in SIGNS if name.lower() in rules] == [sign]
    assert ("parts" in rules) == ("hand" in SIGNS[sign])


def test_the_plain_rules_do_so_too(tmp_path):
    words = "three-way", "double", "race", "obstacle"
    bare, full = (Puzzle.parse(text) for text in ("S.E\nhand: 3S", "S.E/.#.\nhand: 3S T D"))
    assert [word for word in words if word in rules_of(tmp_path, bare).lower()] == []
    assert [word for word in words if word not in rules_of(tmp_path, full).lower()] == ["race"]


@needs_a_full_device
def test_one_book_that_cannot_be_written_does_not_cost_the_other(cli, tmp_path):
    html = tmp_path / "b.html"
    result = cli("book", "--count", 1, "--seed", 1, "--pdf", "/dev/full", "--html", html)
    assert (result.exit_code, result.stdout) == (2, f"Wrote 1 puzzle to {html}. Seed 1\n")
    assert ("cannot write /dev/full" in result.stderr, html.exists()) == (True, True)
