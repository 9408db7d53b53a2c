"""Advice from the visible cards alone: what to expect of each move, and why."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import sub
from random import Random
from typing import Any

from msgspec.structs import replace

from wiresolve.common.errors import IllegalMoveError, LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.lab.intervals import Figure, mean_of
from wiresolve.parkour.cards import CLUBS, SPADES, of_suit, without
from wiresolve.parkour.combo import NO_DEADLINE, longest_run
from wiresolve.parkour.companion import AnyGame
from wiresolve.parkour.game import View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.kernels.playout_kernel import KINDS, Playouts
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Plain, Run, Side, Swap
from wiresolve.parkour.rules import GAME_OVER, after, can_enter, check_move, is_open, passed_by
from wiresolve.parkour.shortlist import sensible_moves

DEFAULT_PLAYOUTS = 20_000  # for each move
PLAYOUTS_ALLOWED = (100, 10_000_000)
BATCH = 100  # playouts between looks at the clock
ADVISOR_PLAYOUTS = 2000  # for all the moves of one turn together


@dataclass(frozen=True, slots=True)
class RatedMove(Plain):
    move: Move
    expected: Figure  # further points, this move's included
    behind: Figure  # how far it trails the best move on the same shuffles
    reason: str  # one line of exact figures on what the move leaves

    def to_dict(self) -> dict[str, Any]:
        fields = Plain.to_dict(self)
        return dict(fields.pop("move"), **fields)


@dataclass(frozen=True, slots=True)
class Advice(Plain):
    """The sensible moves, best first; none if the game is over."""

    moves: tuple[RatedMove, ...]
    combo_gain: Figure | None  # the best Ahead less the best other move, if both are there
    playouts: int  # for each move
    complete: bool  # False if time ran out before all the playouts that were asked for
    seed: int

    def to_dict(self) -> dict[str, Any]:
        return Plain.to_dict(self) | {"moves": [rated.to_dict() for rated in self.moves]}


def advise(
    view: View,
    *,
    also: Iterable[Move] = (),
    playouts: int = DEFAULT_PLAYOUTS,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Advice:
    """Rank the sensible moves, and any legal ones in `also`, by the further points to expect.

    After each move, the game is played out by a rule of thumb that cannot see the deck. So the
    figures assume no foresight, and careful play can do a little better than they say.
    """
    within("the number of playouts", playouts, *PLAYOUTS_ALLOWED)
    seed, deadline = choose_seed(seed), Deadline(time_limit)
    moves = list(dict.fromkeys([*sensible_moves(view, time_limit=time_limit), *also]))
    for move in moves:
        check_move(view, move)
    if not moves:
        return Advice((), None, 0, complete=True, seed=seed)
    scores = sample(view, moves, playouts, derive_seed(seed, "advice"), deadline)
    ranked = sorted(moves, key=lambda move: -sum(scores[move]))
    best = scores[ranked[0]]
    rated = [
        RatedMove(move, mean_of(scores[move]), gap(best, scores[move]), reason(view, move))
        for move in ranked
    ]
    aheads = [scores[move] for move in ranked if isinstance(move, Ahead)]
    others = [scores[move] for move in ranked if not isinstance(move, Ahead)]
    gain = gap(aheads[0], others[0]) if aheads and others else None
    return Advice(tuple(rated), gain, len(best), len(best) == playouts, seed)


def hint(game: AnyGame, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Advice:
    """Advice during a game. Its seed comes from the cards seen, so asking twice gives the same."""
    view = game.view()
    return advise(view, seed=derive_seed(0, "hint", *view.seen) % 1_000_000, time_limit=time_limit)


def advisor(view: View, rng: Random) -> Move:
    """Race the sensible moves on shared shuffles, dropping the worse half after each round."""
    totals = dict.fromkeys(sensible_moves(view, time_limit=None), 0)
    if not totals:
        raise IllegalMoveError(GAME_OVER)
    if rounds := (len(totals) - 1).bit_length():
        table = _playouts(view, rng.getrandbits(64))
        for _ in range(rounds):
            shuffles = max(1, ADVISOR_PLAYOUTS // (rounds * len(totals)))
            scores = table.scores([_encoded(view, move) for move in totals], shuffles)
            for move, more in zip(totals, scores, strict=True):
                totals[move] += sum(more)
            better = sorted(totals.items(), key=lambda item: -item[1])
            totals = dict(better[: (len(better) + 1) // 2])
    return next(iter(totals))


def sample(
    view: View, moves: Sequence[Move], playouts: int, seed: int, deadline: Deadline
) -> dict[Move, bytearray]:
    """Each move's further points on the same shuffles; on fewer if time runs out."""
    table, encoded = _playouts(view, seed), [_encoded(view, move) for move in moves]
    scores = {move: bytearray() for move in moves}
    # If time runs out, what was played stands, with its wider intervals.
    with suppress(LimitError):
        for done in range(0, playouts, BATCH):
            batch = table.scores(encoded, min(BATCH, playouts - done))
            for move, more in zip(moves, batch, strict=True):
                scores[move] += more
            deadline.check()
    return scores


