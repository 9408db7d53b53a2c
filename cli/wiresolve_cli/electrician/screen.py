"""What a person sees: the story, the table, the question, and hints and odds."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.text import Text

from wiresolve import Hand
from wiresolve.common.text import counted, listed, percent
from wiresolve.draw.terminal import draw_board, draw_hand
from wiresolve.electrician import Decision, Player, View
from wiresolve.electrician.hints import Hint, next_puzzle_odds, verdict
from wiresolve.electrician.seats import Name
from wiresolve.electrician.story import Line
from wiresolve.electrician.view import puzzle_of, room_for_helpers
from wiresolve.puzzle.parts import LETTERS, NAMES
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve_cli.output import console, plain_only, say

_ERASE_SCROLLBACK = "\x1b[3J"


def tell(story: Iterable[Line]) -> None:
    for line in story:
        if line.board:
            say(draw_board(line.board, line.placements, ascii_only=plain_only()))
        say(f"\n{line.text}" if line.kind == "turn" else f"  {line.text}")


def wipe() -> None:
    """Clear the screen, what has scrolled off it, and the typed lines that Up would recall."""
    console.clear()
    console.file.write(_ERASE_SCROLLBACK)
    console.file.flush()
    if readline := sys.modules.get("readline"):
        readline.clear_history()


def table_for(view: View) -> Iterator[RenderableType]:
    """The scores, the lasting effects, the puzzle and the hands that this player may see."""
    yield ""
    yield f"First to {view.rules.electrician.target}{_shared_effects(view)}"
    width = max(cell_len(player.name) for player in view.players)
    for player in view.players:
        mine = player.seat == view.seat
        line = (
            f"{'>' if mine else ' '} {player.seat}. {set_cell_size(player.name, width)}"
            f"{counted(player.score, 'point'):>11}{counted(player.parts, 'part'):>10}"
            f"  {', '.join(_effects(player))}"
        )
        yield Text(line.rstrip(), "bold" if mine else "")
    if puzzle := view.puzzle:
        cost = view.rules.electrician.failure_cost[puzzle.die]
        stakes = f"{counted(puzzle.points, 'point')}; failing costs {counted(cost, 'part')}"
        yield from ("", f"{_owning(view, puzzle.seat)} puzzle: {stakes}")
        yield draw_board(puzzle.board, ascii_only=plain_only())
    yield _hand_line("Your hand", view.hand)
    for seat, hand in view.pooled:
        yield _hand_line(f"{_owning(view, seat)} hand", hand)


def question_for(view: View) -> str:
    match view.decision:
        case Decision.ACTION:
            end = ", or (3) end the turn" if view.actions_taken else ""
            return f"Do you (1) draw an event{',' if end else ' or'} (2) attempt a puzzle{end}?"
        case Decision.SOLVE:
            ask = " ask (for help)," if view.may_ask else ""
            return f"Type a route from S to E such as EESS, or auto,{ask} or give up."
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


def hint_for(view: View, hints: Sequence[Hint], given: int) -> Iterator[RenderableType]:
    """The next of the hints, when so many have been given."""
    hint, *later = hints[min(given, len(hints) - 1) :]
    if hint.placements:
        yield draw_board(puzzle_of(view).board, hint.placements, ascii_only=plain_only())
    yield hint.text + " Ask again for the whole route." * bool(later)


def odds_for(view: View, time_limit: float) -> Iterator[str]:
    if view.puzzle:
        yield verdict(view, time_limit)
        return
    yield "Die  Board  Obstacle rolls  Points  Failing costs  Solved alone"
    odds = next_puzzle_odds(view, time_limit)
    for (die, side, rolls, points, cost), chance in odds:
        rough = " (an estimate)" if chance.estimate or rolls > MAX_OBSTACLE_ROLLS else ""
        solved = percent(chance.probability)
        yield f"{die:3}{side:5}x{side}{rolls:16}{points:8}{cost:15}{solved:>14}{rough}"
    overall = sum(chance.probability for _, chance in odds) / len(odds)
    yield f"Your hand alone solves {percent(overall)} of the next puzzles."


def _owning(view: View, seat: int) -> str:
    word = Name(view.players[seat - 1].name).owning
    return word.capitalize() if word in ("my", "your") else word


def _hand_line(label: str, hand: Hand) -> Text:
    return Text.assemble(f"{label}: ", draw_hand(hand, ascii_only=plain_only()))


def _shared_effects(view: View) -> str:
    rolls = f"; obstacle rolls {view.extra_obstacles:+}" if view.extra_obstacles else ""
    limit = view.rules.electrician.hand_limit
    rolls = f"; hand limit {limit}" * bool(limit) + rolls
    return rolls + ("; a Tremor makes boards a size up" if view.tremor else "")


def _effects(player: Player) -> Iterator[str]:
    if player.road_blocks:
        yield f"loses {counted(player.road_blocks, 'turn')}"
    if player.tremor:
        yield "began a Tremor"
    if player.wiremaster:
        yield f"next puzzle worth {player.next_puzzle_points}"
    if player.persuasive:
        yield "persuades a helper"
