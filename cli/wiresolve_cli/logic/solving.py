"""The commands for someone who has a puzzle to solve: `solve`, `hint`, `check` and `show`."""

from typing import Annotated, Any, Literal

import typer

from wiresolve import InputError, logic
from wiresolve.common.errors import located
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.grid.cells import read_steps
from wiresolve_cli import flags
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option, switch
from wiresolve_cli.logic import arguments, screen
from wiresolve_cli.output import report, save_text, say, say_json
from wiresolve_cli.status import Status


def solve(
    puzzle: arguments.OptionalPuzzle = None,
    engine: Annotated[
        Literal["auto", "cpsat"],
        typer.Option(help="auto is the techniques, with CP-SAT for what they leave."),
    ] = "auto",
    steps: Annotated[bool, switch("--steps", "Give the reasoning.")] = False,
    pictures: Annotated[bool, switch("--pictures", "Draw each step too.")] = False,
    svg: arguments.Svg = None,
    batch: Annotated[str | None, option("FILE", "Solve JSON lines that are each a puzzle.")] = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Find the route and the level; or a second route; or the clues that conflict.

    \b
    Example:
      wiresolve logic solve logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --steps
    """

    def answer_line(record: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
        found = logic.solve(
            logic.LogicPuzzle.from_dict(record), engine=engine, time_limit=time_limit
        )
        words = screen.verdict(found, reasoned=engine == "auto")
        routes = "".join(f" Route {route}." for route in (found.route, found.other) if route)
        return found.to_dict(steps=steps), words + routes, found.unique is not None

    if batch is not None:
        if puzzle is not None or svg is not None or pictures:
            raise InputError("--batch takes no PUZZLE, --svg or --pictures")
        run_batch(batch, answer_line, as_json=as_json)
    if puzzle is None:
        raise InputError("give a PUZZLE, as a file, an ID or JSON, or --batch FILE")
    solution = logic.solve(arguments.read_puzzle(puzzle), engine=engine, time_limit=time_limit)
    save_text(svg, solution.to_svg)
    if as_json:
        say_json(solution.to_dict(steps=steps))
    else:
        screen.show_solution(solution, reasoned=engine == "auto", steps=steps, pictures=pictures)
    if solution.unique is None:
        raise typer.Exit(Status.LIMIT)
    raise typer.Exit(Status.ANSWER if solution else Status.PROVED_NO)


def hint(
    puzzle: arguments.Puzzle,
    begun: Annotated[
        str | None, option("STEPS", "Your wire from the start, such as EES.", "--from")
    ] = None,
    wire: Annotated[
        list[str] | None, option("X,Y[-X,Y]", "A cell on the route, or links. May be repeated.")
    ] = None,
    empty: Annotated[
        list[str] | None, option("X,Y[-X,Y]", "A cell or links ruled out. May be repeated.")
    ] = None,
    marks: Annotated[str | None, option("FILE", "Your marks as a JSON list, or -.")] = None,
    show: Annotated[
        screen.Stage,
        typer.Option(case_sensitive=False, help="Only where to look, why too, or the marks too."),
    ] = "look",
    svg: arguments.Svg = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Point out a mistake in your marks, or the easiest next step. JSON has all three stages.

    \b
    Example:
      wiresolve logic hint logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --from N --empty "3,1" --show why
    """
    read, saved = arguments.read_position(puzzle)
    given = saved + arguments.read_marks(read, begun, wire or [], empty or [], marks)
    found = logic.hint(read, given, time_limit=time_limit)
    save_text(svg, lambda: found.to_svg(show=show))
    report(found, lambda _: screen.show_hint(found, show), as_json)
    raise typer.Exit(Status.PROVED_NO if found.status == "unsolvable" else Status.ANSWER)


def check(
    puzzle: arguments.OptionalPuzzle = None,
    route: Annotated[str | None, option("STEPS", "Steps such as EESS or RRDD, or cells.")] = None,
    batch: Annotated[str | None, option("FILE", 'JSON lines of a puzzle and a "route".')] = None,
    as_json: flags.Json = False,
) -> None:
    """Judge a route, and name every clue that it fails.

    \b
    Example:
      wiresolve logic check logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --route NESSSEEN
    """
    if batch is not None:
        if puzzle is not None or route is not None:
            raise InputError("--batch takes no PUZZLE or --route")
        run_batch(batch, _check_line, as_json=as_json, echo=True)
    if puzzle is None or route is None:
        raise InputError("give a PUZZLE and its --route, or --batch FILE")
    read = arguments.read_puzzle(puzzle)
    verdict = logic.check(read, route)
    if as_json:
        say_json(verdict.to_dict())
    elif verdict:
        screen.show_puzzle(read, route=read_steps(route, read.board.start))
        say("Valid: the route meets every clue.")
    else:
        say("Not valid:", *(f"  {problem}" for problem in verdict.problems))
    raise typer.Exit(Status.ANSWER if verdict else Status.PROVED_NO)


def _check_line(record: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
    puzzle = logic.LogicPuzzle.from_dict(record)
    key = "answer" if "answer" in record and "route" not in record else "route"  # as in a task
    with located(key):
        if record.get(key) is None:
            raise InputError("it is missing")
        verdict = logic.check(puzzle, record[key])
    words = "Valid." if verdict else f"Not valid: {'; '.join(verdict.problems)}."
    return verdict.to_dict() | {"route": record[key]}, words, True


def show(
    puzzle: arguments.Puzzle,
    text: Annotated[bool, switch("--text", "Print it as a puzzle file.")] = False,
    svg: arguments.Svg = None,
    as_json: flags.Json = False,
) -> None:
    """Draw a puzzle without its answer, or turn one of its forms into another.

    \b
    Example:
      wiresolve logic show logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --text
    """
    read = arguments.read_puzzle(puzzle)
    save_text(svg, read.to_svg)
    if as_json:
        say_json(read.to_dict() | {"id": read.id})
    elif text:
        say(str(read).rstrip("\n"))
    else:
        screen.show_puzzle(read)
        say(f"ID:    {read.id}", "", screen.RULES)
