"""The words for the techniques of `hand_kernel`."""

from wiresolve.common.text import counted, listed
from wiresolve.logic.techniques.codes import CURVE, NORTH_SOUTH
from wiresolve.logic.techniques.wording import (
    Facts,
    Words,
    cells_named,
    claim,
    line_of,
    name_of,
)

PART, GOES = ("straight", "curve"), ("run straight", "turn")  # for STRAIGHT and CURVE


def length_met(it: Facts) -> Words:
    length, on = it.figures
    so = f"but {on} are on it" if it.broken else "and that many are on it, so the rest are empty"
    return Words("the number of parts in the hand", f"{it.route_of(length)}, {so}", it.cited)


def length_needs_all(it: Facts) -> Words:
    length, room = it.figures
    if it.broken:
        says = f"{it.route_of(length)}, but there is room for only {room}"
    else:
        says = f"{it.route_of(length)}, and there is room for no more, so "
        says += it.marked_are("on the route", "every cell that is left")
    return Words("the number of parts in the hand", says, it.cited + it.marked)


def out_of(it: Facts) -> Words:
    shape = it.figures[0]
    return _none_to_spare(it, f"no part that can {GOES[shape]} is left in the hand, so ")


def curves_spoken_for(it: Facts) -> Words:
    taken = f"the wire must turn at {cells_named(it.cited)}"
    return _none_to_spare(it, f"{taken}, which takes every part that can. So ")


def _none_to_spare(it: Facts, why: str) -> Words:
    (shape, over), cells = it.figures, len(it.cited)
    look = f"the {PART[shape]}s in the hand"
    if not it.broken:
        says = why + it.kept_to(GOES[1 - shape])
        return Words(f"{look}, and {it.name}", says, [*it.cited, it.cell])
    allowed = f"only {counted(cells - over, 'cell')}" if cells > over else "no cell"
    says = f"the hand lets the wire {GOES[shape]} in {allowed}, but it must at "
    return Words(look, says + cells_named(it.cited), it.cited)


def odd_or_even(it: Facts) -> Words:
    (turns, axis), (known, other) = it.figures, (name_of(it.puzzle, cell) for cell in it.cited)
    axes = ["across", "up or down"]
    there, here = axes[axis == NORTH_SOUTH], axes[(axis == NORTH_SOUTH) != turns % 2]
    laid = ", the laid ones counted" if turns != (it.puzzle.hand and it.puzzle.hand.curve) else ""
    says = (
        f"the route has {counted(turns, PART[CURVE])}{laid * bool(turns)}, an "
        f"{'odd' if turns % 2 else 'even'} number. It runs {there} at {known}, "
        f"so it runs {here} at {other}{' too' * (here == there)}"
    )
    return Words("whether the number of curves is odd or even", says, it.cited)


def even_runs(it: Facts) -> Words:
    if it.figures[0]:
        says = "more straight cells stand alone, between turns, than the hand has single parts for"
        return Words("the single straights in the hand", says, it.line.cells)
    says = f"the only straights left are doubles, so each straight run in {it.line} is even"
    if it.broken:
        says += f". But the one through {cells_named(it.cited)} cannot be"
    if links := [mark for mark in it.marks if mark.wire]:
        says += f". A run that is odd so far must go on, so {listed([claim(it) for it in links])}"
    if gaps := it.gaps:
        says += f". No even run fits {gaps}, so the wire does not run there"
    return Words(f"where a run along {it.line} could begin and end", says, it.line.cells)


def room_for_doubles(it: Facts) -> Words:
    room, line = it.figures
    held = counted(it.puzzle.hand.double_straight if it.puzzle.hand else 0, "double straight")
    if it.broken:
        says = f"the hand has {held}, but there is room for {room or 'none'}"
    else:
        says = (
            f"the board has only just room for the {held} in the hand, so the wire runs straight "
            f"along {line_of(it.puzzle, line)} through {cells_named(it.cited)}"
        )
    return Words("where a double straight could lie", says, it.cited)
