"""Parkour's calls, for a drawn deal and for a real deck alike."""

from typing import Any

from msgspec import Struct

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.parkour import Companion, Game, words
from wiresolve.parkour.advice import hint
from wiresolve.parkour.cards import parse_cards
from wiresolve.parkour.companion import resume
from wiresolve.parkour.deal import ceiling_of
from wiresolve.parkour.game import View, stages
from wiresolve.parkour.moves import move_from_dict
from wiresolve.rules.rules_file import Rules
from wiresolve.rules.saved_game import SavedGame
from wiresolve.web.calls import Empty, GameRequest, read_seed
from wiresolve.web.screens.parkour.answers import SECONDS_TO_THINK, advice_answer, combo_answer
from wiresolve.web.screens.parkour.entered_table import best, rate
from wiresolve.web.screens.parkour.options import moves_spending, option
from wiresolve.web.screens.parkour.real_deck import CardsRequest, replace, take, turn_up
from wiresolve.web.screens.parkour.sight import rulebook, sight, story, with_hearts


class NewRequest(Struct):
    seed: str = ""
    real_deck: bool = False
    hearts: str = ""


class MoveRequest(GameRequest):
    move: dict[str, Any]


def lobby(_: Empty, rules: Rules) -> dict[str, Any]:
    return rulebook(rules)


def new(request: NewRequest, rules: Rules) -> dict[str, Any]:
    rules = with_hearts(rules, request.hearts)
    if request.real_deck:
        return sight(Companion.new(rules=rules))
    return sight(Game.new(seed=read_seed(request.seed), rules=rules))


def look(request: GameRequest, _: Rules) -> dict[str, Any]:
    return sight(_opened(request))


def move(request: MoveRequest, _: Rules) -> dict[str, Any]:
    return sight(_opened(request).play(move_from_dict(request.move)))


def undo(request: GameRequest, _: Rules) -> dict[str, Any]:
    return sight(_opened(request).undo())


def restart(request: GameRequest, _: Rules) -> dict[str, Any]:
    return sight(stages(Game.from_json(request.save))[0])


def spend(request: CardsRequest, _: Rules) -> dict[str, Any]:
    """The moves that spend just these cards, or else the rules that stand in the way."""
    view = _view_to_move(request)
    moves, faults = moves_spending(view, parse_cards(request.cards))
    verdicts = ["The cards that you picked can do this."] if moves else faults
    return {"verdicts": verdicts, "options": [option(move, view) for move in moves]}


def combo(request: GameRequest, _: Rules) -> dict[str, Any]:
    view = _view_to_move(request)
    if view.to_draw:
        raise IllegalMoveError("first draw or decline the cards that the run earned")
    return combo_answer(view)


def advice(request: GameRequest, _: Rules) -> dict[str, Any]:
    return advice_answer(_view_to_move(request), hint(_opened(request), SECONDS_TO_THINK))


def ceiling(request: GameRequest, _: Rules) -> dict[str, Any]:
    """The best that the deal allowed. It tells the order of the deck, so it waits for the end."""
    game = Game.from_json(request.save)
    if not game.over:
        raise InputError("the ceiling is shown once the game is over")
    found = ceiling_of(game, SECONDS_TO_THINK)
    text, caveat = words.ceiling(game.score, found)
    return {"text": text, "caveat": caveat, "most": found.upper_bound, "story": story(found.game)}


def _opened(request: GameRequest) -> Game | Companion:
    return resume(SavedGame.parse(request.save, "parkour"))


def _view_to_move(request: GameRequest) -> View:
    game = _opened(request)
    if game.over or (isinstance(game, Companion) and game.awaited):
        raise IllegalMoveError("there is no move to make just now")
    return game.view()


CALLS = (
    *(lobby, new, look, move, undo, restart, spend, combo, advice, ceiling),
    *(turn_up, take, replace),
    *(best, rate),
)
