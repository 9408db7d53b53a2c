"""The sentence for each technique's step, under its name, family by family.

A contradiction is told only at the end of a chain, so only the techniques of chains word one.
"""

from wiresolve.common.text import counted, listed
from wiresolve.grid.cells import Cell, beside
from wiresolve.grid.hand import Hand
from wiresolve.logic.techniques.codes import CURVE, NORTH_SOUTH
from wiresolve.logic.techniques.numbering import Numbering, ports_of
from wiresolve.logic.techniques.wording import (
    GOES,
    MOST_NAMED,
    PART,
    Facts,
    Line,
    Words,
    cells_named,
    claim,
    line_of,
    lines_named,
    name_of,
    ways_named,
)

TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times"}


# Following the wire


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
    onward = f"{ways}, to {beside(it.cell, ports[0])}"
    if len(ports) == 2:
        says = f"the route passes {it.name}, which has only two open sides, so it leads {ways}"
    elif it.is_terminal:
        says = f"{it.name} has only one open side, so its wire runs {onward}"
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
        return f"{line} short of the {line.meter} on its meter", line.cells
    return "the hand not used up exactly", []


# Holding a line to its meter


def meter_met(it: Facts) -> Words:
    line = it.line
    if it.broken:
        says = f"{line.its_meter}, but it has {counted(it.figures[0], 'cell')} on the route"
    elif line.meter:
        says = f"{line.its_meter}, and it has that many on the route, so the rest of it is empty"
    else:
        says = f"{line.its_meter}, so all of it is empty"
    return Words(str(line), says, line.cells)


def meter_needs_all(it: Facts) -> Words:
    line = it.line
    if it.broken:
        says = f"{line.its_meter}, but it has room for only {it.figures[0]}"
    else:
        says = f"{line.its_meter}, and it has room for no more, so "
        says += it.marked_are("on the route", "every cell left in it")
    return Words(str(line), says, line.cells)


def one_to_go(it: Facts) -> Words:
    says = (
        f"the meter of {it.line} wants one more cell, but wire at {cells_named(it.marked, 'or')} "
        f"would have to go on into a second, so {it.they_are} empty"
    )
    return Words(str(it.line), says, it.line.cells)


def spoken_for(it: Facts) -> Words:
    cell = it.cited[0]
    says = (
        f"the meter of {it.line} wants one more cell, and the route cannot pass {cell} without it, "
        f"so every cell there that is not beside {cell} is empty"
    )
    return Words(str(it.line), says, it.line.cells)


