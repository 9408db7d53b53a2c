"""`wiresolve logic`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from wiresolve import ImpossibleError, InputError, LimitError, logic
from wiresolve.common.files import attempting, write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.seeds import choose_seed
from wiresolve.puzzle.grid import read_steps
from wiresolve_cli import book_output, flags
from wiresolve_cli.batch import run_batch
from wiresolve_cli.logic import arguments, screen
from wiresolve_cli.output import complain, progress, say, say_json, while_read
from wiresolve_cli.status import Status

app = flags.new_app()

Svg = Annotated[Path | None, typer.Option("--svg", metavar="FILE", help="Draw it.")]


@app.callback(no_args_is_help=True)
def main() -> None:
    """Logic puzzles: houses, laid wire, meters and a hand to use up, solved by reasoning alone.

    \b
    Example:
      wiresolve logic generate --size 8 --level hard
    """


@app.command()
def generate(
    size: Annotated[str, typer.Option(metavar="N|WxH", help="From 4 to 20 a side.")] = "8",
    level: Annotated[
        Literal["easy", "medium", "hard", "expert"],
        typer.Option(case_sensitive=False, help="That of the hardest technique needed."),
    ] = "medium",
    count: Annotated[int, typer.Option(metavar="N", help="How many puzzles.")] = 1,
    clues: Annotated[
        list[str] | None,
        typer.Option(metavar="KINDS", help="Which to use, of houses,laid,meters. By default all."),
    ] = None,
    obstacles: Annotated[bool, typer.Option(help="Whether there may be obstacles.")] = True,
    hand: Annotated[bool, typer.Option(help="Whether there is a hand to use up.")] = True,
    wild: Annotated[
        int, typer.Option(metavar="K", help="K three-ways and four-ways in each hand.")
    ] = 0,
    doubles: Annotated[int, typer.Option(metavar="K", help="K double straights in each hand.")] = 0,
    svg: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write a picture of each.")
    ] = None,
    pdf: book_output.Pdf = None,
    html: book_output.Html = None,
    title: book_output.Title = "",
    paper: book_output.Paper = "a4",
    font: book_output.Font = None,
    per_page: book_output.PerPage = None,
    order: book_output.Order = "difficulty",
    ids: book_output.Ids = True,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Make fair puzzles of one level, and books of them.

    \b
    Examples:
      wiresolve logic generate --size 8 --level hard --seed 1
      wiresolve logic generate --size 10x7 --count 12 --clues houses,meters --pdf set.pdf
    """
    seed = choose_seed(seed)
    puzzles = logic.generate(
        flags.read_size(size),
        level=level,
        count=count,
        clues=("houses", "laid", "meters") if clues is None else clues,
        obstacles=obstacles,
        hand=hand,
        wild=wild,
        doubles=doubles,
        seed=seed,
        time_limit=time_limit,
    )
    book = book_output.keeping(
        count,
        pdf=pdf,
        html=html,
        title=title,
        paper=paper,
        font=font,
        per_page=per_page,
        order=order,
        ids=ids,
        numbered=not as_json,
    )
    status = Status.ANSWER
    try:
        with book as keep, progress("Generating", count) as show_done:
            for number, made in enumerate(
                puzzles if pdf or html or svg else while_read(puzzles), 1
            ):
                keep(made)
                heading = f"{title or 'Puzzle'} {number}"
                if svg is not None:
                    name = f"puzzle-{number:0{len(str(count))}}.svg"
                    _write_into(svg, name, made.to_svg(title=heading))
                _print_made(made, heading, as_json)
                show_done(number)
    except (ImpossibleError, LimitError) as error:
        proved = isinstance(error, ImpossibleError)
        complain(f"{'impossible' if proved else 'gave up'}: {error}")
        status = Status.PROVED_NO if proved else Status.LIMIT
    if not as_json:
        say(*[screen.RULES] * (status == Status.ANSWER), f"Seed {seed}")
    raise typer.Exit(status)


def _write_into(folder: Path, name: str, text: str) -> None:
    with attempting("make the folder", folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / name, text)


def _print_made(made: logic.GradedPuzzle, heading: str, as_json: bool) -> None:
    if as_json:
        say_json(made.to_dict())
    else:
        screen.show_puzzle(made.puzzle, f"{heading} ({made.level})")
        say(f"ID:    {made.id}", "")


