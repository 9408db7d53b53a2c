"""Judging a route by the rules alone. It shares no code with the engines, which it judges."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, GivenRoute, Route, follow, read_steps
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle

STRAIGHT, CURVE, LAID = "scl"  # a route's shapes are a word of these letters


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
    cells = follow(puzzle.board.start, steps)
    if stray := _first_stray(puzzle.board, cells):
        yield stray
        return
    yield from _unmet_clues(puzzle, cells, steps)
    if puzzle.hand is not None:
        laid = dict(puzzle.clues.laid)
        shapes = "".join(
            LAID if cell in laid else STRAIGHT if into == out else CURVE
            for cell, (into, out) in zip(cells[1:], pairwise(steps), strict=False)
        )
        yield from _hand_problems(puzzle.hand, puzzle.endless, shapes)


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


def _unmet_clues(puzzle: LogicPuzzle, cells: Route, steps: str) -> Iterator[str]:
    clues, steps_to = puzzle.clues, {cell: at for at, cell in enumerate(cells)}
    for house in clues.houses:
        if house not in steps_to:
            yield f"the house at {house} has no power"
    for cell, ports in clues.laid:
        if (at := steps_to.get(cell)) is None:
            yield f"the route misses the wire laid at {cell}"
        elif {*(OPPOSITE[steps[at - 1]] if at else ""), *steps[at : at + 1]} != set(ports):
            way = f"joins {ports[0]} and {ports[1]}" if ports[1:] else f"uses its {ports} side"
            yield f"the wire laid at {cell} {way}, and the route does not"
    xs, ys = zip(*cells, strict=True)
    for line, places, meters in (("row", ys, clues.rows), ("column", xs, clues.columns)):
        for at, meter in enumerate(meters, 1):
            if meter is not None and (used := places.count(at)) != meter:
                yield f"{line} {at} has {counted(used, 'cell')} on the route, and not {meter}"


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
