"""Hints and odds, from what the player can see."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted, listed
from wiresolve.electrician.bots.expert import expert
from wiresolve.electrician.game import View
from wiresolve.electrician.lay_moves import pooled
from wiresolve.electrician.moves import (
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Decline,
    Discard,
    DrawEvent,
    EndTurn,
    GiveUp,
    HandOver,
    Move,
    Offer,
    Persuade,
    Scavenge,
)
from wiresolve.electrician.seats import Name
from wiresolve.electrician.stakes import Stakes, prospects
from wiresolve.electrician.view import puzzle_of
from wiresolve.odds.hand_odds import SizeOdds, hand_odds
from wiresolve.puzzle.grid import follow, read_steps
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import NAMES
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve.solver.answer import Answer
from wiresolve.solver.solve import solve

_COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}
_PLAIN_MOVES: dict[type, str] = {
    DrawEvent: "draw an event",
    Attempt: "attempt a puzzle",
    EndTurn: "end the turn",
    AskForHelp: "ask for help",
    Decline: "decline",
    GiveUp: "give up",
}


class Hint(NamedTuple):
    text: str
    placements: Sequence[Placement] = ()  # to draw on the puzzle's board
    move: Move | None = None  # where the hint gives the whole move away


def hints(view: View, time_limit: float = DEFAULT_TIME_LIMIT, begun: str = "") -> list[Hint]:
    """Hints for the player who must decide, each giving away more than the one before.

    On a puzzle, `begun` is the steps that the player has in mind so far, such as "EE".
    """
    if view.decision is not Decision.SOLVE:
        return [_experts_move(view)]
    begun = begun and read_steps(begun)
    answer = _answer(view, time_limit, begun)
    if answer.status == "unknown":
        return [Hint(_why_not(view, answer))]
    if not answer:
        afresh = _answer(view, time_limit) if begun else answer
        if afresh.status == "solved":
            return [Hint(f"{begun} is a dead end: {answer.reason}. Another way works.")]
        hint = _experts_move(view)
        return [hint._replace(text=f"{_why_not(view, afresh)} {hint.text}")]
    route, laid = answer.route or "", answer.placements
    whole = f"{_whose(view)} can lay {route}, with {counted(len(laid), 'part')}."
    return [*_next_part(answer, len(begun)), Hint(whole, laid, view.lay(route))]


def verdict(view: View, time_limit: float = DEFAULT_TIME_LIMIT) -> str:
    """Whether the parts that this player can see solve the puzzle on the table, but not how."""
    answer = _answer(view, time_limit)
    if answer.status != "solved":
        return _why_not(view, answer)
    return f"{_whose(view)} can solve it, with {counted(len(answer.placements), 'part')}."


def next_puzzle_odds(view: View, time_limit: float) -> list[tuple[Stakes, SizeOdds]]:
    """For each face of the die, the chance that this hand alone solves the puzzle.

    Boards of more than MAX_OBSTACLE_ROLLS rolls are judged as having that many.
    """

    @cache
    def odds_on(side: int, rolls: int) -> SizeOdds:
        return hand_odds(
            view.hand, size=side, obstacles=rolls, rules=view.rules, seed=0, time_limit=time_limit
        ).sizes[0]

    return [
        (stakes, odds_on(stakes.side, min(stakes.obstacle_rolls, MAX_OBSTACLE_ROLLS)))
        for stakes in prospects(view)
    ]


def in_words(move: Move, view: View) -> str:
    """Such as 'draw an event'."""
    names = {player.seat: Name(player.name).object for player in view.players}
    match move:
        case Offer(price):
            return f"offer to help for {counted(price, 'point')}"
        case Accept(helpers):
            return f"accept {listed([names[seat] for seat in helpers]) or 'none'}"
        case Persuade(helper):
            return f"persuade {names[helper]}"
        case Discard(parts):
            return f"lose {Hand.of(parts).in_words()}"
        case HandOver(part):
            return f"hand over a {NAMES[part]}"
        case Scavenge(part):
            return f"take a {NAMES[part]}"
    return _PLAIN_MOVES.get(type(move), "lay a chain")


def _experts_move(view: View) -> Hint:
    move = expert(view, Random(0))
    return Hint(f"The expert bot would {in_words(move, view)}.", move=move)


def _answer(view: View, time_limit: float, begun: str = "") -> Answer:
    board, hand = puzzle_of(view).board, view.hand + pooled(dict(view.pooled))
    return solve(board, hand, begun=begun, rules=view.rules, time_limit=time_limit)


def _next_part(answer: Answer, steps_taken: int) -> list[Hint]:
    """The part that comes after so many steps, and the way on from it. The last needs no hint."""
    steps = answer.route or ""
    route = follow(answer.board.start, steps)
    for count, part in enumerate(answer.placements[:-1], 1):
        leaves = max(at for at, cell in enumerate(route) if cell in part.cells)
        if leaves >= steps_taken:
            where = listed([f"({x}, {y})" for x, y in part.cells])
            text = f"Lay a {NAMES[part.part]} on {where}, and go {_COMPASS[steps[leaves]]} from it."
            return [Hint(text, answer.placements[:count])]
    return []


def _whose(view: View) -> str:
    return "The pooled hands" if view.pooled else "Your parts"


def _why_not(view: View, answer: Answer) -> str:
    if answer.status == "unknown":
        return f"Unknown: {answer.reason}."
    mends = "; or ".join(more.in_words() for more in answer.missing or ())
    return f"{_whose(view)} cannot solve it: {answer.reason}." + f" It lacks {mends}." * bool(mends)
