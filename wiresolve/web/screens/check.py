"""Check a hand: the best layout or the mend, the odds, and boards rolled or pasted."""

from typing import Any

from msgspec import Struct

import wiresolve
from wiresolve import Board, Hand, Puzzle, Rules
from wiresolve.odds.chance import Chance
from wiresolve.odds.draw_odds import draw_odds, full_deck
from wiresolve.odds.hand_odds import hand_odds
from wiresolve.puzzle import dice

SECONDS_TO_SOLVE = 30.0
SECONDS_FOR_ODDS = 5.0  # after which they are estimated


class Question(Struct):
    board: str
    hand: dict[str, int]
    helpers: dict[str, dict[str, int]] = {}
    title: str = ""


class Held(Struct):
    hand: dict[str, int]


class Pasted(Struct):
    text: str


class Size(Struct):
    size: int | None = None


def solve(question: Question, rules: Rules) -> dict[str, Any]:
    answer = _answer(question, rules)
    used = Hand.of(laid.part for laid in answer.placements)
    return answer.to_dict() | {
        "spare": (sum(answer.borrowed.values(), answer.hand) - used).to_dict()
    }


def picture(question: Question, rules: Rules) -> dict[str, Any]:
    return {"svg": _answer(question, rules).to_svg(title=question.title)}


def board_odds(question: Question, rules: Rules) -> dict[str, Any]:
    """The chance that as many parts as are in the hand, off a full deck, solve this board."""
    draw = min(len(Hand.from_dict(question.hand)), len(full_deck(rules.electrician)))
    board = Board.parse(question.board)
    odds = draw_odds(board, draw, rules=rules, seed=0, time_limit=SECONDS_FOR_ODDS)
    return {"draw": draw} | _chance(odds)


def roll_odds(held: Held, rules: Rules) -> dict[str, Any]:
    """The chance that the hand solves a board yet to be rolled."""
    odds = hand_odds(Hand.from_dict(held.hand), rules=rules, seed=0, time_limit=SECONDS_FOR_ODDS)
    return _chance(odds) | {"sizes": [{"size": row.size} | _chance(row) for row in odds.sizes]}


def roll(wanted: Size, rules: Rules) -> dict[str, Any]:
    return next(dice.roll(size=wanted.size, rules=rules)).to_dict()


def read(pasted: Pasted, rules: Rules) -> dict[str, Any]:
    puzzle = Puzzle.parse(pasted.text)
    hand = None if puzzle.hand is None else puzzle.hand.to_dict()
    return {"board": str(puzzle.board), "hand": hand, "title": puzzle.title}


def _answer(question: Question, rules: Rules) -> wiresolve.Answer:
    return wiresolve.solve(
        Board.parse(question.board),
        Hand.from_dict(question.hand),
        helpers={name: Hand.from_dict(hand) for name, hand in question.helpers.items()},
        rules=rules,
        time_limit=SECONDS_TO_SOLVE,
    )


def _chance(chance: Chance) -> dict[str, Any]:
    return {"probability": chance.probability, "exact": chance.estimate is None}


CALLS = (solve, picture, board_odds, roll_odds, roll, read)
