"""The expert's odds: counts over fixed samples, so their cost is bounded and they never vary."""

from functools import lru_cache
from random import Random

from wiresolve.electrician.view import Stakes
from wiresolve.grid.board import Board
from wiresolve.grid.dice import fair_die, roll_board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.quick import NO_PARTS, count_solved
from wiresolve.solver.solve import can_solve

BOARDS = 64  # in each sample of rolled boards
HANDS = 16  # in each sample of unseen hands
MOST_ROLLS = 60  # more obstacle rolls are judged as this many
MOST_UNSEEN = 16  # and a larger unseen hand as one of this size


@lru_cache(maxsize=1 << 16)
def _chance_alone(hand: Hand, side: int, obstacle_rolls: int, rules: Rules) -> float:
    """The chance that the hand solves a board that is yet to be rolled."""
    boards = _rolled_boards(side, min(obstacle_rolls, MOST_ROLLS))
    return count_solved(boards, hand, (NO_PARTS,), rules.electrician) / BOARDS


@lru_cache(maxsize=1 << 14)
def outlook(hand: Hand, puzzles: tuple[Stakes, ...], rules: Rules) -> list[tuple[float, float]]:
    """For each puzzle, the chance that the hand solves it, and the parts that it usually takes."""
    wilds = hand.three_way + hand.four_way  # the two kinds solve the same boards
    hand = Hand(hand.straight, hand.curve, wilds, 0, hand.double_straight)
    return [
        (_chance_alone(hand, side, rolls, rules), _usual_parts_needed(side, rules))
        for _, side, rolls, _, _ in puzzles
    ]


def chance_with(board: Board, hand: Hand, unseen: int, rules: Rules) -> float:
    """The chance that the hand solves the board, once so many unseen parts are added."""
    if (solved := can_solve(board, hand, rules=rules, time_limit=None)) or not unseen:
        return solved  # more parts never hurt
    others = _dealt_hands(min(unseen, MOST_UNSEEN), rules)
    return count_solved((board,), hand, others, rules.electrician) / HANDS


def parts_needed(board: Board, rules: Rules) -> int:
    """About how many parts a chain takes, if it need not go round anything."""
    (x, y), (end_x, end_y) = board.start, board.end
    cells = abs(x - end_x) + abs(y - end_y) + 1
    return cells - 2 if rules.electrician.bare_end_points else cells


@lru_cache(maxsize=64)
def _usual_parts_needed(side: int, rules: Rules) -> float:
    return sum([parts_needed(board, rules) for board in _rolled_boards(side, 0)]) / BOARDS


@lru_cache(maxsize=256)
def _rolled_boards(side: int, obstacle_rolls: int) -> tuple[Board, ...]:
    die = fair_die(Random(side))
    return tuple([roll_board(die, side, obstacle_rolls) for _ in range(BOARDS)])


@lru_cache(maxsize=256)
def _dealt_hands(size: int, rules: Rules) -> tuple[Hand, ...]:
    deck = [part for part in PARTS for _ in range(rules.electrician.part_deck[part])]
    rng = Random(size)
    return tuple([Hand.of(rng.sample(deck, min(size, len(deck)))) for _ in range(HANDS)])
