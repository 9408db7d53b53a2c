"""Exact odds and the generator, beside the same jobs done on the plain Python search."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from random import Random
from time import perf_counter

from benchmarks.baselines import Cell, plain_layouts
from benchmarks.harness import Row, duration, seconds, sized, speedup
from benchmarks.puzzles import DECK
from wiresolve import Board, Hand, generate, hand_odds
from wiresolve.grid.symmetry import cells_of
from wiresolve.solver.odds import OUTCOMES, end_point_pairs, rolls_that_hit

FEWEST_FOUND = 10  # puzzles, for a mean that is worth a ratio


def plain_odds(hand: Hand, size: int, rolls: int) -> Fraction:
    """Find a layout; either no obstacle touches it, or branch on its first blocked cell."""

    def solved(board: Board, blocked: frozenset[Cell], free: frozenset[Cell]) -> int:
        layout = next(plain_layouts(board, hand, blocked), None)
        if layout is None:
            return 0
        unknown = sorted(layout[1] - free - {board.start, board.end})
        total = rolls_that_hit(len(blocked), len(free) + len(unknown), rolls)
        for at, cell in enumerate(unknown if len(blocked) < rolls else ()):
            total += solved(board, blocked | {cell}, free.union(unknown[:at]))
        return total

    pairs, whole = end_point_pairs(size)
    nothing: frozenset[Cell] = frozenset()
    total = sum(weight * solved(Board.parse(word), nothing, nothing) for word, weight in pairs)
    return Fraction(total, whole * OUTCOMES**rolls)


def odds(hand: Hand) -> Row:
    ours = partial(hand_odds, hand, size=6, obstacles=4)
    started = perf_counter()
    fraction = plain_odds(hand, 6, 4)
    theirs = perf_counter() - started
    assert ours().fraction == fraction
    what = f"Odds of `{hand}` on 6x6 with four obstacles, against plain Python"
    return speedup(what, seconds(ours, 5), theirs, 30)


def keeps_the_promises(board: Board, hand: Hand) -> bool:
    """Unique, with nothing to spare, and longer than a shortest route."""
    route = None
    for cells, _ in plain_layouts(board, hand):
        if route not in (None, cells):
            return False
        route = list(cells)
    if route is None or any(next(plain_layouts(board, hand - part), None) for part in set(hand)):
        return False
    return len(route) > min(
        len(cells) for cells, _ in plain_layouts(board, Hand(four_way=len(route)))
    )


def seconds_by_rejection() -> tuple[float, int]:
    """The time spent, and the puzzles found, on random boards with 3 to 12 parts off the deck."""
    rng, cells, found, started = Random(1), cells_of(6, 6), 0, perf_counter()
    while (spent := perf_counter() - started) < sized(80, 6):
        start, end, *obstacles = rng.sample(cells, 6)
        board = Board(6, 6, start, end, frozenset(obstacles))
        found += keeps_the_promises(board, Hand.of(rng.sample(DECK, rng.randint(3, 12))))
    return spent, found


def generator() -> Row:
    count = sized(300, 60)
    started = perf_counter()
    puzzles = list(generate(6, count=count, unique=True, spare=0, difficulty="hard", seed=1))
    ours = (perf_counter() - started) / count
    assert all(keeps_the_promises(puzzle.board, puzzle.hand) for puzzle in puzzles)
    spent, found = seconds_by_rejection()
    what = "A unique, no-spare, hard 6x6, against roll, solve and reject"
    if found < FEWEST_FOUND:
        return Row(what, duration(ours), f"{found} found in {spent:.0f} s: too few for a ratio")
    return speedup(f"{what} (a mean of only {found})", ours, spent / found, 20)


def rows() -> Iterator[Row]:
    yield odds(Hand.parse("2S 2C X"))
    yield odds(Hand.parse("3S 3C T D"))
    yield generator()
    count = sized(20, 5)
    for side in (12, 30):
        total = seconds(lambda n=side: list(generate(n, count=count, unique=True, seed=1)))
        yield Row(f"A unique {side}x{side}, a mean of {count}", duration(total / count))
