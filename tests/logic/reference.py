"""Exhaustive search, and small random puzzles to hold the engines to it."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import inf
from random import Random

from wiresolve import Board, Hand, Part
from wiresolve.grid.cells import SIDES, beside, follow, side_towards, spell_route
from wiresolve.logic import Clues, LaidWire, LogicPuzzle, Mark


@lru_cache(maxsize=1000)
def all_paths(board):
    def onward(path):
        if path[-1] == board.end:
            yield path
            return
        for side in SIDES:
            if board.is_free(cell := beside(path[-1], side)) and cell not in path:
                yield from onward((*path, cell))

    return list(onward((board.start,)))


def ports_along(path):
    return {
        cell: "".join(s for s in SIDES if s in (side_towards(cell, a), side_towards(cell, b)))
        for a, cell, b in zip(path, path[1:], path[2:], strict=False)
    }


def end_ports(path):
    return {path[0]: side_towards(path[0], path[1]), path[-1]: side_towards(path[-1], path[-2])}


@lru_cache(maxsize=100_000)
def can_lay(shapes, straight, curve, wild, double):
    """Try every way of laying the parts on shapes such as `SSC-S`, where - is laid wire.

    An endless kind has the count `inf`.
    """
    if min(straight, curve, wild, double) < 0:
        return False
    if not shapes:
        return {straight, curve, wild, double} <= {0, inf}
    first, rest = shapes[0], shapes[1:]
    if first == "-":
        return can_lay(rest, straight, curve, wild, double)
    return (
        can_lay(rest, straight - (first == "S"), curve - (first == "C"), wild, double)
        or can_lay(rest, straight, curve, wild - 1, double)
        or (shapes.startswith("SS") and can_lay(shapes[2:], straight, curve, wild, double - 1))
    )


def shapes_along(path, laid):
    return "".join(
        "-" if cell in laid else "S" if ports in ("NS", "EW") else "C"
        for cell, ports in ports_along(path).items()
    )


def fits(puzzle, path):
    clues, hand = puzzle.clues, puzzle.hand
    if not (
        all(m in (None, sum(y == at for _, y in path)) for at, m in enumerate(clues.rows, 1))
        and all(m in (None, sum(x == at for x, _ in path)) for at, m in enumerate(clues.columns, 1))
        and set(clues.houses) <= set(path)
        and set(clues.laid) <= (ports_along(path) | end_ports(path)).items()
    ):
        return False
    if hand is None:
        return True
    straight, curve, three, four, double = (inf if p in puzzle.endless else hand[p] for p in Part)
    return can_lay(shapes_along(path, dict(clues.laid)), straight, curve, three + four, double)


def all_routes(puzzle):
    return [spell_route(path) for path in all_paths(puzzle.board) if fits(puzzle, path)]


def holds(mark, puzzle, route):
    path = follow(puzzle.board.start, route)
    on_route = [{cell} for cell in path] + [set(pair) for pair in pairwise(path)]
    return (set(mark.cells) in on_route) == mark.wire


def every_link(board):
    cells = [(x, y) for x in range(1, board.width + 1) for y in range(1, board.height + 1)]
    pairs = [(cell, beside(cell, side)) for cell in cells for side in "ES"]
    return {Mark(pair, True).cells for pair in pairs if all(map(board.is_free, pair))}


@lru_cache(maxsize=1000)
def random_puzzle(seed):
    """Some true clues of one path, now and then with one of another, so that it may have none."""
    rng, paths = Random(seed), []
    while not paths:
        width, height = rng.choice([(1, 4), (2, 5), (3, 3), (4, 3), (3, 5), *[(4, 4), (5, 4)] * 4])
        cells = [(x, y) for x in range(1, width + 1) for y in range(1, height + 1)]
        start, end, *obstacles = rng.sample(cells, 2 + rng.randrange(3))
        board = Board(width, height, start, end, frozenset(obstacles))
        paths = all_paths(board)
    path, other = rng.choice(paths), rng.choice(paths)

    def source():
        return other if rng.random() < 0.08 else path

    def some(items, share):
        return tuple(item for item in items if rng.random() < share)

    def meters(axis, lines, share):
        counts = [sum(cell[axis] == at for cell in source()) for at in range(1, lines + 1)]
        return tuple(count if rng.random() < share else None for count in counts)

    laid = some((LaidWire(*wire) for wire in ports_along(source()).items()), rng.choice([0, 0.15]))
    share = rng.choice([0, 0.3, 0.6])
    clues = Clues(
        some(source()[1:-1], 0.15), laid, meters(1, height, share), meters(0, width, share)
    )
    hand = _random_hand(rng, shapes_along(source(), dict(laid)))
    return LogicPuzzle(board, hand if rng.random() < 0.85 else None, clues)


@lru_cache(maxsize=1000)
def random_reel_puzzle(seed):
    """A random puzzle, most often with endless kinds of part, and often with wire on a terminal."""
    rng, puzzle = Random(f"reels {seed}"), random_puzzle(seed)
    paths = all_paths(puzzle.board)
    right = [path for path in paths if fits(puzzle, path)]
    path = rng.choice(right if right and rng.random() < 0.9 else paths)
    ends = tuple(LaidWire(*wire) for wire in end_ports(path).items() if rng.random() < 0.3)
    kinds = [Part.STRAIGHT, Part.CURVE, Part.DOUBLE_STRAIGHT]
    endless = frozenset(rng.sample(kinds, rng.choice([0, 1, 1, 1, 1, 2, 2, 2, 3])))
    hand = puzzle.hand and Hand.of(part for part in puzzle.hand if part not in endless)
    clues = replace(puzzle.clues, laid=puzzle.clues.laid + ends)
    return LogicPuzzle(puzzle.board, hand, clues, endless=endless)


def _random_hand(rng, shapes):
    straights, curves = shapes.count("S"), shapes.count("C")
    # Counting straights, and not neighbouring ones, makes some hands whose doubles do not fit.
    doubles = rng.randint(0, rng.choice([shapes.count("SS"), straights // 2]))
    wild = rng.random() < 0.3
    three_ways = rng.randint(0, min(wild * 2, straights - 2 * doubles))
    four_ways = rng.randint(0, min(wild * 2, curves))
    plain = straights - 2 * doubles - three_ways, curves - four_ways
    return Hand(*plain, three_ways, four_ways, doubles)


def less_one(clues):
    """Each clue's name, with the clues that are left without it."""
    for cell in clues.houses:
        others = tuple(house for house in clues.houses if house != cell)
        yield f"the house at {cell}", replace(clues, houses=others)
    for wire in clues.laid:
        rest = tuple(other for other in clues.laid if other != wire)
        yield f"the wire laid at {wire.cell}", replace(clues, laid=rest)
    for at, meter in enumerate(clues.rows):
        if meter is not None:
            yield f"the {meter} of row {at + 1}", replace(clues, rows=_hide(clues.rows, at))
    for at, meter in enumerate(clues.columns):
        if meter is not None:
            hidden = _hide(clues.columns, at)
            yield f"the {meter} of column {at + 1}", replace(clues, columns=hidden)


def _hide(meters, at):
    return (*meters[:at], None, *meters[at + 1 :])
