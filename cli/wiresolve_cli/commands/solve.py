"""`wiresolve solve`."""

from functools import partial
from typing import Annotated, Any, Literal

import typer
from rich.text import Text

import wiresolve
from wiresolve import Answer, Grade, Hand
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted, printable
from wiresolve.grid.terminal import draw_board, draw_hand
from wiresolve_cli import flags
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option
from wiresolve_cli.output import plain_only, save_text, say, say_json
from wiresolve_cli.puzzle_input import Question
from wiresolve_cli.status import Status

ENGINES = {"search": "the search", "cpsat": "CP-SAT"}
MOST_ADDITIONS = 8


def solve(
    question: Question,
    begun: Annotated[
        str, option("STEPS", "Finish a route that begins so, such as EES.", "--from")
    ] = "",
    engine: Annotated[
        Literal["auto", "cpsat"],
        typer.Option(help="auto is the compiled search, with CP-SAT for what it cannot prove."),
    ] = "auto",
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Find the best layout, or why there is none and what would mend it.

    \b
    Examples:
      wiresolve solve "S../.#./..E" --hand "2 straights, 2 curves, 1 four-way"
      wiresolve solve "S../.#./..E" --hand "2S 2C X" --from SS
      wiresolve solve "S../.#./..E" --hand 2S --helper Red=2C --helper Blue="C X"
      wiresolve solve "S.E/.../..E" --hand "3S 2C T" --price curve=3
      wiresolve solve "S.../..../...E" --shape "hook=NS/NE" --hand "2S, 2 hooks"
    """
    answer_for = partial(wiresolve.solve, begun=begun, engine=engine, time_limit=time_limit)

    def batch_line(record: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
        answer = answer_for(**question.of_a_line(record), begun=begun or record.get("from") or "")
        finished = answer.optimal or answer.status == "unsolvable"
        if as_json:
            return _as_json(answer), "", finished
        return {}, _verdict(answer) + (f" Route {answer.route}." if answer.route else ""), finished

    if question.batch is not None:
        run_batch(question.batch, batch_line, as_json=as_json)
    asked, title = question.of_the_board()
    answer = answer_for(**asked)
    save_text(question.svg, lambda: answer.to_svg(title=title))
    if as_json:
        say_json(_as_json(answer))
    else:
        _show(answer, title)
    otherwise = Status.PROVED_NO if answer.status == "unsolvable" else Status.LIMIT
    raise typer.Exit(Status.ANSWER if answer.optimal else otherwise)


def _as_json(answer: Answer) -> dict[str, Any]:
    data, grade = answer.to_dict(), answer.grade
    data["difficulty"] = grade.difficulty if grade else None
    return data


def _verdict(answer: Answer) -> str:
    engine, begun = ENGINES[answer.engine], answer._terms.begun
    if answer.status == "unknown":
        return f"Unknown: {answer.reason}."
    if answer.status == "unsolvable":
        return f"{'A dead end' if begun else 'Unsolvable'}, proved by {engine}: {answer.reason}."
    solved = answer._summary
    if answer.optimal:
        return f"{solved}, proved {'the best that begins so,' if begun else 'best'} by {engine}."
    return f"{solved}, but a limit ran out before that was proved best."


def _show(answer: Answer, title: str) -> None:
    picture = partial(draw_hand, ascii_only=plain_only())
    if title:
        say(Text(printable(title), "bold"), "")
    say(draw_board(answer.board, answer.placements, ascii_only=plain_only()), "")
    say(Text.assemble("Hand:  ", picture(answer.hand)))
    if answer.status == "solved":
        used = Hand.of(laid.part for laid in answer.placements)
        spare = sum(answer.borrowed.values(), answer.hand) - used
        say(Text.assemble("Spare: ", picture(spare)))
    if answer.route:
        say(f"Route: {answer.route}")
    for name, parts in answer.borrowed.items():
        say(Text.assemble(f"{printable(name)} gives ", picture(parts)))
    if grade := answer.grade:
        say(f"Grade: {grade.difficulty} ({_why(grade)})")
    say(Text(printable(_verdict(answer)), "bold"))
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
