"""What a user would write instead, under the default rules."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import networkx as nx
from ortools.sat.python import cp_model

from wiresolve import Board, Hand

Cell = tuple[int, int]
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class PlainBoard(NamedTuple):
    width: int
    height: int
    start: Cell
    end: Cell
    obstacles: frozenset[Cell]


class PlainHand(NamedTuple):
    straight: int
    curve: int
    three_way: int
    four_way: int
    double_straight: int


def plain_parse(word: str, letters: str) -> tuple[PlainBoard, PlainHand]:
    """Reads only the canonical forms, and checks nothing."""
    rows, cells = word.split("/"), {"S": [], "E": [], "#": []}
    for y, row in enumerate(rows, 1):
        for x, mark in enumerate(row, 1):
            if mark != ".":
                cells[mark].append((x, y))
    counts = dict.fromkeys("SCTXD", 0)
    for term in letters.split():
        counts[term[-1]] += int(term[:-1] or 1)
    board = PlainBoard(len(rows[0]), len(rows), *cells["S"], *cells["E"], frozenset(cells["#"]))
    return board, PlainHand(*counts.values())


def plain_layouts(
    board: Board | PlainBoard, hand: Hand | PlainHand, blocked: frozenset[Cell] = frozenset()
) -> Iterator[tuple[list[Cell], set[Cell]]]:
    """A depth-first search over parts, nearest the end first, pruned by true distance.

    Yields each layout's route and the cells that it covers; both change as the search goes on.
    """
    cells = {(x, y) for x in range(1, board.width + 1) for y in range(1, board.height + 1)}
    free, start, end = cells - board.obstacles - blocked, board.start, board.end
    distance, queue = {end: 0}, deque([end])
    while queue:
        x, y = here = queue.popleft()
        for dx, dy in STEPS:
            if (cell := (x + dx, y + dy)) in free and cell not in distance:
                distance[cell] = distance[here] + 1
                queue.append(cell)
    route: list[Cell] = []
    covered: set[Cell] = set()

    def lay(on_route, hanging, onward, heading, *stock):
        route.extend(on_route)
        covered.update(on_route, hanging)
        if on_route[-1] == end:
            yield route, covered
        elif onward in distance and onward not in covered:
            yield from enter(onward, heading, *stock)
        covered.difference_update(on_route, hanging)
        del route[-len(on_route) :]

    def enter(cell, heading, straights, curves, singles, doubles):
        if distance[cell] + 1 > singles + 2 * doubles:
            return
        x, y = cell
        ways = [heading] if cell == end else STEPS
        for way in sorted(ways, key=lambda way: distance.get((x + way[0], y + way[1]), 999)):
            ahead = x + way[0], y + way[1]
            open_ahead = ahead in distance and ahead not in covered
            if not open_ahead and cell != end:
                continue
            fewer_doubles = straights, curves, singles, doubles - 1
            if doubles and open_ahead and heading in (None, way):
                if cell == end:
                    yield from lay([cell], [ahead], None, way, *fewer_doubles)
                else:
                    beyond = ahead[0] + way[0], ahead[1] + way[1]
                    yield from lay([cell, ahead], [], beyond, way, *fewer_doubles)
            inner = cell != start and cell != end
            left = straights - (inner and way == heading), curves - (inner and way != heading)
            if singles and min(left) >= 0:
                yield from lay([cell], [], ahead, way, *left, singles - 1, doubles)
            behind = x - way[0], y - way[1]
            if doubles and cell == start and behind in free and behind != end:
                yield from lay([cell], [behind], ahead, way, *fewer_doubles)

    if start in distance:
        wilds = hand.three_way + hand.four_way
        stock = hand.straight + wilds, hand.curve + wilds, hand.straight + hand.curve + wilds
        yield from enter(start, None, *stock, hand.double_straight)


def plain_search(word: str, letters: str) -> bool:
    return next(plain_layouts(*plain_parse(word, letters)), None) is not None


def networkx_search(word: str, letters: str) -> bool:
    """Enumerate the paths that are short enough, and try to cover each."""
    board, hand = plain_parse(word, letters)
    graph = nx.grid_2d_graph(range(1, board.width + 1), range(1, board.height + 1))
    graph.remove_nodes_from(board.obstacles)
    cutoff = sum(hand) + hand.double_straight - 1
    paths = nx.all_simple_paths(graph, board.start, board.end, cutoff)
    return any(_can_cover(path, graph, hand) for path in paths)


def _can_cover(path: list[Cell], graph: nx.Graph, hand: PlainHand) -> bool:
    """An end point takes a single, a double along the path, or a double that hangs off it."""
    if len(path) == 2 and hand.double_straight:
        return True
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    shapes = "".join("s" if a == b else "c" for a, b in pairwise(steps))
    behind = [(2 * a[0] - b[0], 2 * a[1] - b[1]) for a, b in (path[:2], path[:-3:-1])]
    wilds = hand.three_way + hand.four_way
    for ends in product(
        ("single", "along", "hanging")[: 3 if hand.double_straight else 1], repeat=2
    ):
        hung = [cell for cell, end in zip(behind, ends, strict=True) if end == "hanging"]
        if len(set(hung)) < len(hung) or any(cell not in graph or cell in path for cell in hung):
            continue
        first, last = ("s" * (end == "along") for end in ends)
        rest = shapes.removeprefix(first).removesuffix(last)
        spare = hand.double_straight - 2 + ends.count("single")
        if first + rest + last != shapes or spare < 0:
            continue
        straights, curves = rest.replace("ss", "", spare).count("s"), rest.count("c")
        short = max(0, straights - hand.straight) + max(0, curves - hand.curve)
        singles = straights + curves + ends.count("single")
        if short <= wilds and singles <= hand.straight + hand.curve + wilds:
            return True
    return False


def textbook_cpsat(board: Board, hand: Hand, seconds: float = 10, **parameters) -> int | None:
    """The fewest parts, by `add_circuit` over the cells. Raises TimeoutError if it is cut off."""
    model = cp_model.CpModel()
    graph = board.to_graph()
    number = {cell: index for index, cell in enumerate(graph)}
    step = {(a, b): model.new_bool_var("") for a in graph for b in graph[a]}
    off = {cell: model.new_bool_var("") for cell in graph}
    arcs = [(number[a], number[b], taken) for (a, b), taken in step.items()]
    arcs += [(number[cell], number[cell], skipped) for cell, skipped in off.items()]
    model.add_circuit([*arcs, (number[board.end], number[board.start], True)])

    def between(a: Cell, b: Cell):
        return step[a, b] + step[b, a] if (a, b) in step else 0

    ends = board.start, board.end
    straights, curves, singles, doubles = [], [], [], []
    on_cell = {cell: [] for cell in graph}
    for x, y in graph:
        cell = x, y
        if cell in ends:
            singles.append(part := model.new_bool_var(""))
            on_cell[cell].append(part)
        for dx, dy in STEPS[1:3]:
            before, after, beyond = (x - dx, y - dy), (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            if after not in graph:
                continue
            if cell not in ends and before in graph:
                straights.append(part := model.new_bool_var(""))
                on_cell[cell].append(part)
                model.add(between(before, cell) + between(cell, after) == 2).only_enforce_if(part)
            doubles.append(part := model.new_bool_var(""))
            for one, other, outer in ((cell, after, before), (after, cell, beyond)):
                on_cell[one].append(part)
                if one in ends:
                    model.add(between(one, other) + between(one, outer) == 1).only_enforce_if(part)
                elif other in ends:  # along the route, or hanging over a cell that is off it
                    model.add(between(one, other) == between(one, outer)).only_enforce_if(part)
                    model.add(between(one, other) + off[one] == 1).only_enforce_if(part)
                else:
                    model.add(between(one, other) + between(one, outer) == 2).only_enforce_if(part)
        if cell not in ends:
            curves.append(part := model.new_bool_var(""))
            on_cell[cell].append(part)
            across = between((x - 1, y), cell) + between(cell, (x + 1, y))
            model.add(across == 1).only_enforce_if(part)
    for cell, parts in on_cell.items():
        model.add_at_most_one(parts)
        model.add_bool_or([*parts, off[cell]])
    wilds = hand.three_way + hand.four_way
    singles += straights + curves
    model.add(sum(straights) <= hand.straight + wilds)
    model.add(sum(curves) <= hand.curve + wilds)
    model.add(sum(singles) <= hand.straight + hand.curve + wilds)
    model.add(sum(doubles) <= hand.double_straight)
    model.minimize(sum(singles) + sum(doubles))
    solver = cp_model.CpSolver()
    for name, value in {"max_time_in_seconds": seconds, **parameters}.items():
        setattr(solver.parameters, name, value)
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise TimeoutError
    return round(solver.objective_value) if status == cp_model.OPTIMAL else None
