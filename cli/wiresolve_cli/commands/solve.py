"""`wiresolve solve`."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Annotated, Any, Literal

import typer
from rich.text import Text

import wiresolve
from wiresolve import Answer, Grade, Hand, InputError, LimitError
from wiresolve.common.files import write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted, printable
from wiresolve.draw.terminal import draw_board, draw_hand
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.batch import run_batch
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
    engine: Annotated[
        Literal["auto", "cpsat"],
        typer.Option(help="auto is the compiled search, with CP-SAT for what it cannot prove."),
    ] = "auto",
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the answer.")] = None,
    batch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Solve JSON lines that each have a board and a hand."),
    ] = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Find the best layout, or why there is none and what would mend it.

    \b
    Examples:
      wiresolve solve 'S../.#./..E' --hand '2 straights, 2 curves, 1 four-way'
      wiresolve solve 'S../.#./..E' --hand 2S --helper Red=2C --helper Blue='C X'
    """
    rules, helpers = flags.rules_in_force(rules_file, settings), puzzle_input.read_helpers(helper)

    def answer_for(board: wiresolve.Board, hand: Hand) -> tuple[Answer, Grade | None]:
        started = monotonic()
        answer = wiresolve.solve(
            board, hand, helpers=helpers, engine=engine, rules=rules, time_limit=time_limit
        )
        if answer.optimal and not answer.borrowed:
            with suppress(LimitError):
                left = max(0, time_limit - (monotonic() - started))
                return answer, wiresolve.grade(board, hand, rules=rules, time_limit=left)
        return answer, None

    if batch is not None:
        if board is not None or svg is not None:
            raise InputError("--batch takes neither a BOARD nor --svg")
        given = None if hand is None else puzzle_input.read_hand(hand)
        run_batch(
            batch,
            lambda record: _batch_line(*answer_for(*puzzle_input.read_record(record, given))),
            as_json=as_json,
        )
    if board is None:
        raise InputError("give a BOARD, such as 'S../.#./..E', or --batch FILE")
    puzzle = puzzle_input.read_puzzle(board)
    answer, grade = answer_for(puzzle.board, puzzle_input.hand_of(puzzle, hand))
    if svg is not None:
        write_text(svg, answer.to_svg(title=puzzle.title))
    if as_json:
        say_json(_as_json(answer, grade))
    else:
        _show(answer, grade, puzzle.title)
    raise typer.Exit(_status(answer))


def _status(answer: Answer) -> Status:
    if answer.status == "unsolvable":
        return Status.PROVED_NO
    return Status.ANSWER if answer.optimal else Status.LIMIT


def _as_json(answer: Answer, grade: Grade | None) -> dict[str, Any]:
    return answer.to_dict() | {"difficulty": grade.difficulty if grade else None}


def _batch_line(answer: Answer, grade: Grade | None) -> tuple[dict[str, Any], str, bool]:
    words = _verdict(answer) + (f" Route {answer.route}." if answer.route else "")
    return _as_json(answer, grade), words, _status(answer) != Status.LIMIT


def _verdict(answer: Answer) -> str:
    engine = ENGINES[answer.engine]
    if answer.status == "unknown":
        return f"Unknown: {answer.reason}."
    if answer.status == "unsolvable":
        return f"Unsolvable, proved by {engine}: {answer.reason}."
    solved = f"Solved with {counted(len(answer.placements), 'part')}"
    if answer.optimal:
        return f"{solved}, proved best by {engine}."
    return f"{solved}, but the time ran out before that was proved best."


def _show(answer: Answer, grade: Grade | None, title: str) -> None:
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
    if grade:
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
