"""Solve, generate, play and balance Earthquake Electrician and Parkour.

The plain puzzle is here, logic puzzles in `wiresolve.logic`, the table game in
`wiresolve.electrician`, the card game in `wiresolve.parkour`, and both games' environments in
`wiresolve.envs`. The `__all__` of these five is the whole public surface.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wiresolve.common import compiled as compiled  # first: it decides how the kernels are loaded
from wiresolve.common.errors import (
    BotError,
    IllegalMoveError,
    ImpossibleError,
    InputError,
    Interrupted,
    LimitError,
    WiresolveError,
)
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part, Placement
from wiresolve.grid.puzzle import Puzzle
from wiresolve.lab.intervals import Figure
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.check import Verdict, check
from wiresolve.solver.count import RouteCount, count_routes, routes
from wiresolve.solver.grade import Grade, grade
from wiresolve.solver.needs import Needs, needs
from wiresolve.solver.solve import can_solve, solve

# These are loaded on first use, which spares a plain `solve` a sixth of its time.
_LOADED_LATE = {
    "publish.paper.book": ("write_booklet",),
    "publish.plan": ("BookPlan",),
    "publish.ramp": ("ramp",),
    "publish.kit.kit": ("write_kit",),
    "lab.balance": ("Balance",),
    "lab.wishes": ("Wish",),
    "solver.odds": ("DrawOdds", "HandOdds", "SizeOdds", "draw_odds", "draw_table", "hand_odds"),
    "solver.plain_puzzles.generate": ("FairPuzzle", "generate"),
    "lab.compare": ("Comparison", "Difference", "Sweep", "Variant"),
    "grid.dice": ("Roll", "roll"),
    "publish.html_book": ("write_html_book",),
    "publish.jsonl_book": ("write_jsonl_book",),
}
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
    from wiresolve.solver.odds import DrawOdds, HandOdds, SizeOdds, draw_odds, draw_table, hand_odds
    from wiresolve.solver.plain_puzzles.generate import FairPuzzle, generate
else:

    def __getattr__(name: str) -> object:
        if name in ("electrician", "envs", "logic", "parkour"):
            return import_module(f"wiresolve.{name}")
        for module, names in _LOADED_LATE.items():
            if name in names:
                return getattr(import_module(f"wiresolve.{module}"), name)
        raise AttributeError(f"module 'wiresolve' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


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
    "Needs",
    "Part",
    "Placement",
    "Puzzle",
    "Roll",
    "RouteCount",
    "Rules",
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
