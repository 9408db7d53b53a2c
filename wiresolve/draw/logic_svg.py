"""Logic puzzles as SVG."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from wiresolve.common.text import counted, listed
from wiresolve.draw.artwork import counted_part
from wiresolve.draw.logic_artwork import logic_picture
from wiresolve.draw.palette import GREY
from wiresolve.draw.shapes import Picture, Placed, side_by_side, stacked
from wiresolve.draw.svg import figure_svg, text_line
from wiresolve.logic.forms.hand_form import kinds_held
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark, Step
from wiresolve.puzzle.grid import Cell, follow
from wiresolve.puzzle.parts import NAMES, WILD, Part


def logic_svg(
    puzzle: LogicPuzzle,
    *,
    routes: Sequence[str] = (),
    marks: Sequence[Mark] = (),
    step: Step | None = None,
    focus: Collection[Cell] = (),
    title: str = "",
    caption: str = "",
) -> str:
    """The puzzle, with a player's marks, a step, its route, or two routes side by side.

    `focus` shades cells. So does a step, and so do two routes where they part.
    """
    if len(routes) == 2:
        focus = _where_they_differ(puzzle.board.start, *routes)
    boards = [
        logic_picture(puzzle, route, marks=marks, step=step, focus=focus)
        for route in routes or [""]
    ]
    kinds = {} if puzzle.hand is None else kinds_held(puzzle.hand, puzzle.endless)
    below = [_hand(kinds)] if kinds else []
    if puzzle.endless and not (routes or marks or step or focus):
        below.append(stacked([text_line(rule, 21, GREY) for rule in _rules(puzzle, kinds)], gap=5))
    elif puzzle.hand is not None and not kinds:
        below.append(text_line("No parts.", 21, GREY))
    caption = caption or (step.says if step else "")
    main = side_by_side(boards, gap=16)
    return figure_svg(main, below, title or puzzle.title, caption, name=puzzle.id)


def _hand(kinds: dict[Part, int | None]) -> Picture:
    """A hand with a reel is the heart of its puzzle, so it is larger and has room round it."""
    parts = [counted_part(part, count) for part, count in kinds.items()]
    if all(kinds.values()):
        return side_by_side(parts, gap=16)
    row, zoom, room = side_by_side(parts, gap=28), 1.3, 10
    return Picture(zoom * row.width, zoom * row.height + 2 * room, (Placed(row, 0, room, zoom),))


def _rules(puzzle: LogicPuzzle, kinds: dict[Part, int | None]) -> Iterator[str]:
    """The rules that this puzzle needs, so that its picture can be solved with nothing else."""
    clues = puzzle.clues
    exact = [counted(count, NAMES[part]) for part, count in kinds.items() if count]
    reels = [f"{NAMES[part]}s" for part, count in kinds.items() if not count]
    yield "Lead one wire from S to E, through no cell twice."
    if stops := ["every house"] * bool(clues.houses) + ["all laid wire"] * bool(clues.laid):
        yield f"It must pass through {listed(stops)}."
    if exact:
        yield f"Use exactly {listed(exact)}, and any number of {listed(reels)}."
    else:
        yield f"Use {listed(reels)} only, as many as you like."
    if Part.DOUBLE_STRAIGHT in kinds:
        yield "A double straight covers two cells in a row."
    if any(part in kinds for part in WILD):
        yield "A three-way or four-way is a straight or a curve."
    if any(meter is not None for meter in (*clues.rows, *clues.columns)):
        yield "A ring counts the wire's cells in its line, S and E too."
    yield f"{'S, E and laid wire' if clues.laid else 'S and E'} need no part."


def _where_they_differ(start: Cell, one: str, other: str) -> set[Cell]:
    def links(route: str) -> set[frozenset[Cell]]:
        return set(map(frozenset, pairwise(follow(start, route))))

    return {cell for link in links(one) ^ links(other) for cell in link}
