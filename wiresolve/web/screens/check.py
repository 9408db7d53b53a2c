"""Check a hand: the best layout or the mend, the odds, and boards rolled or pasted."""

import re
import warnings
from contextlib import suppress
from typing import Any

from msgspec import Struct

import wiresolve
from wiresolve import Board, Hand, InputError, Puzzle, Rules, logic
from wiresolve.common.limits import Deadline, check_title
from wiresolve.common.text import counted, quoted
from wiresolve.grid import dice
from wiresolve.grid.board import as_board
from wiresolve.grid.logic_signs import is_logic_text
from wiresolve.logic.route_notation import read_picture
from wiresolve.solver.odds import Chance, draw_odds, full_deck, hand_odds
from wiresolve.web.calls import Empty, changed_rules

SECONDS_TO_SOLVE = 30.0
SECONDS_FOR_ODDS = 5.0  # after which they are estimated
OPTIONS_THAT_MATTER = ("long_double", "bare_end_points", "helpers", "part_deck", "obstacles")
_NOT_HERE = "the app takes no {}: use 'wiresolve solve' on the command line"
_SHAPE_OR_PRICE = re.compile(r'(?:^\s*|")(shape|price)s?"?\s*:', re.IGNORECASE | re.MULTILINE)


class Helper(Struct):
    name: str
    hand: dict[str, int]


class Question(Struct):
    board: str
    hand: dict[str, int]
    helpers: tuple[Helper, ...] = ()
    title: str = ""


class Link(Struct):
    """A question as an address holds it, with each helper as NAME=HAND."""

    board: str
    hand: str = ""
    helpers: tuple[str, ...] = ()
    title: str = ""


class Pasted(Struct):
    text: str
    marks: str = ""


def terms(request: Empty, rules: Rules) -> dict[str, Any]:
    """What the screen must know of the rules in force."""
    return {
        "long_double": rules.electrician.long_double,
        "helpers": rules.electrician.helpers,
        "changed": changed_rules(rules, *OPTIONS_THAT_MATTER),
    }


def solve(question: Question, rules: Rules) -> dict[str, Any]:
    answer = _answer(question, rules)
    used = Hand.of(laid.part for laid in answer.placements)
    spare = sum(answer.borrowed.values(), answer.hand) - used
    return answer.to_dict() | {"spare": spare.to_dict()}


def picture(question: Question, rules: Rules) -> dict[str, Any]:
    return {"svg": _answer(question, rules).to_svg(title=question.title)}


def board_odds(question: Question, rules: Rules) -> dict[str, Any]:
    """The chance that as many parts as are in the hand, off a full deck, solve this board."""
    draw = min(len(Hand.from_dict(question.hand)), len(full_deck(rules.electrician)))
    odds = draw_odds(question.board, draw, rules=rules, seed=0, time_limit=SECONDS_FOR_ODDS)
    return {"draw": draw} | _chance(odds)


def roll_odds(question: Question, rules: Rules) -> dict[str, Any]:
    """The chance that the hand solves a board yet to be rolled."""
    hand = Hand.from_dict(question.hand)
    odds = hand_odds(hand, rules=rules, seed=0, time_limit=SECONDS_FOR_ODDS)
    return _chance(odds) | {"sizes": [{"size": row.size} | _chance(row) for row in odds.sizes]}


def roll(request: Empty, rules: Rules) -> dict[str, Any]:
    return next(dice.roll(rules=rules)).to_dict()


def read(pasted: Pasted, rules: Rules) -> dict[str, Any]:
    """A board with its title and any hand or, for a logic puzzle, the ID under which it plays."""
    marks = pasted.marks.strip() or None
    if found := _SHAPE_OR_PRICE.search(pasted.text):
        raise InputError(_NOT_HERE.format(f"{found[1].lower()}s"))
    if is_logic_text(pasted.text, own_marks=True):  # it says so itself
        return {"logic": logic.LogicPuzzle.parse(pasted.text).id}
    try:
        puzzle = Puzzle.parse(pasted.text, marks=marks)
    except InputError as error:
        with suppress(InputError):
            if is_logic_text(pasted.text, own_marks=bool(marks)):  # digits may be its meters
                return {"logic": logic.LogicPuzzle.parse(pasted.text).id}
        with suppress(InputError):
            drawn, _ = read_picture(pasted.text, Deadline(SECONDS_TO_SOLVE))
            warnings.warn("this was read as a picture of a route, for its board", stacklevel=1)
            return {"board": str(drawn.board), "title": ""}
        in_the_app = str(error).replace("use 'wiresolve logic solve'", "open it under Puzzles")
        raise InputError(in_the_app) from None
    hand = {} if puzzle.hand is None else {"hand": puzzle.hand.to_dict()}
    return {"board": str(_board(puzzle.board)), "title": puzzle.title} | hand


def follow(link: Link, rules: Rules) -> Question:
    def counts(hand: str) -> dict[str, int]:
        return Hand.parse(hand).to_dict() if hand.strip() else {}

    check_title(link.title)
    named = (helper.rpartition("=") for helper in link.helpers)
    helpers = tuple(Helper(name, counts(hand)) for name, _, hand in named)
    return Question(str(_board(link.board)), counts(link.hand), helpers, link.title)


def _board(given: Board | str) -> Board:
    if (board := as_board(given, several_ends=True)).more_ends:
        raise InputError(_NOT_HERE.format("board with several ends"))
    return board


def _answer(question: Question, rules: Rules) -> wiresolve.Answer:
    if len(question.helpers) > (most := rules.electrician.helpers):
        allowed = f"at most {counted(most, 'helper')}" if most else "no helpers"
        raise InputError(f"the rules allow {allowed}: remove {len(question.helpers) - most}")
    helpers: dict[str, Hand] = {}
    for helper in question.helpers:
        if helper.name in helpers:
            raise InputError(f"two helpers are named {quoted(helper.name)}: rename one")
        helpers[helper.name] = Hand.from_dict(helper.hand)
    board, hand = _board(question.board), Hand.from_dict(question.hand)
    return wiresolve.solve(board, hand, helpers=helpers, rules=rules, time_limit=SECONDS_TO_SOLVE)


def _chance(chance: Chance) -> dict[str, Any]:
    return {"probability": chance.probability, "exact": chance.estimate is None}


CALLS = (terms, solve, picture, board_odds, roll_odds, roll, read, follow)
