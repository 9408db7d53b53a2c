"""The table game's calls. A reply has one player's view, or only what everyone can see."""

from dataclasses import asdict
from typing import Any

from msgspec import Struct

from wiresolve import Hand, IllegalMoveError, Rules
from wiresolve.common.text import counted, listed, percent
from wiresolve.electrician import BOTS, Game, View, event_cards, play_on, words
from wiresolve.electrician.bots import DEFAULT_BOT, take_back
from wiresolve.electrician.hints import Hint, Plan, hints_for, in_words, next_puzzle_odds
from wiresolve.electrician.moves import Accept, Move, Persuade, read_move
from wiresolve.electrician.view import FEWEST_PLAYERS, MOST_PLAYERS, prospects, puzzle_of
from wiresolve.electrician.words import Line, outcome, story
from wiresolve.publish.rulebook import rules_of_play, stakes_table, unsigned
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve.web.calls import Empty, GameRequest, MoveRequest, changed_rules, read_seed

SECONDS_FOR_ODDS = 2.0  # on each size of board, before they are estimated instead
_PUBLIC = ("players", "round", "turn", "actions_left", "events_in_deck", "puzzle")
_PRIVATE = ("seat", "decision", "hand", "pooled", "to_lose")

# The other decisions have too many moves to list, and SOLVE's would give the answer away.
_LISTED = ("action", "persuade", "accept", "hand-over", "scavenge")


class Seat(Struct):
    name: str = ""
    bot: str | None = None


class NewRequest(Struct):
    seats: list[Seat]
    seed: str = ""


class LookRequest(GameRequest):
    holder: int | None = None  # the seat of the person who has the screen


class PlanRequest(GameRequest):
    route: str = ""  # the steps that the player has traced so far
    from_end: bool = False
    using: tuple[tuple[int, dict[str, int]], ...] = ()  # by seat, the only parts that may be laid
    borrow_first: bool = False

    def hands(self) -> dict[int, Hand] | None:
        return {seat: Hand.from_dict(hand) for seat, hand in self.using} if self.using else None


def lobby(_: Empty, rules: Rules) -> dict[str, Any]:
    """What a new game can be made of."""
    seats = {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS}
    return {"bots": list(BOTS), "default_bot": DEFAULT_BOT, "rules": _rulebook(rules)} | seats


def new(request: NewRequest, rules: Rules) -> dict[str, Any]:
    bots = [seat.bot for seat in request.seats]
    names = [seat.name.strip() or _stock_name(bots, at) for at, seat in enumerate(request.seats)]
    game = Game.new(names, bots=bots, seed=read_seed(request.seed), rules=rules)
    return _shown(play_on(game), holder=None)


def look(request: LookRequest, _: Rules) -> dict[str, Any]:
    """A game as it stands. One that was saved on a bot's move is played on."""
    return _shown(play_on(Game.from_json(request.save)), request.holder)


def move(request: MoveRequest, _: Rules) -> dict[str, Any]:
    game = Game.from_json(request.save)
    return _shown(play_on(game.play(read_move(request.move))), holder=game.to_move)


def undo(request: LookRequest, _: Rules) -> dict[str, Any]:
    return _shown(take_back(Game.from_json(request.save)), request.holder)


def lay(request: PlanRequest, _: Rules) -> dict[str, Any]:
    """The move that would lay a route, to be seen before it is made."""
    view, using = _view_to_move(request), request.hands()
    return view.lay(request.route, borrow_first=request.borrow_first, using=using).to_dict()


def hint(request: PlanRequest, _: Rules) -> list[dict[str, Any]]:
    """Hints for the player who must decide, each giving away more than the one before."""
    plan = Plan(request.route, request.from_end, request.borrow_first, request.hands())
    hints = hints_for(_view_to_move(request), plan)
    return [_with_parts(hint) | {"move": hint.move and hint.move.to_dict()} for hint in hints]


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


def _stock_name(bots: list[str | None], at: int) -> str:
    """Players of one kind are told apart by letters, since a number would read as a score."""
    bot = bots[at]
    if bots.count(bot) == 1:
        return bot.capitalize() if bot else "You"
    return f"{(bot or 'player').capitalize()} {chr(ord('A') + bots[:at].count(bot))}"


def _shown(game: Game, holder: int | None) -> dict[str, Any]:
    """The game for the person who holds the screen.

    Where people share it, `own` is None until the one who must decide has taken it.
    """
    people = [seat for seat, bot in enumerate(game.bots, 1) if not bot]
    if len(people) == 1:
        holder = people[0]
    elif holder != game.to_move:
        holder = None
    view, shown = game.view(holder), [holder] if holder else []
    seen, lines = view.to_dict(), story(game, shown)
    news = story(game, shown, since=_last_move(game, shown or people))
    scores = ", ".join(f"{player.name} {player.score}" for player in view.players)
    return {
        "save": game.to_json(),
        "title": listed([player.name for player in view.players]),
        "standing": outcome(game) if game.over else f"Round {view.round}: {scores}.",
        "over": game.over,
        "winners": game.winners,
        "to_move": game.to_move,
        "bots": game.bots,
        "can_undo": bool(_last_move(game, people)),
        "seed": str(game.seed) if game.over else None,
        "rules": _rulebook(view.rules),
        "table": {name: seen[name] for name in _PUBLIC},
        "heading": words.heading(view),
        "effects": [list(words.lasting_effects(player, view.rules)) for player in view.players],
        "own": {name: seen[name] for name in _PRIVATE} | _options(view) if holder else None,
        "story": [_with_parts(line) | {"board": line.board and str(line.board)} for line in lines],
        "news_from": len(lines) - len(news),
    }


def _rulebook(rules: Rules) -> dict[str, Any]:
    """The options, the rules in words, and the cards of the event deck with their effects."""
    options: dict[str, Any] = rules.to_dict()["electrician"]
    deck, cards = [card for card in event_cards(rules) if card.copies], rules.electrician.cards
    return options | {
        "chapters": {
            title: [(rule.lead, unsigned(rule.text)) for rule in chapter]
            for title, chapter in rules_of_play(rules).items()
        },
        "stakes": list(zip(*(map(unsigned, row) for row in stakes_table(rules)), strict=True)),
        "cards": [asdict(card) | {"effects": cards[card.name].effects()} for card in deck],
        "changed": changed_rules(rules, "electrician"),
    }


def _last_move(game: Game, seats: list[int]) -> int:
    """The number of the last move that one of these seats made, or 0."""
    numbers = [number for number, step in enumerate(game.history, 1) if step.seat in seats]
    return max(numbers, default=0)


def _options(view: View) -> dict[str, Any]:
    moves = view.legal_moves() if str(view.decision) in _LISTED else ()
    return {
        "choices": [_choice(move, view) for move in moves],
        "may_ask": view.may_ask,
        "prospects": [stakes._asdict() for stakes in prospects(view)],
    }


def _choice(move: Move, view: View) -> dict[str, Any]:
    note = ""
    if isinstance(move, Accept):
        puzzle = puzzle_of(view)
        cost = sum(price for seat, price in puzzle.offers if seat in move.helpers)
        note = f"you keep {puzzle.points - cost} of {puzzle.points}"
    elif isinstance(move, Persuade):
        note = f"holds {counted(view.players[move.helper - 1].parts, 'part')}"
    return {"move": move.to_dict(), "text": in_words(move, view), "note": note}


def _with_parts(told: Hint | Line) -> dict[str, Any]:
    return told._asdict() | {"placements": [placement.to_dict() for placement in told.placements]}


CALLS = (lobby, new, look, move, undo, lay, hint, odds)
