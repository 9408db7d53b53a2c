"""Why a move is refused. It is judged from the player's view, so a refusal gives nothing away."""

from collections.abc import Container, Sequence

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import counted, listed, quoted
from wiresolve.electrician import moves
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.view import BaseView, Name, pooled, puzzle_of, room_for_helpers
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
    try:
        fault = _fault(view, move)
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


def _fault(view: BaseView, move: Move) -> str | None:
    """What is wrong with a move that is of the kind that was asked for."""
    match move:
        case moves.DrawEvent() | moves.Attempt():
            pass
        case moves.Lay():
            return _lay_fault(view, move)
        case moves.Offer(price) if not _is_among(price, range(puzzle_of(view).points + 1)):
            points = counted(puzzle_of(view).points, "point")
            return f"a price is a whole number from 0 to the puzzle's {points}"
        case moves.Accept(helpers):
            return _team_fault(view, helpers)
        case moves.Discard(parts):
            return _loss_fault(view, parts)
        case moves.HandOver(part):
            return _loss_fault(view, [part])
        case moves.AskForHelp() if not view.may_ask:
            return _why_not_ask(view)
        case moves.EndTurn() if not view.actions_taken:
            return "the first action of a turn is compulsory"
        case moves.Scavenge(part) if part not in view.to_scavenge:
            return f"the choice is {listed([NAMES[part] for part in view.to_scavenge], 'or')}"
        case moves.Persuade(seat) if not _is_among(seat, [rival.seat for rival in view.rivals]):
            return "only another player at the table can be persuaded"
    return None


def _why_not_ask(view: BaseView) -> str:
    puzzle = puzzle_of(view)
    if puzzle.asked:
        return "help can be asked for only once a puzzle"
    if len(puzzle.team) == len(view.players):
        return "there is nobody left to ask"
    return too_many_helpers(view.rules.electrician)


def _is_among(number: object, allowed: Container[int]) -> bool:
    return type(number) is int and number in allowed  # 2.0 and True would spoil a saved game


def _team_fault(view: BaseView, helpers: Sequence[int]) -> str | None:
    puzzle = puzzle_of(view)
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
    puzzle = puzzle_of(view)
    for owner in lay.owners:
        if type(owner) is not int or (owner != view.seat and owner not in puzzle.team):
            return f"seat {owner!r} takes no part in this puzzle"
    hands = {view.seat: view.hand, **dict(view.pooled)}
    fault = find_fault(puzzle.board, pooled(hands), lay.placements, view.rules.electrician)
    if fault or view.pooled:  # else the checker has already counted the one hand
        for seat, hand in hands.items():
            if short := _holding_fault(view.players[seat - 1].name, hand, lay.parts_of(seat)):
                return short
    return fault
