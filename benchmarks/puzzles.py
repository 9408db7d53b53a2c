"""The seeded puzzles that the benchmarks run on."""

from bisect import bisect_left
from collections.abc import Callable
from random import Random

from wiresolve import Board, Hand, Part, Rules, can_solve, roll

OBSTACLE_SHARE = 0.15
DECK = [Part(name) for name, copies in Rules().electrician.part_deck.items() for _ in range(copies)]


def dice_puzzles(count: int, seed: int = 1) -> list[tuple[Board, Hand]]:
    """Boards as the dice give them, with hands of 2 to 10 parts off the deck."""
    rng = Random(seed)
    return [
        (rolled.board, Hand.of(rng.sample(DECK, rng.randint(2, 10))))
        for rolled in roll(count=count, seed=seed)
    ]


def tight_puzzles(side: int, count: int) -> list[tuple[Board, Hand]]:
    """Corner to corner past 15% obstacles. Hands just suffice and just fail, by turns.

    The hands take three mixes by turns: the deck's, nearly all curves, and curves with doubles.
    """
    rng = Random(side)
    mixes = [(32, 24, 12, 6, 6), (1, 15, 0, 0, 0), (0, 7, 0, 0, 3)]
    puzzles: list[tuple[Board, Hand]] = []
    while len(puzzles) < count:
        board = _corner_to_corner(side, OBSTACLE_SHARE, rng)
        parts = rng.choices(list(Part), mixes[len(puzzles) // 2 % 3], k=4 * side)
        if not can_solve(board, Hand.of(parts)):
            continue
        enough = bisect_left(range(len(parts)), True, key=_solves_with_first(board, parts))
        puzzles += [(board, Hand.of(parts[:enough])), (board, Hand.of(parts[: enough - 1]))]
    return puzzles[:count]


def open_puzzles(side: int, share: float, count: int) -> list[tuple[Board, Hand]]:
    """Corner to corner past few obstacles, with hands that span up to a fifth more than they must.

    The hands are curves, wild parts and doubles in random shares, and every other has straights.
    """
    rng, puzzles = Random(f"{side} {share}"), []
    for number in range(count):
        straights, curves = number % 2 * rng.random(), 0.1 + rng.random()
        wilds, doubles = 0.3 * rng.random(), 0.2 + rng.random()
        scale = rng.uniform(1, 1.2) * (2 * side - 1) / (straights + curves + wilds + 2 * doubles)
        hand = Hand(*(round(scale * part) for part in (straights, curves, 0, wilds, doubles)))
        puzzles.append((_corner_to_corner(side, share, rng), hand))
    return puzzles


def network_puzzles(side: int, ends: tuple[int, ...], count: int) -> list[tuple[Board, Hand]]:
    """End points anywhere, up to 15% obstacles, and 2 to 4 parts off the deck for each row."""
    rng, puzzles = Random(f"networks {side} {ends}"), []
    for number in range(count):
        cells = [(x, y) for x in range(1, side + 1) for y in range(1, side + 1)]
        rng.shuffle(cells)
        start, end, *more = (cells.pop() for _ in range(1 + ends[number % len(ends)]))
        obstacles = frozenset(cells[: round(rng.uniform(0, OBSTACLE_SHARE) * side * side)])
        hand = Hand.of(rng.choices(DECK, k=rng.randint(2 * side, 4 * side)))
        puzzles.append((Board(side, side, start, end, obstacles, tuple(more)), hand))
    return puzzles


def _corner_to_corner(side: int, share: float, rng: Random) -> Board:
    inside = [(x, y) for x in range(1, side + 1) for y in range(1, side + 1)][1:-1]
    obstacles = frozenset(rng.sample(inside, round(share * side * side)))
    return Board(side, side, (1, 1), (side, side), obstacles)


def _solves_with_first(board: Board, parts: list[Part]) -> Callable[[int], bool]:
    return lambda count: can_solve(board, Hand.of(parts[:count]))
