"""The logic screens and the puzzle player, by mouse, touch and keyboard."""

import json
import math
import re

import pytest
from playwright.sync_api import expect

from tests.web.support import (
    PHONES,
    SIDEWAYS,
    ask,
    assert_accessible,
    assert_fits,
    assert_in_view,
    centre,
    centres,
    drag,
    held_replies,
    press,
    server_down,
    spot,
    touch,
    touch_drag,
    wait_until,
)
from wiresolve import logic, write_html_book
from wiresolve.grid.cells import follow
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.themes import THEMES
from wiresolve.publish.playable import logic_lesson

pytestmark = pytest.mark.browser

# S . L .     The lesson's puzzle, without its guide. L is laid, from the left and down.
# # . . .     The last column's meter is 1, and the hand is 3 straights and 5 curves.
# H . . .
# . . . E
LESSON = logic_lesson()
PUZZLE = f"#/logic/{LESSON['id']}"
STEPS = ask("logic/read", {"text": LESSON["id"]})["steps"]
ROUTE = follow((1, 1), LESSON["route"])
MIRRORED = "logic puzzle v1\n1 - - -\n. ES . S\n. . . #\n. . . H\nE . . .\nhand: 3S 5C"
EXPERT = "logic1-8x8-17s18c-xxx7x2x2-2xx5.7.6.5.7-16E9L1JHHS30B1"
ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def marks(page, puzzle=LESSON["id"]):
    saved = page.evaluate(f"JSON.parse(localStorage['wiresolve:puzzle:{puzzle}'] ?? '{{}}')")
    return saved.get("marks", {})


def words(page):
    return page.locator(".player-words")


def test_a_new_puzzle_is_chosen_and_solved_by_mouse(visit):
    page = visit("#/logic")
    page.get_by_label("5", exact=True).check()
    page.get_by_label("Medium").check()
    press(page, "Play")
    expect(page.locator(".player .badge")).to_have_text(re.compile("Medium · 5.5"))
    solution = logic.solve(page.url.rpartition("/")[2])
    drag(page, follow(solution.puzzle.board.start, solution.route))
    expect(words(page)).to_contain_text("Power restored!You solved it with no hints.")
    page.go_back()
    expect(page.locator(".shelf")).to_contain_text("Solved")
    assert_accessible(page)
    page.get_by_label("Easy").check()
    page.locator(".shelf a").click()
    solved = page.url
    press(page, "Another puzzle")
    expect(page).not_to_have_url(solved)
    expect(page.locator(".player .badge")).to_have_text(re.compile("Medium · 5.5"))


def test_a_theme_is_chosen_with_its_rule_its_lesson_and_its_scarce_parts_counted(visit):
    page = visit("#/logic", phone=True)
    themes = page.get_by_role("group", name="Theme").get_by_role("radio")
    assert {radio.get_attribute("value") for radio in themes.all()} == set(THEMES)
    page.get_by_label("Few curves").check()
    expect(page.get_by_label("Medium")).to_be_checked()
    press(page, "Play")
    theme = THEMES["few-curves"]
    notes = page.locator(".player-notes")
    expect(notes).to_contain_text(theme.rule)
    chosen = page.url
    page.get_by_role("link", name="Lesson").click()
    expect(notes).to_contain_text(theme.lesson)
    solution = logic.solve(theme.example)
    route, curves = follow(solution.puzzle.board.start, solution.route), solution.puzzle.hand.curve
    turn = next(at for at, side in enumerate(solution.route) if side != solution.route[0])
    touch_drag(page, route[: turn + 2])
    counts = ["straight: any", re.compile(f"curve: {curves - 1} left.*1 of {curves} used")]
    expect(page.locator(".part-count")).to_have_text(counts)
    expect(page.locator(".part-count .reel")).to_have_count(1)
    assert_fits(page)
    touch_drag(page, route[turn + 1 :])
    expect(words(page)).to_contain_text("Power restored!That is the lesson done.")
    words(page).get_by_role("link", name="Back to your puzzle").tap()
    expect(page).to_have_url(chosen)