def _playouts(view: View, seed: int) -> Playouts:
    encoding = encoding_of(view.rules.parkour)
    hand, lanes = encoding.word(view.hand), [encoding.codes(lane) for lane in view.lanes]
    run_up, unseen = encoding.run_up(view.run_up), encoding.codes(view.unseen)
    return Playouts(encoding.options, hand, run_up, lanes, unseen, seed)


def _encoded(view: View, move: Move) -> tuple[int, int, int, int]:
    word = encoding_of(view.rules.parkour).word
    match move:
        case Run():
            return KINDS["run"], move.lane - 1, len(move.payments), word(move.cards)
        case Ahead():
            return KINDS["ahead"], move.lane - 1, 0, 0
        case Side():
            return KINDS["side"], 0, 0, 0
        case Swap():
            return KINDS["swap"], 0, 0, word([move.card])
        case Draw() | Decline():
            return KINDS["draw"], 0, view.to_draw if isinstance(move, Draw) else 0, 0


def gap(one: bytearray, other: bytearray) -> Figure:
    return mean_of(list(map(sub, one, other)))


def reason(view: View, move: Move) -> str:
    """What a move leaves, in one line. Its figures count unseen cards, so they are exact."""

    def cards_with(is_good: Callable[[View], bool]) -> str:
        """How many unseen cards would leave a good table, if the move turned them up."""
        good = sum(is_good(after(view, move, (*view.seen, card))) for card in view.unseen)
        return _share(good, view.deck_size)

    match move:
        case Run():
            return _next_obstacle(after(view, move, view.seen))  # before any card turns up
        case Ahead(_, lane):
            good = cards_with(lambda table: _clears(table, lane))
            return f"{good} would let the hand run all of lane {lane}"
        case Side():
            good = cards_with(lambda table: can_enter(table, table.lanes[-1]))
            return f"{good} would open a lane that the hand can enter"
        case Swap(heart) if not _can_run(replace(view, hand=without(view.hand, (heart,)))):
            return f"{cards_with(_can_run)} would let the hand run"
        case Decline():
            return f"the deck keeps all its {view.deck_size} unseen cards for the table"
    still = "the hand can still run, and " if isinstance(move, Swap) else ""
    leads = len(of_suit(view.unseen, SPADES, CLUBS))
    return f"{still}{_share(leads, view.deck_size)} are spades or clubs"


def _next_obstacle(view: View) -> str:
    if view.lanes:
        beats = "can" if _can_run(view) else "cannot"
        return f"next is {view.lanes[0][0]}, which the hand left {beats} beat"
    if not (obstacles := [card for card in view.unseen if not is_open(card, view.rules)]):
        return "no obstacle is left in the deck"
    beaten = sum(can_enter(view, (card,)) for card in obstacles)
    share, stops = _share(beaten, len(obstacles), "obstacles"), len(obstacles) - beaten
    how = f"with the run-up of {view.run_up}" if view.run_up else "by itself"
    return f"{how} the hand left beats {share}, and {stops} would stop it"


def _can_run(view: View) -> bool:
    return any(can_enter(view, lane) for lane in view.lanes)


def _clears(view: View, lane: int) -> bool:
    run = longest_run(view, lane, NO_DEADLINE)
    return run is not None and passed_by(view, run) == view.lanes[lane - 1]


def _share(some: int, unseen: int, noun: str = "cards") -> str:
    return f"{some} of the {unseen} unseen {noun} ({some / unseen:.0%})"