@app.command()
def solve(
    puzzle: arguments.OptionalPuzzle = None,
    engine: Annotated[
        Literal["auto", "cpsat"],
        typer.Option(help="auto is the techniques, with CP-SAT for what they leave."),
    ] = "auto",
    steps: Annotated[bool, typer.Option("--steps", help="Give the reasoning.")] = False,
    pictures: Annotated[bool, typer.Option("--pictures", help="Draw each step too.")] = False,
    svg: Svg = None,
    batch: Annotated[
        str | None, typer.Option(metavar="FILE", help="Solve JSON lines that are each a puzzle.")
    ] = None,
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
        routes = "".join(f" Route {route}." for route in (found.route, found.other) if route)
        return found.to_dict(steps=steps), screen.verdict(found) + routes, found.unique is not None

    if batch is not None:
        if puzzle is not None or svg is not None or pictures:
            raise InputError("--batch takes no PUZZLE, --svg or --pictures")
        run_batch(batch, answer_line, as_json=as_json)
    if puzzle is None:
        raise InputError("give a PUZZLE, as a file, an ID or JSON, or --batch FILE")
    solution = logic.solve(arguments.read_puzzle(puzzle), engine=engine, time_limit=time_limit)
    if svg is not None:
        write_text(svg, solution.to_svg())
    if as_json:
        say_json(solution.to_dict(steps=steps))
    else:
        screen.show_solution(solution, steps=steps, pictures=pictures)
    if solution.unique is None:
        raise typer.Exit(Status.LIMIT)
    raise typer.Exit(Status.ANSWER if solution else Status.PROVED_NO)


@app.command()
def hint(
    puzzle: arguments.Puzzle,
    begun: Annotated[
        str | None,
        typer.Option("--from", metavar="STEPS", help="Your wire from the start, such as EES."),
    ] = None,
    wire: Annotated[
        list[str] | None,
        typer.Option(metavar="X,Y[-X,Y]", help="A cell on the route, or links. May be repeated."),
    ] = None,
    empty: Annotated[
        list[str] | None,
        typer.Option(metavar="X,Y[-X,Y]", help="A cell or links ruled out. May be repeated."),
    ] = None,
    marks: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your marks as a JSON list; or - for standard input."),
    ] = None,
    show: Annotated[
        screen.Stage,
        typer.Option(case_sensitive=False, help="Only where to look, why too, or the marks too."),
    ] = "look",
    svg: Svg = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Point out a mistake in your marks, or the easiest next step. JSON has all three stages.

    \b
    Example:
      wiresolve logic hint logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --from N --empty 3,1 --show why
    """
    read = arguments.read_puzzle(puzzle)
    given = arguments.read_marks(read, begun, wire or [], empty or [], marks)
    found = logic.hint(read, given, time_limit=time_limit)
    if svg is not None:
        write_text(svg, found.to_svg(show=show))
    if as_json:
        say_json(found.to_dict())
    else:
        screen.show_hint(found, show)
    raise typer.Exit(Status.PROVED_NO if found.status == "unsolvable" else Status.ANSWER)


@app.command()
def check(
    puzzle: arguments.Puzzle,
    route: Annotated[str, typer.Option(metavar="STEPS", help="From the start, such as EESS.")],
    as_json: flags.Json = False,
) -> None:
    """Judge a route, and name every clue that it fails.

    \b
    Example:
      wiresolve logic check logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --route NESSSEEN
    """
    read = arguments.read_puzzle(puzzle)
    verdict = logic.check(read, route)
    if as_json:
        say_json(verdict.to_dict())
    elif verdict:
        screen.show_puzzle(read, route=read_steps(route))
        say("Valid: the route meets every clue.")
    else:
        say("Not valid:", *(f"  {problem}" for problem in verdict.problems))
    raise typer.Exit(Status.ANSWER if verdict else Status.PROVED_NO)


@app.command()
def show(
    puzzle: arguments.Puzzle,
    text: Annotated[bool, typer.Option("--text", help="Print it as a puzzle file.")] = False,
    svg: Svg = None,
    as_json: flags.Json = False,
) -> None:
    """Draw a puzzle without its answer, or turn one of its forms into another.

    \b
    Example:
      wiresolve logic show logic1-4x4-3s4c-2x2x-2.4xx-4S6E4 --text
    """
    read = arguments.read_puzzle(puzzle)
    if svg is not None:
        write_text(svg, read.to_svg())
    if as_json:
        say_json(read.to_dict() | {"id": read.id})
    elif text:
        say(str(read).rstrip("\n"))
    else:
        screen.show_puzzle(read)
        say(f"ID:    {read.id}", "", screen.RULES)
