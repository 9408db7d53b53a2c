"""What release d50e309 stored in a browser still opens. The file is a copy of its real storage."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.games import downloaded
from tests.web.support import drag, press
from wiresolve import electrician, parkour
from wiresolve.grid.cells import follow

pytestmark = pytest.mark.browser

STORED = Path(__file__).with_name("storage_d50e309.json").read_text(encoding="utf-8")
STARTED = "logic1-5x5-7s5c-x2xxx-5.4x1x-2H17S2E1"  # four links are laid, and a fifth undone


@pytest.fixture
def come_back(visit):
    return lambda address: visit(address, script=f"Object.assign(localStorage, {STORED});")


def test_the_question_and_the_theme(come_back):
    page = come_back("#/check")
    expect(page.get_by_role("heading", name="Mine")).to_be_visible()
    expect(page.locator(".check-verdict")).to_contain_text("Red gives")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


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
