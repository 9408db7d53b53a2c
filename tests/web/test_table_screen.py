"""The table game in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.games import (
    CHAIN,
    ROLL,
    asks,
    button,
    downloaded,
    event,
    opened,
    press_by_keys,
    tab_to,
    table,
)
from tests.web.support import (
    PHONES,
    SIDEWAYS,
    assert_accessible,
    assert_fits,
    assert_in_view,
    assert_ring,
    centre,
    centres,
    drag,
    held_replies,
    server_down,
    spot,
    touch,
    touch_drag,
)
from wiresolve import Rules
from wiresolve.electrician import (
    Accept,
    AskForHelp,
    Discard,
    Game,
    HandOver,
    Offer,
    Persuade,
    Scavenge,
    play_game,
)

pytestmark = pytest.mark.browser

ROUND_THE_EDGE = [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]
AGAINST_A_BOT = {"bots": [None, "steady"]}


def scores_are(page, *scores):
    expect(page.locator(".table-score")).to_have_text([f"{score} points" for score in scores])


def take_screen(page, name):
    asks(page, f"Pass the screen to {name}")
    expect(page.locator(".table-hand, .table-steppers")).to_have_count(0)
    button(page, f"I am {name}").click()


def moves_made(page):
    return [step.move for step in Game.load(downloaded(page)).history]


def status(page):
    return page.locator(".table-status")


def test_a_whole_game_against_bots_is_played_on_hints_and_told_plainly(visit):
    page = visit("#/table")
    button(page, "Add a player").click()
    page.get_by_label("Seat 3: who plays").select_option("expert")
    page.get_by_label("Seed").fill("1")
    page.get_by_text("Event cards").click()
    assert_accessible(page)
    button(page, "Start the game").click()
    follow = page.locator(".table-hint button:not(.explainer), .table-moves .primary:enabled")
    while " in round " not in (question := page.wait_for_selector(".game-question")).inner_text():
        button(page, "Hint").click()
        if "Ask again" in page.locator(".table-hint").inner_text():
            button(page, "Hint").click()
        follow.click()
        question.wait_for_element_state("hidden")
    game = Game.load(downloaded(page))
    assert (game.over, game.seed, game.bots) == (True, 1, (None, "steady", "expert"))
    scores_are(page, *game.scores)
    expect(page.locator(".table-news li").last).to_contain_text("score")
    page.get_by_text("The whole game").click()
    expect(page.locator(".table-history .table-event")).to_have_count(len(game.events))
    expect(page.locator(".table-history .board")).to_have_count(len(game.puzzles))
    assert_accessible(page)


def test_a_chain_is_dragged_mended_and_laid_by_mouse(visit):
    page = opened(visit, table([CHAIN, []], ROLL, **AGAINST_A_BOT))
    drag(page, [(1, 1), (1, 2), (2, 2)])  # into the obstacle
    drag(page, [(1, 2), *ROUND_THE_EDGE[:3]])  # back along the trail, and off another way
    page.reload()
    expect(button(page, "Lay it for 4 points")).to_be_disabled()
    drag(page, ROUND_THE_EDGE[2:])
    expect(status(page)).to_have_text("Connected, with 5 parts.")
    button(page, "Lay it").click()
    scores_are(page, 4, 0)
    assert [laid.cells[0] for laid in moves_made(page)[-1].placements] == ROUND_THE_EDGE


def test_a_chain_is_laid_by_touch_from_either_end_and_a_pinch_lays_nothing(visit):
    page = opened(visit, table([CHAIN, []], ROLL, **AGAINST_A_BOT), phone=True, dark=True)
    touch_drag(page, ROUND_THE_EDGE[::-1])
    expect(status(page)).to_contain_text("Connected")
    assert_accessible(page)
    button(page, "Clear").tap()
    for corner in [(1, 3), (3, 3)]:
        page.touchscreen.tap(*centre(page, corner))
    expect(status(page)).to_contain_text("Connected")
    start, east, other = centres(page, [(1, 1), (2, 1), (3, 2)])
    touch(page, [[start], [east], [east, other]])
    button(page, "Lay it").tap()
    scores_are(page, 4, 0)
    assert moves_made(page)[-1].placements[2].cells == ((1, 3),)


def test_a_chain_is_laid_by_keyboard(visit):
    page = opened(visit, table([CHAIN, []], ROLL, **AGAINST_A_BOT))
    tab_to(page, page.get_by_role("application", name="Obstacles: (2, 2)"))
    for key in ["Down", "Right", "Backspace", "Right", "Right", "Down", "Down"]:
        page.keyboard.press(key if key == "Backspace" else f"Arrow{key}")
    expect(status(page)).to_contain_text("Connected")
    page.keyboard.press("Enter")
    scores_are(page, 4, 0)
    expect(page.locator(".game-question")).to_be_focused()
    assert_ring(page)
    press_by_keys(page, "End the turn")
    expect(page.locator(".table-news")).to_contain_text("Ben draws")
    press_by_keys(page, "Undo")
    expect(button(page, "End the turn")).to_be_visible()


def test_a_route_that_the_hand_cannot_cover_is_refused_and_giving_up_costs_parts(visit):
    page = opened(visit, table([["straight"] * 4 + ["double-straight"], []], ROLL, **AGAINST_A_BOT))
    drag(page, ROUND_THE_EDGE)
    expect(status(page)).to_contain_text("The route has 1 turn")
    expect(button(page, "Lay it")).to_be_disabled()
    button(page, "Give up (costs 3 parts)").click()
    asks(page, "Choose 3 parts to lose")
    button(page, "double straight \u00d71: one more").click()
    expect(button(page, "Discard")).to_be_disabled()
    button(page, "straight \u00d74: one more").dblclick()
    button(page, "Discard").click()
    asks(page, "Choose an action")
    assert moves_made(page)[-1] == Discard(["straight", "straight", "double-straight"])


def test_people_bargain_for_help_with_each_hand_hidden_in_between(visit):
    page = opened(visit, table([CHAIN, ["four-way"] * 5, ["curve"]], ROLL), phone=True)
    assert_accessible(page)
    take_screen(page, "Ada")
    button(page, "Ask for help").tap()
    take_screen(page, "Ben")
    expect(page.locator(".table-hand li")).to_have_text(["\u00d75four-way"])
    page.get_by_label("Your price, 0 to 4").fill("3")
    assert_accessible(page)
    button(page, "Offer").tap()
    take_screen(page, "Cy")
    button(page, "Decline").tap()
    take_screen(page, "Ada")
    button(page, "Accept Ben").tap()
    asks(page, "Lay a chain")
    touch_drag(page, ROUND_THE_EDGE)
    page.get_by_label("Lent parts").tap()
    page.get_by_text("Choose the parts").tap()
    button(page, "four-way (Lent by Ben): one fewer").tap()
    expect(page.get_by_role("group", name="Lent by Ben", exact=True)).to_contain_text("\u22124")
    button(page, "Lay it for 1 point").tap()
    scores_are(page, 1, 3, 0)
    _, _, offer, _, accept, lay = moves_made(page)
    assert (offer, accept, sorted(lay.owners)) == (Offer(3), Accept([2]), [1, 2, 2, 2, 2])


def test_a_hand_is_covered_on_request_on_reload_and_despite_a_double_click(visit):
    page = opened(visit, table([CHAIN, CHAIN], event("easy-wire")))
    take_screen(page, "Ada")
    button(page, "Hide my hand").click()
    take_screen(page, "Ada")
    asks(page, "Choose an action")
    page.reload()
    take_screen(page, "Ada")
    button(page, "End the turn").click()
    button(page, "I am Ben").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    take_screen(page, "Ben")


@pytest.mark.parametrize(
    ("steps", "name", "answer", "move"),
    [
        ([event("theft")], "Ben", "Hand over a curve", HandOver("curve")),
        ([event("selective-scavenger")], "Ada", "Take a four-way", Scavenge("four-way")),
        ([event("persuasive"), ROLL], "Ada", "Persuade Cy", Persuade(3)),
    ],
)
def test_what_a_card_asks_is_answered_by_keyboard(visit, steps, name, answer, move):
    page = opened(visit, table([CHAIN, CHAIN, []], *steps))
    press_by_keys(page, f"I am {name}")
    press_by_keys(page, answer)
    expect(button(page, answer)).to_have_count(0)
    assert moves_made(page)[-1] == move


def test_house_rules_show_in_play(visit):
    settings = ["hand_limit=4", "cards.windfall.score=3", "event_deck.windfall=1"]
    page = opened(visit, table([CHAIN, []], event("windfall"), settings=settings, **AGAINST_A_BOT))
    expect(page.locator(".table-decision .table-moment .table-event")).to_have_text("+3")
    button(page, "Odds").click()
    expect(page.locator(".game-answer tbody tr")).to_have_count(6)
    button(page, "End the turn").click()
    asks(page, "Choose 1 part to lose")
    expect(page.locator(".table-decision")).to_contain_text("the hand limit of 4")
    assert_accessible(page)


def test_a_phone_shows_who_won_and_each_name_whole(visit):
    page = opened(visit, play_game(["steady"] * 3, seed=3), phone=True)
    expect(page.locator(".game-question")).to_be_in_viewport()
    cut_short = "names => names.map((name) => name.scrollWidth > name.clientWidth)"
    assert page.locator(".table-name").evaluate_all(cut_short) == [False] * 3


def test_names_stay_text(visit):
    name = "<b>Ada</b> & 'co'"
    page = opened(visit, Game.new([name, "W" * 30], seed=1), phone=True)
    take_screen(page, name)
    expect(page.locator(".table-name").first).to_have_text(name)
    button(page, "Draw an event").click()
    page.get_by_role("link", name="All games").click()
    expect(page.locator(".game-shelf")).to_contain_text(name)
    assert_accessible(page)


def helped():
    """Ada may lay her own chain, or Ben's four-ways."""
    game = table([CHAIN, ["four-way"] * 5], ROLL)
    return game.play(AskForHelp()).play(Offer(0)).play(Accept([2]))


