"""The two bots that follow a rule of thumb."""

from random import Random

from wiresolve.common.errors import IllegalMoveError
from wiresolve.parkour.cards import CLUBS, DIAMONDS, HEARTS, SPADES, of_suit, without
from wiresolve.parkour.combo import longest_run, rows_of
from wiresolve.parkour.game import View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Swap
from wiresolve.parkour.payments import NO_DEADLINE, cost
from wiresolve.parkour.rules import GAME_OVER, scouting_moves


def greedy(view: View, rng: Random | None = None) -> Move:
    """Run past the most cards, most cheaply; else swap the lowest heart; else Side; else Ahead."""
    if view.to_draw:
        return Draw()
    lanes = range(1, len(view.lanes) + 1)
    runs = [run for lane in lanes if (run := longest_run(view, lane, NO_DEADLINE))]
    if len(runs) == 1:
        return runs[0]
    if runs:
        return min(runs, key=lambda run: (-rows_of(view, run), cost(run.payments, view.rules)))
    if view.over:
        raise IllegalMoveError(GAME_OVER)
    lowest = encoding_of(view.rules.parkour).lowest
    if hearts := of_suit(view.hand, HEARTS):
        return Swap(lowest(hearts))
    return scouting_moves(view, lowest(of_suit(view.hand, DIAMONDS)))[0]


def seeker(view: View, rng: Random | None = None) -> Move:
    """As `greedy`, but it seeks combos.

    If it can clear a lane and keep a spade or a club, it first spends a diamond on Ahead.
    """
    move, diamonds = greedy(view), of_suit(view.hand, DIAMONDS)
    if isinstance(move, Run) and move.payments and diamonds and view.deck_size:
        clears = rows_of(view, move) == len(view.lanes[move.lane - 1])
        if clears and of_suit(without(view.hand, move.cards), SPADES, CLUBS):
            return Ahead(diamonds[0], move.lane)
    return move
