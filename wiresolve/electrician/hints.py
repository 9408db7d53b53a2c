"""Hints and odds, from what the player can see."""

from collections.abc import Iterator
from functools import cache
from random import Random

from wiresolve import Hand, SizeOdds, hand_odds, solve
from wiresolve.common.text import counted, listed, percent
from wiresolve.electrician import (
    BOTS,
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Discard,
    DrawEvent,
    EndTurn,
    GiveUp,
    HandOver,
    Move,
    Offer,
    Persuade,
    RolledPuzzle,
    Scavenge,
    View,
)
from wiresolve.electrician.chains import pooled
from wiresolve.electrician.stakes import prospects
from wiresolve.electrician.view import puzzle_of
from wiresolve.puzzle.parts import NAMES
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS


def hint(view: View, time_limit: float) -> Iterator[str]:
    if view.decision is Decision.SOLVE:
        yield _verdict(view, puzzle_of(view), time_limit)
        if view.best_lay():
            return
    yield f"The expert bot would {_in_words(BOTS['expert'](view, Random(0)), view)}."


def odds(view: View, time_limit: float) -> Iterator[str]:
    if view.puzzle:
        yield _verdict(view, view.puzzle, time_limit)
        return

    @cache
    def odds_on(side: int, rolls: int) -> SizeOdds:
        return hand_odds(
            view.hand, size=side, obstacles=rolls, rules=view.rules, seed=0, time_limit=time_limit
        ).sizes[0]

    yield "Die  Board  Obstacle rolls  Points  Solved alone"
    chances = []
    for die, side, rolls, points in prospects(view):
        chance = odds_on(side, min(rolls, MAX_OBSTACLE_ROLLS))
        chances.append(chance.probability)
        rough = " (an estimate)" if chance.estimate or rolls > MAX_OBSTACLE_ROLLS else ""
        yield f"{die:3}{side:5}x{side}{rolls:16}{points:8}{percent(chance.probability):>14}{rough}"
    yield f"Your hand alone solves {percent(sum(chances) / len(chances))} of the next puzzles."


def _verdict(view: View, puzzle: RolledPuzzle, time_limit: float) -> str:
    hand = view.hand + pooled(dict(view.pooled))
    whose = "The pooled hands" if view.pooled else "Your parts"
    answer = solve(puzzle.board, hand, rules=view.rules, time_limit=time_limit)
    if answer.status == "unknown":
        return f"Unknown: {answer.reason}."
    if answer:
        return f"{whose} can lay {answer.route}, with {counted(len(answer.placements), 'part')}."
    mends = "; or ".join(more.in_words() for more in answer.missing or ())
    return f"{whose} cannot solve it: {answer.reason}." + f" It lacks {mends}." * bool(mends)


def _in_words(move: Move, view: View) -> str:
    match move:
        case Offer(price):
            return f"offer to help for {counted(price, 'point')}"
        case Accept(helpers):
            return f"accept {listed([view.players[seat - 1].name for seat in helpers]) or 'none'}"
        case Persuade(helper):
            return f"persuade {view.players[helper - 1].name}"
        case Discard(parts):
            return f"lose {Hand.of(parts).in_words()}"
        case HandOver(part):
            return f"hand over a {NAMES[part]}"
        case Scavenge(part):
            return f"take a {NAMES[part]}"
    plain: dict[Move, str] = {
        DrawEvent(): "draw an event",
        Attempt(): "attempt a puzzle",
        EndTurn(): "end the turn",
        AskForHelp(): "ask for help",
        GiveUp(): "give up",
    }
    return plain.get(move, "decline")