def test_the_lesson_guides_a_finger_to_the_end(visit):
    page = visit("#/logic/learn", phone=True, dark=True)
    for told, tool, cells in [
        ("drag from S", "Wire", ROUTE[:2]),
        ("every house", "Wire", ROUTE[5:8]),
        ("A meter counts", "Empty", [(4, 1), (4, 3)]),
        ("bottom row", "Wire", ROUTE[7:]),
        ("used up exactly", "Wire", ROUTE[3:6]),
    ]:
        expect(words(page)).to_contain_text(told)
        page.get_by_role("radio", name=tool, exact=True).check()
        touch_drag(page, cells)
    expect(page.get_by_text("Power restored!")).to_be_in_viewport()
    assert_accessible(page)


def test_the_lesson_outlasts_a_reload_and_starts_afresh_when_chosen(visit):
    page = visit("#/logic/learn")
    drag(page, ROUTE[:2])
    page.reload()
    expect(words(page)).to_contain_text("every house")
    drag(page, ROUTE[3:])
    for name in ["Choose a puzzle", "Learn the rules"]:
        page.get_by_role("link", name=name).click()
    expect(words(page)).to_contain_text("drag from S")


def test_the_keyboard_does_it_all(visit):
    page = visit(PUZZLE)
    page.keyboard.press("Tab")  # the timer comes before the board
    for key in ["Tab", "ArrowRight", "ArrowDown", "x", "ArrowDown", "o", "Control+ArrowRight"]:
        page.keyboard.press(key)
    assert marks(page) == {"2,2": False, "2,3": True, "2,3 3,3": False}
    expect(page.locator(".tray")).to_contain_text("(2, 3) marked has wire, no link right")
    for key in ["u", "Control+z", "Control+y", "ArrowUp", "ArrowUp", "ArrowLeft"]:
        page.keyboard.press(key)
    assert marks(page) == {"2,2": False, "2,3": True}
    for side in LESSON["route"]:
        page.keyboard.press(f"Shift+{ARROWS[side]}")
    expect(words(page)).to_contain_text("Power restored!")


def test_dragging_lays_lifts_and_backs_up_but_spares_clues(visit):
    page = visit(PUZZLE)
    drag(page, [(1, 4), (4, 4), (3, 4)])
    assert marks(page) == {"1,4 2,4": True, "2,4 3,4": True}
    drag(page, [(3, 4), (2, 4)])
    for cells in ([(1, 1), (1, 2)], [(3, 1), (4, 1)], [(3, 1), (3, 2)]):
        drag(page, cells)
    assert marks(page) == {"1,4 2,4": True}


def test_a_drag_along_the_wire_runs_on_backs_up_turns_off_or_leaves_the_board(visit):
    page = visit(PUZZLE)
    drag(page, [(1, 4), (3, 4)])
    for cells, wire in [
        ([(2, 4), (4, 4)], {"1,4 2,4", "2,4 3,4", "3,4 4,4"}),
        ([(2, 4), (4, 4), (3, 4)], {"1,4 2,4"}),
        ([(3, 4), (2, 4), (2, 3)], {"1,4 2,4", "2,3 2,4"}),
        (
            [(2, 2), (4, 2), (5.2, 2), (5.2, 3), (4, 3), (3, 3)],
            {"1,4 2,4", "2,4 3,4", "2,2 3,2", "3,2 4,2", "3,3 4,3"},
        ),
    ]:
        drag(page, cells)
        assert set(marks(page)) == wire
        page.keyboard.press("u")


def test_a_gesture_that_changes_nothing_leaves_a_hint_or_a_check(visit):
    page = visit(PUZZLE, phone=True)
    for help_, said in [("Hint", "Hint 1 of 3"), ("Check", "No mistakes")]:
        press(page, help_)
        expect(words(page)).to_contain_text(said)
        a, b, c, rubble = centres(page, [(2, 2), (2, 3), (3, 3), (1, 2)])
        touch(page, [[rubble]])
        touch(page, [[a], [b], [a]])
        touch(page, [[a], [b], [b, c]])
        page.locator(".board-input").press("u")
        expect(words(page)).to_contain_text(said)


def test_notes_are_made_by_the_right_button_and_by_tools(visit):
    page = visit(PUZZLE)
    for cell in [(4, 1), (2, 2), (2, 2), (3.45, 3), (3, 4), (3, 4), (3, 4), (1, 3)]:
        page.mouse.click(*centre(page, cell), button="right")
    noted = {"4,1": False, "2,2": True, "3,3 4,3": False}
    assert marks(page) == noted
    page = visit(PUZZLE, phone=True)
    for tool, cell in [("Empty", (4, 1)), ("Has wire", (2, 2)), ("No link", (3.2, 3))]:
        page.get_by_role("radio", name=tool).check()
        page.touchscreen.tap(*centre(page, cell))
    assert marks(page) == noted


