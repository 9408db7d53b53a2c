"""Judging a route by the rules alone. It shares no code with the engines, which it judges."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from wiresolve.common.text import counted
from wiresolve.logic.puzzle import LogicPuzzle, as_puzzle
from wiresolve.logic.results import Verdict
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import OPPOSITE, Cell, Route, follow, read_steps
from wiresolve.puzzle.hand import Hand


def check(puzzle: LogicPuzzle | str, route: str) -> Verdict:
    """Whether the steps from the start, such as `EESS`, meet every clue and use up the hand."""
    return Verdict(tuple(problems(as_puzzle(puzzle), read_steps(route))))


def problems(puzzle: LogicPuzzle, steps: str) -> Iterator[str]:
    cells = follow(puzzle.board.start, steps)
    if stray := _first_stray(puzzle.board, cells):
        yield stray
        return
    passed = zip(cells[1:], steps, steps[1:], strict=False)
    sides = {cell: {OPPOSITE[entered], left} for cell, entered, left in passed}
    yield from _unmet_clues(puzzle, cells, sides)
    if puzzle.hand is not None:
        laid = dict(puzzle.clues.laid)
        shapes = ["laid" if cell in laid else _shape(ports) for cell, ports in sides.items()]
        yield from _hand_problems(puzzle.hand, shapes)


def _first_stray(board: Board, cells: Route) -> str | None:
    seen = set()
    for number, cell in enumerate(cells):
        if cell in board.obstacles:
            return f"step {number} runs into the obstacle at {cell}"
        if not board.is_free(cell):
            return f"step {number} leaves the board at {cells[number - 1]}"
        if cell in seen:
            return f"step {number} comes to {cell} a second time"
        seen.add(cell)
    if cells[-1] != board.end:
        return f"the route stops at {cells[-1]}, but the end is at {board.end}"
    return None


def _unmet_clues(puzzle: LogicPuzzle, cells: Route, sides: dict[Cell, set[str]]) -> Iterator[str]:
    clues = puzzle.clues
    for house in clues.houses:
        if house not in sides:
            yield f"the house at {house} has no power"
    for cell, ports in clues.laid:
        if cell not in sides:
            yield f"the route misses the wire laid at {cell}"
        elif sides[cell] != set(ports):
            yield f"the wire laid at {cell} joins {ports[0]} and {ports[1]}, and the route does not"
    for line, axis, meters in (("row", 1, clues.rows), ("column", 0, clues.columns)):
        used = Counter(cell[axis] for cell in cells)
        for at, meter in enumerate(meters, 1):
            if meter not in (None, used[at]):
                yield f"{line} {at} has {counted(used[at], 'cell')} on the route, and not {meter}"


def _shape(sides: set[str]) -> str:
    return "straight" if sides in ({"N", "S"}, {"E", "W"}) else "curve"


def _hand_problems(hand: Hand, shapes: list[str]) -> Iterator[str]:
    straights, curves = shapes.count("straight"), shapes.count("curve")
    wild, doubled = hand.three_way + hand.four_way, 2 * hand.double_straight
    covered = len(hand) + hand.double_straight
    room = sum(len(list(run)) // 2 for shape, run in groupby(shapes) if shape == "straight")
    if straights + curves != covered:
        yield (
            f"the route needs parts on {counted(straights + curves, 'cell')}, "
            f"but the hand covers exactly {covered}"
        )
    if curves > hand.curve + wild:
        yield (
            f"the route needs a turning part on {counted(curves, 'cell')}, "
            f"but the hand has only {hand.curve + wild}"
        )
    if straights > hand.straight + doubled + wild:
        yield (
            f"the route needs a straight part on {counted(straights, 'cell')}, "
            f"but the hand can cover only {hand.straight + doubled + wild}"
        )
    if room < hand.double_straight:
        yield (
            f"the hand has {counted(hand.double_straight, 'double straight')}, "
            f"but the route has room for {room or 'none'}"
        )
