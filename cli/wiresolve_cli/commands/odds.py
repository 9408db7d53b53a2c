"""`wiresolve odds`."""

from collections.abc import Sequence
from typing import Annotated

import typer

import wiresolve
from wiresolve import DrawOdds, HandOdds, InputError, SizeOdds
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import percent
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.output import say, say_json
from wiresolve_cli.status import Status

app = flags.new_app()


@app.command()
def odds(
    board: puzzle_input.OptionalBoard = None,
    hand: Annotated[
        list[str] | None,
        typer.Option(metavar="HAND", help="Its odds on a board not yet rolled. Repeats add up."),
    ] = None,
    size: Annotated[int | None, typer.Option(metavar="N", help="Only this size, 3 to 6.")] = None,
    obstacles: Annotated[
        int | None, typer.Option(metavar="K", help="How many obstacles are rolled for.")
    ] = None,
    draw: Annotated[
        int | None,
        typer.Option(metavar="K", help="The odds that K parts off the deck solve the BOARD."),
    ] = None,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Exact odds: of a hand before the board is rolled, or of a board before the draw.

    \b
    Examples:
      wiresolve odds --hand "2S 2C X"
      wiresolve odds "S../.#./..E" --draw 5
    """
    rules = flags.rules_in_force(rules_file, settings)
    results: Sequence[HandOdds | DrawOdds]
    if board is None:
        if not hand or draw is not None:
            raise InputError("give either --hand, or a BOARD with or without --draw")
        parts = puzzle_input.read_hand(hand)
        found = wiresolve.hand_odds(
            parts, size=size, obstacles=obstacles, rules=rules, seed=seed, time_limit=time_limit
        )
        results, data, lines = [found], found.to_dict(), _hand_table(found)
    else:
        if hand or size is not None or obstacles is not None:
            raise InputError(
                "a BOARD takes no --hand, --size or --obstacles; for a hand, use solve"
            )
        grid = puzzle_input.read_puzzle(board, marks).board
        if draw is None:
            rows = wiresolve.draw_table(grid, rules=rules, seed=seed, time_limit=time_limit)
            data = {"draws": [row.to_dict() for row in rows]}
        else:
            rows = (wiresolve.draw_odds(grid, draw, rules=rules, seed=seed, time_limit=time_limit),)
            data = rows[0].to_dict()
        results, lines = rows, _draw_table(rows)
    estimated = [result for result in results if result.estimate]
    if as_json:
        say_json(data)
    else:
        say(*lines)
        if estimated:
            say(f"The time ran out, so some figures are estimates (seed {estimated[0].seed}).")
    raise typer.Exit(Status.LIMIT if estimated else Status.ANSWER)


def _basis(chance: SizeOdds | HandOdds | DrawOdds) -> str:
    if figure := chance.estimate:
        return f"an estimate: 95% interval {figure.low:.1%} to {figure.high:.1%}"
    return str(chance.fraction)


def _hand_table(found: HandOdds) -> list[str]:
    rows: list[tuple[str, SizeOdds | HandOdds]]
    rows = [(f"{odds.size}x{odds.size}", odds) for odds in found.sizes]
    lines = ["Board     Chance  Points  Parts lost  Exactly"]
    for name, row in [*rows, ("Overall", found)] if len(rows) > 1 else rows:
        figures = f"{percent(row.probability):>8}{row.points:8.2f}{row.parts_lost:12.2f}"
        lines.append(f"{name:8}{figures}  {_basis(row)}")
    return lines


def _draw_table(rows: Sequence[DrawOdds]) -> list[str]:
    if len(rows) > 1 and all(row.fraction == 0 for row in rows):
        return ["No draw solves this board, not even the whole deck: the chance is 0."]
    return [
        "Draw   Chance  Exactly",
        *(f"{row.draw:4}{percent(row.probability):>9}  {_basis(row)}" for row in rows),
    ]
