"""Judging a route by the rules alone. It shares no code with the engines, which it judges."""

from collections.abc import Iterator
from itertools import pairwise, product

from wiresolve.common.text import counted
from wiresolve.logic.puzzle import LogicPuzzle, as_puzzle
from wiresolve.logic.results import Verdict
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import OPPOSITE, SIDES, Cell, Route, follow, read_steps
from wiresolve.puzzle.hand import Hand

STRAIGHT, CURVE, LAID = "scl"  # a route's shapes are a word of these letters
_SHAPES = {(into, out): STRAIGHT if into == out else CURVE for into, out in product(SIDES, SIDES)}


def check(puzzle: LogicPuzzle | str, route: str) -> Verdict:
    """Whether the steps from the start, such as `EESS`, meet every clue and use up the hand."""
    return Verdict(tuple(problems(as_puzzle(puzzle), read_steps(route))))


def problems(puzzle: LogicPuzzle, steps: str) -> Iterator[str]:
    cells = follow(puzzle.board.start, steps)
    if stray := _first_stray(puzzle.board, cells):
        yield stray
        return
    # For each cell between the terminals, the step into it and the step out.
    passes = dict(zip(cells[1:], pairwise(steps), strict=False))
    yield from _unmet_clues(puzzle, cells, passes)
    if puzzle.hand is not None:
        shapes = dict(zip(passes, map(_SHAPES.__getitem__, passes.values()), strict=True))
        shapes |= {cell: LAID for cell, _ in puzzle.clues.laid}
        yield from _hand_problems(puzzle.hand, "".join(shapes.values()))


def _first_stray(board: Board, cells: Route) -> str | None:
    seen = set()
    for number, cell in enumerate(cells):
        if cell in board.obstacles:
            return f"step {number} runs into the obstacle at {cell}"
        if not (0 < cell[0] <= board.width and 0 < cell[1] <= board.height):
            return f"step {number} leaves the board at {cells[number - 1]}"
        if cell in seen:
            return f"step {number} comes to {cell} a second time"
        seen.add(cell)
    if cells[-1] != board.end:
        return f"the route stops at {cells[-1]}, but the end is at {board.end}"
    return None


def _unmet_clues(
    puzzle: LogicPuzzle, cells: Route, passes: dict[Cell, tuple[str, str]]
) -> Iterator[str]:
    clues = puzzle.clues
    for house in clues.houses:
        if house not in passes:
            yield f"the house at {house} has no power"
    for cell, ports in clues.laid:
        if cell not in passes:
            yield f"the route misses the wire laid at {cell}"
        elif {OPPOSITE[passes[cell][0]], passes[cell][1]} != set(ports):
            yield f"the wire laid at {cell} joins {ports[0]} and {ports[1]}, and the route does not"
    xs, ys = zip(*cells, strict=True)
    for line, places, meters in (("row", ys, clues.rows), ("column", xs, clues.columns)):
        for at, meter in enumerate(meters, 1):
            if meter is not None and (used := places.count(at)) != meter:
                yield f"{line} {at} has {counted(used, 'cell')} on the route, and not {meter}"


def _hand_problems(hand: Hand, shapes: str) -> Iterator[str]:
    straights, curves = shapes.count(STRAIGHT), shapes.count(CURVE)
    wild, doubled = hand.three_way + hand.four_way, 2 * hand.double_straight
    covered = len(hand) + hand.double_straight
    room = shapes.count(2 * STRAIGHT)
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
