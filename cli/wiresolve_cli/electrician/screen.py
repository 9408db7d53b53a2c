"""What a person sees before a decision."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.text import Text

from wiresolve import Hand
from wiresolve.common.text import counted, listed
from wiresolve.draw.terminal import draw_board, draw_hand
from wiresolve.electrician import Decision, Player, View
from wiresolve.electrician.view import puzzle_of
from wiresolve.puzzle.parts import LETTERS, NAMES
from wiresolve_cli.output import plain_only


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
        owner = view.players[puzzle.seat - 1].name
        stakes = f"{counted(puzzle.points, 'point')}; failing costs {counted(puzzle.die, 'part')}"
        yield from ("", f"{owner}'s puzzle: {stakes}")
        yield draw_board(puzzle.board, ascii_only=plain_only())
    yield _hand_line("Your hand", view.hand)
    for seat, hand in view.pooled:
        yield _hand_line(f"{view.players[seat - 1].name}'s hand", hand)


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
            return f"Whose help do you accept: {', '.join(offers)}, or none?"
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


def _hand_line(label: str, hand: Hand) -> Text:
    return Text.assemble(f"{label}: ", draw_hand(hand, ascii_only=plain_only()))


def _shared_effects(view: View) -> str:
    rolls = f"; obstacle rolls {view.extra_obstacles:+}" if view.extra_obstacles else ""
    return rolls + ("; a Tremor makes boards a size up" if view.tremor else "")


def _effects(player: Player) -> Iterator[str]:
    if player.road_blocks:
        yield f"loses {counted(player.road_blocks, 'turn')}"
    if player.tremor:
        yield "drew Tremor"
    if player.wiremaster:
        yield "Wiremaster"
    if player.persuasive:
        yield "Persuasive"
