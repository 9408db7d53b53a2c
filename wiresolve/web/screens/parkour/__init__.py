"""The calls of Parkour, with a drawn deal or a real deck, and of the Best combo screen."""

import json
import re
from contextlib import suppress
from typing import Any

from msgspec import Struct

from wiresolve import IllegalMoveError, InputError, Rules, WiresolveError, parkour
from wiresolve.parkour import Card, Companion, Game, Payment, View, advise, puzzles, words
from wiresolve.parkour.advice import hint
from wiresolve.parkour.cards import parse_cards
from wiresolve.parkour.companion import AnyGame, resume
from wiresolve.parkour.deal import ceiling_of
from wiresolve.parkour.game import stage
from wiresolve.parkour.moves import move_from_dict
from wiresolve.parkour.rulebook import puzzle_rule
from wiresolve.parkour.rules import obstacles_in, payment_fault
from wiresolve.rules.saved_game import SavedGame
from wiresolve.web.calls import Empty, GameRequest, MoveRequest, read_seed
from wiresolve.web.screens.parkour import replies
from wiresolve.web.screens.parkour.picked_cards import moves_spending
from wiresolve.web.screens.parkour.replies import SECONDS_TO_THINK, game_view

LARGEST_HAND = 14  # of a puzzle from a link: a hint lists every way to pay


class NewRequest(Struct):
    seed: str = ""
    real_deck: bool = False
    min_ceiling: int = 0
    hearts: str = ""


class CardsRequest(GameRequest):
    cards: str = ""


class ReplaceRequest(GameRequest):
    wrong: str
    right: str


class TableRequest(Struct):
    """A table that is in no game: each place's cards, as they were typed."""

    hand: str
    lanes: list[str]
    seen: str = ""
    run_up: str = ""
    hearts: str = ""


class LevelRequest(Struct):
    level: str
    hearts: str = ""


class AttemptRequest(TableRequest):
    given: dict[str, str] = {}  # the obstacle for each card


def lobby(_: Empty, rules: Rules) -> dict[str, Any]:
    return replies.rules_view(rules)


def new(request: NewRequest, rules: Rules) -> dict[str, Any]:
    rules = _with_hearts(rules, request.hearts)
    if request.real_deck:
        return game_view(Companion.new(rules=rules))
    seed, least = read_seed(request.seed), request.min_ceiling
    return game_view(parkour.find_deal(least, seed=seed, rules=rules, time_limit=SECONDS_TO_THINK))


def look(request: GameRequest, _: Rules) -> dict[str, Any]:
    return game_view(_opened(request))


def move(request: MoveRequest, _: Rules) -> dict[str, Any]:
    return game_view(_opened(request).play(move_from_dict(request.move)))


def undo(request: CardsRequest, _: Rules) -> dict[str, Any]:
    """The page names a card that still waited. If that was refused, no other is taken back."""
    game = _opened(request)
    with suppress(InputError):  # what is no card was refused too
        if not request.cards or Card(request.cards) in game.view().seen[-1:]:
            game = game.undo()
    return game_view(game)


def restart(request: GameRequest, _: Rules) -> dict[str, Any]:
    return game_view(stage(Game.from_json(request.save), 0))


def spend(request: CardsRequest, _: Rules) -> dict[str, Any]:
    """The moves that spend just these cards, or else the rules that stand in the way."""
    view = _view_to_move(request)
    moves, faults = moves_spending(view, parse_cards(request.cards))
    verdicts = ["The cards that you picked can do this."] if moves else faults
    return {"verdicts": verdicts, "options": [replies.option(move, view) for move in moves]}


def combo(request: GameRequest, _: Rules) -> dict[str, Any]:
    view = _view_to_move(request)
    if view.to_draw:
        raise IllegalMoveError("first draw or decline the cards that the run earned")
    return replies.combo_answer(view)


def advice(request: GameRequest, _: Rules) -> dict[str, Any]:
    return replies.advice_answer(_view_to_move(request), hint(_opened(request), SECONDS_TO_THINK))


def ceiling(request: GameRequest, _: Rules) -> dict[str, Any]:
    """The best that the deal allowed. It tells the order of the deck, so it waits for the end."""
    game = Game.from_json(request.save)
    if not game.over:
        raise InputError("the ceiling is shown once the game is over")
    found = ceiling_of(game, SECONDS_TO_THINK)
    text, caveat = words.ceiling(game.score, found.score, found.upper_bound)
    story = replies.story(found.game)
    return {"text": text, "caveat": caveat, "most": found.upper_bound, "story": story}


