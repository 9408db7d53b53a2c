"""What puzzles and routes have in common with their rotations, mirror images and reversals."""

from typing import Literal

from wiresolve.common.seeds import derive_seed
from wiresolve.logic.making.likeness_kernel import likeness_of
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.techniques.numbering import Numbering, clue_codes, meter_codes
from wiresolve.logic.techniques.sheet_kernel import Sheet

Split = Literal["train", "test"]
ONE_TEST_IN = 10

# Each order is a rotation or a mirror image of the compass.
_ORDERS = ("NESW", "ESWN", "SWNE", "WNES", "NWSE", "WSEN", "SENW", "ENWS")
_IMAGES = [str.maketrans("NESW", order) for order in _ORDERS]


def likeness(puzzle: LogicPuzzle) -> int:
    """A hash that is the same for just the puzzles that are alike in those ways."""
    board, size = puzzle.board, (puzzle.board.width, puzzle.board.height)
    sheet, number = Sheet(*size), Numbering(*size).number
    sheet.pose(number(board.start), number(board.end), clue_codes(puzzle), meter_codes(puzzle))
    return hash((likeness_of(sheet), puzzle.hand, puzzle.endless))


def split_of(route: str) -> Split:
    """This must never change, or a later release would train on an earlier one's tests."""
    least = min([steps.translate(image) for steps in (route, route[::-1]) for image in _IMAGES])
    return "train" if derive_seed(0, "split", least) % ONE_TEST_IN else "test"
