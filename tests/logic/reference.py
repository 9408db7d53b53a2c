"""Exhaustive search, and small random puzzles to hold the engines to it."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from random import Random

from wiresolve import Board, Hand
from wiresolve.logic import Clues, LaidWire, LogicPuzzle, Mark
from wiresolve.puzzle.grid import SIDES, beside, follow, side_towards, spell_route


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


def can_lay(shapes, straight, curve, wild, double):
    """Try every way of laying the parts on shapes such as `SSC-S`, where - is laid wire."""
    if min(straight, curve, wild, double) < 0:
        return False
    if not shapes:
        return straight == curve == wild == double == 0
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
        and set(clues.laid) <= ports_along(path).items()
    ):
        return False
    return hand is None or can_lay(
        shapes_along(path, dict(clues.laid)),
        hand.straight,
        hand.curve,
        hand.three_way + hand.four_way,
        hand.double_straight,
    )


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