def test_a_hint_goes_on_from_the_route_and_the_parts_chosen_which_outlast_a_reload(visit):
    page = opened(visit, helped(), phone=PHONES[1])
    take_screen(page, "Ada")
    touch_drag(page, [(1, 1), (1, 2)])
    page.get_by_label("Lent parts").tap()
    page.get_by_text("Choose the parts").tap()
    button(page, "four-way (Lent by Ben): one fewer").tap()
    page.reload()
    take_screen(page, "Ada")
    button(page, "Hint").tap()
    hint = page.locator(".table-hint")
    expect(hint).to_contain_text("on (1, 2), and go south")
    assert_in_view(hint)
    expect(button(page, "Key to these words")).to_be_visible()
    head, onward, other = centres(page, [(1, 2), (1, 3), (3, 1)])
    touch(page, [[head], [onward], [onward, other]])  # a pinch
    expect(hint).to_contain_text("on (1, 2), and go south")
    button(page, "Hint").tap()
    expect(hint).to_contain_text("2 south, 2 east")
    assert_fits(page)
    button(page, "Lay it").tap()
    scores_are(page, 4, 0)
    lay = moves_made(page)[-1]
    assert (lay.placements[1].cells, sorted(lay.owners)) == (((1, 2),), [1, 2, 2, 2, 2])


