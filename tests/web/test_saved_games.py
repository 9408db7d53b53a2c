"""No game is lost: to a reload, going back, a second tab or a server that stops."""

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.web.games import CHAIN, asks, button, choose_file, deal, downloaded, event, opened, table
from tests.web.support import Server, server_down, wait_until
from wiresolve import electrician, parkour

pytestmark = pytest.mark.browser


def test_games_outlast_a_server_and_keep_their_rules_under_the_next(visit):
    with Server("--set", "hand_size=7", "--set", "target=40") as server:
        page = visit(f"{server.url}#/table")
        button(page, "Start the game").click()
        expect(page.get_by_text("Round 1 · first to 40")).to_be_visible()
        table_game = downloaded(page).read_text()
        page.get_by_role("link", name="Parkour").click()
        page.get_by_label("Seed").fill("7")
        button(page, "Deal").click()
        expect(page.locator("button[data-card]")).to_have_count(7)

        server.stop()
        button(page, "Swap").click()
        expect(page.get_by_text("The server is not answering")).to_be_visible()
        server.restart()
        expect(page.get_by_text("The server is not answering")).to_have_count(0)
        expect(button(page, "Undo")).to_be_enabled()
        page.reload()
        expect(page.locator("button[data-card]")).to_have_count(7)
        assert len(parkour.Game.load(downloaded(page)).history) == 1

        page.go_back()
        page.go_back()
        expect(page.get_by_text("Round 1 · first to 40")).to_be_visible()
        assert downloaded(page).read_text() == table_game


def test_a_second_tab_follows_the_first(visit):
    page = opened(visit, table([CHAIN, []], event("easy-wire"), bots=[None, "steady"]))
    other = visit(page.url, afresh=False)
    button(other, "Attempt a puzzle").click()
    asks(page, "Lay a chain")


def test_a_waiting_move_outlasts_leaving_and_a_reload_is_made_once_and_shows_no_hand(visit):
    page = opened(visit, table([CHAIN, CHAIN], event("easy-wire")))
    button(page, "I am Ada").click()
    before = len(electrician.Game.load(downloaded(page)).history)
    with server_down(page):
        button(page, "Attempt a puzzle").click()
        page.get_by_role("link", name="All games").click()
        page.go_back()
        page.reload()
        expect(page.locator(".notice")).to_contain_text("The game is kept")
        other = visit(page.url, afresh=False)
        wait_until(lambda: '"key"' not in other.evaluate("localStorage['wiresolve:table:games']"))
    for tab in (other, page):
        asks(tab, "Pass the screen to Ada")
        expect(tab.locator(".game-waiting, .table-hand")).to_have_count(0)
        assert len(electrician.Game.load(downloaded(tab)).history) == before + 1


def test_every_game_stays_on_the_shelf_until_it_is_deleted(visit):
    page = opened(visit, deal("7S 9S"))
    first = page.url
    page.go_back()
    button(page, "Follow my deck").click()
    asks(page, "Which is it?")
    page.go_back()
    expect(page.locator(".game-shelf strong")).to_have_text(["A real deck", "A given deck"])
    button(page, "Delete A given deck").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.locator(".game-shelf strong")).to_have_text(["A real deck"])
    page.goto(first)
    expect(page.locator(".notice")).to_contain_text("no such game")


@pytest.mark.parametrize(
    ("screen", "package", "other"),
    [("table", electrician, "parkour"), ("parkour", parkour, "electrician")],
)
def test_the_first_releases_files_open_and_others_are_refused(visit, screen, package, other):
    page = visit(f"#/{screen}")
    choose_file(page, (ROOT / "tests" / other / "saved_v1.json").read_text())
    expect(page.get_by_text(f"game.json: This is a saved game of {other}")).to_be_visible()
    file = ROOT / "tests" / package.__name__.split(".")[-1] / "saved_v1.json"
    choose_file(page, file.read_text())
    before = package.Game.load(file).history
    assert package.Game.load(downloaded(page)).history[: len(before)] == before


def test_games_that_look_alike_are_told_apart_by_their_dates_which_a_look_leaves_alone(visit):
    page = visit("#/parkour")
    for moment in ("2027-01-04 09:30:05", "2027-01-04 09:30:40", "2027-01-05 18:00:00"):
        page.evaluate("setClock", moment)
        choose_file(page, deal("7S 9S").to_json())
        asks(page, "Your move")
        page.go_back()
    page.evaluate("setClock", "2027-02-01 12:00:00")
    page.locator(".game-shelf a").last.click()
    button(page, "Beat").first.click()
    expect(button(page, "Undo")).to_be_enabled()
    page.go_back()
    page.locator(".game-shelf a").last.click()
    asks(page, "Your move")
    page.go_back()
    expect(page.locator(".game-shelf a > :last-child")).to_have_text(
        [
            "Begun Jan 4, 2027, 9:30:40 AM.",
            "Begun Jan 4, 2027, 9:30:05 AM; last played Feb 1, 2027, 12:00:00 PM.",
            "Begun Jan 5, 2027, 6:00 PM.",
        ]
    )