def review(request: GameRequest, _: Rules) -> dict[str, Any]:
    """It tells the ceiling, so it too waits for the end. Asking twice gives the same."""
    if not (game := _opened(request)).over:
        raise InputError("the review is shown once the game is over")
    found = parkour.review(game, seed=0, time_limit=SECONDS_TO_THINK)
    return {
        "summary": words.review_summary(found),
        "mistakes": list(map(words.mistake, found.mistakes[: words.WORST_MISTAKES])),
        "moves": list(map(words.rated_move, found.moves)),
    }


def turn_up(request: CardsRequest, _: Rules) -> dict[str, Any]:
    """Name the next cards off the deck: all of them, or else none."""
    return game_view(Companion.from_json(request.save).turn_up(request.cards))


def replace(request: ReplaceRequest, _: Rules) -> dict[str, Any]:
    """The same game with one card for another throughout. Two named cards change places."""
    wrong, right = Card(request.wrong), Card(request.right)
    saved, other = Companion.from_json(request.save).to_dict(), {wrong: right, right: wrong}
    either = re.compile(rf"\b({wrong}|{right})\b")
    steps = either.sub(lambda found: other[Card(found[0])], json.dumps(saved["steps"]))
    try:
        return game_view(Companion.from_dict(saved | {"steps": json.loads(steps)}))
    except WiresolveError as error:
        raise IllegalMoveError(
            f"with {right} for {wrong}, what came after does not fit ({error}): undo that first"
        ) from None


def best(request: TableRequest, rules: Rules) -> dict[str, Any]:
    """The table as it was read, and its best combo. A table that cannot be read is told why."""
    try:
        view = _entered(request, rules)
    except InputError as error:
        return {"table": None, "read": {}, "verdicts": [str(error)], "options": []}
    texts = [request.hand, *request.lanes, request.seen, request.run_up]
    read = {text: list(map(str, parse_cards(text))) for text in texts}
    return replies.combo_answer(view) | {"table": replies.table_of(view), "read": read}


def rate(request: TableRequest, rules: Rules) -> dict[str, Any]:
    """Advice. Its seed is fixed, so a link gives the same figures each time."""
    view = _entered(request, rules)
    return replies.advice_answer(view, advise(view, seed=0, time_limit=SECONDS_TO_THINK))


def puzzle(request: LevelRequest, rules: Rules) -> dict[str, Any]:
    rules = _with_hearts(rules, request.hearts)
    [made] = parkour.generate(level=request.level, rules=rules, time_limit=SECONDS_TO_THINK)
    hand, lane = " ".join(made.hand), " ".join(made.lane)
    return {"hand": hand, "lanes": [lane], "hearts": rules.parkour.hearts}


def attempt(request: AttemptRequest, rules: Rules) -> dict[str, Any]:
    """What is wrong with the cards given so far; and the hint and the answer, for when asked."""
    view = _entered(request, rules)
    obstacles = obstacles_in(view, view.lanes[0]) if len(view.lanes) == 1 else ()
    if not obstacles or len(view.hand) > LARGEST_HAND:
        raise InputError(f"a puzzle has one lane of obstacles, and at most {LARGEST_HAND} cards")
    faults = []  # for each obstacle that has been given cards
    for each in obstacles:
        if cards := tuple(card for card in view.hand if request.given.get(card) == each.card):
            faults.append(payment_fault(each, Payment(each.card, cards), view.rules))
    solved = faults.count(None) == len(obstacles)
    so_far = f"{faults.count(None)} of {len(obstacles)} obstacles beaten"
    return {
        "solved": solved,
        "verdict": next(filter(None, faults), f"Right: {so_far}!" if solved else so_far),
        "rule": puzzle_rule(view.rules.parkour),
        "hint": puzzles.hint(view),
        "answer": replies.combo_answer(view)["options"],
    }


def _entered(request: TableRequest, rules: Rules) -> View:
    lanes = list(request.lanes)
    while lanes and not lanes[-1].strip():
        lanes.pop()
    run_up, rules = request.run_up.strip(), _with_hearts(rules, request.hearts)
    return View.parse(request.hand, lanes, seen=request.seen, run_up=run_up, rules=rules)


def _with_hearts(rules: Rules, hearts: str) -> Rules:
    """The server's rules, with the player's choice for hearts unless that is blank."""
    return rules.changed(hearts=hearts) if hearts else rules


def _opened(request: GameRequest) -> AnyGame:
    return resume(SavedGame.parse(request.save, "parkour"))


def _view_to_move(request: GameRequest) -> View:
    game = _opened(request)
    if game.over or game.awaited:
        raise IllegalMoveError("there is no move to make just now")
    return game.view()


CALLS = (
    *(lobby, new, look, move, undo, restart, spend, combo, advice, ceiling, review),
    *(turn_up, replace, best, rate, puzzle, attempt),
)