def test_a_hint_leaves_a_dead_end_on_the_board_until_its_route_is_taken(visit):
    roll = ROLL | {"chance": [3, 1, 1, 3, 1, 2, 2]}  # S.E/.#./...
    page = opened(visit, table([CHAIN, []], roll, **AGAINST_A_BOT))
    drag(page, [(1, 1), (1, 2)])
    wire = page.locator(".board-input .drawn").inner_html()
    button(page, "Hint").click()
    expect(page.locator(".table-hint")).to_contain_text("Going 1 south is a dead end")
    button(page, "Hint").click()
    expect(button(page, "Lay it")).to_be_disabled()
    assert page.locator(".board-input .drawn").inner_html() == wire
    button(page, "Use that route").click()
    expect(status(page)).to_have_text("Connected, with 3 parts.")


def test_a_route_traced_without_a_server_can_be_laid_when_it_is_back(visit):
    page = opened(visit, table([CHAIN, []], ROLL, **AGAINST_A_BOT))
    with server_down(page):
        drag(page, ROUND_THE_EDGE)
        button(page, "Hint").click()
        expect(page.get_by_text("not answering")).to_be_visible()
    expect(page.get_by_text("not answering")).to_have_count(0)
    button(page, "Lay it").click()
    scores_are(page, 4, 0)