def test_pinching_and_scrolling_never_draw(visit):
    page = visit(PUZZLE, phone=True)
    a, b, c, d = centres(page, [(2, 2), (2, 3), (3, 3), (4, 4)])
    touch(page, [[a], [b], [b, c], [a, d], [a, d]])
    touch(page, [[a], [a, (180, 70)], [b, (180, 60)]])
    touch(page, [[(180, 730)], [(180, 600)], [c], [a]])
    assert marks(page) == {}
    wait_until(lambda: page.evaluate("visualViewport.pageTop") > 0)


def test_a_finger_draws_on_a_board_that_is_zoomed_in(visit):
    page = visit(PUZZLE, phone=True)
    page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    wait_until(lambda: page.evaluate("visualViewport.scale") == 2)
    points = centres(page, [(1, 3), (2, 3)])
    left, top = page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
    touch(page, [[(x - left, y - top)] for x, y in points])
    assert marks(page) == {"1,3 2,3": True}


def test_parts_meters_and_houses_follow_the_wire(visit):
    page = visit(PUZZLE)
    left = page.locator(".part-count b")
    expect(left).to_have_text(["3", "5"])
    expect(page.locator(".board .meter.met")).to_have_count(1)
    drag(page, ROUTE[5:8])
    expect(left).to_have_text(["3", "4"])
    expect(page.locator(".board .house.lit")).to_have_count(1)
    drag(page, [(4, 4), (4, 3)])
    expect(page.locator(".board .meter.broken")).to_have_count(1)
    expect(words(page)).to_have_text("Column 4 must have wire in 1 cell.")
    press(page, "Restart")
    drag(page, [(1, 1), (3, 1), (3, 4), (4, 4)])
    expect(words(page)).to_contain_text("The house at (1, 3) is cut off. The hand must be used up")
    press(page, "Restart")
    drag(page, [(2, 3), (3, 3), (3, 4), (2, 4), (2, 3)])
    expect(words(page)).to_contain_text("Wire cannot run in a loop.")
    expect(page.locator(".board .fault")).to_have_count(5)  # and the house that it cuts off


def test_check_finds_a_wrong_mark_that_breaks_no_rule_yet(visit):
    page = visit(PUZZLE)
    drag(page, ROUTE[:2])
    press(page, "Check")
    expect(words(page)).to_have_text("No mistakes so far.")
    drag(page, [(3, 2), (3, 3)])
    press(page, "Check")
    expect(words(page)).to_contain_text("1 mark is wrong.")
    expect(page.locator(".mistake")).to_have_count(1)
    press(page, "Rub it out")
    assert marks(page) == {"1,1 2,1": True}


def test_a_hint_says_where_then_why_then_what(visit):
    page = visit(PUZZLE, dark=True)
    first = STEPS[0]
    press(page, "Hint")
    expect(words(page)).to_contain_text(f"Hint 1 of 3. {first['look']}")
    expect(page.locator(".spotlight")).to_have_count(len(first["because"]))
    press(page, "Why?")
    expect(words(page)).to_contain_text(first["says"])
    expect(page.locator(".advice")).to_have_count(0)
    press(page, "Show")
    expect(page.locator(".advice")).to_have_count(1)
    assert_accessible(page)
    assert marks(page) == {}
    press(page, "Do it")
    assert marks(page)


def test_a_long_hint_is_all_in_view_with_its_board_and_its_key(visit):
    steps = ask("logic/read", {"text": EXPERT})["steps"]
    longest = max(steps, key=lambda step: len(step["says"]))
    assert len(longest["says"]) > 250
    page = visit(f"#/logic/{EXPERT}", phone=PHONES[1])
    page.route("**/logic/hint", lambda route: route.fulfill(json=longest))
    thumb = spot(page.get_by_role("button", name="Hint", exact=True))
    for stage in (1, 2):
        page.touchscreen.tap(*thumb)
        expect(words(page)).to_contain_text(f"Hint {stage} of 3")
    expect(words(page)).to_have_text(f"Hint 2 of 3. {longest['says']} Key")
    for piece in [".parts-left", ".board-input", ".player .notice", ".more-below"]:
        assert_in_view(page.locator(piece))
    assert spot(page.get_by_role("button", name="Show", exact=True)) == pytest.approx(thumb, abs=1)
    press(page, "Key to these words")
    expect(page.get_by_role("dialog")).to_contain_text("column 3, row 1")
    press(page, "Got it")
    page.locator(".more-below button").tap()
    assert_in_view(page.locator(".rules-list"))


