"""Parkour in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.games import asks, button, deal, downloaded, opened, press_by_keys, tab_to
from tests.web.support import assert_accessible
from wiresolve.parkour import Companion, Game, solve

pytestmark = pytest.mark.browser


def cards_in(page, place):
    cards = page.get_by_role("list", name=place).locator("[data-card]")
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def held(page, card):
    return page.locator(f"button[data-card='{card}']")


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
    assert_accessible(page)
    button(page, "Try this deal again").click()
    asks(page, "Your move")
    assert Game.load(downloaded(page)) == Game.new(seed=7)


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
    expect(held(page, "4C")).to_be_visible()
    typed = page.get_by_label("Or type them")
    tab_to(page, typed)
    page.keyboard.type("3s\n")
    expect(page.get_by_role("alert")).to_contain_text("has turned up already")
    typed.fill("9s 10h 2c 3c")
    page.keyboard.press("Enter")
    press_by_keys(page, "Beat 3 of spades")
    asks(page, "Lay the top card in lane 1")
    score_is(page, 1)
