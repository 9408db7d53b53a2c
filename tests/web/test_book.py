"""The book in one HTML file, opened from disk."""

import pytest
from playwright.sync_api import expect

from tests.support import json_lines
from tests.web.support import assert_accessible, assert_fits, drag, press, touch_drag
from wiresolve import Board, Puzzle, logic, write_html_book
from wiresolve.grid.cells import follow
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.techniques.catalogue import TECHNIQUES

TITLE = '</script><img src=x> & "{café}" <!--'
LOGIC = LogicPuzzle.parse("logic1-6x6-9s12c-xx5x3.3-3x3xx6-8B1E3BS20")


@pytest.fixture
def plain_book(cli, tmp_path):
    puzzle, book = tmp_path / "ring.txt", tmp_path / "ring.html"
    (other := tmp_path / "line.txt").write_text("S.E\nhand: 3S\n", encoding="utf-8")
    puzzle.write_text(f"title: {TITLE}\nS..\n.#.\n..E\nhand: 2S 3C\n", encoding="utf-8")
    assert (
        cli("book", puzzle, other, "--order=given", "--title", TITLE, "--html", book).exit_code == 0
    )
    return book


def test_a_seed_gives_the_same_bytes(cli, tmp_path):
    books = [tmp_path / "one.html", tmp_path / "other.html"]
    for book in books:
        assert cli("logic", "generate", "--size=5", "--seed=1", "--html", book).exit_code == 0
    assert books[0].read_bytes() == books[1].read_bytes()


@pytest.mark.browser
def test_a_logic_book_plays_on_a_phone_with_no_network(cli, visit, tmp_path):
    book = tmp_path / "logic.html"
    flags = "--size=5", "--count=3", "--seed=4", "--order=given", "--json"
    made = json_lines(cli("logic", "generate", *flags, "--html", book).stdout)
    page = visit(book.as_uri(), phone=True)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    page.get_by_role("link", name="Start").tap()
    press(page, "Hint")
    expect(page.locator(".spotlight").first).to_be_visible()
    touch_drag(page, follow(Board.parse(made[0]["board"]).start, made[0]["route"]))
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator("h1")).to_have_text("Puzzle 2")
    page.get_by_label("All puzzles").click()
    page.reload()
    expect(page.get_by_text("1 of 3 solved")).to_be_visible()
    assert_accessible(page)
    assert {url.partition("#")[0] for url in requests if url[:5] != "data:"} == {book.as_uri()}


@pytest.mark.browser
def test_a_plain_puzzle_accepts_either_route_has_a_lesson_and_titles_stay_text(visit, plain_book):
    page = visit(plain_book.as_uri(), dark=True)
    expect(page.locator("h1")).to_have_text(TITLE)
    expect(page).to_have_title(TITLE)
    assert_accessible(page)
    page.locator(".shelf a").first.click()
    expect(page.locator("h1")).to_have_text(f"1. {TITLE}")
    for corner in [(3, 1), (1, 3)]:
        drag(page, [(1, 1), corner])
        press(page, "Check")
        expect(page.get_by_text("No mistakes so far.")).to_be_visible()
        drag(page, [corner, (3, 3)])
        expect(page.get_by_text("Power restored!")).to_be_visible()
        press(page, "Restart")
    expect(page.locator("main img")).to_have_count(0)
    page.get_by_role("link", name="Learn the rules").click()
    expect(page.locator("h1")).to_have_text("Learn the rules")
    drag(page, follow((1, 1), "ESES"))
    expect(page.get_by_text("That is the lesson done.")).to_be_visible()


