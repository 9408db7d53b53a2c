"""The setter's desk, by mouse, touch and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.web.support import (
    PHONES,
    ask,
    assert_accessible,
    assert_fits,
    assert_in_view,
    centre,
    drag,
    held_replies,
    press,
    spot,
    touch_drag,
    wait_until,
)
from wiresolve import logic
from wiresolve.grid.cells import follow
from wiresolve.logic import LogicPuzzle
from wiresolve.publish.playable import logic_lesson

LESSON = logic_lesson()["id"]
TWO_SLIPS = "8x8:jCj6b6aCg3b9wAb,4,8,8,6,5,S7,6,2,3,6,8,S6,7,7,7,3"
ROUTE = "EEESSWWSSEEEN"


def stored(page):
    return page.evaluate("JSON.parse(localStorage['wiresolve:desk']).question")


def on_the_desk(page, part="puzzle"):
    sheet = stored(page)[part]
    return LogicPuzzle.parse(ask("desk/forms", {"puzzle": sheet})["file"])


def badge(page):
    return page.locator(".desk-badge").first


def take(page, tool):
    page.get_by_role("radio", name=tool, exact=True).check()


def test_a_puzzle_goes_onto_the_desk_and_comes_off_unchanged():
    for text in [LESSON, "logic2-3x2-ns1c-3x-xxx-ex-S4E", "logic puzzle v1\ntitle: Mine\nSHE"]:
        forms = ask("desk/forms", ask("desk/read", {"text": text}))
        assert forms["file"] == str(LogicPuzzle.parse(text))


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("title: A + B\nS . .\n. # .\n. . E", None),
        ("S - +\n. # |\n. . E", "EESS"),
        ("S../*#./**E", "SSEE"),
        ("S o o\n. # o\n. . E", "EESS"),
        ("S─┐\n.#│\n..E", "EESS"),
        ("S,*,*\n,#,*\n,,E", "EESS"),
        ("S . NS\n. # .\n. . E", None),
    ],
)
def test_a_typed_board_or_route_is_read(text, route):
    found = ask("desk/read", {"text": text})
    assert (found["puzzle"]["board"], found.get("route")) == ("S../.#./..E", route)


def test_a_route_that_breaks_a_clue_is_refused_and_the_puzzle_is_still_reviewed():
    draft = ask("desk/read", {"text": LESSON}) | {"route": "EEESSS", "in_full": True}
    verdict = ask("desk/review", draft)
    assert verdict["fair"]
    assert "step 3" in verdict["refusal"]


@pytest.mark.browser
def test_a_route_drawn_by_a_finger_becomes_a_puzzle_to_play(visit):
    page = visit("#/desk", phone=PHONES[1])
    cells = follow((2, 2), ROUTE)
    touch_drag(page, cells[:6])
    touch_drag(page, cells[4:])
    expect(badge(page)).to_have_text("Not fair")
    for level in ["Medium", "Easy"]:
        take(page, level)
        press(page, "Make a puzzle")
        expect(badge(page)).to_have_text(f"Fair · {level}")
        assert_in_view(page.locator(".board-frame"))
    made = on_the_desk(page)
    assert (made.board.start, logic.solve(made).route) == (cells[0], ROUTE)
    clues = page.locator(".board-frame").locator(".meter, .house, .tile")
    expect(clues).to_have_count(len(made.clues))
    assert_accessible(page)
    assert_fits(page)
    page.reload()
    page.get_by_label("Title", exact=True).fill("Mine & yours")
    draft = stored(page)
    press(page, "Play")
    page.get_by_role("link", name="Edit at the desk").click()
    expect(badge(page)).to_have_text("Fair · Easy")
    assert stored(page) == draft
    press(page, "Play")
    page.get_by_role("heading", name="Mine & yours").wait_for()
    touch_drag(page, cells)
    expect(page.get_by_text("Power restored!")).to_be_visible()


@pytest.mark.browser
def test_clues_are_entered_with_each_tool_and_can_be_undone(visit):
    page = visit("#/desk")
    for side in ["Width", "Height"]:
        page.get_by_label(side, exact=True).fill("4")
        page.keyboard.press("Enter")
    for tool, cell in [("Rubble", (1, 2)), ("House", (1, 3)), ("Laid", (1, 1)), ("Laid", (1, 1))]:
        take(page, tool)
        page.mouse.click(*centre(page, cell))
    page.mouse.click(*centre(page, (1, 1)))
    drag(page, [(2, 1), (3, 1), (3, 2)])
    page.get_by_label("Column 4", exact=True).fill("1")
    page.get_by_label("Hand", exact=True).press_sequentially("3S 5C")
    expect(badge(page)).to_contain_text("Fair")
    assert on_the_desk(page).id == LESSON
    with held_replies(page):
        press(page, "Undo")
        expect(badge(page)).to_be_empty()
        expect(page.get_by_label("Hand", exact=True)).to_be_empty()
    expect(badge(page)).to_have_text("Not fair")
    press(page, "Take the suggestion")
    expect(badge(page)).to_contain_text("Fair")
    with page.expect_download() as saved:
        press(page, "Save file")
    assert logic.solve(LogicPuzzle.load(saved.value.path())).level


@pytest.mark.browser
def test_a_tracks_id_pastes_in_and_bad_text_is_kept(visit):
    tracks = "8x8:p6a6p6z9a,6,6,7,6,3,2,S4,2,5,5,S4,4,5,7,4,2"
    page = visit(f"#/desk?puzzle={LESSON}")
    expect(badge(page)).to_contain_text("Fair")
    press(page, "Paste")
    box = page.get_by_role("dialog").get_by_role("textbox")
    box.fill(tracks[:-4])
    press(page, "Use it")
    expect(page.locator("dialog .notice.bad")).to_be_visible()
    expect(box).to_have_value(tracks[:-4])
    box.fill(tracks)
    press(page, "Use it")
    expect(page.get_by_label("Row 8", exact=True)).to_have_value("2")
    expect(badge(page)).to_contain_text("Fair")
    press(page, "Copy link")
    expect(page.locator(".tray")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"#/logic/{LogicPuzzle.parse(tracks).id}")


@pytest.mark.browser
def test_the_tap_that_ends_the_typing_of_a_size_counts_and_a_checked_board_pastes_in(visit):
    page = visit("#/desk", phone=PHONES[1])
    page.get_by_label("Height", exact=True).evaluate("it => it.scrollIntoView({block: 'center'})")
    for width, next_field in [("6", "Height"), ("5", "Column 2")]:
        page.get_by_label("Width", exact=True).fill(width)
        page.touchscreen.tap(*spot(page.get_by_label(next_field, exact=True)))
        expect(page.get_by_label(next_field, exact=True)).to_be_focused()
    expect(page.locator(".desk-meters input")).to_have_count(5 + 7)
    press(page, "Paste")
    page.get_by_role("dialog").get_by_role("textbox").fill("host/#/check?board=S.%2F%23E&hand=3C")
    press(page, "Use it")
    expect(page.locator(".desk-meters input")).to_have_count(2 + 2)
    assert str(on_the_desk(page).board) == "S./#E"


@pytest.mark.browser
def test_make_is_not_lost_to_a_review_or_a_title_and_says_if_an_edit_ends_it(visit):
    page, designs = visit("#/desk"), []
    unfinished = {"fair": None, "says": ["Unknown."], "shaded": [], "advice": [], "mends": []}
    page.route("**/desk/review", lambda route: route.fulfill(json=unfinished), times=1)
    page.route("**/desk/design", lambda route: designs.append(route))
    with held_replies(page), page.expect_request("**/desk/design"):
        drag(page, follow((2, 2), ROUTE))
        press(page, "Make")
    expect(page.locator(".player-words")).to_have_text("Making a puzzle…")
    page.get_by_label("Title", exact=True).press_sequentially("Typed mean")
    designs[0].continue_()
    expect(badge(page)).to_have_text("Fair · Medium")
    page.keyboard.type("while")
    assert on_the_desk(page).title == "Typed meanwhile"
    with page.expect_request("**/desk/design"):
        press(page, "Make")
    page.get_by_label("Row 1", exact=True).fill("7")
    expect(page.locator(".tray")).to_contain_text("no puzzle was made")


@pytest.mark.browser
def test_a_picture_and_a_file_are_both_saved_on_a_slow_link(visit):
    page, names = visit("#/desk"), set()
    page.on("download", lambda download: names.add(download.suggested_filename))
    with page.expect_download(lambda _: len(names) == 2), held_replies(page):
        press(page, "Save picture")
        press(page, "Save file")
    assert names == {"puzzle.svg", "puzzle.txt"}


@pytest.mark.browser
def test_the_verdict_or_the_fault_is_in_view_while_clues_are_typed(visit):
    page = visit(f"#/desk?puzzle={LESSON}", phone=PHONES[1])
    expect(badge(page)).to_contain_text("Fair")
    hand = page.get_by_label("Hand", exact=True)
    hand.evaluate("field => field.scrollIntoView({block: 'center'})")
    hand.fill("3 bananas")
    expect(page.locator(".desk-fault")).to_contain_text("no part 'bananas'")
    assert_in_view(page.locator(".desk-fault"))
    hand.fill("3S 5C")
    meter = page.get_by_label("Row 1", exact=True)
    count = meter.input_value()
    for typed in ["2.5", "-1", "1e1", "two"]:
        meter.fill(typed)
        expect(page.locator(".desk-fault")).to_have_text(
            f"The meter of row 1 must be a whole number of cells, not '{typed}'."
        )
    meter.fill(count)
    assert_in_view(page.locator(".desk-watch .badge.good"))
    expect(page.locator(".desk-fault")).to_be_empty()


@pytest.mark.browser
def test_after_make_a_swipe_scrolls_and_the_desks_clues_stay_its_own(visit):
    page, cells = visit("#/desk", phone=PHONES[1]), follow((2, 2), ROUTE)
    touch_drag(page, cells)
    press(page, "Make")
    expect(badge(page)).to_contain_text("Fair")
    made = stored(page)
    touch_drag(page, [(7, y) for y in range(7, 1, -1)])
    wait_until(lambda: page.evaluate("scrollY") > 0)
    assert stored(page) == made
    page.get_by_label("Row 7", exact=True).fill("")
    page.get_by_label("Row 7", exact=True).fill("0")
    own = on_the_desk(page, "own")
    assert (len(own.clues), own.clues.rows[6], own.hand) == (1, 0, None)
    assert not own.board.obstacles and len(on_the_desk(page).clues) > 1
    press(page, "Clear")
    expect(page.get_by_role("radio", name="Route", exact=True)).to_be_checked()


@pytest.mark.browser
def test_each_mend_is_marked_and_offered_and_a_puzzle_with_no_route_has_no_link(visit):
    page = visit(f"#/desk?puzzle={TWO_SLIPS}&title=A+B", phone=PHONES[0])
    expect(page.locator(".desk-mend")).to_have_count(2)
    expect(page.locator(".board-frame .meter.broken")).to_have_count(2)
    assert_fits(page)
    press(page, "Copy link")
    expect(page.locator(".tray")).to_contain_text("no route")
    expect(page.locator(".tray")).not_to_contain_text("Link copied")
    page.locator(".desk-mend", has_text="row 7").get_by_role("button").click()
    expect(badge(page)).to_contain_text("Fair")
    assert on_the_desk(page).clues.rows[4:7] == (7, 7, 6)
    press(page, "Copy link")
    expect(page.locator(".tray")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    press(page, "Clear")
    press(page, "Paste")
    page.get_by_role("dialog").get_by_role("textbox").fill(link)
    press(page, "Use it")
    expect(page.get_by_label("Title", exact=True)).to_have_value("A B")


@pytest.mark.browser
def test_a_closed_loop_is_named_as_one(visit):
    page = visit("#/desk")
    drag(page, follow((2, 2), "EESSWWNN"))
    press(page, "Make")
    expect(page.locator(".player-words")).to_contain_text("closed loop")


@pytest.mark.browser
def test_a_late_paste_does_not_overrule_later_edits(visit):
    page = visit("#/desk")
    press(page, "Paste")
    page.get_by_role("dialog").get_by_role("textbox").fill(LESSON)
    with held_replies(page):
        with page.expect_request("**/desk/read"):
            press(page, "Use it")
        page.get_by_label("Title", exact=True).fill("Later")
    expect(page.locator(".tray")).to_contain_text("edited the draft meanwhile")
    assert (on_the_desk(page).title, on_the_desk(page).board.width) == ("Later", 7)
