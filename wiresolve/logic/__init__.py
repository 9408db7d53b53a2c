"""Logic puzzles: houses, laid wire, meters, and a hand to use up, solved by reasoning alone."""

from typing import TYPE_CHECKING

from wiresolve.common.loading import loaded_late
from wiresolve.logic.checker import Verdict, check
from wiresolve.logic.clue_edits import Clue
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.design import design
from wiresolve.logic.generate import generate
from wiresolve.logic.hint import hint
from wiresolve.logic.mends import Mend
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.results import GradedPuzzle, Hint, Solution
from wiresolve.logic.review import Review, review
from wiresolve.logic.solve import solve
from wiresolve.logic.steps import LEVELS, Mark, Step
from wiresolve.logic.tasks import prompt, score

if TYPE_CHECKING:
    from wiresolve.logic.model import Model
else:  # it imports ortools
    __getattr__, __dir__ = loaded_late(__name__, {"model": "Model"})

__all__ = [
    "LEVELS",
    "Clue",
    "Clues",
    "GradedPuzzle",
    "Hint",
    "LaidWire",
    "LogicPuzzle",
    "Mark",
    "Mend",
    "Model",
    "Review",
    "Solution",
    "Step",
    "Verdict",
    "check",
    "design",
    "generate",
    "hint",
    "prompt",
    "review",
    "score",
    "solve",
]
