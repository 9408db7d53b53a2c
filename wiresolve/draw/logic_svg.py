"""Logic puzzles as SVG."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from wiresolve.draw.artwork import hand_picture
from wiresolve.draw.logic_artwork import logic_picture
from wiresolve.draw.shapes import side_by_side
from wiresolve.draw.svg import figure_svg
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Mark, Step
from wiresolve.puzzle.grid import Cell, follow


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
    hands = [hand_picture(puzzle.hand)] if puzzle.hand else []
    caption = caption or (step.says if step else "")
    main = side_by_side(boards, gap=16)
    return figure_svg(main, hands, title or puzzle.title, caption, name=puzzle.id)


def _where_they_differ(start: Cell, one: str, other: str) -> set[Cell]:
    def links(route: str) -> set[frozenset[Cell]]:
        return set(map(frozenset, pairwise(follow(start, route))))

    return {cell for link in links(one) ^ links(other) for cell in link}
