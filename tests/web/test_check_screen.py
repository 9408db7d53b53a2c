"""Check a hand, by mouse, touch and keyboard."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.web.support import (
    PHONES,
    Server,
    assert_accessible,
    assert_fits,
    assert_in_view,
    assert_ring,
    centre,
    drag,
    held_replies,
    press,
    server_down,
    spot,
    touch,
    touch_drag,
    wait_until,
)
from wiresolve import Board, Hand, Rules, hand_odds, solve
from wiresolve.publish.playable import logic_lesson

pytestmark = pytest.mark.browser

BOARD = "S../.#./..E"


def link(board=BOARD, hand="2S 3C", **more):
    return "#/check?" + urlencode({"board": board, "hand": hand} | more)


def board_on(page):
    return page.evaluate("JSON.parse(localStorage['wiresolve:check']).question.board")


def count_of(page, part):
    return page.get_by_label(part, exact=True)


def paste(page, text):
    press(page, "Paste")
    page.get_by_role("textbox").first.fill(text)
    press(page, "Use it")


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
    rolled = board_on(page)
    assert Board.parse(rolled).height >= 3
    press(page, "Roll")
    wait_until(lambda: board_on(page) != rolled)
    page.go_back()
    wait_until(lambda: board_on(page) == rolled)
    page.go_back()
    expect(page.get_by_label("Width", exact=True)).to_have_value("7")
    paste(page, "S . .\n. E\n")
    expect(page.get_by_role("dialog")).to_contain_text("ine 2")
    expect(page.get_by_role("textbox").first).to_have_value("S . .\n. E\n")
    page.get_by_role("textbox").first.fill("S . E\nhand: 3 straights")
    press(page, "Use it")
    expect(verdict(page)).to_contain_text("Solved with 3 parts")
    page.evaluate("navigator.clipboard.writeText('E.S')")
    page.keyboard.press("Control+v")
    expect(page).to_have_url(re.compile(r"board=E\.S&hand=3S"))
    with page.expect_download() as saving:
        press(page, "Save SVG")
    assert saving.value.path().read_text() == solve(Board.parse("E.S"), Hand(3)).to_svg()


def test_other_symbols_a_link_and_a_logic_puzzle_are_pasted(visit):
    page = visit(link(), phone=True)
    paste(page, "title: <b>Mine</b>\nS 0 1\n0 0 E")
    page.get_by_label("What your symbols mean").fill("--marks 'free=0 obstacle=1'")
    press(page, "Use it")
    expect(page.get_by_role("heading", name="<b>Mine</b>")).to_be_visible()
    assert board_on(page) == "S.#/..E"
    paste(page, "localhost:8473/" + link("S...E", "5S"))
    expect(page.get_by_label("Width", exact=True)).to_have_value("5")
    paste(page, logic_lesson()["id"])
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
    page.evaluate("address => history.replaceState(history.state, '', address)", before)
    page.reload()
    expect(page.get_by_label("Width", exact=True)).to_have_value("12")
    assert board_on(page) == "/".join(row.ljust(12, ".") for row in BOARD.split("/"))


def test_a_restart_with_house_rules_changes_the_odds_the_parts_and_the_helpers(visit):
    changes = ["long_double=false", "bare_end_points=true", "helpers=1"]
    with Server() as server:
        page = visit(server.url + link(hand="1S 3C 2D"))
        expect(page.get_by_text("Any size")).to_be_visible()
        server.restart(*(f"--set={change}" for change in changes))
        page.mouse.click(*centre(page, (2, 2)))
        odds = hand_odds(Hand.parse("1S 3C 2D"), rules=Rules().changed(*changes))
        expect(page.locator(".check-chance").nth(1)).to_contain_text(f"{odds.probability:.1%}")
        expect(page.locator(".house-rules code")).to_have_text(changes)
        page.goto(server.url + link("S.E", "1D"))
        expect(verdict(page)).to_contain_text("Solved with 1 part.")
        expect(page.locator(".stepper .part").last).to_have_attribute("viewBox", "0 0 48 48")
        span = "wire => [wire.getBBox().x, wire.getBBox().width]"  # from middle to middle
        assert page.locator(".board .wire").first.evaluate(span) == [24, 96]
        press(page, "Add a helper")
        expect(page.get_by_role("button", name="Add a helper")).to_have_count(0)
        page.goto(server.url + link("SE", ""))
        expect(verdict(page)).to_contain_text("Solved with 0 parts.")
        assert page.locator(".board .wire").first.evaluate(span) == [24, 48]


def test_long_work_shows_that_it_is_busy_and_can_be_cancelled(visit):
    page = visit(link())
    expect(page.get_by_text("Any size")).to_be_visible()
    page.route("**/check/solve", lambda route: None, times=1)  # never answered
    press(page, "Curve: one more")
    expect(verdict(page)).to_contain_text("Solving")
    press(page, "Cancel")
    expect(verdict(page)).to_contain_text("Cancelled.")
    expect(page.locator(".board .tile")).to_have_count(0)
    page.get_by_role("button", name="Try again").press("Enter")
    expect(verdict(page)).to_contain_text("To spare: 1")
    expect(verdict(page)).to_be_focused()
    assert_ring(page)


def test_a_lost_server_loses_no_board_and_the_page_carries_on(visit):
    page = visit(link())
    press(page, "Curve: one more")
    press(page, "Roll")
    expect(page).not_to_have_url(re.compile("board=S..%2F.%23.%2F..E"))
    with server_down(page):
        page.go_back()
        expect(verdict(page)).to_contain_text("The server is not answering")
        expect(page.locator(".check-chance")).to_have_count(0)
        assert board_on(page) == BOARD
        press(page, "Curve: one more")
    expect(verdict(page)).to_contain_text("To spare: 2 curves")
    expect(page.get_by_text("Any size")).to_be_visible()
    expect(page.get_by_text("not answering")).to_have_count(0)


def test_long_work_outlasts_any_number_of_restarts_and_shows_that_it_has_resumed(visit):
    page, calls = visit(link()), []
    expect(page.get_by_text("Any size")).to_be_visible()
    page.route("**/check/solve", lambda route: calls.append(route))

    def solving():
        expect(verdict(page)).to_contain_text("Solving")
        return wait_until(lambda: page.title() and calls).pop()  # asking the page lets it report

    press(page, "Curve: one more")
    for _ in range(3):
        under_way = solving()
        with server_down(page):
            with page.expect_event("requestfailed", lambda call: "house_rules" in call.url):
                under_way.abort()
            expect(verdict(page)).to_contain_text("not answering")
    solving().continue_()
    expect(verdict(page)).to_contain_text("To spare: 1")


def test_a_call_that_breaks_the_connection_is_given_up_and_blames_no_server(visit):
    page = visit(link())
    page.route("**/check/solve", lambda route: route.abort())
    press(page, "Curve: one more")
    expect(verdict(page)).to_contain_text("The connection broke")
    expect(page.get_by_text("not answering")).to_have_count(0)


def test_a_typed_number_is_never_garbled_and_a_bad_one_or_a_bad_link_is_explained(visit):
    page = visit(link("S.."))
    expect(page.locator(".tray")).to_contain_text("That link did not open.")
    for label, typed, kept in [
        ("Curve", "2.5", "2"),
        ("Straight", "-1", "0"),
        ("Width", "4.5", "4"),
    ]:
        field = page.get_by_label(label, exact=True)
        field.select_text()
        page.keyboard.type(f"{typed}\n")
        expect(page.locator(".tray")).to_contain_text(f"{label} takes a whole number from")
        expect(field).to_have_value(kept)


def test_each_tab_keeps_its_own_question(visit):
    page = visit(link())
    press(page, "Curve: one more")
    other = visit(link("S...E", "5S"), afresh=False)
    expect(verdict(other)).to_contain_text("Solved")
    page.reload()
    expect(count_of(page, "Curve")).to_have_value("4")
    press(other, "Straight: one more")
    page.get_by_role("link", name="Check").click()
    expect(verdict(page)).to_contain_text("To spare: 1 curve")


def test_an_outdated_answer_goes_and_a_mend_is_added_once(visit):
    page = visit(link(hand="1S 3C"))
    mend = page.get_by_role("button", name="1 straight")
    mend.wait_for()
    with held_replies(page):
        mend.evaluate("button => { button.click(); button.click(); }")
        expect(verdict(page)).to_contain_text("Solving")
        expect(page.locator(".check-chance")).to_have_count(0)
    expect(verdict(page)).to_contain_text("Solved with 5 parts. Proved best.To spare: nothing")
    with held_replies(page):
        page.mouse.click(*centre(page, (2, 1)))
        expect(verdict(page)).not_to_contain_text("Solved")
        expect(page.locator(".board .tile")).to_have_count(0)


def test_a_late_reply_never_overwrites_a_newer_one(visit):
    page = visit(link())
    expect(page.get_by_text("Any size")).to_be_visible()
    page.evaluate("window.fetchAtOnce = fetch; null")
    with held_replies(page):
        press(page, "Straight: one fewer")
        page.evaluate("window.fetch = fetchAtOnce; null")
        count_of(page, "Straight").fill("9")
        expect(verdict(page)).to_contain_text(re.compile(r"To spare: \d straights"))
    press(page, "Copy SVG")  # its reply comes after the late one
    expect(page.get_by_text("SVG copied.")).to_be_visible()
    assert "Solved" in verdict(page).inner_text()


def test_the_hand_stays_under_a_thumb_as_the_verdict_grows_and_shrinks(visit):
    page = visit(link("S..../.#.#./...#./#..../..#.E", ""), phone=PHONES[1])
    expect(verdict(page)).to_contain_text("Unsolvable")
    verdict(page).evaluate("box => scrollBy(0, box.getBoundingClientRect().bottom - 300)")
    thumb = spot(page.get_by_label("Straight: one more", exact=True))
    for taps in range(1, 5):
        page.touchscreen.tap(*thumb)
        expect(count_of(page, "Straight")).to_have_value(str(taps))
        expect(verdict(page)).not_to_have_attribute("aria-busy", "true")
    for _ in range(4):  # and with no wait for the answers
        page.touchscreen.tap(*thumb)
    expect(count_of(page, "Straight")).to_have_value("8")
    expect(verdict(page)).not_to_have_attribute("aria-busy", "true")
    assert spot(page.get_by_label("Straight: one more", exact=True)) == pytest.approx(thumb, abs=1)
    press(page, "Clear")
    assert_in_view(page.get_by_role("button", name="Undo"))
    paste(page, "S|E")
    assert_in_view(page.get_by_text("may be a wall"))


@pytest.mark.parametrize("phone", PHONES)
def test_the_answer_is_in_view_of_the_hand_after_a_long_list_of_mends(visit, phone):
    page = visit(link(".S..../...#../.#..../....#./..#.../....E.", "1S"), phone=phone)
    assert_in_view(page.get_by_text("No layout: see why"))
    page.get_by_role("button", name="Clear").evaluate("it => it.scrollIntoView({block: 'center'})")
    with held_replies(page):
        press(page, "Clear")
        for part in ["Straight"] * 4 + ["Curve"] * 4 + ["Three-way"]:
            press(page, f"{part}: one more")
    assert_in_view(page.get_by_text("Solved with 9 parts"))
    page.get_by_role("button", name="Save SVG").scroll_into_view_if_needed()
    assert_in_view(page.get_by_text("Solved: 9 parts"))


def test_a_waiting_roll_or_paste_never_overrules_a_later_edit(visit):
    page = visit(link())
    with server_down(page):
        press(page, "Roll")
        page.mouse.click(*centre(page, (2, 1)))
    expect(page.get_by_text("so the rolled one was not used")).to_be_visible()
    assert board_on(page) == "S#./.#./..E"
    with held_replies(page):
        paste(page, "S . E\nhand: 3 straights")
        press(page, "Curve: one more")
    expect(page.get_by_text("You edited the hand meanwhile")).to_be_visible()
    expect(page.get_by_label("Height", exact=True)).to_have_value("1")
    expect(count_of(page, "Curve")).to_have_value("4")
    press(page, "Add a helper")
    with held_replies(page):
        press(page, "Roll")
        count_of(page, "Helper 1").fill("Al")
    expect(count_of(page, "Height")).not_to_have_value("1")
    page.keyboard.type("ice")
    expect(count_of(page, "Helper 1")).to_have_value("Alice")


def test_a_swipe_scrolls_and_every_edit_can_be_undone(visit):
    page = visit(link(), phone=PHONES[1])
    x, y = centre(page, (2, 3))
    touch(page, [[(x, y - step)] for step in range(0, 160, 20)])
    assert page.evaluate("scrollY") > 0
    assert board_on(page) == BOARD
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page = visit(link())
    drag(page, [(2, 1), (3, 1)])
    for name in ["Width: one fewer", "Clear", "Undo"]:
        press(page, name)
    expect(count_of(page, "Curve")).to_have_value("3")
    page.keyboard.press("Control+z")
    assert board_on(page) == "S##/.#./..E"
    press(page, "Undo")
    assert board_on(page) == BOARD
    press(page, "Redo")
    expect(verdict(page)).to_contain_text("Solved")
    assert board_on(page) == "S##/.#./..E"


def test_a_second_enter_removes_no_helper_and_android_does_not_jump(visit):
    ignore_options = "const focus = HTMLElement.prototype.focus;" + (
        "HTMLElement.prototype.focus = function () { focus.call(this); };"
    )
    page = visit(link(helper="Al=1S"), phone=PHONES[1], script=ignore_options)
    page.get_by_role("button", name="Add a helper").press("Enter")
    page.keyboard.press("Enter")
    assert_ring(page)
    assert_in_view(page.locator(":focus"))
    expect(count_of(page, "Helper 2")).to_have_value("Red")
    page.get_by_role("button", name="Remove helper 1").press("Enter")
    page.keyboard.press("Enter")
    assert_ring(page)
    expect(count_of(page, "Helper 1")).to_have_value("Red")
    count_of(page, "Curve (helper 1)").focus()
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.press("Control+z")
    expect(count_of(page, "Curve (helper 1)")).to_be_focused()
    assert page.evaluate("scrollY") == 0


def test_a_paste_keeps_its_text_and_shows_its_warning(visit):
    page = visit(link(), phone=True)
    press(page, "Paste")
    page.get_by_role("textbox").fill("S|E")
    press(page, "Cancel")
    press(page, "Paste")
    expect(page.get_by_role("textbox").first).to_have_value("S|E")
    press(page, "Use it")
    expect(page.get_by_role("alert")).to_contain_text("may be a wall")
    assert board_on(page) == "SE"
    press(page, "Paste")
    page.get_by_label("What your symbols mean").fill("obstacle=|")
    assert_fits(page)
    press(page, "Use it")
    expect(verdict(page)).to_contain_text("Unsolvable")
    expect(page.get_by_text("may be a wall")).to_have_count(0)


@pytest.mark.parametrize("address", ["#/", link(hand="", helper="Al=1S", title="W" * 60)])
def test_nothing_sticks_out(visit, address):
    page = visit(address, phone=True)
    assert_accessible(page)
    assert_fits(page)
