"""Parkour's lanes and hand, drawn as cards for the terminal."""

from rich.text import Text

from wiresolve.parkour.cards import DIAMONDS, HEARTS, SUIT_SYMBOLS, Card, Cards, sorted_hand
from wiresolve.parkour.game import View

_LABEL_WIDTH = 8
_CARD_WIDTH = 7


def draw_table(view: View, *, ascii_only: bool, width: int = 80) -> Text:
    """Each lane with its nearest card on the left, and below them the hand, sorted."""
    rows = [(f"Lane {number}", lane) for number, lane in enumerate(view.lanes, 1)]
    if view.run_up:
        rows.insert(0, ("Run-up", (view.run_up,)))
    rows.append(("Hand", sorted_hand(view.hand)))
    return Text("\n").join(_row(label, cards, ascii_only, width) for label, cards in rows)


def _row(label: str, cards: Cards, ascii_only: bool, width: int) -> Text:
    if not cards:
        return Text(f"{label:<{_LABEL_WIDTH}}(empty)")
    across = max(1, (width - _LABEL_WIDTH) // _CARD_WIDTH)
    lines = []
    for start in range(0, len(cards), across):
        faces = [_face(card, ascii_only) for card in cards[start : start + across]]
        labels = ("", "" if start else label, "")
        for words, *pieces in zip(labels, *faces, strict=True):
            lines.append(Text.assemble(f"{words:<{_LABEL_WIDTH}}", Text(" ").join(pieces)))
    return Text("\n").join(lines)


def _face(card: Card, ascii_only: bool) -> tuple[Text, Text, Text]:
    """The card as it is typed, with its suit's symbol in the frame."""
    style = "bold red" if card.suit in (HEARTS, DIAMONDS) else "bold"
    if ascii_only:
        return Text("+----+"), Text.assemble("| ", (card, style), " |"), Text("+----+")
    top = Text.assemble("╭", (SUIT_SYMBOLS[card.suit], style), "───╮")
    return top, Text.assemble("│ ", (card, style), " │"), Text("╰────╯")
