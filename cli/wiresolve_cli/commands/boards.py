"""Small questions about boards: `count`, `needs`, `odds` and `roll`."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import Annotated

import typer

import wiresolve
from wiresolve import DrawOdds, HandOdds, InputError, SizeOdds
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, within
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import counted, percent
from wiresolve.grid.terminal import draw_board
from wiresolve_cli import flags, puzzle_input
from wiresolve_cli.flags import option, switch
from wiresolve_cli.output import plain_only, say, say_json, while_read
from wiresolve_cli.status import Status


def count(
    board: puzzle_input.BoardArgument,
    hand: puzzle_input.HandOption = None,
    limit: Annotated[int | None, option("N", "Count or list no further.")] = None,
    listed: Annotated[bool, switch("--list", "Print each route in turn.")] = False,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    *,
    rules: flags.RulesInForce,
) -> None:
    """Count the routes that a hand can cover, or list them.

    \b
    Example:
      wiresolve count "S.../..../..../...E" --hand "4S 4C X"
    """
    puzzle = puzzle_input.read_puzzle(board, marks)
    parts = puzzle_input.hand_of(puzzle, hand)
    if listed:
        routes = wiresolve.routes(puzzle.board, parts, rules=rules, time_limit=time_limit)
        _list(islice(routes, None if limit is None else within("the limit", limit, 1)), as_json)
        return
    found = wiresolve.count_routes(
        puzzle.board, parts, limit=limit, rules=rules, time_limit=time_limit
    )
    cut_short = "time" if found.timed_out else "memory" if found.out_of_memory else None
    many = counted(found.routes, "route")
    if as_json:
        say_json(found.to_dict())
    elif found.exact:
        say(f"Exactly {many}.")
    else:
        say(f"At least {many}: the {cut_short} ran out." if cut_short else f"More than {many}.")
    raise typer.Exit(Status.LIMIT if cut_short else Status.ANSWER)


def _list(routes: Iterable[str], as_json: bool) -> None:
    route = None
    for route in while_read(routes):
        say(json.dumps({"route": route}) if as_json else route)
    if route is None and not as_json:
        say("Exactly 0 routes.")


def needs(
    board: puzzle_input.BoardArgument,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    *,
    rules: flags.RulesInForce,
) -> None:
    """List every hand that solves a board with no part to spare.

    \b
    Example:
      wiresolve needs "S../.#./..E"
    """
    puzzle = puzzle_input.read_puzzle(board, marks)
    found = wiresolve.needs(puzzle.board, rules=rules, time_limit=time_limit)
    if as_json:
        say_json(found.to_dict())
    else:
        say(draw_board(puzzle.board, ascii_only=plain_only()), "")
        for size, hands in groupby(found.hands, key=len):
            say(f"{counted(size, 'part')}:", *(f"  {hand.in_words()}" for hand in hands))
        if not found.exact:
            say("The time ran out: each of these is right, but there may be more.")
        elif found.hands:
            say("That is all. A three-way or four-way can stand in for any straight or curve.")
        else:
            say("No hand solves this board: it is walled off.")
    if not found.exact or not found.hands:
        raise typer.Exit(Status.PROVED_NO if found.exact else Status.LIMIT)


def odds(
    board: puzzle_input.OptionalBoard = None,
    hand: Annotated[
        list[str] | None, option("HAND", "Its odds on a board not yet rolled. Repeats add up.")
    ] = None,
    size: Annotated[int | None, option("N", "Only this size, 3 to 6.")] = None,
    obstacles: Annotated[int | None, option("K", "How many obstacles are rolled for.")] = None,
    draw: Annotated[
        int | None, option("K", "The odds that K parts off the deck solve the BOARD.")
    ] = None,
    seed: flags.Seed = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    marks: puzzle_input.Marks = None,
    as_json: flags.Json = False,
    *,
    rules: flags.RulesInForce,
) -> None:
    """Exact odds: of a hand before the board is rolled, or of a board before the draw.

    \b
    Examples:
      wiresolve odds --hand "2S 2C X"
      wiresolve odds "S../.#./..E" --draw 5
    """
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


def roll(
    size: Annotated[int | None, option("N", "3 to 6. By default a die picks it.")] = None,
    count: Annotated[int, option("N", "How many boards.")] = 1,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    *,
    rules: flags.RulesInForce,
) -> None:
    """Roll boards as the game's dice do.

    \b
    Example:
      wiresolve roll --size 5 --count 2 --seed 1
    """
    seed = choose_seed(seed)
    for rolled in while_read(wiresolve.roll(size=size, count=count, rules=rules, seed=seed)):
        if as_json:
            say_json(rolled.to_dict())
        else:
            say(f"'{rolled.board}' is worth {counted(rolled.points, 'point')}")
            say(draw_board(rolled.board, ascii_only=plain_only()), "")
    if not as_json:
        say(f"Seed {seed}")
