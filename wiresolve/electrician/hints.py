"""Hints and odds, from what the player can see."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted, listed
from wiresolve.electrician import moves
from wiresolve.electrician.expert import expert
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.view import (
    Hands,
    Stakes,
    name_of,
    pooled,
    prospects,
    puzzle_of,
    supplies,
)
from wiresolve.grid.board import Board
from wiresolve.grid.cells import Route, follow, read_steps, spell_route
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import NAMES, Placement
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve.solver.answer import Answer
from wiresolve.solver.odds import SizeOdds, hand_odds
from wiresolve.solver.solve import solve

_COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}
_PLAIN_MOVES: dict[type, str] = {
    moves.DrawEvent: "draw an event",
    moves.Attempt: "attempt a puzzle",
    moves.EndTurn: "end the turn",
    moves.AskForHelp: "ask for help",
    moves.Decline: "decline",
    moves.GiveUp: "give up",
}


class Hint(NamedTuple):
    text: str
    placements: Sequence[Placement] = ()  # to draw on the puzzle's board
    move: Move | None = None  # where the hint gives the whole move away
    route: Route = ()  # the cells of that move's chain, from the end point where the player began


class Plan(NamedTuple):
    """What a player has in mind for a puzzle. The last two are as in `View.lay`."""

    begun: str = ""  # the steps so far, such as "EE"
    from_end: bool = False  # whether they lead from the end towards the start
    borrow_first: bool = False
    using: Hands | None = None


def hints_for(view: View, plan: Plan, time_limit: float = DEFAULT_TIME_LIMIT) -> list[Hint]:
    """Hints that each give away more than the last, keeping to as much of the plan as can work."""
    if view.decision is not Decision.SOLVE:
        return [_experts_move(view)]
    board = puzzle_of(view).board
    origin = board.end if plan.from_end else board.start
    plan = plan._replace(begun=plan.begun and read_steps(plan.begun, origin))
    answer = _answer(view, plan, time_limit)
    if answer.status == "unknown":
        return [Hint(_why_not(view, answer))]
    if answer:
        whole = _whole_chain(view, plan, answer)
        return [*_next_part(whole, len(plan.begun)), whole]
    afresh = _answer(view, plan._replace(begun=""), time_limit) if plan.begun else answer
    if afresh.status == "solved":
        dead_end = f"Going {_in_compass_words(plan.begun)} is a dead end: {answer.reason}."
        return [Hint(f"{dead_end} Another way works."), _whole_chain(view, plan, afresh)]
    if afresh.status == "unsolvable" and plan.using is not None:
        afresh = _answer(view, Plan(), time_limit)
        if afresh.status == "solved":
            return [Hint("The parts that you chose cannot solve it. Allow more, and they can.")]
    hint = _experts_move(view)
    return [hint._replace(text=f"{_why_not(view, afresh)} {hint.text}")]


def verdict(view: View, time_limit: float = DEFAULT_TIME_LIMIT) -> str:
    """Whether the parts that this player can see solve the puzzle on the table, but not how."""
    answer = _answer(view, Plan(), time_limit)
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
    match move:
        case moves.Offer(price):
            return f"offer to help for {counted(price, 'point')}"
        case moves.Accept(helpers):
            names = [name_of(view, seat).object for seat in helpers]
            return f"accept {listed(names) or 'no offer'}"
        case moves.Persuade(helper):
            return f"persuade {name_of(view, helper).object}"
        case moves.Discard(parts):
            return f"lose {Hand.of(parts).in_words()}"
        case moves.HandOver(part):
            return f"hand over a {NAMES[part]}"
        case moves.Scavenge(part):
            return f"take a {NAMES[part]}"
    return _PLAIN_MOVES.get(type(move), "lay a chain")


def _experts_move(view: View) -> Hint:
    move = expert(view, Random(0))
    return Hint(f"The expert bot would {in_words(move, view)}.", move=move)


def _answer(view: View, plan: Plan, time_limit: float) -> Answer:
    """The best chain that follows the plan. Its route runs from where the plan begins."""
    board = puzzle_of(view).board
    if plan.from_end:
        board = Board(board.width, board.height, board.end, board.start, board.obstacles)
    first, reserve = supplies(view, plan.borrow_first, plan.using)
    helpers = {"reserve": pooled(reserve)} if reserve else None
    return solve(
        board,
        pooled(first),
        helpers=helpers,
        begun=plan.begun,
        rules=view.rules,
        time_limit=time_limit,
    )


def _whole_chain(view: View, plan: Plan, answer: Answer) -> Hint:
    steps, direction = answer.route or "", -1 if plan.from_end else 1
    route = follow(answer.board.start, steps)
    lay = view.lay(
        spell_route(route[::direction]), borrow_first=plan.borrow_first, using=plan.using
    )
    way = f"{_in_compass_words(steps)} from the {'end' if plan.from_end else 'start'}"
    text = f"{_whose(view)} can lay a chain of {counted(len(lay.placements), 'part')}: go {way}."
    return Hint(text, lay.placements[::direction], lay, route)


def _next_part(whole: Hint, steps_taken: int) -> list[Hint]:
    """The part that comes after so many steps, and the way on from it. The last needs no hint."""
    steps = spell_route(whole.route)
    for count, part in enumerate(whole.placements[:-1], 1):
        leaves = max(at for at, cell in enumerate(whole.route) if cell in part.cells)
        if leaves >= steps_taken:
            where = listed([f"({x}, {y})" for x, y in part.cells])
            text = f"Lay a {NAMES[part.part]} on {where}, and go {_COMPASS[steps[leaves]]} from it."
            return [Hint(text, whole.placements[:count])]
    return []


def _in_compass_words(steps: str) -> str:
    """Such as '2 east, 1 south', which can be typed too. On the board, S and E mean its ends."""
    return ", ".join(f"{len(list(run))} {_COMPASS[side]}" for side, run in groupby(steps))


def _whose(view: View) -> str:
    return "The pooled hands" if view.pooled else "Your parts"


def _why_not(view: View, answer: Answer) -> str:
    if answer.status == "unknown":
        return f"Unknown: {answer.reason}."
    lacks = "; or ".join(more.in_words() for more in answer.missing or ())
    return f"{_whose(view)} cannot solve it: {answer.reason}.{lacks and f' It lacks {lacks}.'}"
