"""Logic puzzles, solutions and hints as a person reads them."""

from collections.abc import Collection, Iterable
from typing import Literal

from rich.text import Text

from wiresolve.common.text import printable
from wiresolve.grid.cells import Cell
from wiresolve.logic import GradedPuzzle, Hint, LogicPuzzle, Mark, Solution, Step
from wiresolve.logic.steps import worth_showing
from wiresolve.logic.techniques.wording import claim
from wiresolve.logic.terminal import draw_logic, draw_logic_hand
from wiresolve.logic.themes import CLASSIC, THEMES
from wiresolve_cli.output import plain_only, say

Stage = Literal["look", "why", "marks"]

RULES = (
    "Lead one wire from S to E, through every house H and along all laid wire, using up the hand.\n"
    "A meter such as (3) counts the route's cells in its row or column, S and E included."
)
KEY = "A cell is (column, row), and a link is the wire between two cells."
_ENGINES = {"techniques": "the techniques", "search": "search", "cpsat": "CP-SAT"}


def show_puzzle(puzzle: LogicPuzzle, heading: str = "", route: str | None = None) -> None:
    if title := heading or puzzle.title:
        say(Text(printable(title), "bold"), "")
    show_board(puzzle, route=route)
    show_hand(puzzle)


def show_made(made: GradedPuzzle, heading: str) -> None:
    is_themed = made.theme != CLASSIC.name
    show_puzzle(made.puzzle, f"{heading} ({made.level}{f', {made.theme}' * is_themed})")
    say(*[f"       {THEMES[made.theme].rule}"] * is_themed, f"ID:    {made.id}", "")


def show_hand(puzzle: LogicPuzzle) -> None:
    say(Text.assemble("Hand:  ", draw_logic_hand(puzzle, ascii_only=plain_only())))


def show_board(
    puzzle: LogicPuzzle,
    marks: Iterable[Mark] = (),
    *,
    route: str | None = None,
    step: Step | None = None,
    focus: Collection[Cell] = (),
) -> None:
    say(draw_logic(puzzle, marks, route=route, step=step, focus=focus, ascii_only=plain_only()), "")


def verdict(solution: Solution, *, reasoned: bool) -> str:
    """Unless the techniques were tried, nothing is known of whether one route is fair."""
    engine = _ENGINES[solution.engine]
    if solution.status == "unknown":
        return f"Unknown: {solution.reason}."
    if solution.status == "unsolvable":
        return f"No route, proved by {engine}: {solution.reason}."
    if solution.level:
        return f"Fair: one route, found by reasoning alone. The level is {solution.level}."
    if solution.unique is None:
        return f"There is a route, but whether it is the only one is unknown: {solution.reason}."
    if not solution.unique:
        return "Not fair: there is more than one route."
    if not reasoned:
        return f"One route, proved by {engine}."
    return f"Not fair: there is one route, proved by {engine}, but the techniques do not find it."


def show_solution(solution: Solution, *, reasoned: bool, steps: bool, pictures: bool) -> None:
    if steps or pictures:
        _show_steps(solution, pictures)
    show_puzzle(solution.puzzle, route=solution.route)
    if solution.route:
        say(f"Route: {solution.route}")
    if solution.conflict and 0 < len(solution.conflict.clues) < len(solution.puzzle.clues):
        say("", "With only the clues that conflict:", "")
        show_board(solution.conflict)
    if solution.other:
        say("")
        show_board(solution.puzzle, route=solution.other)
        say(f"Other: {solution.other}")
    say(Text(verdict(solution, reasoned=reasoned), "bold"))
    if reasoned and solution.unique is not None and not solution.level:
        say(Text("To see what would make it fair, use: wiresolve logic review", "dim"))


def _show_steps(solution: Solution, pictures: bool) -> None:
    earlier: list[Mark] = []
    for number, step in enumerate(solution.steps, 1):
        say(Text.assemble((f"{number:3}. {step.level:6} ", "dim"), step.says))
        if pictures and step.technique != "links-complete":
            say("")
            show_board(solution.puzzle, earlier, step=step, focus=_few(step.because))
        earlier += step.marks
    if solution.steps:
        say("")


def _few(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """Brackets round a whole route would hide it."""
    return cells if len(cells) <= 20 else ()


def show_hint(hint: Hint, stage: Stage) -> None:
    step = hint.step if hint.status == "step" and stage == "marks" else None
    show_board(hint.puzzle, hint.given, step=step, focus=_few(hint.because))
    show_hand(hint.puzzle)
    say(Text(hint.look, "bold"))
    if stage != "look" or not hint.marks:
        say(hint.says)
    if not hint.marks:  # then it has no stages
        return
    if stage == "marks":
        verb = "Rub out" if hint.status == "mistake" else "Mark"
        say(f"{verb}: {'; '.join(map(claim, worth_showing(hint.marks)))}.")
    else:
        say(Text(f"For more, add --show {'why' if stage == 'look' else 'marks'}.", "dim"))
    say(Text(KEY, "dim"))
