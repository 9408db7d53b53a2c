"""The table game's moves as a short, fixed list of actions.

A rival is named by how many seats on it sits, so an action means the same from every seat. Parts
are lost one at a time, and a chain is laid by the solver.
"""

from itertools import combinations

from wiresolve.electrician import (
    Accept,
    Decision,
    Discard,
    HandOver,
    Move,
    Offer,
    Persuade,
    Scavenge,
    View,
)
from wiresolve.grid.parts import PARTS, Part
from wiresolve.rules.rules_file import Rules

Chosen = tuple[Part, ...]  # the parts picked so far for a discard


def action_names(players: int, rules: Rules) -> tuple[str, ...]:
    rivals = range(1, players)
    teams = [team for size in range(players) for team in combinations(rivals, size)]
    return (
        *("draw-event", "attempt", "end-turn"),
        *("lay", "lay-borrowing", "ask-for-help", "give-up", "decline"),
        *(f"{verb} {part}" for verb in ("discard", "hand-over", "scavenge") for part in PARTS),
        *(f"persuade +{rival}" for rival in rivals),
        *map(_accepting, teams),
        *(f"offer {price}" for price in range(_most_points(rules) + 1)),
    )


def _most_points(rules: Rules) -> int:
    options = rules.electrician
    by_size = [points for _, points in options.points.items()]
    return max(by_size + [card.next_puzzle_points for _, card in options.cards.items()])


def choices(view: View, chosen: Chosen) -> dict[str, Move | Chosen]:
    """What each legal action leads to: a move to make, or one more part picked for a discard."""
    if view.decision is Decision.DISCARD:
        picks = [(*chosen, part) for part in PARTS if view.hand[part] > chosen.count(part)]
        done = len(chosen) + 1 == view.to_lose
        return {f"discard {pick[-1]}": Discard(pick) if done else pick for pick in picks}
    found: dict[str, Move | Chosen] = {_name(move, view): move for move in view.legal_moves()}
    if "lay" in found and view.pooled and (lay := view.best_lay(borrow_first=True)):
        found["lay-borrowing"] = lay
    return found


def seats_on(view: View, seat: int) -> int:
    return (seat - view.seat) % len(view.players)


def _name(move: Move, view: View) -> str:
    verb = str(move.__struct_config__.tag)
    match move:
        case HandOver(part) | Scavenge(part):
            return f"{verb} {part}"
        case Offer(price):
            return f"{verb} {price}"
        case Persuade(helper):
            return f"{verb} +{seats_on(view, helper)}"
        case Accept(helpers):
            return _accepting(tuple(sorted(seats_on(view, seat) for seat in helpers)))
    return verb


def _accepting(team: tuple[int, ...]) -> str:
    return "accept " + (" ".join(f"+{rival}" for rival in team) or "nobody")
