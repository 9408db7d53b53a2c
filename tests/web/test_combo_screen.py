"""The Best combo screen in a real browser."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.web.games import button, press_by_keys, tab_to
from tests.web.support import (
    PHONES,
    Server,
    assert_accessible,
    assert_fits,
    assert_in_view,
    held_replies,
    press,
    server_down,
    spot,
)
from wiresolve.parkour import best_combo

pytestmark = pytest.mark.browser


def card(page, name):
    return button(page.get_by_role("toolbar"), name)


def row(page, name):
    return page.get_by_role("textbox", name=name)


def best(page):
    return page.locator(".notice")


def test_a_table_is_tapped_in_on_fixed_spots_with_its_answer_in_view(visit):
    page = visit("#/combo", phone=PHONES[1])
    expect(page.get_by_label("Open ground")).to_be_checked()
    names = ["9 of spades", "king of clubs", "2 of clubs", "7 of spades", "queen of clubs"]
    spots = [spot(card(page, name)) for name in names]
    lane = spot(page.get_by_role("button", name="Lane 1", exact=True))
    with held_replies(page):
        for place in [*spots[:3], lane, spots[3]]:
            page.touchscreen.tap(*place)
    expect(best(page)).to_contain_text("1 obstacle")
    for place in (spots[4], spots[2]):  # the second takes a card out
        page.touchscreen.tap(*place)
    expect(best(page)).to_contain_text("2 obstacles")
    expect(row(page, "Hand")).to_have_value("9S KC")
    expect(page.locator(".combo-glance")).to_have_text("Beat 7 with 9, then Q with K")
    card(page, "ace of diamonds").tap(trial=True)  # the last card is not covered
    for sign in (page.locator(".combo-glance"), button(page, "Rules")):
        assert_in_view(sign)
    expect(page.locator(".combo-moves li")).to_have_count(2)
    assert_accessible(page)
    assert_fits(page)


def test_a_typed_table_has_a_link_that_holds_its_rule_and_its_run_up(visit):
    page = visit("#/combo")
    row(page, "Hand").fill("two of spades")
    row(page, "Lane 1").fill("<b>")
    expect(best(page)).to_contain_text("'<b>' is not a card: write a rank and a suit, as in 7S")
    row(page, "Lane 1").fill("j♠")
    expect(best(page)).to_contain_text("9 short")
    expect(card(page, "2 of spades")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("radio", name="Run-up").click()
    press(page, "Run-up")
    card(page, "9 of hearts").click()
    expect(best(page)).to_contain_text("1 obstacle")
    press(page, "Copy link")
    other = visit(page.evaluate("navigator.clipboard.readText()"))
    expect(best(other)).to_contain_text("1 obstacle")
    expect(row(other, "Run-up")).to_have_value("9H")


def test_no_old_answer_stands_and_no_card_is_lost_without_a_server(visit):
    page = visit("#/combo?hand=9S&lane=7S")
    expect(page.locator(".combo-moves li")).to_have_count(1)
    with server_down(page):
        row(page, "Lane 1").fill("KS")
        expect(page.locator(".combo-move")).to_have_count(0)
        press(page, "Clear")
        expect(row(page, "Hand")).to_have_value("")
        page.go_back()
        expect(row(page, "Lane 1")).to_have_value("KS")
    expect(best(page)).to_contain_text("4 short")


def test_the_answer_follows_a_server_that_is_restarted_with_other_rules(visit):
    with Server() as server:
        page = visit(f"{server.url}#/combo?hand=2S+4C&lane=7H+3C")
        expect(best(page)).to_contain_text("1 obstacle")
        server.restart("--set", "hearts=sprint", "--set", "combo_bonus=3")
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(best(page)).to_contain_text("draw 4")
        expect(page.get_by_role("radio", name="Sprint")).to_be_checked()


def test_by_keyboard_cards_go_to_the_row_that_was_chosen(visit):
    page = visit("#/combo?hand=&lane=7S&lane=8C")
    expect(best(page)).to_be_visible()
    press_by_keys(page, "Hand")
    tab_to(page, card(page, "2 of spades"))
    page.keyboard.press("Enter")
    expect(row(page, "Hand")).to_have_value("2S")


def test_a_puzzle_is_set_and_solved_by_touch_through_a_reload_and_slow_replies(visit):
    page = visit("#/combo", phone=PHONES[1])
    page.get_by_role("link", name="Try a puzzle").tap()
    expect(best(page)).to_contain_text("0 of 3")
    press(page, "Hard")
    expect(best(page)).to_contain_text("0 of 5")
    asked = parse_qs(page.url.partition("?")[2])
    *first, last = best_combo(asked["hand"][0], asked["lane"]).payments
    expect(page.locator(".combo-move")).to_be_hidden()

    def give(payment):
        for each in (payment.obstacle, *payment.cards):
            page.locator(f"[data-key='{each}']").tap()

    with held_replies(page):
        for payment in first:
            give(payment)
    page.reload()
    expect(best(page)).to_contain_text("4 of 5")
    give(last)
    expect(best(page)).to_contain_text("Right")
    assert_in_view(best(page))
    assert_accessible(page)
    assert_fits(page)
