"""The words for the techniques of `shape_kernel`."""

from wiresolve.common.text import counted
from wiresolve.logic.techniques.wording import MOST_NAMED, Facts, Words, cells_named, name_of


def cut_off(it: Facts) -> Words:
    if it.broken:
        name = name_of(it.puzzle, it.cited[0])
        return Words(name, f"{name} is on the route, but cut off from the start", it.cited)
    says = f"{it.marked_are('cut off from the start')}, and so empty"
    return Words("which cells the start can still reach", says, it.marked)


def pocket(it: Facts) -> Words:
    door = name_of(it.puzzle, it.cited[0])
    says = (
        f"the only way to {cells_named(it.marked)} is through {door}, and the wire could not "
        f"come back out, so {it.they_are} empty"
    )
    return Words(f"what lies behind {door}", says, it.cited + it.marked)


def bottleneck(it: Facts) -> Words:
    cell, board = it.marked[0], it.puzzle.board
    says = f"every way from the start to the end passes {cell}, so it is on the route"
    return Words("the ways from the start to the end", says, [board.start, cell, board.end])


def closed_border(it: Facts) -> Words:
    (one, other), ends = it.marks[0].cells, it.figures[0]
    area = f"the area made of {cells_named(it.cited)}"
    if len(it.cited) > MOST_NAMED:
        area = f"the area of {len(it.cited)} cells round {one if one in it.cited else other}"
    if ends == 1:
        so = "It must leave there"
    elif ends % 2:
        so = "Ends join in pairs, so one must leave by that gap"
    elif ends:
        so = "Ends join in pairs, so none can leave alone, and that gap is closed"
    else:
        so = "Wire that went in could not come out, so that gap is closed"
    held = counted(ends, "loose end") if ends else "no loose end"
    says = f"{area} holds {held}, and its only way out is between {one} and {other}. {so}"
    return Words(f"the loose ends in {area}", says, it.cited)


def too_far(it: Facts) -> Words:
    says = (
        f"the hand can add only {counted(it.figures[0], 'more cell')} to the {len(it.cited)} on "
        f"the route, too few to join the start to the end through {cells_named(it.marked, 'or')}, "
        f"so {it.they_are} empty"
    )
    return Words("how far the parts that are left can reach", says, it.cited)
