"""Which signs a puzzle shows, so that a book explains those that it holds and no others."""

from wiresolve.draw.book.entries import Entry, LogicEntry
from wiresolve.puzzle.parts import PARTS, Part

_PART_SIGNS = {
    Part.STRAIGHT: "straight",
    Part.CURVE: "curve",
    Part.THREE_WAY: "wild",
    Part.FOUR_WAY: "wild",
    Part.DOUBLE_STRAIGHT: "double",
}


def signs_in(entry: Entry) -> frozenset[str]:
    """Of obstacle, house, laid, laid-terminal, meter, hand, no-hand, straight, curve, wild,
    double, endless and race.
    """
    shown = {"obstacle": bool(entry.board.obstacles)}
    if isinstance(entry, LogicEntry):
        puzzle, clues = entry.puzzle, entry.puzzle.clues
        hands, endless = [] if puzzle.hand is None else [puzzle.hand], puzzle.endless
        shown |= {
            "house": bool(clues.houses),
            "laid": any(len(wire.ports) == 2 for wire in clues.laid),
            "laid-terminal": any(len(wire.ports) == 1 for wire in clues.laid),
            "meter": any(meter is not None for meter in (*clues.rows, *clues.columns)),
        }
    else:
        hands, endless = list(entry.hands), frozenset()
    shown |= {"hand": bool(hands), "no-hand": not hands, "race": len(hands) > 1}
    shown["endless"] = bool(endless)
    parts = endless | {part for hand in hands for part in PARTS if hand[part]}
    return frozenset({sign for sign in shown if shown[sign]} | {_PART_SIGNS[p] for p in parts})
