"""Moves as a player types them."""

import re

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.text import quoted
from wiresolve.electrician import moves
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.view import puzzle_of
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part

_ACTIONS: list[tuple[str, Move]] = [
    (r"1|e|d|draw|(draw )?(an )?event( card)?", moves.DrawEvent()),
    (r"2|a|p|attempt|(attempt )?(a )?puzzle", moves.Attempt()),
    (r"3|pass|done|end( the)?( turn)?", moves.EndTurn()),
]
_NO = ("no", "n", "none", "nobody", "decline", "pass")


def parse_move(text: str, view: View) -> Move:
    """Read an answer to the view's decision, such as "attempt", "EESS borrow", "3" or "2S C"."""
    answer = " ".join(text.split())
    match view.decision:
        case None:
            raise IllegalMoveError(f"seat {view.seat} has nothing to decide")
        case Decision.ACTION:
            return _action(answer)
        case Decision.SOLVE:
            return _solution(answer, view)
        case Decision.OFFER:
            return _offer(answer)
        case Decision.ACCEPT:
            return moves.Accept(_team(_after("accept", answer), view))
        case Decision.PERSUADE:
            return moves.Persuade(_seat(_after("persuade", answer), view))
        case Decision.SCAVENGE:
            return moves.Scavenge(_one_part(answer))
        case Decision.HAND_OVER:
            return moves.HandOver(_one_part(answer))
        case Decision.DISCARD:
            return moves.Discard(tuple(Hand.parse(answer)))


def _after(verb: str, answer: str) -> str:
    """The answer without a verb that may be left out."""
    return re.sub(rf"(?i)^{verb} ", "", answer)


def _split_at(word: str, text: str) -> tuple[str, str]:
    before, *after = re.split(rf"(?i) {word} ", text, maxsplit=1)
    return before, "".join(after)


def _action(answer: str) -> Move:
    for spellings, move in _ACTIONS:
        if re.fullmatch(spellings, answer.lower()):
            return move
    raise InputError(f"{quoted(answer)} is not an action: type event, attempt, end or help")


def _solution(answer: str, view: View) -> Move:
    if answer.lower() in ("ask", "ask for help"):
        return moves.AskForHelp()
    if answer.lower() in ("give up", "giveup", "give-up", "fail"):
        return moves.GiveUp()
    answer, parts = _split_at("with", _after("lay", answer))
    route = re.sub(r"(?i) borrow$", "", answer)
    borrow = route != answer
    if route.lower() == "auto" and not parts:
        if lay := view.best_lay(borrow_first=borrow):
            return lay
        raise IllegalMoveError("no route can be laid with these parts; hint says why")
    return view.lay(route, borrow_first=borrow, using=_chosen_parts(parts, view) if parts else None)


def _chosen_parts(text: str, view: View) -> dict[int, Hand]:
    chosen: dict[int, Hand] = {}
    for share in text.split(";"):
        parts, owner = _split_at("from", share)
        seat = _seat(owner.strip() or "me", view)
        chosen[seat] = chosen.get(seat, Hand()) + Hand.parse(parts)
    return chosen


def _offer(answer: str) -> Move:
    if answer.lower() in _NO:
        return moves.Decline()
    if price := re.fullmatch(r"(?:offer )?([0-9]{1,9})(?: points?)?", answer.lower()):
        return moves.Offer(int(price[1]))
    raise InputError(f"{quoted(answer)} is not a price: type a whole number of points, or no")


def _team(answer: str, view: View) -> tuple[int, ...]:
    offered, reply = tuple(dict(puzzle_of(view).offers)), answer.lower()
    if reply in _NO:
        return ()
    if reply in ("all", "both") or (reply in ("yes", "y") and len(offered) == 1):
        return offered
    names = [player.name for player in view.players]
    whole_names = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    words = re.findall(rf"(?i:{whole_names})(?!\w)|[^\s,+&]+", answer)
    return tuple(_seat(word, view) for word in words if word.lower() != "and")


def _seat(word: str, view: View) -> int:
    """A player by seat number, by name, or by the start of a name."""
    names = {player.name.lower(): player.seat for player in view.players}
    known = {"me": view.seat} | names | {str(seat): seat for seat in names.values()}
    if word.lower() in known:
        return known[word.lower()]
    begun = [seat for name, seat in names.items() if name.startswith(word.lower())]
    if len(begun) != 1:
        problem = "could be several players" if begun else "is not a player"
        raise InputError(f"{quoted(word)} {problem}: type a seat number")
    return begun[0]


def _one_part(answer: str) -> Part:
    parts = Hand.parse(answer)
    if len(parts) != 1:
        raise InputError(f"name one part, not {len(parts)}")
    return next(iter(parts))
