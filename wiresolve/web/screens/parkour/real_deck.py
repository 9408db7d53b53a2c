"""The calls that only a real deck needs: naming its cards, and mending one named wrongly."""

import json
import re
from typing import Any

from wiresolve.common.errors import IllegalMoveError, WiresolveError
from wiresolve.parkour import Card, Companion
from wiresolve.parkour.cards import parse_cards
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import GameRequest
from wiresolve.web.screens.parkour.sight import sight


class CardsRequest(GameRequest):
    cards: str


class TapsRequest(GameRequest):
    cards: list[str]


class ReplaceRequest(GameRequest):
    wrong: str
    right: str


def turn_up(request: CardsRequest, _: Rules) -> dict[str, Any]:
    """Name the next cards off the deck: all of them, or else none."""
    return sight(Companion.from_json(request.save).turn_up(request.cards))


def take(request: TapsRequest, _: Rules) -> dict[str, Any]:
    """Name the next cards off the deck. One that has no place is passed over, with a warning."""
    game, warnings = Companion.from_json(request.save), []
    for card in parse_cards(request.cards):
        try:
            game = game.turn_up([card])
        except IllegalMoveError as error:
            warnings.append(str(error))
    return sight(game) | {"warnings": warnings}


def replace(request: ReplaceRequest, _: Rules) -> dict[str, Any]:
    """The same game with one card for another throughout. Two named cards change places."""
    wrong, right = Card(request.wrong), Card(request.right)
    saved, other = Companion.from_json(request.save).to_dict(), {wrong: right, right: wrong}
    steps = re.sub(
        rf"\b({wrong}|{right})\b", lambda m: other[Card(m[0])], json.dumps(saved["steps"])
    )
    try:
        return sight(Companion.from_dict(saved | {"steps": json.loads(steps)}))
    except WiresolveError as error:
        raise IllegalMoveError(
            f"with {right} for {wrong}, what came after does not fit ({error}): undo that first"
        ) from None
