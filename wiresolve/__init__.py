"""Solve, generate, play and balance Earthquake Electrician and Parkour.

The plain puzzle is here, logic puzzles in `wiresolve.logic`, the table game in
`wiresolve.electrician`, the card game in `wiresolve.parkour`, and both games' environments in
`wiresolve.envs`. The `__all__` of these five is the whole public surface.
"""

from typing import TYPE_CHECKING

from wiresolve.common.errors import (
    BotError,
    IllegalMoveError,
    ImpossibleError,
    InputError,
    Interrupted,
    LimitError,
    WiresolveError,
)
from wiresolve.common.loading import loaded_late  # first: it decides how the kernels are loaded
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part, Placement, Shape
from wiresolve.grid.puzzle import Puzzle
from wiresolve.lab.intervals import Figure
from wiresolve.rules.rules_file import Rules

if TYPE_CHECKING:
    from wiresolve.grid.dice import Roll, roll
    from wiresolve.lab.balance import Balance
    from wiresolve.lab.compare import Comparison, Difference, Sweep, Variant
    from wiresolve.lab.wishes import Wish
    from wiresolve.publish.html_book import write_html_book
    from wiresolve.publish.jsonl_book import write_jsonl_book
    from wiresolve.publish.kit.kit import write_kit
    from wiresolve.publish.paper.book import write_booklet
    from wiresolve.publish.plan import BookPlan
    from wiresolve.publish.ramp import ramp
    from wiresolve.solver.answer import Answer
    from wiresolve.solver.check import Verdict, check
    from wiresolve.solver.count import RouteCount, count_routes, routes
    from wiresolve.solver.grade import Grade, grade
    from wiresolve.solver.model import Model
    from wiresolve.solver.needs import Needs, needs
    from wiresolve.solver.odds import DrawOdds, HandOdds, SizeOdds, draw_odds, draw_table, hand_odds
    from wiresolve.solver.plain_puzzles.generate import FairPuzzle, generate
    from wiresolve.solver.solve import can_solve, solve
else:  # so that a command loads only what it uses
    _HOMES = {
        **{name: name for name in ("electrician", "envs", "logic", "parkour")},
        "grid.dice": "Roll roll",
        "lab.balance": "Balance",
        "lab.compare": "Comparison Difference Sweep Variant",
        "lab.wishes": "Wish",
        "publish.html_book": "write_html_book",
        "publish.jsonl_book": "write_jsonl_book",
        "publish.kit.kit": "write_kit",
        "publish.paper.book": "write_booklet",
        "publish.plan": "BookPlan",
        "publish.ramp": "ramp",
        "solver.answer": "Answer",
        "solver.check": "Verdict check",
        "solver.count": "RouteCount count_routes routes",
        "solver.grade": "Grade grade",
        "solver.model": "Model",
        "solver.needs": "Needs needs",
        "solver.odds": "DrawOdds HandOdds SizeOdds draw_odds draw_table hand_odds",
        "solver.plain_puzzles.generate": "FairPuzzle generate",
        "solver.solve": "can_solve solve",
    }
    __getattr__, __dir__ = loaded_late(__name__, _HOMES)

__all__ = [
    "Answer",
    "Balance",
    "Board",
    "BookPlan",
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
    "Model",
    "Needs",
    "Part",
    "Placement",
    "Puzzle",
    "Roll",
    "RouteCount",
    "Rules",
    "Shape",
    "SizeOdds",
    "Sweep",
    "Variant",
    "Verdict",
    "WiresolveError",
    "Wish",
    "can_solve",
    "check",
    "count_routes",
    "draw_odds",
    "draw_table",
    "generate",
    "grade",
    "hand_odds",
    "needs",
    "ramp",
    "roll",
    "routes",
    "solve",
    "write_booklet",
    "write_html_book",
    "write_jsonl_book",
    "write_kit",
]