def test_a_hint_stays_while_its_marks_are_being_made(visit):
    page = visit(PUZZLE)
    crosses = [{"cells": [[4, y]], "wire": False} for y in (1, 2)]
    page.route("**/logic/hint", lambda route: route.fulfill(json=STEPS[0] | {"marks": crosses}))
    press(page, "Hint")
    expect(words(page)).to_contain_text("Hint 1 of 3")
    page.mouse.click(*centre(page, (4, 1)), button="right")
    expect(words(page)).to_contain_text("Hint 1 of 3")
    page.mouse.click(*centre(page, (4, 2)), button="right")
    expect(words(page)).to_be_empty()


@pytest.fixture(params=["app", "book"])
def two_puzzles(request, tmp_path):
    """The addresses of two puzzles of one level, size and theme, and of their list."""
    puzzles = [LogicPuzzle.parse(text) for text in (LESSON["id"], MIRRORED)]
    if request.param == "app":
        return PUZZLE, f"#/logic/{puzzles[1].id}", "#/logic"
    with pytest.warns(UserWarning, match="mirrored"):
        write_html_book(puzzles, book := tmp_path / "book.html", order="given")
    return f"{book.as_uri()}#/1", "#/2", "#/"


@pytest.mark.parametrize("two_puzzles", ["book"], indirect=True)
def test_the_marks_of_a_trial_are_dropped_or_kept_together(visit, two_puzzles):
    page = visit(two_puzzles[0])
    on_trial = page.locator(".board .trial .cross")
    drag(page, [(1, 4), (3, 4)])
    firm = marks(page)
    press(page, "Trial")
    drag(page, [(3, 4), (2, 4), (2, 3)])  # lifts a firm link, and lays another
    drag(page, [(4, 1), (4, 2)], button="right")
    supposed = marks(page)
    page.reload()
    expect(on_trial).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("button", name="Drop").dblclick()  # Restart takes its place
    assert marks(page) == firm
    press(page, "Undo")
    expect(on_trial).to_have_count(2)
    page.locator(".board-input").press("k")
    expect(on_trial).to_have_count(0)
    assert marks(page) == supposed != firm
    for name in ["Restart", "Trial"]:
        press(page, name)
    drag(page, ROUTE[:2])
    drag(page, ROUTE[3:])
    expect(words(page)).to_contain_text("You solved it with no hints.")
    expect(page.get_by_role("button", name="Drop")).to_have_count(0)


def test_the_timer_counts_only_work_in_sight_can_be_hidden_and_keeps_the_best(visit, two_puzzles):
    page = visit(two_puzzles[0])
    timer = page.locator(".player-timer")

    def it_is(time):
        page.evaluate("setClock", f"2027-01-04 {time}")

    def go(address):
        page.evaluate("address => { location.hash = address; }", address)

    it_is("12:00:50")
    expect(timer).to_have_text("0:50")
    page.get_by_label("All puzzles").click()
    page.locator(".shelf").wait_for()
    it_is("13:00:00")
    page.go_back()
    timer.click()
    it_is("13:00:25")
    expect(timer).to_have_accessible_name("Show the timer")
    expect(timer).to_be_empty()
    drag(page, ROUTE[:2])
    drag(page, ROUTE[3:])
    expect(words(page)).to_contain_text("no hints. Time 1:15, your best.")
    for name in ["Restart", "Hint", "Undo"]:  # a second solve sets no record
        press(page, name)
    expect(words(page)).to_contain_text("You first solved it with no hints. Time 1:15")
    go(two_puzzles[1])
    expect(words(page)).to_be_empty()
    page.get_by_role("button", name="Show the timer").click()
    it_is("14:00:30")
    expect(timer).to_have_text("1:00:05")
    drag(page, [(5 - x, y) for x, y in ROUTE])
    expect(words(page)).to_contain_text("Time 1:00:05; best 1:15.")
    go(two_puzzles[2])
    expect(page.locator(".best-times .spread")).to_have_text(re.compile(r"4.4.* 1:15"))


