"""Judging a route by the rules alone. It shares no code with the engines, which it judges."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from wiresolve.common.text import counted
from wiresolve.grid.cells import GivenRoute, read_steps
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.logic.checker_kernel import CURVE, STRAIGHT, Walk
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle


@dataclass(frozen=True, slots=True)
class Verdict:
    """Whether a route solves a puzzle. It is true if so; otherwise `problems` has each fault."""

    problems: tuple[str, ...]

    @property
    def valid(self) -> bool:
        return not self.problems

    def to_dict(self) -> dict[str, Any]:
        return {"valid": self.valid, "problems": list(self.problems)}

    def __bool__(self) -> bool:
        return self.valid


def check(puzzle: GivenPuzzle, route: GivenRoute) -> Verdict:
    """Whether a route, such as `EESS` or its cells, meets every clue and uses up the hand."""
    read = as_puzzle(puzzle)
    return Verdict(tuple(problems(read, read_steps(route, read.board.start))))


def checked(puzzle: LogicPuzzle, route: str) -> str:
    """No route leaves an engine without passing the checker."""
    if problem := next(problems(puzzle, route), None):
        raise RuntimeError(f"the route {route} was found for {puzzle.id}, but {problem}")
    return route


def problems(puzzle: LogicPuzzle, steps: str) -> Iterator[str]:
    walk = Walk(puzzle.board, steps)
    if stray := walk.first_stray():
        yield stray
        return
    yield from walk.unmet_clues(puzzle.clues)
    if puzzle.hand is not None:
        yield from _hand_problems(puzzle.hand, puzzle.endless, walk.shapes(puzzle.clues))


def _hand_problems(hand: Hand, endless: frozenset[Part], shapes: str) -> Iterator[str]:
    straights, curves = shapes.count(STRAIGHT), shapes.count(CURVE)
    room = shapes.count(2 * STRAIGHT)  # for double straights
    doubles = range(room + 1) if Part.DOUBLE_STRAIGHT in endless else [hand.double_straight]
    wild, covered = hand.three_way + hand.four_way, len(hand) + hand.double_straight
    can_cover = hand.straight + 2 * doubles[-1] + wild
    if not endless and straights + curves != covered:
        yield (
            f"the route needs parts on {counted(straights + curves, 'cell')}, "
            f"but the hand covers exactly {covered}"
        )
    if too_bent := Part.CURVE not in endless and curves > hand.curve + wild:
        yield (
            f"the route needs a turning part on {counted(curves, 'cell')}, "
            f"but the hand has only {hand.curve + wild}"
        )
    if too_straight := Part.STRAIGHT not in endless and straights > can_cover:
        yield (
            f"the route needs a straight part on {counted(straights, 'cell')}, "
            f"but the hand can cover only {can_cover}"
        )
    if room < hand.double_straight:
        yield (
            f"the hand has {counted(hand.double_straight, 'double straight')}, "
            f"but the route has room for {room or 'none'}"
        )
    elif endless and not (too_bent or too_straight):
        yield from _left_over(hand, endless, curves, [straights - 2 * count for count in doubles])


def _left_over(
    hand: Hand, endless: frozenset[Part], curves: int, singles: list[int]
) -> Iterator[str]:
    """What stays in an endless hand. `singles` has the straight cells by the doubles laid."""
    # The cells that the counted parts leave: wild parts take these, or an endless kind does.
    turns = curves - hand.curve
    runs = [cells - hand.straight for cells in singles if cells >= hand.straight]
    wild_turns = 0 if Part.CURVE in endless else turns
    least = [wild_turns + (0 if Part.STRAIGHT in endless else cells) for cells in runs]
    wild = hand.three_way + hand.four_way
    if turns < 0:
        yield f"the route leaves {counted(-turns, 'curve')} in the hand"
    elif not runs:
        yield f"the route leaves {counted(hand.straight - singles[0], 'straight')} in the hand"
    elif not any(low <= wild <= turns + cells for low, cells in zip(least, runs, strict=True)):
        yield "whatever number of the endless parts is laid, a cell is bare or a part is left over"
