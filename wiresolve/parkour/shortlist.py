"""The moves that are worth a thought."""

from collections.abc import Iterator
from itertools import islice

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.parkour.cards import DIAMONDS, HEARTS, SUITS, of_suit
from wiresolve.parkour.combo import NO_DEADLINE, lean_runs
from wiresolve.parkour.game import View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.moves import Move, Run, Swap
from wiresolve.parkour.rules import is_open, obstacles_in, scouting_moves

WAYS_TO_PAY = 12  # for each lane and length of run; only large hands have more


def sensible_moves(
    view: View, *, time_limit: float | None = DEFAULT_TIME_LIMIT
) -> tuple[Move, ...]:
    """The legal moves, less those that plainly waste a card. Runs come first.

    Only the lowest heart is swapped, and one diamond stands for all.
    """
    return shortlist(view, Deadline(time_limit), WAYS_TO_PAY)


def shortlist(view: View, deadline: Deadline, most: int | None) -> tuple[Move, ...]:
    """With no limit on the ways to pay for a run, some best move is always among these."""
    if view.to_draw:
        return tuple(view.legal_moves())
    lowest = encoding_of(view.rules.parkour).lowest
    lanes = range(1, len(view.lanes) + 1)
    moves: list[Move] = [run for lane in lanes for run in _runs(view, lane, deadline, most)]
    if view.deck_size and (hearts := of_suit(view.hand, HEARTS)):
        moves.append(Swap(lowest(hearts)))
    if view.deck_size and (diamonds := of_suit(view.hand, DIAMONDS)):
        moves += scouting_moves(view, lowest(diamonds))
    return tuple(moves)


def offers_a_choice(view: View) -> bool:
    """Whether there are two sensible moves or more, if all the ways to scout count as one."""
    if view.to_draw:
        return True
    held = "".join(view.hand) if view.deck_size else ""
    moves, encoding = (HEARTS in held) + (DIAMONDS in held), encoding_of(view.rules.parkour)
    for number, lane in enumerate(view.lanes, 1):
        if moves > 1:
            break
        if len(lane) > 1 or lane[0][1] == HEARTS:
            moves += len(list(islice(_runs(view, number, NO_DEADLINE, 2), 2)))
        else:  # nearly every lane is one obstacle, and the lab asks this at every turn
            hand, run_up = encoding.word(view.hand), encoding.run_up(view.run_up)
            moves += len(encoding.options.payer.ways_past(hand, encoding.code[lane[0]], run_up))
    return moves > 1


def _runs(view: View, lane: int, deadline: Deadline, most: int | None) -> Iterator[Run]:
    cards = view.lanes[lane - 1]
    if is_open(cards[0], view.rules):
        yield Run(lane)
    for beaten in range(1, len(obstacles_in(view, cards)) + 1):
        if not (runs := list(islice(lean_runs(view, lane, beaten, deadline), most))):
            return
        for index, run in enumerate(runs):
            if not any(_spends_no_more(view, cheaper, run) for cheaper in runs[:index]):
                yield run


def _spends_no_more(view: View, one: Run, other: Run) -> bool:
    """Whether for each card of one run, the other spends one as high in the same suit."""
    codes = encoding_of(view.rules.parkour).codes
    for suit in SUITS:
        ours, theirs = (sorted(codes(of_suit(run.cards, suit)))[::-1] for run in (one, other))
        if len(ours) > len(theirs) or any(a > b for a, b in zip(ours, theirs, strict=False)):
            return False
    return True
