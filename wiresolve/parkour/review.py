"""A game gone through move by move, using only what the player could see at each."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot
from typing import Any

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.lab.intervals import Figure
from wiresolve.parkour.advice import DEFAULT_PLAYOUTS, PLAYOUTS_ALLOWED, gap, reason, sample
from wiresolve.parkour.companion import Companion, tables_of
from wiresolve.parkour.deal import DEAL_CHECKS, Budget, solve_deal
from wiresolve.parkour.game import Game, View, stage
from wiresolve.parkour.moves import Move, Plain
from wiresolve.parkour.shortlist import WAYS_TO_PAY, shortlist

NOTHING = Figure(0.0, 0.0, 0.0)
CLEAR = 0.1  # a move is a mistake if even the low end of its interval loses so many points


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """One move, beside the best that was open to the player."""

    number: int  # from 1
    played: Move
    best: Move  # the move played, if none did better
    lost: Figure  # the points by which it trails the best
    reasons: tuple[str, str]  # for the move played and for the best, as `advise` gives them


@dataclass(frozen=True, slots=True)
class Review(Plain):
    """What a game's moves lost, and what its deal allowed."""

    moves: tuple[ReviewedMove, ...]
    lost: Figure  # in all
    score: int
    over: bool  # whether the game was finished
    ceiling: int | None  # the best score found with the deck known; None for a real deck
    upper_bound: int | None  # the same, unless a fixed budget of work did not prove it
    seed: int

    @property
    def mistakes(self) -> tuple[ReviewedMove, ...]:
        """The moves whose loss is clear of the noise, worst first."""
        clear = [move for move in self.moves if move.lost.low >= CLEAR]
        return tuple(sorted(clear, key=lambda move: -move.lost.mean))

    def to_dict(self) -> dict[str, Any]:
        return Plain.to_dict(self) | {"mistakes": [move.number for move in self.mistakes]}


def review(
    game: Game | Companion,
    *,
    playouts: int = DEFAULT_PLAYOUTS,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> Review:
    """Rate each move of a game, finished or not, as `advise` would have.

    `progress` is told the number of moves done. Raises LimitError if time runs out.
    """
    within("the number of playouts", playouts, *PLAYOUTS_ALLOWED)
    seed, deadline, moves = choose_seed(seed), Deadline(time_limit), []
    for number, (played, view) in enumerate(zip(game.history, tables_of(game), strict=False), 1):
        best, lost = _rate(view, played, playouts, derive_seed(seed, number), deadline)
        reasons = reason(view, played), reason(view, best)
        moves.append(ReviewedMove(number, played, best, lost, reasons))
        deadline.check()
        if progress:
            progress(number)
    total = sum((move.lost.mean for move in moves), 0.0)
    noise = hypot(*(move.lost.high - move.lost.mean for move in moves))  # each has its own shuffles
    ceiling = upper_bound = None
    if isinstance(game, Game):
        found = solve_deal(stage(game, 0), Budget(DEAL_CHECKS, deadline))
        ceiling, upper_bound = max(found.score, game.score), found.upper_bound
        deadline.check()
    lost = Figure(total, total - noise, total + noise)
    return Review(tuple(moves), lost, game.score, game.over, ceiling, upper_bound, seed)


def _rate(
    view: View, played: Move, playouts: int, seed: int, deadline: Deadline
) -> tuple[Move, Figure]:
    """The best move, and how far the one played trails it.

    The best is chosen on some shuffles and the gap is measured on others, so that a move which was
    only lucky in the choosing does not pass for a better one.
    """
    best, *others = moves = shortlist(view, deadline, WAYS_TO_PAY)
    if others:
        scores = sample(view, moves, playouts // 3, derive_seed(seed, "choice"), deadline)
        best = max(moves, key=lambda move: sum(scores[move]))
    if best != played:
        scores = sample(view, [best, played], playouts // 2, seed, deadline)
        if (lost := gap(scores[best], scores[played])).mean > 0:
            return best, lost
    return played, NOTHING
