"""Check a hand, by mouse, touch and keyboard."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.web.support import Server, assert_accessible, centre, drag, press, touch_drag
from wiresolve import Board, Hand, hand_odds, solve
from wiresolve.web.lessons import logic_lesson

pytestmark = pytest.mark.browser

BOARD = "S../.#./..E"


def link(board=BOARD, hand="2S 3C", **more):
    return "#/check?" + urlencode({"board": board, "hand": hand} | more)


def board_on(page):
    return page.evaluate("JSON.parse(localStorage['wiresolve:check']).question.board")


def verdict(page):
    return page.locator(".check-verdict")


def test_edits_by_mouse_bring_the_layout_the_cause_the_mend_and_the_odds(visit):
    page = visit(link())
    expect(verdict(page)).to_contain_text("Solved with 5 parts. Proved best.")
    expect(page.locator(".board .tile")).to_have_count(5)
    press(page, "Straight: one fewer")
    expect(verdict(page)).to_contain_text(solve(Board.parse(BOARD), Hand(1, 3)).reason[1:])
    expect(page.locator(".board .tile")).to_have_count(0)
    expect(page.locator(".check-chance").nth(1)).to_contain_text(
        f"{hand_odds(Hand(1, 3)).probability:.1%}"
    )
    assert_accessible(page)
    press(page, "1 straight")
    expect(verdict(page)).to_contain_text("Solved")
    drag(page, [(3, 1), (1, 3)])
    expect(verdict(page)).to_contain_text("No further parts would help.")


def test_a_board_is_tapped_together_and_a_helper_lends(visit):
    page = visit(link(hand="1C"), phone=True, dark=True)
    page.touchscreen.tap(*centre(page, (2, 2)))
    touch_drag(page, [(3, 3), (3, 1)])
    page.get_by_role("radio", name="Start").check()
    page.touchscreen.tap(*centre(page, (2, 1)))
    press(page, "Height: one fewer")
    assert board_on(page) == ".SE/..."
    press(page, "Add a helper")
    page.get_by_label("Helper 1", exact=True).fill("<i>Al</i>")
    press(page, "Curve (helper 1): one more")
    expect(verdict(page)).to_contain_text("<i>Al</i> gives 1 curve.")
    expect(page.locator(".board .borrowed")).to_have_count(1)
    assert_accessible(page)
    press(page, "Copy link")
    elsewhere = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(verdict(elsewhere)).to_contain_text("<i>Al</i> gives 1 curve.")


def test_the_keyboard_edits_and_a_reload_keeps_it(visit):
    page = visit(link())
    page.get_by_role("application").focus()
    for key in ["ArrowRight", "Space", "ArrowDown", "e", "ArrowLeft", "s"]:
        page.keyboard.press(key)
    page.reload()
    expect(verdict(page)).to_contain_text("Solved with 2 parts")
    assert board_on(page) == ".#./SE./..."


def test_boards_are_rolled_and_pasted_and_going_back_undoes_that(visit):
    page = visit(link("S.....E"))
    press(page, "Roll")
    expect(page).not_to_have_url(re.compile(r"S\.{5}E"))
    assert Board.parse(board_on(page)).height >= 3
    page.go_back()
    expect(page.get_by_label("Width", exact=True)).to_have_value("7")
    press(page, "Paste")
    page.get_by_role("textbox").fill("S . .\n. E\n")
    press(page, "Use it")
    expect(page.get_by_role("dialog")).to_contain_text("ine 2")
    expect(page.get_by_role("textbox")).to_have_value("S . .\n. E\n")
    page.get_by_role("textbox").fill("S . E\nhand: 3 straights")
    press(page, "Use it")
    expect(verdict(page)).to_contain_text("Solved with 3 parts")
    page.evaluate("navigator.clipboard.writeText('E.S')")
    page.keyboard.press("Control+v")
    expect(page).to_have_url(re.compile(r"board=E\.S&hand=3S"))
    with page.expect_download() as saving:
        press(page, "Save SVG")
    assert saving.value.path().read_text() == solve(Board.parse("E.S"), Hand(3)).to_svg()


def test_other_symbols_a_link_and_a_logic_puzzle_are_pasted(visit):
    def paste(text):
        press(page, "Paste")
        page.get_by_role("textbox").fill(text)
        press(page, "Use it")

    page = visit(link(), phone=True)
    paste("title: <b>Mine</b>\nS 0 1\n0 0 E")
    page.get_by_label("What your symbols mean").fill("--marks 'free=0 obstacle=1'")
    press(page, "Use it")
    expect(page.get_by_role("heading", name="<b>Mine</b>")).to_be_visible()
    assert board_on(page) == "S.#/..E"
    paste("http://localhost:8473/" + link("S...E", "5S"))
    expect(page.get_by_label("Width", exact=True)).to_have_value("5")
    paste(logic_lesson()["id"])
    press(page, "Play it")
    expect(page.locator(".player .board .house")).to_have_count(1)


def test_a_size_is_typed_whole_and_a_reload_in_the_pause_loses_no_edit(visit):
    page = visit(link())
    before = page.url
    page.get_by_label("Width", exact=True).select_text()
    page.keyboard.type("12")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Width: one more")).to_be_focused()
    expect(page).not_to_have_url(before)
    page.evaluate("address => history.replaceState(null, '', address)", before)
    page.reload()
    expect(page.get_by_label("Width", exact=True)).to_have_value("12")
    assert board_on(page) == "/".join(row.ljust(12, ".") for row in BOARD.split("/"))


def test_house_rules_shape_the_parts_the_wire_and_the_helpers(visit):
    changes = ["long_double=false", "bare_end_points=true", "helpers=1"]
    with Server(*(f"--set={change}" for change in changes)) as server:
        page = visit(server.url + link("S.E", "1D"))
        expect(verdict(page)).to_contain_text("Solved with 1 part.")
        expect(page.locator(".house-rules code")).to_have_text(changes)
        expect(page.locator(".stepper .part").last).to_have_attribute("viewBox", "0 0 48 48")
        span = "wire => [wire.getBBox().x, wire.getBBox().width]"  # from middle to middle
        assert page.locator(".board .wire").first.evaluate(span) == [24, 96]
        press(page, "Add a helper")
        expect(page.get_by_role("button", name="Add a helper")).to_have_count(0)
        page.goto(server.url + link("SE", ""))
        expect(verdict(page)).to_contain_text("Solved with 0 parts.")
        assert page.locator(".board .wire").first.evaluate(span) == [24, 48]


def test_a_broken_link_is_explained(visit):
    page = visit(link("S.."))
    expect(page.locator(".tray")).to_contain_text("That link did not open.")


def test_long_work_shows_that_it_is_busy_and_can_be_cancelled(visit):
    page = visit(link())
    expect(page.get_by_text("Any size")).to_be_visible()
    page.route("**/check/solve", lambda route: None, times=1)  # never answered
    press(page, "Curve: one more")
    page.locator(".busy", has_text="Solving").get_by_role("button", name="Cancel").click()
    expect(verdict(page)).to_contain_text("Cancelled.")
    expect(page.locator(".busy")).to_have_count(0)
    expect(page.locator(".board .tile")).to_have_count(0)
    press(page, "Try again")
    expect(verdict(page)).to_contain_text("To spare: 1")


def test_a_lost_server_leaves_no_odds_of_another_hand(visit):
    page = visit(link())
    expect(page.get_by_text("Any size")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    press(page, "Curve: one more")
    expect(verdict(page)).to_contain_text("The server is not answering")
    expect(page.locator(".check-odds")).to_have_text(["Not worked out."] * 2)


def test_a_late_reply_never_overwrites_a_newer_one(visit):
    page = visit(link())
    expect(verdict(page)).to_contain_text("Solved")
    # The next reply is held back, and arrives even though its call was cancelled.
    page.evaluate("""() => {
        const fetchNow = fetch;
        window.fetch = (url, request) => {
            if (!url.endsWith("/solve")) return fetchNow(url, request);
            window.fetch = fetchNow;
            const late = fetchNow(url, {...request, signal: null}).then((reply) => reply.json());
            return new Promise((resolve) => {
                window.deliver = async () => {
                    const reply = await late;
                    resolve({ok: true, json: () => reply});
                    await new Promise(requestAnimationFrame);
                };
            });
        };
    }""")
    press(page, "Straight: one fewer")
    page.get_by_label("Straight", exact=True).fill("9")
    expect(verdict(page)).to_contain_text(re.compile(r"To spare: \d straights"))
    page.evaluate("deliver()")
    assert "Solved" in verdict(page).inner_text()
