"""Why a move is refused. It is judged from the player's view, so a refusal gives nothing away."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import counted, listed, quoted
from wiresolve.electrician import moves
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.view import BaseView, Name, puzzle_of, room_for_helpers
from wiresolve.grid.checker import find_fault
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import NAMES, PARTS, Part
from wiresolve.solver.layout import too_many_helpers

_ANSWERS: dict[Decision, tuple[tuple[type, ...], str]] = {
    Decision.ACTION: ((moves.DrawEvent, moves.Attempt, moves.EndTurn), "choose an action"),
    Decision.PERSUADE: ((moves.Persuade,), "choose a player to persuade"),
    Decision.SOLVE: (
        (moves.Lay, moves.AskForHelp, moves.GiveUp),
        "lay a chain, ask for help or give up",
    ),
    Decision.OFFER: ((moves.Offer, moves.Decline), "name a price or decline"),
    Decision.ACCEPT: ((moves.Accept,), "choose which offers to accept"),
    Decision.DISCARD: ((moves.Discard,), "choose parts to lose"),
    Decision.HAND_OVER: ((moves.HandOver,), "hand over a part"),
    Decision.SCAVENGE: ((moves.Scavenge,), "choose a part to take"),
}


def check_move(view: BaseView, move: Move) -> None:
    """Raise IllegalMoveError, naming the rule, unless the player may make the move."""
    if view.decision is None:
        raise IllegalMoveError("the game is over: no move is legal")
    (kinds, task), kind = _ANSWERS[view.decision], type(move)
    if kind not in kinds:
        player = Name(view.me.name).subject
        raise IllegalMoveError(f"{player} must {task}, and {kind.__name__} is not that")
    if kind not in _FAULTS:
        return
    try:
        fault = _FAULTS[kind](view, move)
    except Exception:
        if _is_well_typed(move):
            raise  # then the mistake is ours
        fault = f"this {kind.__name__} holds a value of the wrong type"
    if fault:
        raise IllegalMoveError(fault)


def _is_well_typed(move: Move) -> bool:
    try:
        return moves.read_move(move.to_dict()) == move
    except (AttributeError, TypeError, ValueError):
        return False


def _ending_fault(view: BaseView, move: moves.EndTurn) -> str | None:
    return None if view.actions_taken else "the first action of a turn is compulsory"


def _picking_fault(view: BaseView, move: moves.Scavenge) -> str | None:
    if move.part not in view.to_scavenge:
        return f"the choice is {listed([NAMES[part] for part in view.to_scavenge], 'or')}"
    return None


def _persuading_fault(view: BaseView, move: moves.Persuade) -> str | None:
    if not _is_among(move.helper, [rival.seat for rival in view.rivals]):
        return "only another player at the table can be persuaded"
    return None


def _asking_fault(view: BaseView, move: moves.AskForHelp) -> str | None:
    if view.may_ask:
        return None
    puzzle = puzzle_of(view)
    if puzzle.asked:
        return "help can be asked for only once a puzzle"
    if len(puzzle.team) == len(view.players):
        return "there is nobody left to ask"
    return too_many_helpers(view.rules.electrician)


def _is_among(number: object, allowed: Container[int]) -> bool:
    return type(number) is int and number in allowed  # 2.0 and True would spoil a saved game


def _price_fault(view: BaseView, offer: moves.Offer) -> str | None:
    points = puzzle_of(view).points
    if not _is_among(offer.price, range(points + 1)):
        return f"a price is a whole number from 0 to the puzzle's {counted(points, 'point')}"
    return None


def _team_fault(view: BaseView, accept: moves.Accept) -> str | None:
    puzzle, helpers = puzzle_of(view), accept.helpers
    prices = dict(puzzle.offers)
    for seat in helpers:
        if not _is_among(seat, prices):
            return f"seat {seat!r} has made no offer"
    if len(set(helpers)) < len(helpers):
        return "an offer can be accepted only once"
    if len(helpers) > room_for_helpers(view):
        return too_many_helpers(view.rules.electrician)
    if (total := sum([prices[seat] for seat in helpers])) > puzzle.points:
        return f"the prices come to {total}, and the puzzle is worth {puzzle.points}"
    return None


def _loss_fault(view: BaseView, parts: Sequence[Part]) -> str | None:
    if len(parts) != view.to_lose:
        player = Name(view.me.name).subject
        return f"{player} must lose {counted(view.to_lose, 'part')}, not {len(parts)}"
    return _holding_fault(view.me.name, view.hand, parts)


def _holding_fault(name: str, hand: Hand, parts: Sequence[Part]) -> str | None:
    for part in dict.fromkeys(parts):
        if part not in PARTS:
            return f"there is no part {quoted(str(part))}"
        if (wanted := parts.count(part)) > hand[part]:
            has = Name(name).does("have")
            return f"that takes {counted(wanted, NAMES[part])}, and {has} {hand[part]}"
    return None


def _lay_fault(view: BaseView, lay: moves.Lay) -> str | None:
    if len(lay.owners) != len(lay.placements):
        return "each part that is laid needs one owner"
    puzzle, pool = puzzle_of(view), view.hand
    for owner in lay.owners:
        if type(owner) is not int or (owner != view.seat and owner not in puzzle.team):
            return f"seat {owner!r} takes no part in this puzzle"
    for _, hand in view.pooled:
        pool += hand
    fault = find_fault(puzzle.board, pool, lay.placements, view.rules.electrician)
    if fault or view.pooled:  # else the checker has already counted the one hand
        return _owners_fault(view, lay) or fault
    return None


def _owners_fault(view: BaseView, lay: moves.Lay) -> str | None:
    for seat, hand in ((view.seat, view.hand), *view.pooled):
        if fault := _holding_fault(view.players[seat - 1].name, hand, lay.parts_of(seat)):
            return fault
    return None


# The rule for each kind of move that can be refused even where it answers the question.
_FAULTS: dict[type, Callable[[BaseView, Any], str | None]] = {
    moves.EndTurn: _ending_fault,
    moves.Persuade: _persuading_fault,
    moves.AskForHelp: _asking_fault,
    moves.Offer: _price_fault,
    moves.Accept: _team_fault,
    moves.Lay: _lay_fault,
    moves.Discard: lambda view, move: _loss_fault(view, move.parts),
    moves.HandOver: lambda view, move: _loss_fault(view, [move.part]),
    moves.Scavenge: _picking_fault,
}
