"""The themes: kinds of hand, lopsided enough to be the heart of a puzzle."""

from dataclasses import dataclass

from wiresolve.grid.parts import CURVE, DOUBLE_STRAIGHT, STRAIGHT, Part
from wiresolve.logic.puzzle import LogicPuzzle

MOST_STRAIGHTS = 4  # in a zigzag hand


@dataclass(frozen=True)
class Theme:
    name: str
    title: str
    endless: frozenset[Part]
    rule: str  # a line to show beside a puzzle
    lesson: str
    example: str  # the ID of a small puzzle


FEW_CURVES = Theme(
    "few-curves",
    "Few curves",
    frozenset({STRAIGHT}),
    "Use every curve in the hand, and as many straights as you like.",
    "Straights are free, so count the turns. A cell on the route that cannot run straight, such as "
    "a house in a corner, has already spent a curve. Before a loose end sets off, ask how many "
    "turns it would need to get home. When the curves are all spent, the rest runs straight.",
    "logic2-5x5-ns4c-5x2x1-xxxxx-xx-10H8E1S3",
)
ZIGZAG = Theme(
    "zigzag",
    "Zigzag",
    frozenset({CURVE}),
    "The wire turns in every cell, but for exactly as many straights as the hand has.",
    "Curves are free, so find the straights: a cell on the route that cannot turn has spent one. "
    "When they are all spent, the wire turns in every cell. Curves pair up along a line, so an odd "
    "meter shows a straight, S or E.",
    "logic2-5x5-1snc-1xxx4-xxxxx-xx-3E3B5B1S9",
)
DOUBLES = Theme(
    "doubles",
    "Doubles",
    frozenset({CURVE, DOUBLE_STRAIGHT}),
    "Straight cells come only in pairs: between turns, the wire has an even number of them.",
    "Every straight part is two cells long. So from a turn or a terminal, the next turn is 1, 3 or "
    "5 cells away, and never 2 or 4. Wire that has run straight for one cell must go on, and it "
    "never sets off where there is no room for that.",
    "logic2-5x5-ncnd-x4.1.4.1-xxxx0-xx-5S14E4",
)
CLASSIC = Theme(
    "classic",
    "Classic",
    frozenset(),
    "Use up the hand exactly.",
    "The hand has just the parts that the route takes, so it tells the route's length, and how "
    "often it turns. Keep count, above all near the end.",
    "logic1-5x5-5s7c-xxxx3-xx1.3.5-3E16S4",
)
THEMES = {theme.name: theme for theme in (FEW_CURVES, ZIGZAG, DOUBLES, CLASSIC)}
MIXED = "mixed"  # the four in turn


def most_curves(width: int, height: int) -> int:
    """In a few-curves hand."""
    return max(width, height) + 1


def theme_of(puzzle: LogicPuzzle) -> str:
    """The theme whose rule is true of the puzzle's hand, or else `classic`."""
    hand, board = puzzle.hand, puzzle.board
    if hand is None:
        return CLASSIC.name
    fits = {
        FEW_CURVES: len(hand) == hand.curve <= most_curves(board.width, board.height),
        ZIGZAG: len(hand) == hand.straight <= MOST_STRAIGHTS,
        DOUBLES: len(hand) == 0,
    }
    return next((it for it in fits if fits[it] and it.endless == puzzle.endless), CLASSIC).name
