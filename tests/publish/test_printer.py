"""What a printer asks of a book: its trim, its margins, its fonts and the size of its type."""

import pytest
from pypdf import PdfReader

from tests.publish.support import MM, labels, rectangles, texts, type_sizes, unembedded_fonts
from wiresolve import Board, Hand, Puzzle, generate, logic, ramp, write_booklet
from wiresolve.grid.drawing import start_point
from wiresolve.logic.drawing import meter
from wiresolve.pictures.pdf.document import Document, legible, paper_size
from wiresolve.pictures.shapes import CELL, Box
from wiresolve.publish.paper.pages import Body, Side, bind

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


@pytest.mark.filterwarnings("ignore:puzzle .* is so large")
@pytest.mark.parametrize(("paper", "per_page"), [("4x6", None), ("9x6", 12)])
def test_all_type_is_embedded_legible_and_within_the_margins(tmp_path, awkward, paper, per_page):
    path = tmp_path / "book.pdf"
    words = {"title": "Long " * 40, "author": "Name " * 40, "introduction": "Words. " * 300}
    write_booklet(awkward, path, paper=paper, per_page=per_page, **words)
    assert not unembedded_fonts(path)
    width, height = (side / MM for side in paper_size(paper))
    for number, page in enumerate(PdfReader(path).pages, 1):
        assert min(type_sizes(page)) >= 6
        points = [(x, y) for _, x, y in labels(page)]
        for x, y, across, up in rectangles(page):
            points += [(x, y), (x + across, y + up)]
        for x, y in points:
            from_spine = x if number % 2 else width - x
            assert 0.375 * INCH <= from_spine <= width - 0.25 * INCH, number
            assert 0.25 * INCH <= y <= height - 0.25 * INCH, number


def test_pages_face_each_other_with_an_inside_margin_that_grows_with_the_book(tmp_path):
    insides = []
    for pages, least in [(2, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)]:
        document = Document("6x9", "")
        full = Side("", [Box(0, 99, Body.of(document).width, 9, "#000000")], [])
        bind(document, [full, full] + [Side("", [], [])] * (pages - 2), "")
        document.save(tmp_path / "book.pdf")
        [right], [left] = map(rectangles, PdfReader(tmp_path / "book.pdf").pages[:2])
        assert right.x == pytest.approx(6 * INCH - left.x - left.width, abs=0.1)
        assert right.x >= least * INCH
        assert left.x >= 0.25 * INCH
        insides.append(right.x)
    assert insides == sorted(set(insides))


def test_a_long_introduction_runs_on_whole_and_the_contents_allow_for_it(tmp_path):
    words = [f"w{number}" for number in range(1500)]
    introduction = " ".join(words[:700]) + "\r\n \r\n" + "\n".join(words[700:])
    write_booklet(generate(4, seed=1), tmp_path / "b.pdf", paper="5x8", introduction=introduction)
    _, contents, *pages = texts(tmp_path / "b.pdf")
    opening = [page for page in pages if "Introduction" in page]
    assert [word for page in opening for word in page.split() if word[0] == "w"] == words
    assert f"Introduction 3 How to solve plain puzzles {3 + len(opening)} " in contents


def test_a_badge_grows_with_its_letter_but_never_past_its_cell():
    disc, letter = legible(start_point((1, 1)), zoom=0.25)
    assert letter.size * 0.25 >= 6
    assert disc.width / letter.size == pytest.approx(30 / 19.5)
    [disc] = legible(start_point((1, 1)), zoom=0.05)
    [number] = legible(meter((0, 0), 7), zoom=0.05)
    assert (disc.width, number.text) == (CELL, "7")
