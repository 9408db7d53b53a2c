"""A review of a logic puzzle as pictures: what was found, and what is suggested."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wiresolve.draw.artwork import counted_part
from wiresolve.draw.logic_artwork import logic_picture
from wiresolve.draw.palette import GREY
from wiresolve.draw.shapes import Picture, side_by_side, stacked, zoomed
from wiresolve.draw.svg import figure_svg, text_line
from wiresolve.logic.clue_edits import Clue
from wiresolve.logic.forms.hand_form import kinds_held
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.review_result import Review
from wiresolve.logic.steps import Mark, links_along
from wiresolve.puzzle.grid import Cell
from wiresolve.puzzle.symmetry import cells_of


class Panel(NamedTuple):
    puzzle: LogicPuzzle
    marks: tuple[Mark, ...]
    focus: set[Cell]
    meaning: str  # of the cells in focus


def panels(review: Review) -> Iterator[Panel]:
    puzzle = review.puzzle
    if review.fair:
        spare = [clue for clue, _ in review.spare or () if clue.x and clue.y]
        wire = tuple(links_along(puzzle.board.start, review.route or ""))
        yield Panel(puzzle, wire, _cells(puzzle, spare), "clues that could go")
    elif review.status == "unsolvable":
        yield Panel(puzzle, (), _cells(puzzle, review.culprits[:1]), "the likeliest slip")
    else:
        meaning = "where the routes differ" if review.compares_routes else "what reasoning leaves"
        yield Panel(puzzle, review.marks, set(review.open_cells), meaning)
    if review.suggestion:
        changed = _cells(puzzle, review.added + review.removed)
        yield Panel(review.suggestion, (), changed, "the changes that make it fair")


def _cells(puzzle: LogicPuzzle, clues: Iterable[Clue]) -> set[Cell]:
    """A meter stands for its whole line."""
    places = {clue.cell for clue in clues}
    cells = cells_of(puzzle.board.width, puzzle.board.height)
    return {(x, y) for x, y in cells if places & {(x, y), (x, 0), (0, y)}}


def review_svg(review: Review) -> str:
    boards = side_by_side([_picture(panel) for panel in panels(review)], gap=24)
    return figure_svg(boards, [], review.puzzle.title, review.says[0], name=review.puzzle.id)


def _picture(panel: Panel) -> Picture:
    puzzle = panel.puzzle
    column = [logic_picture(puzzle, marks=panel.marks, focus=panel.focus)]
    if puzzle.hand is not None and (kinds := kinds_held(puzzle.hand, puzzle.endless)):
        hand = side_by_side([counted_part(*kind) for kind in kinds.items()], gap=16)
        column.append(zoomed(hand, 0.62))
    column.append(text_line(f"Shaded: {panel.meaning}" if panel.focus else "", 14, GREY))
    return stacked(column, gap=8)
