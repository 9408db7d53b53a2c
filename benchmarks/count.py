"""Counting routes, beside Graphillion, which is installed by hand: `pip install graphillion`.

Graphillion can limit a route's length but not its turns, so hands of plain parts have no baseline.
"""

import json
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec

from benchmarks import last_release
from benchmarks.harness import Row, duration, seconds, sized, speedup
from benchmarks.regressions import TIMED
from wiresolve import Board, Hand, count_routes


def corners(side: int) -> Board:
    return Board(side, side, (1, 1), (side, side))


def graphillion_count(board: Board, most_cells: int) -> int:
    """With its edges in row order, as it needs them."""
    from graphillion import GraphSet

    cells = [(x, y) for y in range(1, board.height + 1) for x in range(1, board.width + 1)]
    edges = [((x, y), near) for x, y in cells for near in ((x + 1, y), (x, y + 1))]
    GraphSet.set_universe([e for e in edges if all(map(board.is_free, e))], traversal="as-is")
    routes = GraphSet.paths(board.start, board.end)
    return (routes.smaller(most_cells) if most_cells < len(cells) else routes).len()


def against_graphillion(what: str, board: Board, most_cells: int) -> Row:
    ours = partial(count_routes, board, Hand(four_way=most_cells))
    if find_spec("graphillion") is None:
        return Row(what, duration(seconds(ours, 3)), "skipped: Graphillion is not installed")
    theirs = partial(graphillion_count, board, most_cells)
    assert (ours().routes, ours().exact) == (theirs(), True)
    return speedup(
        f"{what}, against Graphillion", seconds(ours, 3), seconds(theirs, sized(3, 1)), 0.5
    )


def without_a_baseline(board: Board, where: str, letters: str) -> Row:
    found = []
    time = seconds(lambda: found.append(count_routes(board, letters)))
    what = f"`{letters}` {where} {board.width}x{board.height}: {found[0].routes:,} routes"
    return Row(what, duration(time), target="exact", met=found[0].exact)


def doubles_against_listing(side: int, letters: str) -> Row:
    script = TIMED.format(job="count_routes(board, hand).routes")
    texts = json.dumps([("SE", "2S"), (str(corners(side)), letters)])
    today, released = last_release.on_both(script, texts, repeats=1)
    assert today[1] == released[1]
    what = f"`{letters}` across {side}x{side}, against 07fed95, which lists them"
    return speedup(what, today[0], released[0], 10)


def rows() -> Iterator[Row]:
    for side in (6, 8, 10):
        yield against_graphillion(f"All routes across {side}x{side}", corners(side), side * side)
    yield against_graphillion("Routes of at most 45 cells across 9x9", corners(9), 45)
    inner = Board(10, 10, (3, 3), (8, 7))
    yield against_graphillion("All routes between inner cells of 10x10", inner, 100)
    yield without_a_baseline(corners(9), "across", "32S 24C 12T 6X")
    yield without_a_baseline(Board(9, 9, (4, 2), (6, 3)), "between inner cells of", "35S 35C 10X")
    yield doubles_against_listing(sized(8, 7), "12S 12C 2T 2D")
    yield without_a_baseline(corners(9), "across", "12S 12C 2T 2D")
    yield without_a_baseline(corners(9), "across", "32S 24C 12T 6X 6D")
    yield without_a_baseline(Board(9, 9, (3, 3), (7, 6)), "between inner cells of", "9S 13C X 3D")
    yield without_a_baseline(corners(10), "across", sized("32S 24C 12T 6X", "60S 60C"))
