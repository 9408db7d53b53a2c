"""The table, the question and the odds, in a player's words. `story` tells what has happened."""

from collections.abc import Iterator

from wiresolve.common.text import counted, listed, percent
from wiresolve.electrician.game import View
from wiresolve.electrician.hints import next_puzzle_odds, verdict
from wiresolve.electrician.moves import Decision
from wiresolve.electrician.view import Name, Player, puzzle_of, room_for_helpers
from wiresolve.grid.parts import LETTERS, NAMES
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve.rules.rules_file import Rules


def heading(view: View) -> str:
    """The target, and what holds for everyone."""
    options = view.rules.electrician
    facts = [f"First to {options.target}"]
    if options.hand_limit:
        facts.append(f"hand limit {options.hand_limit}")
    if view.extra_obstacles:
        facts.append(f"obstacle rolls {view.extra_obstacles:+}")
    if view.tremor:
        facts.append("a Tremor makes boards a size up")
    return "; ".join(facts)


def lasting_effects(player: Player, rules: Rules) -> Iterator[str]:
    if player.road_blocks:
        yield f"loses {counted(player.road_blocks, 'turn')}"
    if player.tremor:
        yield "began a Tremor"
    if player.wiremaster:
        yield f"next puzzle worth {player.next_puzzle_points}"
    if player.persuasive and rules.electrician.helpers:
        yield "persuades a helper"


def stakes(view: View) -> str:
    """Whose puzzle is on the table, and what hangs on it."""
    puzzle = puzzle_of(view)
    cost = counted(view.rules.electrician.failure_cost[puzzle.die], "part")
    points = counted(puzzle.points, "point")
    return f"{owning(view, puzzle.seat)} puzzle: {points}; failing costs {cost}"


def question(view: View) -> str:
    match view.decision:
        case Decision.ACTION:
            end = ", or (3) end the turn" if view.actions_taken else ""
            return f"Do you (1) draw an event{',' if end else ' or'} (2) attempt a puzzle{end}?"
        case Decision.SOLVE:
            ask = " ask (for help)," if view.may_ask else ""
            return (
                f"Type a route from the start, such as '2 east, 1 south'; or auto,{ask} or give up."
            )
        case Decision.OFFER:
            return f"Name your price for helping, 0 to {puzzle_of(view).points}, or type no."
        case Decision.ACCEPT:
            offers = [
                f"({seat}) {view.players[seat - 1].name} for {price}"
                for seat, price in puzzle_of(view).offers
            ]
            room = room_for_helpers(view)
            limit = f" ({room} at most)" * (room < len(offers))
            return f"Whose help do you accept{limit}: {', '.join(offers)}, or none?"
        case Decision.PERSUADE:
            rivals = [f"({rival.seat}) {rival.name}" for rival in view.rivals]
            return f"Who must help you: {listed(rivals, 'or')}?"
        case Decision.SCAVENGE:
            kinds = [f"({LETTERS[part]}) {NAMES[part]}" for part in view.to_scavenge]
            return f"Take {listed(kinds, 'or')}?"
        case Decision.HAND_OVER:
            return f"Which part do you hand over? You hold {view.hand}."
        case _:
            return f"Choose {counted(view.to_lose, 'part')} to lose. You hold {view.hand}."


def odds(view: View, time_limit: float) -> Iterator[str]:
    if view.puzzle:
        yield verdict(view, time_limit)
        return
    yield "Die  Board  Obstacle rolls  Points  Failing costs  Solved alone"
    rows = next_puzzle_odds(view, time_limit)
    for (die, side, rolls, points, cost), chance in rows:
        rough = " (an estimate)" if chance.estimate or rolls > MAX_OBSTACLE_ROLLS else ""
        solved = percent(chance.probability)
        yield f"{die:3}{side:5}x{side}{rolls:16}{points:8}{cost:15}{solved:>14}{rough}"
    overall = sum(chance.probability for _, chance in rows) / len(rows)
    yield f"Your hand alone solves {percent(overall)} of the next puzzles."


def owning(view: View, seat: int) -> str:
    """Such as "Ann's" or "My", to begin a line."""
    word = Name(view.players[seat - 1].name).owning
    return word.capitalize() if word in ("my", "your") else word
