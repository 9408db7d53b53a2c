"""The line under a generated puzzle."""

from wiresolve.common.text import counted
from wiresolve.generator.generate import MOST_ROUTES, FairPuzzle


def summary(puzzle: FairPuzzle) -> str:
    """Such as `Hard, 7 parts, 1 route`."""
    facts = [puzzle.difficulty.capitalize(), counted(puzzle.parts, "part")]
    if puzzle.routes is not None:
        facts.append(counted(puzzle.routes, "route") + " or more" * (puzzle.routes == MOST_ROUTES))
    if puzzle.odds is not None:
        facts.append(f"{float(puzzle.odds):.0%} of draws of {puzzle.draw} solve it")
    return ", ".join(facts)
