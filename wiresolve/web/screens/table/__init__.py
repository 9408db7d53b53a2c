"""The table game's calls."""

from typing import Any

from msgspec import Struct

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import percent
from wiresolve.electrician import BOTS, Game, View, play_on
from wiresolve.electrician.bots import DEFAULT_BOT
from wiresolve.electrician.game_loop import take_back
from wiresolve.electrician.hints import Plan, hints_for, next_puzzle_odds
from wiresolve.electrician.moves import read_move
from wiresolve.electrician.view import FEWEST_PLAYERS, MOST_PLAYERS
from wiresolve.grid.hand import Hand
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import Empty, GameRequest, read_seed
from wiresolve.web.screens.table.sight import rulebook, sight

SECONDS_FOR_ODDS = 2.0  # on each size of board, before they are estimated instead


class Seat(Struct):
    name: str = ""
    bot: str | None = None


class NewRequest(Struct):
    seats: list[Seat]
    seed: str = ""


class LookRequest(GameRequest):
    holder: int | None = None  # the seat of the person who has the screen


class MoveRequest(GameRequest):
    move: dict[str, Any]


class Supply(Struct):
    seat: int
    hand: dict[str, int]


class LayRequest(GameRequest):
    route: str
    using: list[Supply]  # the only parts that may be laid
    borrow_first: bool = False


class HintRequest(GameRequest):
    begun: str = ""  # the steps of the route that the player has traced so far
    from_end: bool = False
    using: list[Supply] | None = None
    borrow_first: bool = False


def lobby(_: Empty, rules: Rules) -> dict[str, Any]:
    """What a new game can be made of."""
    seats = {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS}
    return {"bots": list(BOTS), "default_bot": DEFAULT_BOT, "rules": rulebook(rules)} | seats


def new(request: NewRequest, rules: Rules) -> dict[str, Any]:
    bots = [seat.bot for seat in request.seats]
    names = [seat.name.strip() or _stock_name(bots, at) for at, seat in enumerate(request.seats)]
    game = Game.new(names, bots=bots, seed=read_seed(request.seed), rules=rules)
    return sight(play_on(game), holder=None)


def look(request: LookRequest, _: Rules) -> dict[str, Any]:
    """A game as it stands. One that was saved on a bot's move is played on."""
    return sight(play_on(Game.from_json(request.save)), request.holder)


def move(request: MoveRequest, _: Rules) -> dict[str, Any]:
    game = Game.from_json(request.save)
    return sight(play_on(game.play(read_move(request.move))), holder=game.to_move)


def undo(request: LookRequest, _: Rules) -> dict[str, Any]:
    return sight(take_back(Game.from_json(request.save)), request.holder)


def lay(request: LayRequest, _: Rules) -> dict[str, Any]:
    """The move that would lay a route, to be seen before it is made."""
    view, using = _view_to_move(request), _hands(request.using)
    return view.lay(request.route, borrow_first=request.borrow_first, using=using).to_dict()


def hint(request: HintRequest, _: Rules) -> list[dict[str, Any]]:
    """Hints for the player who must decide, each giving away more than the one before."""
    using = None if request.using is None else _hands(request.using)
    plan = Plan(request.begun, request.from_end, request.borrow_first, using)
    return [
        {
            "text": hint.text,
            "placements": [placement.to_dict() for placement in hint.placements],
            "move": hint.move and hint.move.to_dict(),
            "route": hint.route,
        }
        for hint in hints_for(_view_to_move(request), plan)
    ]


def odds(request: GameRequest, _: Rules) -> list[str]:
    """For each face of the die, the chance that the hand alone solves the puzzle."""
    view = _view_to_move(request)
    return [
        "about " * bool(chance.estimate or stakes.obstacle_rolls > MAX_OBSTACLE_ROLLS)
        + percent(chance.probability)
        for stakes, chance in next_puzzle_odds(view, SECONDS_FOR_ODDS)
    ]


def _view_to_move(request: GameRequest) -> View:
    game = Game.from_json(request.save)
    if game.over:
        raise IllegalMoveError("the game is over")
    return game.view()


def _hands(supplies: list[Supply]) -> dict[int, Hand]:
    return {supply.seat: Hand.from_dict(supply.hand) for supply in supplies}


def _stock_name(bots: list[str | None], at: int) -> str:
    """Players of one kind are told apart by letters, since a number would read as a score."""
    bot = bots[at]
    if bots.count(bot) == 1:
        return bot.capitalize() if bot else "You"
    return f"{(bot or 'player').capitalize()} {chr(ord('A') + bots[:at].count(bot))}"


CALLS = (lobby, new, look, move, undo, lay, hint, odds)
