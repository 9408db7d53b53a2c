"""What a person sees: the story, the table and hints."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.text import Text

from wiresolve import Hand
from wiresolve.common.text import counted
from wiresolve.electrician import View, words
from wiresolve.electrician.hints import Hint
from wiresolve.electrician.story import Line
from wiresolve.grid.terminal import draw_board, draw_hand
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
    yield words.heading(view)
    width = max(cell_len(player.name) for player in view.players)
    for player in view.players:
        mine = player.seat == view.seat
        line = (
            f"{'>' if mine else ' '} {player.seat}. {set_cell_size(player.name, width)}"
            f"{counted(player.score, 'point'):>11}{counted(player.parts, 'part'):>10}"
            f"  {', '.join(words.lasting_effects(player, view.rules))}"
        )
        yield Text(line.rstrip(), "bold" if mine else "")
    if puzzle := view.puzzle:
        yield from ("", words.stakes(view))
        yield draw_board(puzzle.board, ascii_only=plain_only())
    yield _hand_line("Your hand", view.hand)
    for seat, hand in view.pooled:
        yield _hand_line(f"{words.owning(view, seat)} hand", hand)


def hint_for(view: View, hints: Sequence[Hint], given: int) -> Iterator[RenderableType]:
    """The next of the hints, when so many have been given."""
    hint, *later = hints[min(given, len(hints) - 1) :]
    if view.puzzle and hint.placements:
        yield draw_board(view.puzzle.board, hint.placements, ascii_only=plain_only())
    yield hint.text + " Ask again for the whole route." * bool(later)


def _hand_line(label: str, hand: Hand) -> Text:
    return Text.assemble(f"{label}: ", draw_hand(hand, ascii_only=plain_only()))
