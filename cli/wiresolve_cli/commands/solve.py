"""`wiresolve solve`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from rich.text import Text

import wiresolve
from wiresolve import Answer, Grade, Hand, InputError
from wiresolve.common import outputs
from wiresolve.common.files import write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted, printable
from wiresolve.grid.puzzle import read_record
from wiresolve.grid.terminal import draw_board, draw_hand
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option
from wiresolve_cli.output import plain_only, say, say_json
from wiresolve_cli.status import Status

app = flags.new_app()

ENGINES = {"search": "the search", "cpsat": "CP-SAT"}
MOST_ADDITIONS = 8


@app.command()
def solve(
    board: puzzle_input.OptionalBoard = None,
    hand: puzzle_input.HandOption = None,
    helper: puzzle_input.Helpers = None,
    begun: Annotated[
        str, option("STEPS", "Finish a route that begins so, such as EES.", "--from")
    ] = "",
    engine: Annotated[
        Literal["auto", "cpsat"],
        typer.Option(help="auto is the compiled search, with CP-SAT for what it cannot prove."),
    ] = "auto",
    svg: Annotated[Path | None, flags.output_file("Draw the answer.")] = None,
    batch: Annotated[str | None, option("FILE", "Solve JSON lines of a board and a hand.")] = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    *,
    rules: flags.RulesInForce,
) -> None:
    """Find the best layout, or why there is none and what would mend it.

    \b
    Examples:
      wiresolve solve "S../.#./..E" --hand "2 straights, 2 curves, 1 four-way"
      wiresolve solve "S../.#./..E" --hand "2S 2C X" --from SS
      wiresolve solve "S../.#./..E" --hand 2S --helper Red=2C --helper Blue="C X"
    """
    helpers, is_begun = puzzle_input.read_helpers(helper), bool(begun.strip())
    ask = partial(wiresolve.solve, helpers=helpers, begun=begun, engine=engine)
    answer_for = partial(ask, rules=rules, time_limit=time_limit)
    if batch is not None:
        if board is not None or svg is not None:
            raise InputError("--batch takes neither a BOARD nor --svg")
        given = puzzle_input.read_hand(hand) if hand else None

        def batch_line(record: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
            answer = answer_for(*read_record(record, given, marks))
            finished = answer.optimal or answer.status == "unsolvable"
            if as_json:
                return _as_json(answer), "", finished
            route = f" Route {answer.route}." if answer.route else ""
            return {}, _verdict(answer, begun=is_begun) + route, finished

        run_batch(batch, batch_line, as_json=as_json)
    if board is None:
        raise InputError('give a BOARD, such as "S../.#./..E", or --batch FILE')
    puzzle = puzzle_input.read_puzzle(board, marks)
    answer = answer_for(puzzle.board, puzzle_input.hand_of(puzzle, hand))
    outputs.write(svg, lambda path: write_text(path, answer.to_svg(title=puzzle.title)))
    if as_json:
        say_json(_as_json(answer))
    else:
        _show(answer, puzzle.title, begun=is_begun)
    otherwise = Status.PROVED_NO if answer.status == "unsolvable" else Status.LIMIT
    raise typer.Exit(Status.ANSWER if answer.optimal else otherwise)


def _as_json(answer: Answer) -> dict[str, Any]:
    data, grade = answer.to_dict(), answer.grade
    data["difficulty"] = grade.difficulty if grade else None
    return data


def _verdict(answer: Answer, *, begun: bool) -> str:
    engine = ENGINES[answer.engine]
    if answer.status == "unknown":
        return f"Unknown: {answer.reason}."
    if answer.status == "unsolvable":
        return f"{'A dead end' if begun else 'Unsolvable'}, proved by {engine}: {answer.reason}."
    solved = f"Solved with {counted(len(answer.placements), 'part')}"
    if answer.optimal:
        return f"{solved}, proved {'the best that begins so,' if begun else 'best'} by {engine}."
    return f"{solved}, but the time ran out before that was proved best."


def _show(answer: Answer, title: str, *, begun: bool) -> None:
    picture = partial(draw_hand, ascii_only=plain_only())
    if title:
        say(Text(printable(title), "bold"), "")
    say(draw_board(answer.board, answer.placements, ascii_only=plain_only()), "")
    say(Text.assemble("Hand:  ", picture(answer.hand)))
    if answer.status == "solved":
        used = Hand.of(laid.part for laid in answer.placements)
        spare = sum(answer.borrowed.values(), answer.hand) - used
        say(Text.assemble("Spare: ", picture(spare)), f"Route: {answer.route}")
    for name, parts in answer.borrowed.items():
        say(Text.assemble(f"{printable(name)} gives ", picture(parts)))
    if grade := answer.grade:
        say(f"Grade: {grade.difficulty} ({_why(grade)})")
    say(Text(printable(_verdict(answer, begun=begun)), "bold"))
    if answer.status == "unsolvable":
        say(_mend(answer.missing))


def _why(grade: Grade) -> str:
    if grade.detour_forced:
        routes = "no shortest route fits"
    elif grade.plain_routes_fail:
        routes = "only a winding shortest route fits"
    else:
        routes = "the plainest route fits"
    return f"{routes}, with {counted(grade.spare, 'part') if grade.spare else 'nothing'} to spare"


def _mend(missing: tuple[Hand, ...] | None) -> str:
    if missing is None:
        return "What to add was not worked out, as that would take long."
    if not missing:
        return "No further parts would help."
    if len(missing) == 1:
        return f"To mend it, add {missing[0].in_words()}."
    additions = [hand.in_words() for hand in missing[:MOST_ADDITIONS]]
    if len(missing) > MOST_ADDITIONS:
        additions.append(f"or one of {len(missing) - MOST_ADDITIONS} more that --json lists")
    return "\n  ".join(["To mend it, add any one of these:", *additions])
