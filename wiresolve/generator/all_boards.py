"""Every board and every hand of a small request, to prove that no more puzzles meet it."""

from itertools import combinations, product
from math import comb, prod
from random import Random

from wiresolve.generator.request import Request
from wiresolve.odds.draw_odds import full_deck
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.symmetry import cells_of, likeness

MOST_CELLS = 64
MOST_CASES = 200_000  # of boards, and of hands


def can_sweep(request: Request) -> bool:
    """Whether the request is small enough to try every hand on every board."""
    cells = request.width * request.height
    return (
        cells <= MOST_CELLS
        and comb(cells, 2) * comb(cells - 2, request.obstacles) <= MOST_CASES
        and (bool(request.hands) or prod(map(len, _counts(request))) <= MOST_CASES)
    )


def unlike_boards(request: Request, rng: Random) -> list[Board]:
    """Every board, less turned and mirrored copies, in a random order."""
    width, height = request.width, request.height
    cells = cells_of(width, height)
    empty = (Board(width, height, *ends) for ends in combinations(cells, 2))
    boards = {}
    for base in {likeness(board): board for board in empty}.values():
        others = [cell for cell in cells if cell not in (base.start, base.end)]
        for obstacles in combinations(others, request.obstacles):
            board = Board(width, height, base.start, base.end, frozenset(obstacles))
            boards[likeness(board)] = board
    return rng.sample(list(boards.values()), len(boards))


def possible_hands(request: Request, rng: Random) -> list[tuple[Hand, ...]]:
    """The hands that were given, or else every deal that could meet the request, smallest first."""
    if request.hands:
        return [request.hands]
    hands: list[tuple[Hand, ...]] = []
    for straights, curves, wilds, doubles in product(*_counts(request)):
        if request.min_parts <= straights + curves + wilds + doubles <= _largest_hand(request):
            threes = min(wilds, request.options.part_deck.three_way)  # a four-way is worth the same
            hands.append((Hand(straights, curves, threes, wilds - threes, doubles),))
    rng.shuffle(hands)
    return sorted(hands, key=lambda dealt: len(dealt[0]))


def _largest_hand(request: Request) -> int:
    return request.most_parts + (request.spare or 0)


def _counts(request: Request) -> list[range]:
    deck = full_deck(request.options)
    kinds = deck.straight, deck.curve, deck.three_way + deck.four_way, deck.double_straight
    return [range(min(count, _largest_hand(request)) + 1) for count in kinds]
