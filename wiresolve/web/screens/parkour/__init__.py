"""Parkour's calls, for a drawn deal and for a real deck alike."""

from typing import Any

from msgspec import Struct

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.parkour import Companion, Game, best_combo, words
from wiresolve.parkour.advice import hint
from wiresolve.parkour.cards import parse_cards
from wiresolve.parkour.game import View, stages
from wiresolve.parkour.known_deal import ceiling_of
from wiresolve.parkour.moves import move_from_dict
from wiresolve.parkour.saves import resume
from wiresolve.rules.rules_file import Rules
from wiresolve.saved_game import SavedGame
from wiresolve.web.calls import Empty
from wiresolve.web.screens.games import GameRequest, read_seed
from wiresolve.web.screens.parkour.options import moves_spending, option
from wiresolve.web.screens.parkour.sight import rulebook, sight, story

SECONDS_TO_THINK = 30.0  # well within a call's limit, so that a partial answer still arrives


class NewRequest(Struct):
    seed: str = ""
    real_deck: bool = False


class MoveRequest(GameRequest):
    move: dict[str, Any]


class CardsRequest(GameRequest):
    cards: str


def lobby(_: Empty, rules: Rules) -> dict[str, Any]:
    return rulebook(rules)


def new(request: NewRequest, rules: Rules) -> dict[str, Any]:
    if request.real_deck:
        return sight(Companion.new(rules=rules))
    return sight(Game.new(seed=read_seed(request.seed), rules=rules))


def look(request: GameRequest, _: Rules) -> dict[str, Any]:
    return sight(_opened(request))


def move(request: MoveRequest, _: Rules) -> dict[str, Any]:
    return sight(_opened(request).play(move_from_dict(request.move)))


def turn_up(request: CardsRequest, _: Rules) -> dict[str, Any]:
    """Name the next cards off a real deck."""
    return sight(Companion.from_json(request.save).turn_up(request.cards))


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
    best = best_combo(view.hand, view.lanes, rules=view.rules, time_limit=SECONDS_TO_THINK)
    headline, *details = [line.strip() for line in words.combo(best)]
    return {
        "verdicts": [headline] if best.obstacles else [headline, *details],
        "options": [option(best.move, view)] if best.move else [],
    }


def advice(request: GameRequest, _: Rules) -> dict[str, Any]:
    """The sensible moves, best first, each with the further points to expect."""
    view, found = _view_to_move(request), hint(_opened(request), SECONDS_TO_THINK)
    most = found.moves[0].expected.mean or 1
    options = []
    for rated in found.moves:
        points = rated.expected
        expected = f"Expect {points.mean:.2f} more ({points.low:.2f} to {points.high:.2f})"
        close = ", too close to call" * words.too_close(found, rated)
        options.append(
            option(rated.move, view) | {"expected": expected + close, "share": points.mean / most}
        )
    verdicts = ["Best first, by the points still to come.", words.combo_verdict(found)]
    basis = f"{words.advice_basis(found)} The ranges are 95% intervals."
    return {"verdicts": list(filter(None, verdicts)), "options": options, "basis": basis}


def ceiling(request: GameRequest, _: Rules) -> dict[str, Any]:
    """The best that the deal allowed. It tells the order of the deck, so it waits for the end."""
    game = Game.from_json(request.save)
    if not game.over:
        raise InputError("the ceiling is shown once the game is over")
    best = ceiling_of(game, SECONDS_TO_THINK)
    text, caveat = words.ceiling(game.score, best)
    return {"text": text, "caveat": caveat, "most": best.upper_bound, "story": story(best.game)}


def _opened(request: GameRequest) -> Game | Companion:
    return resume(SavedGame.parse(request.save, "parkour"))


def _view_to_move(request: GameRequest) -> View:
    game = _opened(request)
    if game.over or (isinstance(game, Companion) and game.awaited):
        raise IllegalMoveError("there is no move to make just now")
    return game.view()


CALLS = (lobby, new, look, move, turn_up, undo, restart, spend, combo, advice, ceiling)
