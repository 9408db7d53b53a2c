"""The flags that name Parkour's cards, and reading what they name."""

import os
import re
from pathlib import Path
from typing import Annotated

from wiresolve import Rules
from wiresolve.common.errors import located
from wiresolve.common.files import read_text
from wiresolve.common.text import counted
from wiresolve.parkour import Card, Companion, Game, View
from wiresolve.parkour import companion as saves
from wiresolve.parkour.cards import parse_cards
from wiresolve.parkour.rules import most_lanes
from wiresolve.rules.catalogue import suggesting_from
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli import flags
from wiresolve_cli.flags import option
from wiresolve_cli.output import complain

Hand = Annotated[list[str], option("CARDS", 'Your cards: "7S 10H AD". Repeats add up.')]
Lanes = Annotated[
    list[str] | None, option("CARDS", "A lane, nearest card first. Repeat for each.", "--lane")
]
RunUp = Annotated[
    str | None, option("HEART", "Under hearts=run-up: the last card passed, if a heart.")
]
Deck = Annotated[
    list[str] | None,
    option("CARDS|FILE", "All 52 cards, top card first, or a file of them. Repeats add up."),
]


def read_rules(rules_file: flags.RulesFile = None, settings: flags.Settings = None) -> Rules:
    with suggesting_from("parkour"):
        return flags.rules_in_force(rules_file, settings)


RulesInForce = Annotated[Rules, read_rules]


def read_table(
    hand: Hand, lanes: Lanes = None, run_up: RunUp = None, *, rules: RulesInForce
) -> View:
    view = View.parse(", ".join(hand), lanes or (), run_up=run_up, rules=rules)
    if len(view.lanes) > most_lanes(rules):
        complain(
            f"warning: the table has {len(view.lanes)} lanes, but the rules allow only "
            f"{counted(most_lanes(rules), 'lane')} (side_routes = {rules.parkour.side_routes}); "
            "all of them are used"
        )
    return view


Table = Annotated[View, read_table]


def read_deck(parts: list[str] | None) -> list[Card] | None:
    return [card for part in parts for card in _cards_or_file(part)] if parts else None


def _cards_or_file(text: str) -> tuple[Card, ...]:
    # Unlike Path.exists, os.path.exists takes a whole deck that is too long to be a file's name.
    if not os.path.exists(text) and not re.search(r"\.\w+$|^\S*[/\\]", text):  # noqa: PTH110
        with located("--deck" if len(text.split()) > 1 else "--deck names no file"):
            return parse_cards(text)
    cards: list[Card] = []
    for number, line in enumerate(read_text(text).splitlines(), 1):
        with located(f"{text}, line {number}"):
            cards += parse_cards(line.partition("#")[0])
    return tuple(cards)


def read_saved(path: Path) -> Game | Companion:
    saved = SavedGame.load(path, "parkour")
    with located(path):
        return saves.resume(saved)
