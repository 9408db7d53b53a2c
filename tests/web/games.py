"""Games set up card by card, and the gestures that both games' screens share."""

import json
from pathlib import Path

from playwright.sync_api import expect

from wiresolve import Rules, electrician, parkour
from wiresolve.parkour.cards import DECK

CHAIN = ["straight", "straight", "curve", "curve", "curve"]  # just enough to go round the edge
ROLL = {"seat": 1, "move": "attempt", "chance": [3, 1, 1, 3, 3, 2, 2]}  # S../.#./..E, for 4 points


def deal(top, *settings):
    """A game of Parkour whose deck begins with these cards: an obstacle, and then the hand."""
    deck = top.split() + [card for card in DECK if card not in top.split()]
    return parkour.Game.new(deck, rules=Rules().changed(*settings))


def table(hands, *steps, bots=None, settings=()):
    """A table game between Ada, Ben and so on, who hold these hands. Ada has two actions."""
    sizes = [f"head_start.{seat}={len(hand)}" for seat, hand in enumerate(hands, 1)]
    rules = Rules().changed("parts_per_turn=0", *sizes, *settings)
    names = ["Ada", "Ben", "Cy"][: len(hands)]
    saved = json.loads(electrician.Game.new(names, bots=bots, seed=1, rules=rules).to_json())
    saved["setup"]["chance"] = [part for hand in hands for part in hand] + [6]
    return electrician.Game.from_json(json.dumps(saved | {"steps": steps}))


def event(name):
    return {"seat": 1, "move": "draw-event", "chance": [name]}


def button(page, name):
    return page.get_by_role("button", name=name)


def asks(page, question):
    expect(page.locator(".game-question")).to_contain_text(question)


def choose_file(page, text):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a saved game").click()
    chooser.value.set_files(
        {"name": "game.json", "mimeType": "text/plain", "buffer": text.encode()}
    )


def opened(visit, game, **device):
    """The page on which a game has been opened from its saved file."""
    page = visit("#/table" if isinstance(game, electrician.Game) else "#/parkour", **device)
    choose_file(page, game.to_json())
    page.locator(".game-question").wait_for()
    return page


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return Path(download.value.path())


def tab_to(page, target):
    """Reach an element by the Tab key alone."""
    target.wait_for()
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def press_by_keys(page, name):
    """Press a button by the keyboard alone."""
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")
