"""The words for the techniques of `thrift_kernel`."""

from wiresolve.common.text import counted, listed
from wiresolve.grid.cells import Cell
from wiresolve.logic.techniques.hand_words import PART
from wiresolve.logic.techniques.wording import Facts, Line, Words, claim, line_of, lines_named


def too_dear(it: Facts) -> Words:
    (shape, spare), board = it.figures, it.puzzle.board
    part = PART[shape]
    has = f"only {counted(spare, part)} to spare" if spare > 0 else f"no {part} to spare"
    home = {board.start: "the end", board.end: "the start"}.get(it.cell, "a terminal")
    says = (
        f"the hand has {has}, and wire that went from {it.name} to {it.neighbours(wire=False)} "
        f"would need more to reach {home}, so it does not go there"
    )
    look = f"how many {part}s the wire at {it.cell} would need to go on"
    return Words(look, says, [it.cell, *it.cited])


def stretches(it: Facts) -> Words:
    line, (allowed, needs) = it.line, it.figures
    others, cells = _other_lines(it, line, "curve")
    if it.broken:
        so = f"but it needs {needs}"
    else:
        links = [claim(mark) for mark in it.marks if mark.wire]
        so = "so " + listed(links + [f"no wire runs along it {it.gaps}"] * bool(it.gaps))
    says = (
        f"a stretch of wire along a {line.kind} has a curve or a terminal at each end. "
        f"{others or 'With this hand, '}{line} can have {_at_most(allowed, 'curve')}, {so}"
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


def _at_most(count: int, part: str) -> str:
    return f"only {counted(count, part)}" if count > 0 else f"no {part}"
