"""The words for the techniques of `lines_kernel`."""

from wiresolve.common.text import listed
from wiresolve.logic.techniques.wording import (
    MOST_NAMED,
    Facts,
    Words,
    cells_named,
    claim,
    line_of,
    lines_named,
)

_TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times"}


def meter_met(it: Facts) -> Words:
    line = it.line
    if it.broken:
        says = f"{line} may have {line.its_cells} on the route, but has {it.figures[0]}"
    elif line.meter:
        says = f"{line} already has its {line.its_cells}, so the rest of it is empty"
    else:
        says = f"the meter of {line} is 0, so all of it is empty"
    return Words(str(line), says, line.cells)


def meter_needs_all(it: Facts) -> Words:
    line = it.line
    if it.broken:
        says = f"{line} needs {line.its_cells}, but has room for only {it.figures[0]}"
    else:
        says = f"{line} needs {line.its_cells} and has room for no more, so "
        says += it.marked_are("on the route", "every cell left in it")
    return Words(str(line), says, line.cells)


def one_to_go(it: Facts) -> Words:
    says = (
        f"{it.line} has one cell to go, but wire at {cells_named(it.marked, 'or')} would have to "
        f"go on into a second, so {it.they_are} empty"
    )
    return Words(str(it.line), says, it.line.cells)


def spoken_for(it: Facts) -> Words:
    cell = it.cited[0]
    says = (
        f"{it.line} has one cell to go, and the route cannot pass {cell} without it, "
        f"so every cell there that is not beside {cell} is empty"
    )
    return Words(str(it.line), says, it.line.cells)


def one_to_spare(it: Facts) -> Words:
    says = (
        f"{it.line} can spare only one more cell, and an empty {it.marked[0]} would leave "
        f"{it.cited[0]} a dead end and empty too, so {it.marked_are('on the route')}"
    )
    return Words(str(it.line), says, it.line.cells)


def hidden_meters(it: Facts) -> Words:
    board, kind, share = it.puzzle.board, it.line.kind, it.figures[0]
    every = (line_of(it.puzzle, number + 1) for number in range(board.width + board.height))
    lines = [line for line in every if line.kind == kind]
    hidden = [line for line in lines if line.meter is None]
    shown, rest = sum(line.meter or 0 for line in lines), "every cell left there"
    if it.marks[0].wire:
        so = f"There is room there for no more, so {it.marked_are('on the route', rest)}"
    else:
        so = f"That many are there already, so {it.marked_are('empty', rest)}"
    says = (
        f"{it.route_of(shown + share)}, and the {kind} meters account for {shown}, which leaves "
        f"{share} for {lines_named(kind, [line.number for line in hidden])}. {so}"
    )
    cells = [cell for line in hidden for cell in line.cells]
    return Words(f"the {kind} meters and the number of parts together", says, cells)


def crossings(it: Facts) -> Words:
    line, (times, over), board = it.line, it.figures, it.puzzle.board
    ends = [name for name in ("start", "end") if getattr(board, name) in line.cells]
    has = f"{line} has only {line.its_cells}"
    has += f", {listed([f'the {name}' for name in ends])} included" if ends else ""
    if over < 0:
        says = (
            f"to reach both sides of {line}, the wire would have to cross it {_TIMES[times]}. "
            f"But {has}, so {it.marked_are('empty', 'every cell beyond it')}"
        )
    elif over == 0:
        says = (
            f"the route lies on both sides of {line}, and must cross it {_TIMES[times]}. "
            f"But {has}, so the wire goes straight across, and never along it"
        )
    else:
        links = [mark for mark in it.marks if mark.wire and len(mark.cells) == 2]
        if links or not it.marked:
            so = listed([claim(mark) for mark in (links or it.marks)[:MOST_NAMED]])
        else:
            so = it.marked_are("empty")
        says = (
            f"the wire must cross {line} {_TIMES[times]}, which leaves one of its {line.its_cells} "
            f"over: too few to go and come back. So one crossing takes two linked cells, and {so}"
        )
    return Words(f"how often the wire must cross {line}", says, line.cells)