def test_the_walk_reaches_the_solution_and_leaves_the_work_alone(visit):
    page = visit(PUZZLE, phone=True)
    touch_drag(page, ROUTE[:2])
    page.get_by_role("button", name="Walk through the solution").tap()
    press(page, "Next step")
    expect(page.locator(".player .notice")).to_contain_text(STEPS[1]["says"])
    assert_accessible(page)
    page.get_by_role("slider").press("End")
    expect(page.locator(".board.powered")).to_be_visible()
    press(page, "Back to my work")
    expect(page.locator(".board.powered")).to_have_count(0)
    assert marks(page) == {"1,1 2,1": True}
    press(page, "Check")
    touch_drag(page, ROUTE[3:])
    expect(words(page)).to_contain_text("You solved it with 1 check and the walk-through.")
    assert "best" not in words(page).inner_text()


def test_a_hint_reasons_from_the_players_own_marks(visit):
    puzzle = "logic1-6x6-9s12c-xx5x3.3-3x3xx6-8B1E3BS20"
    solution = logic.solve(puzzle)
    route = follow(solution.puzzle.board.start, solution.route)
    page = visit(f"#/logic/{puzzle}")
    drag(page, route[: route.index((2, 4)) + 1])
    for _ in range(4):
        made = [
            logic.Mark([json.loads(f"[{cell}]") for cell in key.split()], wire)
            for key, wire in marks(page, puzzle).items()
        ]
        press(page, "Hint")
        press(page, "Why?")
        expect(words(page).locator(".notice")).to_contain_text(
            f"Hint 2 of 3. {logic.hint(puzzle, made).says}"
        )
        press(page, "Show")
        press(page, "Do it")


def test_a_late_hint_is_dropped_and_a_lost_server_leaves_the_puzzle_playable(visit):
    page = visit(PUZZLE)
    with held_replies(page):
        press(page, "Hint")
        expect(words(page)).to_contain_text("Looking for a hint")
        drag(page, ROUTE[:2])
    with server_down(page):
        press(page, "Hint")
        expect(words(page)).to_contain_text("Hint 1 of 3")
        page.get_by_label("All puzzles").click()
        page.locator(".shelf a").click()
        press(page, "Hint")
        press(page, "Why?")
        expect(words(page)).to_contain_text("Hint 2 of 3")
        expect(words(page)).not_to_contain_text("The route goes")
        drag(page, ROUTE[3:])
        expect(words(page)).to_contain_text("Power restored!You solved it with 2 hints.")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_a_large_board_zooms_under_its_meters_and_all_else_stays_put(visit, width, height):
    made = next(logic.generate(15, level="easy", seed=1))
    page = visit(f"#/logic/{made.id}", phone={"width": width, "height": height})
    press(page, "Hint")
    press(page, "Why?")
    pieces = [".player-gauges", ".board-frame", ".player-tools", ".player .notice"]
    before = [page.locator(piece).bounding_box() for piece in pieces]
    (x, y), (next_x, _) = centres(page, [(8, 8), (9, 8)])
    touch(page, [[(x - gap, y), (x + gap, y)] for gap in (20, 40, 60)])
    (x, y), (zoomed_x, _) = centres(page, [(8, 8), (9, 8)])
    assert zoomed_x - x > 2 * (next_x - x)
    assert [page.locator(piece).bounding_box() for piece in pieces] == before
    for piece in pieces:
        expect(page.locator(piece)).to_be_in_viewport(ratio=0.99)
    for rail in (".north", ".east", ".south", ".west"):
        expect(page.locator(rail)).to_be_in_viewport()
    page.touchscreen.tap(x, y)
    row = made.puzzle.clues.rows[7]
    told = "no meter" if row is None else rf"\d+ of {row}"
    expect(page.locator(".player-meters")).to_have_text(re.compile(f"Row 8: {told} Column 8"))
    assert_accessible(page)
    assert_fits(page)


def is_in_frame(page, selector):
    """Each is inside the zoomed board's window, and clear of its meters and numbers."""
    west, north, east, south = (
        page.locator(f".{side} > rect").first.bounding_box()
        for side in ("west", "north", "east", "south")
    )
    boxes = [each.bounding_box() for each in page.locator(selector).all()]
    return boxes and all(
        west["x"] + west["width"] < box["x"] + box["width"] / 2 < east["x"]
        and north["y"] + north["height"] < box["y"] + box["height"] / 2 < south["y"]
        for box in boxes
    )