def test_a_hand_is_hidden_with_no_server_and_stays_hidden_from_a_late_reply(visit):
    page = opened(
        visit,
        table(
            [CHAIN, CHAIN], event("scavenger") | {"chance": ["scavenger", "four-way", "four-way"]}
        ),
    )
    take_screen(page, "Ada")
    expect(page.locator(".table-decision")).to_contain_text("four-way")
    with server_down(page):
        button(page, "Hide my hand").click()
        expect(page.locator(".table-decision, .tray")).not_to_contain_text(["four-way"])
        take_screen(page, "Ada")
        asks(page, "Choose an action")
    with held_replies(page):
        button(page, "Attempt a puzzle").click()
        button(page, "Draw an event").click()  # it was meant for a screen that has gone
        button(page, "Hide my hand").click()
    expect(page.locator(".table-decision")).to_contain_text("puzzle for")
    take_screen(page, "Ada")
    assert len(moves_made(page)) == 2


@pytest.mark.parametrize("phone", PHONES)
def test_the_question_and_the_odds_open_in_view_after_much_news(visit, phone):
    rules = Rules().changed("two_actions_from=1")
    game = Game.new(["A", "B", "C", "Me"], bots=["random"] * 3 + [None], seed=2, rules=rules)
    page = opened(visit, game, phone=phone)
    assert_in_view(page.locator(".game-question"))
    assert_in_view(page.locator(".table-decision button").first)
    while not button(page, "Odds").count():
        question = page.wait_for_selector(".game-question")
        button(page, "Hint").tap()
        button(page, "Do that").tap()
        question.wait_for_element_state("hidden")
        assert_in_view(page.locator(".game-question"))
    button(page, "Odds").tap()
    assert_in_view(page.locator(".game-answer table"))
    assert_fits(page)


def test_a_missed_turn_that_ends_a_tremor_is_news_and_a_card_shows_every_effect(visit):
    effects = ["tremor=true", "skip_turns=1", "score=1", "persuade=true"]
    settings = ["helpers=0", "event_deck.slip=1", *(f"cards.slip.{each}" for each in effects)]
    page = opened(visit, table([CHAIN, []], event("slip"), settings=settings, **AGAINST_A_BOT))
    expect(page.locator(".table-decision .table-moment .table-event > span")).to_have_count(4)
    expect(page.locator(".table-effects")).to_contain_text("Loses 1 turn")
    button(page, "End the turn").click()
    expect(page.locator(".table-news")).to_contain_text("which is missed The Tremor is over.")


@pytest.mark.parametrize("phone", [PHONES[1], SIDEWAYS])
def test_two_taps_on_hint_give_two_hints_in_view_of_the_board(visit, phone):
    page = opened(visit, table([CHAIN, []], ROLL, **AGAINST_A_BOT), phone=phone)
    assert_in_view(button(page, "Hint"))
    thumb = spot(button(page, "Hint"))
    for words in ["Lay a curve", "can lay a chain"]:
        page.touchscreen.tap(*thumb)
        expect(page.locator(".table-hint")).to_contain_text(words)
    assert_in_view(page.locator(".table-hint"))
    assert_in_view(page.locator(".board-input"))


@pytest.mark.parametrize("phone", [{"width": 320, "height": 568}, SIDEWAYS])
def test_a_long_hint_leaves_its_button_under_the_finger(visit, phone):
    hand = ["straight"] * 4 + ["double-straight"]
    page = opened(visit, table([hand, []], ROLL, **AGAINST_A_BOT), phone=phone)
    thumb = spot(button(page, "Hint"))
    page.touchscreen.tap(*thumb)
    assert_in_view(page.locator(".table-hint", has_text="Your parts cannot solve it"))
    assert spot(button(page, "Hint")) == pytest.approx(thumb, abs=1)


def test_undo_takes_back_a_first_move_that_is_still_unanswered(visit):
    page = opened(visit, table([CHAIN, []], **AGAINST_A_BOT), phone=PHONES[1])
    assert_in_view(button(page, "Story and rules"))
    with held_replies(page):
        button(page, "Attempt a puzzle").tap()
        button(page, "Undo").tap()
    expect(page.locator(".game-waiting")).to_have_count(0)
    asks(page, "Choose an action: 2 left")
    assert moves_made(page) == []
    page.get_by_text("How to play").tap()
    expect(page.locator(".table-more")).to_contain_text("The first to 25 points wins")
    assert_fits(page)


def test_a_game_started_while_the_server_is_down_has_the_seed_typed_meanwhile(visit):
    page = visit("#/table")
    button(page, "Start the game").wait_for()
    with server_down(page):
        button(page, "Start the game").click()
        page.get_by_label("Seed").fill("77")
    page.locator(".game-question").wait_for()
    assert Game.load(downloaded(page)).seed == 77