@pytest.mark.browser
def test_a_mixed_book_has_its_front_matter_and_teaches_both_sets_of_rules(visit, tmp_path):
    book, plain = tmp_path / "mixed.html", Puzzle.parse("S.E\nhand: 3S")
    write_html_book([LOGIC, plain], book, author=TITLE, introduction="One,\nstill one.\n\n<b>Two")
    page = visit(book.as_uri())
    expect(page.locator(".lead")).to_have_text(f"by {TITLE}")
    expect(page.locator(".book-introduction")).to_have_text(["One, still one.", "<b>Two"])
    assert_fits(page)
    expect(page.get_by_role("link", name="Learn ")).to_have_count(3)  # and the classic theme
    for kind, rule in [("plain", "may be left over"), ("logic", "must be used")]:
        page.get_by_role("link", name=f"Learn the {kind} rules").click()
        expect(page.locator(".rules-list")).to_contain_text(rule)
        expect(page.locator(".rules-list")).not_to_contain_text("double")
        page.go_back()


@pytest.mark.browser
def test_one_puzzle_opens_on_the_board_and_fits_a_frame(visit, tmp_path):
    write_html_book([LOGIC], tmp_path / "puzzle.html")
    frame = '<iframe src="puzzle.html" style="width: 100%; height: 40rem; border: 0"></iframe>'
    blog = f'<main class="screen"><h1>Blog</h1>{frame}</main>'
    (tmp_path / "blog.html").write_text(blog, encoding="utf-8")
    page = visit((tmp_path / "blog.html").as_uri())
    inside = page.frame_locator("iframe")
    inside.locator(".board-input").wait_for()
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    inside.get_by_role("button", name="Hint").click()
    for piece in [".parts-left", ".board-input", ".player-actions", ".notice"]:
        expect(inside.locator(piece)).to_be_in_viewport(ratio=0.99)


@pytest.mark.browser
@pytest.mark.parametrize("reply", ["resolve", "reject"])
def test_a_book_opens_its_storage_only_once_the_browser_has_replied(visit, plain_book, reply):
    script = f"""{{
        window.order = new Set();
        navigator.locks.query = () => new Promise((resolve, reject) => setTimeout({reply}))
            .finally(() => order.add("reply"));
        const {{get}} = Object.getOwnPropertyDescriptor(window, "localStorage");
        Object.defineProperty(window, "localStorage", {{get: () => order.add("storage") && get()}});
    }}"""
    page = visit(plain_book.as_uri(), script=script)
    assert page.evaluate("[...order]") == ["reply", "storage"]


@pytest.mark.browser
def test_a_hint_fades_the_marks_that_its_words_do_not_count(visit, tmp_path):
    write_html_book([LOGIC], book := tmp_path / "puzzle.html")
    page = visit(book.as_uri())
    drag(page, [LOGIC.board.start, (6, 3), (6, 6), (4, 6)])
    press(page, "Hint")
    expect(page.locator(".notice")).to_contain_text("Leave your faded marks aside")
    expect(page.locator(".faded")).to_be_visible()
    press(page, "Check")
    expect(page.locator(".faded")).to_have_count(0)


@pytest.mark.browser
def test_a_section_teaches_the_techniques_that_it_is_the_first_to_need(visit, tmp_path):
    puzzles = [next(logic.generate(5, level="easy", seed=1)).puzzle, LOGIC]
    write_html_book(puzzles[::-1], book := tmp_path / "book.html")
    easy, hard = (set(logic.solve(puzzle).techniques) for puzzle in puzzles)
    titles = [[it.title for it in TECHNIQUES if it.name in new] for new in (easy, hard - easy)]
    page = visit(book.as_uri(), phone=True)
    cards = page.locator(".book-techniques")
    for card, taught in zip(cards.all(), titles, strict=True):
        expect(card.locator("h3")).to_have_text(taught)
        expect(card.locator(".board:has(.advice)")).to_have_count(len(taught))
    assert_fits(page)
    page.get_by_role("link", name="Puzzle 2").tap()
    for name in ["Lesson", "Back to your puzzle"]:
        page.get_by_role("link", name=name, exact=True).tap()
    expect(page.locator("h1")).to_have_text("Puzzle 2")
    press(page, "Hint")
    cards.locator("summary").tap()
    expect(cards.locator("h3")).to_have_text(titles[1])
