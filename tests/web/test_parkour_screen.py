"""Parkour in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.games import asks, button, deal, downloaded, opened, press_by_keys, tab_to
from tests.web.support import (
    PHONES,
    SIDEWAYS,
    assert_accessible,
    assert_fits,
    assert_in_view,
    assert_ring,
    held_replies,
    server_down,
    spot,
)
from wiresolve import Rules
from wiresolve.parkour import Companion, Game, find_deal, solve
from wiresolve.parkour.rulebook import HEART_RULES

pytestmark = pytest.mark.browser


def cards_in(page, place):
    cards = page.get_by_role("list", name=place).locator("[data-card]")
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def held(page, card):
    return page.locator(f"button[data-card='{card}']")


def picked(page, name):
    return button(page.get_by_role("toolbar"), name)


def score_is(page, score):
    expect(page.locator(".parkour-score")).to_have_text(f"Score {score}")


def test_a_whole_deal_is_played_on_advice_and_ends_with_its_ceiling(visit):
    page = visit("#/parkour")
    assert_accessible(page)
    page.get_by_label("Seed").fill("7")
    page.keyboard.press("Enter")
    while page.locator(".game-question").inner_text() == "Your move":
        button(page, "Advice").click()
        button(page, "Expect").first.click()
        expect(button(page, "Expect")).to_have_count(0)
    game = Game.load(downloaded(page))
    assert (game.seed, game.over) == (7, True)
    result = f"You scored {game.score}. This deal's ceiling is {solve(seed=7).score}."
    expect(page.get_by_text(result)).to_be_visible()
    page.get_by_text("See the best line").click()
    button(page, "Review my game").click()
    expect(page.get_by_text("0 clear mistakes")).to_be_visible()
    assert_accessible(page)
    button(page, "Try this deal again").click()
    asks(page, "Your move")
    assert Game.load(downloaded(page)) == Game.new(seed=7)


@pytest.mark.parametrize("phone", PHONES)
def test_a_review_is_offered_in_view_when_a_game_ends(visit, phone):
    page = opened(visit, deal("7S 8S 2S 3S 4S 5S AC 6S"), phone=phone)
    page.locator(".game-options button").first.tap()
    assert_in_view(page.get_by_text("This deal's ceiling is"))
    assert_in_view(button(page, "Review my game"))


def test_the_question_moves_on_while_tapped_cards_wait(visit):
    page = opened(visit, Companion.new(), phone=PHONES[1])
    with held_replies(page):
        picked(page, "7 of spades").tap()
        picked(page, "9 of spades").tap()
        asks(page, "Which is next, if any?")
    asks(page, "Draw 4 cards. Which are they?")


def test_cards_are_picked_by_touch_and_a_short_payment_is_explained(visit):
    page = opened(visit, deal("7S 3S 4H 9S 2D KC 5C AD"), phone=True, dark=True)
    held(page, "3S").tap()
    expect(page.locator(".notice")).to_contain_text("is 4 short of")
    held(page, "4H").tap()
    expect(page.locator(".notice")).to_contain_text("can do this")
    assert_accessible(page)
    page.locator(".game-options button").first.tap()
    score_is(page, 1)
    assert cards_in(page, "Lane 1") == ["5C"]
    assert cards_in(page, "Your hand") == ["9S", "KC", "2D", "AD"]


def test_a_combo_is_scouted_found_and_run_by_keyboard(visit):
    page = opened(visit, deal("7S 9S 2D 3D KC 2S 4C 8C"))
    tab_to(page, held(page, "3D"))
    page.keyboard.press("Space")
    expect(page.locator(".notice")).to_contain_text("can do this")
    press_by_keys(page, "Scout a side route with 3 of diamonds")
    expect(page.get_by_role("list", name="Lane 2")).to_be_visible()
    press_by_keys(page, "Look beyond 7 of spades")
    expect(held(page, "2D")).to_have_count(0)
    press_by_keys(page, "Best combo")
    expect(page.locator(".notice")).to_contain_text("lane 1, 2 obstacles")
    press_by_keys(page, "then 8 of clubs with king of clubs")
    score_is(page, 2)
    press_by_keys(page, "Undo")
    score_is(page, 0)
    assert cards_in(page, "Lane 1") == ["7S", "8C"]


def test_a_move_keeps_the_focus_when_advice_arrives(visit):
    page = opened(visit, deal("7S 9S 2S 3S 4S 5S"))
    button(page, "Beat").focus()
    button(page, "Best combo").dispatch_event("click")
    expect(page.locator(".notice")).to_be_visible()
    expect(button(page, "Beat")).to_be_focused()


def test_house_rules_give_cards_their_values_and_make_the_draw_a_choice(visit):
    page = opened(visit, deal("7S 9S 2S 3S 4S AS 5C", "decline_draw=true", "ranks.A=1"))
    expect(held(page, "AS")).to_have_accessible_name("ace of spades, worth 1")
    button(page, "Beat").click()
    button(page, "Decline").click()
    asks(page, "Game over")
    assert cards_in(page, "Your hand") == ["2S", "3S", "4S", "AS"]


def test_a_real_deck_is_followed_by_tapping_its_cards(visit):
    page = visit("#/parkour", phone=True)
    button(page, "Follow my deck").tap()
    picker = page.get_by_role("toolbar")
    for card in ("2 of hearts", "7 of spades", "9 of spades"):
        button(picker, card).tap()
        expect(button(picker, card)).to_be_disabled()
    assert_accessible(page)
    page.reload()
    expect(button(picker, "9 of spades")).to_be_disabled()
    assert Companion.load(downloaded(page)) == Companion.new().turn_up("2H 7S 9S")


def test_a_real_deck_is_followed_by_keyboard(visit):
    page = opened(visit, Companion.new().turn_up("3S"))
    tab_to(page, button(page, "2 of spades"))
    for key in ("ArrowRight", "ArrowDown", "Enter"):  # it passes over the 3, which has been seen
        page.keyboard.press(key)
    expect(held(page, "JS")).to_be_visible()  # seven cards make a row
    expect(picked(page, "jack of spades")).to_be_focused()
    assert_ring(page)
    typed = page.get_by_label("Or type them")
    tab_to(page, typed)
    page.keyboard.type("3s\n")
    expect(page.get_by_role("alert")).to_contain_text("has turned up already")
    typed.fill("9s 10h 2c 3c")
    page.keyboard.press("Enter")
    press_by_keys(page, "Beat 3 of spades with 9")
    asks(page, "Lay the top card in lane 1")
    score_is(page, 1)


SIX = {
    "7S": "7 of spades",
    "9S": "9 of spades",
    "AD": "ace of diamonds",
    "2C": "2 of clubs",
    "KH": "king of hearts",
    "3C": "3 of clubs",
}


@pytest.mark.parametrize("phone", PHONES)
def test_a_thumb_names_cards_on_fixed_spots_however_late_the_replies(visit, phone):
    page = opened(visit, Companion.new(), phone=phone)
    assert_fits(page)
    page.reload()
    assert_in_view(page.get_by_role("toolbar"))
    assert_in_view(page.locator(".game-question"))
    size = picked(page, "2 of spades").bounding_box()
    assert min(size["width"], size["height"]) >= 44
    spots = [spot(picked(page, name)) for name in [*SIX.values(), "4 of clubs"]]
    for card, place in zip(list(SIX)[:3], spots, strict=False):
        page.touchscreen.tap(*place)
        expect(page.locator(f"[data-card='{card}']")).to_be_visible()
    with held_replies(page):
        for place in spots[3:]:
            page.touchscreen.tap(*place)
    expect(page.get_by_text("so 4C has no place")).to_be_visible()
    assert_in_view(button(page, "Beat").first)
    assert Companion.load(downloaded(page)) == Companion.new().turn_up(list(SIX))


def test_tapped_cards_outlast_a_lost_server_and_a_reload_and_each_undo_counts(visit):
    page = opened(visit, Companion.new())
    with server_down(page):
        for name in list(SIX.values())[:4]:
            picked(page, name).click()
        page.reload()
    expect(held(page, "2C")).to_be_visible()
    with held_replies(page):
        button(page, "Undo").click(click_count=2)
        picked(page, "king of hearts").click()
    expect(held(page, "KH")).to_be_visible()
    assert Companion.load(downloaded(page)) == Companion.new().turn_up("7S 9S KH")


def test_one_wrong_card_is_replaced_and_the_rest_stay(visit):
    page = opened(visit, Companion.new().turn_up(list(SIX)), phone=PHONES[1])
    button(page, "Replace a wrong card").tap()
    asks(page, "Which card is wrong?")
    page.locator("li:has(> [data-card='9S'])").tap()
    picked(page, "9 of clubs").tap()
    expect(held(page, "9C")).to_be_enabled()
    assert Companion.load(downloaded(page)) == Companion.new().turn_up("7S 9C AD 2C KH 3C")


@pytest.mark.parametrize("way", ["Second wind", "Run-up", "Sprint"])
def test_the_lobby_deals_under_each_rule_for_hearts_and_the_next_deal_keeps_it(visit, way):
    rules = Rules().changed(hearts=way.lower().replace(" ", "-"))
    page = visit("#/parkour", phone=PHONES[1])
    page.get_by_label(way).tap()
    page.get_by_label("Seed").fill("7")
    page.get_by_role("radio", name="10").tap()
    assert_fits(page)
    button(page, "Deal").tap()
    while page.locator(".game-question").inner_text() == "Your move":
        move = page.wait_for_selector(".game-options button")
        assert_in_view(page.locator(".game-options button").first)
        move.click()
        move.wait_for_element_state("hidden")
    game = Game.load(downloaded(page))
    assert (game.rules, game.seed, game.over) == (
        rules,
        find_deal(10, seed=7, rules=rules).seed,
        True,
    )
    expect(page.locator(".parkour-more")).to_contain_text(HEART_RULES[rules.parkour.hearts].text)
    assert_fits(page)
    address = page.url
    button(page, "New deal").tap()
    expect(page).not_to_have_url(address)
    asks(page, "Your move")  # a deal that allows 10 is not over at once
    game = Game.load(downloaded(page))
    assert (game.rules, solve(game.deck, rules=rules).score >= 10) == (rules, True)


def test_the_focus_goes_to_the_question_after_trying_again(visit):
    page = opened(visit, deal("7S 9S"))
    page.route("**/parkour/look", lambda route: route.fulfill(status=500), times=1)
    page.reload()
    press_by_keys(page, "Try again")
    expect(page.locator(".game-question")).to_be_focused()
    assert_ring(page)


def test_sideways_the_table_is_beside_the_moves_and_the_question_above_every_card(visit):
    page = opened(visit, deal("7S 9C 3H KS 4C 2D"), phone=SIDEWAYS)
    assert_in_view(page.locator(".parkour-felt"))
    assert_in_view(page.locator(".game-options button").first)
    page.get_by_role("link", name="All games").tap()
    button(page, "Follow my deck").tap()
    assert_in_view(page.get_by_role("toolbar"))
    assert_in_view(page.locator(".game-question"))


def test_waiting_taps_and_typed_cards_outlast_leaving_and_a_reload(visit):
    page = opened(visit, Companion.new(), phone=PHONES[1])
    with server_down(page):
        picked(page, "7 of spades").tap()
        page.get_by_label("Or type them").fill("9s ad")
        page.keyboard.press("Enter")
        page.get_by_role("link", name="All games").tap()
        page.get_by_role("link", name="A real deck").tap()
        page.reload()
    expect(held(page, "AD")).to_be_visible()
    assert Companion.load(downloaded(page)) == Companion.new().turn_up("7S 9S AD")


def test_undo_and_replace_show_at_once_and_free_their_card(visit):
    page = opened(visit, Companion.new().turn_up(list(SIX)), phone=PHONES[0])
    with held_replies(page):
        button(page, "Undo").tap()
        expect(held(page, "3C")).to_have_count(0)
        asks(page, "Not 3. Which is it?")
        button(page, "Replace a wrong card").tap()
        picked(page, "9 of spades").tap()
        picked(page, "9 of clubs").tap()
        expect(held(page, "9C")).to_be_visible()
        picked(page, "9 of spades").tap()
        asks(page, "Which is next, if any?")
    asks(page, "Your move")
    assert Companion.load(downloaded(page)) == Companion.new().turn_up("7S 9C AD 2C KH 9S")


@pytest.mark.parametrize("typed", ["7z", "7s", "a♣"])
def test_undo_takes_back_only_the_card_that_waits_whether_or_not_it_is_refused(visit, typed):
    page = opened(visit, Companion.new().turn_up("7S 9S"))
    with held_replies(page):
        page.get_by_label("Or type them").fill(typed)
        page.keyboard.press("Enter")
        button(page, "Undo").click()
        picked(page, "king of hearts").click()
    expect(held(page, "KH")).to_be_visible()
    assert Companion.load(downloaded(page)) == Companion.new().turn_up("7S 9S KH")


def test_taps_that_version_0_3_kept_are_taken(visit):
    page = opened(visit, Companion.new().turn_up("7S"))
    key = f"wiresolve:parkour:tapped:{page.url.rpartition('/')[2]}"
    page.evaluate("""key => sessionStorage.setItem(key, '["7S", "9S"]')""", key)
    page.reload()
    expect(held(page, "9S")).to_be_visible()