def test_a_zoomed_board_shows_all_that_is_pointed_at_and_takes_a_pinch_from_outside(visit):
    made = next(logic.generate(15, level="easy", seed=1))
    route, clues = follow(made.puzzle.board.start, made.route), made.puzzle.clues
    given = {route[0], route[-1], *clues.houses}
    for laid in made.to_dict()["clues"]["laid"]:
        given |= {cell for cell in route if math.dist(cell, laid["cell"]) <= 1}
    free = sorted(set(route) - given, key=sum)
    page = visit(f"#/logic/{made.id}", phone=PHONES[1])
    page.get_by_role("radio", name="Empty").check()
    for point in centres(page, [free[0], free[-1]]):
        page.touchscreen.tap(*point)
    (x, y), (_, heading) = centre(page, (8, 3)), spot(page.locator("h1"))
    for outside_first in (True, False):
        frames = [
            [(x, heading), (x, y + gap)][:: 1 if outside_first else -1] for gap in (0, 90, 180)
        ]
        touch(page, [frames[0][:1], *frames])
        expect(page.get_by_label("Zoom")).to_have_attribute("aria-pressed", "true")
        assert page.evaluate("visualViewport.scale") == 1
        press(page, "Zoom")
    press(page, "Zoom")
    press(page, "Check")
    expect(page.locator(".mistake")).to_have_count(2)
    assert is_in_frame(page, ".mistake")
    press(page, "Rub them out")
    for _ in range(3):
        if page.get_by_label("Zoom").get_attribute("aria-pressed") == "false":
            press(page, "Zoom")
        for stage in ["Hint", "Why?", "Show"]:
            press(page, stage)
            expect(words(page)).to_contain_text("of 3")
            assert is_in_frame(page, ".cursor, .spotlight")
        press(page, "Do it")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }});",
        "Storage.prototype.setItem = () => { throw new Error('full') };",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_user_is_warned_and_work_lasts_until_a_reload(visit, script):
    page = visit("#/logic/learn", script=script)
    drag(page, ROUTE[5:8])
    expect(page.locator(".tray")).to_contain_text("storage is full or off")
    page.get_by_role("link", name="Parkour").click()
    press(page, "Follow my deck")
    expect(page.get_by_role("toolbar")).to_be_visible()
    page.go_back()
    page.go_back()
    expect(page.locator(".board .house.lit")).to_have_count(1)


def test_sideways_the_way_to_the_rules_is_below_the_tools_even_with_no_hand(visit):
    made = next(logic.generate(6, level="easy", hand=False, clues="laid", seed=1))
    page = visit(f"#/logic/{made.id}", phone=SIDEWAYS)
    page.locator(".more-below").scroll_into_view_if_needed()
    tools, more = (page.locator(it).bounding_box() for it in (".player-tools", ".more-below"))
    assert tools["y"] < more["y"]


def test_work_and_its_undo_outlast_a_reload(visit):
    page = visit(PUZZLE)
    drag(page, ROUTE[:2])
    drag(page, ROUTE[5:8])
    done = marks(page)
    press(page, "Restart")
    page.reload()
    press(page, "Undo")
    assert marks(page) == done
    expect(page.locator(".board .house.lit")).to_have_count(1)


def test_the_days_puzzle_and_an_id_open_and_a_bad_id_is_explained(visit):
    page = visit("#/logic", phone=True)
    press(page, "Play today's")
    expect(page.locator("h1")).to_have_text("Monday 4 January")
    page.go_back()
    box = page.get_by_role("textbox")
    box.fill(LESSON["id"][:-2])
    box.press("Enter")
    expect(page.get_by_role("alert")).not_to_be_empty()
    assert_accessible(page)
    assert_fits(page)
    box.fill(str(LogicPuzzle.parse(LESSON["id"])) + "title: <b>Mine</b>")
    press(page, "Open")
    expect(page.locator("h1")).to_have_text("<b>Mine</b>")
    assert page.url.endswith(PUZZLE)
    press(page, "Copy link")
    expect(page.get_by_text("It opens on this computer.")).to_be_visible()
    elsewhere = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(elsewhere.locator("h1")).to_have_text("<b>Mine</b>")
