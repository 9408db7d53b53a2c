"""The words for the techniques of `wire_kernel`."""

from wiresolve.grid.cells import Cell, beside
from wiresolve.logic.techniques.numbering import Numbering, ports_of
from wiresolve.logic.techniques.wording import Facts, Words, line_of, name_of, ways_named


def links_complete(it: Facts) -> Words:
    links = "one link" if it.is_terminal else "two links"
    if it.broken:
        says = f"{it.name} has {it.figures[0]} links, but may have only {links}"
    else:
        says = f"{it.name} already has its {links}, so its other sides are closed"
    return Words(it.name, says, [it.cell])


def dead_end(it: Facts) -> Words:
    ways = it.figures[0]
    if not it.broken:
        sides = "only one open side" if ways else "no open side"
        says = f"{it.name} has {sides}, so the wire cannot pass through, and it is empty"
    elif ways:
        says = f"the route must pass {it.name}, but that is a dead end"
    else:
        says = f"the route must reach {it.name}, but all its sides are closed"
    return Words(it.name, says, [it.cell])


def only_way(it: Facts) -> Words:
    ports = ports_of(it.figures[0])
    ways = ways_named(ports)
    onward = f"{ways} to {beside(it.cell, ports[0])}"
    if len(ports) == 2:
        says = f"the route passes {it.name}, which has only two open sides, so it links {ways}"
    elif it.is_terminal:
        says = f"{it.name} has only one open side, so it links {onward}"
    else:
        says = f"the wire at {it.cell} has only one way to go on, so it runs {onward}"
    return Words(it.name, says, [it.cell])


def no_loop(it: Facts) -> Words:
    first, last = it.cited[0], it.cited[-1]
    if it.broken:
        says = f"the wire through {first} closes a loop"
    else:
        says = (
            f"{first} and {last} are the two ends of one piece of wire, "
            "so a link between them would close a loop"
        )
    return Words(f"the piece of wire through {first}", says, it.cited)


def too_soon(it: Facts) -> Words:
    (owed, cells), (one, other) = _owed(it), it.marks[0].cells
    says = f"a link between {one} and {other} would join the start to the end too soon, with {owed}"
    return Words("where the start's wire meets the end's", says, it.cited + cells)


def joined(it: Facts) -> Words:
    owed, cells = _owed(it) if it.broken else ("", [])
    rest = f"with {owed}" if it.broken else "so every other cell is empty"
    return Words("the whole route", f"the start is joined to the end, {rest}", it.cited + cells)


def _owed(it: Facts) -> tuple[str, list[Cell]]:
    """What joining the start to the end would leave undone, and the cells that show it."""
    (left_out, short), board = it.figures, it.puzzle.board
    if left_out:
        cell = Numbering(board.width, board.height).cell(left_out)
        name = name_of(it.puzzle, cell)
        why = ", though it is on the route" if name.startswith("cell") else ""
        return f"{name} left out{why}", [cell]
    if short:
        line = line_of(it.puzzle, short)
        return f"{line} short of its {line.its_cells}", line.cells
    return "the hand not used up exactly", []
