"""What a printer asks of a book: its trim, its margins, its fonts and its ink."""

import re
from itertools import pairwise
from math import inf

import pytest
from pypdf import PdfReader

from tests.publish.support import (
    assert_fit_for_a_printer,
    ink,
    rectangles,
    texts,
    unembedded_fonts,
)
from tests.support import needs_compiled
from wiresolve import Board, Hand, Puzzle, generate, logic, ramp, write_booklet
from wiresolve.grid.drawing import start_point
from wiresolve.logic.drawing import meter
from wiresolve.pictures.pdf.document import legible, paper_size
from wiresolve.pictures.shapes import CELL
from wiresolve.publish.paper import book as paper_book
from wiresolve.publish.paper.pages import INSIDES

INCH = 25.4  # millimetres


@pytest.fixture(scope="module")
def awkward():
    wide = Puzzle(Board(200, 3, (1, 1), (3, 1)), Hand(straight=3), "W" * 200)
    tall = Puzzle(Board(4, 60, (1, 1), (3, 1)), Hand(straight=30, four_way=9))
    race = generate(5, hands=[Hand.parse("3S 2C"), Hand.parse("2S 2C X")], seed=1)
    return [wide, tall, *race, *ramp(3, seed=1), *logic.generate(20, level="easy", seed=1)]


@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        ("6x9", (6, 9)),
        (" 5.5 X 8.5 in", (5.5, 8.5)),
        ('8,25" \u00d7 6"', (8.25, 6)),
        ("Letter", (8.5, 11)),
        ("A5", (148 / INCH, 210 / INCH)),
    ],
)
def test_a_trim_is_read_as_people_type_it(typed, inches):
    assert paper_size(typed) == pytest.approx([72 * side for side in inches], abs=0.01)


def assert_meets_both_printers_rules(path, inside=0.5):
    assert not unembedded_fonts(path)
    for number, page in enumerate(PdfReader(path).pages, 1):
        width, height = page.mediabox.width, page.mediabox.height
        xs, ys = zip(*assert_fit_for_a_printer(page).points, strict=True)
        left, right = min(xs), width - max(xs)
        assert min(left, right, min(ys), height - max(ys)) >= 36, number
        assert (left if number % 2 else right) >= 72 * inside, number


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    """The command's own book at 6x9, and its number of pages."""
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    return path, write_booklet(ramp(seed=1), path, paper="6x9")


@needs_compiled
def test_the_usual_book_meets_both_printers_rules(usual):
    path, pages = usual
    assert len(PdfReader(path).pages) == pages
    assert_meets_both_printers_rules(path)


@needs_compiled
def test_half_its_pages_have_puzzles_its_lessons_fill_theirs_and_its_boards_line_up(usual):
    path, pages = usual
    with_puzzles = 0
    for page in PdfReader(path).pages:
        words = page.extract_text()
        with_puzzles += bool(re.search(r"logic\d-", words))
        if "what is new" in words:
            assert min(y for _, y in ink(page).points if y > 52) < 0.4 * page.mediabox.height
        elif "How to" not in words:
            tops = sorted(box.y + box.height for box in rectangles(page) if box.width > 20)
            assert not any(0.2 < higher - lower < 20 for lower, higher in pairwise(tops))
    assert 2 * with_puzzles >= pages


@pytest.mark.filterwarnings("ignore:puzzle .* is so large", "ignore:.*KDP")
@pytest.mark.parametrize(("paper", "per_page"), [("4x6", None), ("9x6", 12)])
def test_so_does_an_awkward_book(tmp_path, awkward, paper, per_page):
    words = {"title": "Long " * 40, "author": "Name " * 40, "introduction": "Words. " * 300}
    write_booklet(awkward, tmp_path / "book.pdf", paper=paper, per_page=per_page, **words)
    assert_meets_both_printers_rules(tmp_path / "book.pdf")


def test_a_thick_book_has_a_wider_inside_margin(tmp_path, monkeypatch):
    monkeypatch.setattr(paper_book, "INSIDES", dict(zip([3, inf], INSIDES.values(), strict=True)))
    write_booklet(generate(4, seed=1), tmp_path / "book.pdf", paper="a5")
    assert_meets_both_printers_rules(tmp_path / "book.pdf", inside=0.875)


def test_a_trim_is_told_of_a_page_count_that_kdp_does_not_take(cli, tmp_path, monkeypatch):
    def said(paper):
        result = cli(
            "book", "--count", 1, "--seed", 1, "--paper", paper, "--pdf", tmp_path / "b.pdf"
        )
        assert f"b.pdf ({len(texts(tmp_path / 'b.pdf'))} pages)" in result.stdout
        return result.stderr

    assert "KDP takes 24 to 828: add puzzles" in said("6 x 9 in")
    assert said("a4") == ""
    monkeypatch.setattr(paper_book, "KDP_FEWEST", 1)
    monkeypatch.setitem(paper_book.KDP_MOST, 8.5, 2)
    assert (said("6x9"), "takes 1 to 2: split it" in said("8.5x11")) == ("", True)


@pytest.mark.filterwarnings("ignore:.*KDP")
def test_a_long_introduction_runs_on_whole_and_the_contents_allow_for_it(tmp_path):
    words = [f"w{number}" for number in range(1500)]
    introduction = " ".join(words[:700]) + "\r\n \r\n" + "\n".join(words[700:])
    write_booklet(generate(4, seed=1), tmp_path / "b.pdf", paper="5x8", introduction=introduction)
    _, contents, *pages = texts(tmp_path / "b.pdf")
    opening = [page for page in pages if "Introduction" in page]
    assert [word for page in opening for word in page.split() if word[0] == "w"] == words
    assert f"Introduction 3 How to solve plain puzzles {3 + len(opening)} " in contents


def test_a_badge_grows_with_its_letter_but_never_past_its_cell():
    disc, letter = legible(start_point((1, 1)), zoom=0.2)
    assert 7 / 0.2 <= letter.size < disc.width <= CELL
    [disc] = legible(start_point((1, 1)), zoom=0.05)
    [number] = legible(meter((0, 0), 7), zoom=0.05)
    assert (disc.width, number.text) == (CELL, "7")