def one_to_spare(it: Facts) -> Words:
    says = (
        f"the meter of {it.line} lets only one more cell be empty, and an empty {it.marked[0]} "
        f"would leave {it.cited[0]} a dead end and empty too, so {it.marked_are('on the route')}"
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
    has = f"its meter is only {line.meter}"
    has += f", {listed([f'the {name}' for name in ends])} included" if ends else ""
    if over < 0:
        says = (
            f"to reach both sides of {line}, the wire would have to cross it {TIMES[times]}. "
            f"But {has}, so {it.marked_are('empty', 'every cell beyond it')}"
        )
    elif over == 0:
        says = (
            f"the route lies on both sides of {line}, and must cross it {TIMES[times]}. "
            f"But {has}, so the wire goes straight across, and never along it"
        )
    else:
        links = [mark for mark in it.marks if mark.wire and len(mark.cells) == 2]
        if links or not it.marked:
            so = listed([claim(mark) for mark in (links or it.marks)[:MOST_NAMED]])
        else:
            so = it.marked_are("empty")
        says = (
            f"the wire must cross {line} {TIMES[times]}, which leaves one of the {line.meter} on "
            "its meter over: too few to go and come back. "
            f"So one crossing takes two linked cells, and {so}"
        )
    return Words(f"how often the wire must cross {line}", says, line.cells)


# The shape of the board


def cut_off(it: Facts) -> Words:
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
    held = counted(ends, "end") if ends else "no end"
    says = (
        f"{area} holds {held} of wire with a link still to make, "
        f"and its only way out is between {one} and {other}. {so}"
    )
    return Words(f"where wire has yet to go on in {area}", says, it.cited)


def too_far(it: Facts) -> Words:
    says = (
        f"{it.route_of(len(it.cited) + it.figures[0])}, and {len(it.cited)} are known. The rest "
        f"are too few to join the start to the end through {cells_named(it.marked, 'or')}, "
        f"so {it.they_are} empty"
    )
    return Words("how far the parts that are left can reach", says, it.cited)


# Counting the hand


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


def out_of_curves(it: Facts) -> Words:
    (shape, over), cells = it.figures, len(it.cited)
    look = f"the {PART[shape]}s in the hand"
    if not it.broken:
        says = f"{it.parts_left(shape, 0)}, so {it.kept_to(GOES[1 - shape])}"
        return Words(f"{look}, and {it.name}", says, [*it.cited, it.cell])
    allowed = f"only {counted(cells - over, 'cell')} in all" if cells > over else "no cell"
    says = f"the hand lets the wire {GOES[shape]} in {allowed}, but it must at "
    return Words(look, says + cells_named(it.cited), it.cited)


def odd_or_even(it: Facts) -> Words:
    (turns, axis), (known, other) = it.figures, (name_of(it.puzzle, cell) for cell in it.cited)
    axes = ["across", "up or down"]
    there, here = axes[axis == NORTH_SOUTH], axes[(axis == NORTH_SOUTH) != turns % 2]
    laid = ", the laid ones counted" if turns != (it.puzzle.hand and it.puzzle.hand.curve) else ""
    says = (
        f"the whole route has {counted(turns, PART[CURVE])}{laid * bool(turns)}, an "
        f"{'odd' if turns % 2 else 'even'} number. It runs {there} at {known}, "
        f"so it runs {here} at {other}{' too' * (here == there)}"
    )
    return Words("whether the number of curves is odd or even", says, it.cited)


def even_runs(it: Facts) -> Words:
    if it.figures[0]:
        says = "more straight cells stand alone, between turns, than the hand has single parts for"
        return Words("the single straights in the hand", says, it.line.cells)
    hand, says = it.puzzle.hand or Hand(), "the only straights are doubles, so each"
    if hand.straight or hand.three_way or hand.four_way:
        says = "straight cells that stand alone take every single part, so each other"
    says += f" straight run in {it.line} is even"
    if it.broken:
        says += f". But the one through {cells_named(it.cited)} cannot be"
    if links := [mark for mark in it.marks if mark.wire]:
        says += f". A run that is odd so far must go on, so {listed([claim(it) for it in links])}"
    if gaps := it.gaps:
        says += f". No even run fits {gaps}, so the wire does not run there"
    return Words(f"where a run along {it.line} could begin and end", says, it.line.cells)


def room_for_doubles(it: Facts) -> Words:
    held = counted(it.puzzle.hand.double_straight if it.puzzle.hand else 0, "double straight")
    says = (
        f"the board has only just room for the {held} in the hand, so the wire runs straight "
        f"along {line_of(it.puzzle, it.figures[1])} through {cells_named(it.cited)}"
    )
    return Words("where a double straight could lie", says, it.cited)


# Budgeting a scarce part


def too_dear(it: Facts) -> Words:
    (shape, spare), board = it.figures, it.puzzle.board
    home = {board.start: "the end", board.end: "the start"}.get(it.cell, "the start or the end")
    says = (
        f"{it.parts_left(shape, spare)}. Wire that went from {it.name} to "
        f"{it.neighbours(wire=False)} would need more to reach {home}, so it does not go there"
    )
    look = f"how many {PART[shape]}s the wire at {it.cell} would need to go on"
    return Words(look, says, [it.cell, *it.cited])


def stretches(it: Facts) -> Words:
    line, allowed = it.line, it.figures[0]
    others, cells = _other_lines(it, line, "curve")
    most = f"only {counted(allowed, 'curve')}" if allowed > 0 else "no curve"
    claims = [claim(mark) for mark in it.marks if mark.wire]
    if it.gaps:
        claims.append(f"no wire runs along it {it.gaps}")
    says = (
        f"a stretch of wire along a {line.kind} has a curve, S or E at each end. "
        f"{others or 'With this hand, '}{line} can have {most} in all, so {listed(claims)}"
    )
    return Words(f"the curves that each {line.kind} needs", says, line.cells + cells)


def odd_meter(it: Facts) -> Words:
    line = line_of(it.puzzle, it.figures[0])
    others, cells = _other_lines(it, line, "straight")
    more = "a further pair" if it.figures[1] > 1 else "a further one"
    says = (
        f"curves pair up along a {line.kind}, so a meter shows if its straights are odd or even. "
        f"{others or 'Now '}the hand has too few for {line} to take {more}. "
        f"So {it.kept_to('turn')}"
    )
    return Words(f"which {line.kind}s must hold a straight", says, [it.cell, *line.cells, *cells])


def _other_lines(it: Facts, line: Line, part: str) -> tuple[str, list[Cell]]:
    """What the lines beside this one need, as the start of a sentence, and their cells."""
    if not it.cited:
        return "", []
    is_row, height = line.kind == "row", it.puzzle.board.height
    numbers = sorted({y if is_row else x for x, y in it.cited})
    lines = [line_of(it.puzzle, number + (0 if is_row else height)) for number in numbers]
    needs = "needs" if len(numbers) == 1 else "need"
    laid = ", laid or from the hand" * bool(it.puzzle.clues.laid)
    words = f"{lines_named(line.kind, numbers)} {needs} {counted(len(it.cited), part)}{laid}. Then "
    return words[0].upper() + words[1:], [cell for each in lines for cell in each.cells]


# Supposing


def suppose(it: Facts) -> Words:
    assert it.supposed is not None
    said = [step.says for step in it.chain]
    for at, word in {len(said) - 1: "Now", 0: "Then"}.items():
        said[at] = f"{word} {said[at][0].lower()}{said[at][1:]}"
    so = f"That cannot be, so {claim(it.marks[0])}"
    says = [f"Suppose that {claim(it.supposed)}.", *said, so]
    cells = [*it.supposed.cells, *(cell for step in it.chain for cell in step.because)]
    return Words(cells_named(list(it.supposed.cells)), " ".join(says), cells)


glance = suppose
out_of_straights = curves_spoken_for = out_of_curves
