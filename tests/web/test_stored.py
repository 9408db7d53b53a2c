"""What each release stored in a browser still opens. The files are copies of real storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.games import button, downloaded
from tests.web.support import drag, press
from wiresolve import Puzzle, electrician, logic, parkour, write_html_book
from wiresolve.grid.cells import follow

pytestmark = pytest.mark.browser

STORED = Path(__file__).with_name("storage_d50e309.json").read_text(encoding="utf-8")
# What 07fed95 kept for the "app", for its one "tab", and for a "book" opened from disk.
LATER = json.loads(Path(__file__).with_name("storage_07fed95.json").read_text(encoding="utf-8"))
HINTED = "logic1-6x6-9s12c-xx5x3.3-3x3xx6-8B1E3BS20"  # three links are laid, and two more undone
STARTED = "logic1-5x5-7s5c-x2xxx-5.4x1x-2H17S2E1"  # four links are laid, and a fifth undone


@pytest.fixture
def come_back(visit):
    return lambda address: visit(address, script=f"Object.assign(localStorage, {STORED});")


def test_the_question_and_the_theme(come_back):
    page = come_back("#/check")
    expect(page.get_by_role("heading", name="Mine")).to_be_visible()
    expect(page.locator(".check-verdict")).to_contain_text("Red gives")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_puzzles_with_their_marks_their_redo_and_their_hints(come_back):
    page = come_back("#/logic")
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()
    expect(page.locator(".shelf li")).to_contain_text(["Started", "Solved"])
    page.locator(f"a[href$='{STARTED}']").click()
    press(page, "Redo")
    drag(page, follow((2, 1), "ESSWSSEE"))
    expect(page.locator("main")).to_contain_text("Power restored!")
    expect(page.locator("main")).to_contain_text("1 hint")


@pytest.mark.parametrize(
    ("screen", "kinds"),
    [("parkour", [parkour.Companion, parkour.Game]), ("table", [electrician.Game] * 2)],
)
def test_every_game_is_listed_and_opens_whole(come_back, screen, kinds):
    page = come_back(f"#/{screen}")
    games = json.loads(json.loads(STORED)[f"wiresolve:{screen}:games"])
    for kind, kept in zip(kinds, games, strict=True):
        page.locator(f"a[href='#/{screen}/{kept['id']}']").click()
        page.locator(".game-question").wait_for()
        assert kind.load(downloaded(page)).to_json() == kind.from_json(kept["save"]).to_json()
        page.go_back()


def test_the_seats_and_a_half_traced_chain(come_back):
    page = come_back("#/table")
    expect(page.get_by_label("Seat 1: name")).to_have_value("Ada")
    page.locator("a[href='#/table/i641o0']").click()
    drag(page, [(3, 1), (3, 3)])
    expect(page.get_by_role("button", name="Lay it")).to_be_enabled()


def restoring(local, tab=None):
    stores = {"localStorage": local, "sessionStorage": tab or {}}
    return "".join(f"Object.assign({name}, {json.dumps(kept)});" for name, kept in stores.items())


def test_the_questions_and_the_draft_of_07fed95(visit):
    page = visit("#/check", script=restoring(LATER["app"], LATER["tab"]))
    expect(page.locator(".check-verdict")).to_contain_text("Red gives")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    press(page, "Paste")
    expect(page.locator("dialog textarea")).to_have_value("S 0 0\n0 1 E")
    page.evaluate("location.hash = '#/combo'")
    expect(page.locator("main")).to_contain_text("2 obstacles")
    page.evaluate("location.hash = '#/desk'")
    expect(page.locator("main")).to_contain_text("Fair · Easy")
    expect(page.get_by_label("Title")).to_have_value("Hook")
    expect(page.get_by_label("Row 2", exact=True)).to_have_value("4")
    expect(page.get_by_label("Half turn")).to_be_checked()


def test_the_puzzles_of_07fed95_in_the_app_and_in_a_book(visit, tmp_path):
    solution = logic.solve(HINTED)
    route = follow(solution.puzzle.board.start, solution.route)
    page = visit("#/logic", script=restoring(LATER["app"]))
    expect(page.get_by_label("Zigzag")).to_be_checked()
    expect(page.locator(".shelf li")).to_contain_text(["Started", "Solved"])
    page.locator(f"a[href$='{HINTED}']").click()
    press(page, "Redo")
    drag(page, route[5:])
    expect(page.locator("main")).to_contain_text("You solved it with 1 hint.")
    puzzles = [solution.puzzle, Puzzle.parse("S../.#./..E\nhand: 2S 3C")]
    write_html_book(puzzles, book := tmp_path / "book.html", order="given")
    page = visit(book.as_uri(), script=restoring(LATER["book"]))
    expect(page.locator(".shelf li")).to_contain_text(["Started", "Solved"])


def test_the_games_of_07fed95_with_their_waiting_cards_and_their_drafts(visit):
    page = visit("#/parkour", script=restoring(LATER["app"], LATER["tab"]))
    (real, dealt), (helped, begun) = (
        json.loads(LATER["app"][f"wiresolve:{screen}:games"]) for screen in ("parkour", "table")
    )

    def resume(screen, kept):
        page.evaluate("address => { location.hash = address; }", f"#/{screen}")
        page.locator(f"a[href='#/{screen}/{kept['id']}']").click()
        page.locator(".game-question").wait_for()

    for screen, kind, kept in [("parkour", parkour, dealt), ("table", electrician, begun)]:
        resume(screen, kept)
        whole = kind.Game.from_json(kept["save"]).to_json()
        assert kind.Game.load(downloaded(page)).to_json() == whole
    resume("parkour", real)
    expect(page.locator("button[data-card='2C']")).to_be_visible()
    expect(page.locator(".game-waiting")).to_have_count(0)
    followed = parkour.Companion.new().turn_up("7S 9S AD 2C")
    assert parkour.Companion.load(downloaded(page)) == followed
    resume("table", helped)
    button(page, "I am Ada").click()
    expect(page.get_by_label("Lent parts")).to_be_checked()
    drag(page, [(1, 2), (1, 3), (3, 3)])
    expect(button(page, "Lay it")).to_be_enabled()
