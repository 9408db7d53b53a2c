"""Solve, generate, play and balance Earthquake Electrician and Parkour.

The puzzle is here, the table game in `wiresolve.electrician` and the card game in
`wiresolve.parkour`. The `__all__` of these three is the whole public surface.
"""

from wiresolve import kernels as kernels  # first: it decides how the kernels are loaded
from wiresolve.draw.booklet import write_booklet
from wiresolve.errors import (
    BotError,
    IllegalMoveError,
    ImpossibleError,
    InputError,
    Interrupted,
    LimitError,
    WiresolveError,
)
from wiresolve.fairness.draws import DrawOdds, draw_odds, draw_table
from wiresolve.fairness.generating import FairPuzzle, generate
from wiresolve.fairness.grading import Grade, grade
from wiresolve.fairness.odds import HandOdds, SizeOdds, hand_odds
from wiresolve.figure import Figure
from wiresolve.lab.comparing import Comparison, Difference, Variant
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.dice import Roll, roll
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.layout import Placement
from wiresolve.puzzle.parts import Part
from wiresolve.puzzle.puzzle import Puzzle
from wiresolve.rules import Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.checking import Verdict, check
from wiresolve.solver.counting import RouteCount, count_routes
from wiresolve.solver.needs import Needs, needs
from wiresolve.solver.solving import can_solve, solve

__all__ = [
    "Answer",
    "Board",
    "BotError",
    "Comparison",
    "Difference",
    "DrawOdds",
    "FairPuzzle",
    "Figure",
    "Grade",
    "Hand",
    "HandOdds",
    "IllegalMoveError",
    "ImpossibleError",
    "InputError",
    "Interrupted",
    "LimitError",
    "Needs",
    "Part",
    "Placement",
    "Puzzle",
    "Roll",
    "RouteCount",
    "Rules",
    "SizeOdds",
    "Variant",
    "Verdict",
    "WiresolveError",
    "can_solve",
    "check",
    "count_routes",
    "draw_odds",
    "draw_table",
    "generate",
    "grade",
    "hand_odds",
    "needs",
    "roll",
    "solve",
    "write_booklet",
]
