"""`simulate`, `compare` and `balance`: the same three commands for both games."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from inspect import signature
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

import typer

from wiresolve import Interrupted
from wiresolve.common import outputs
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance
from wiresolve.lab.bots import load_bots
from wiresolve.lab.charts import check_chart_file
from wiresolve.lab.compare import Comparison
from wiresolve.lab.run import DEFAULT_GAMES
from wiresolve.lab.workers import WorkersLostError
from wiresolve.rules.catalogue import suggesting_from
from wiresolve_cli import flags
from wiresolve_cli import lab_flags as lab
from wiresolve_cli.output import complain, progress, say, say_json
from wiresolve_cli.status import Status

_PASSED_ON = ("workers", "scheduler", "csv", "seed", "time_limit")  # to the library, as they are


def commands(game: ModuleType, *, bots_help: str, **helps: str) -> typer.Typer:
    """The commands that call a game's functions of the same names, each with its help."""
    app, bot_flag = flags.new_app(), typer.Option("--bot", metavar="NAME", help=bots_help)

    def register(command: Callable[..., None]) -> None:
        """A game whose function takes no `players` has no such flag."""
        if "players" not in signature(game.simulate).parameters:
            kept = [one for one in signature(command).parameters.values() if one.name != "players"]
            command.__signature__ = signature(command).replace(parameters=kept)  # type: ignore[attr-defined]
        app.command(help=helps[command.__name__])(command)

    def options(
        players: int | None, bots: list[str] | None, shared: lab.Shared
    ) -> dict[str, object]:
        with suggesting_from(game.__name__.rpartition(".")[2]):
            rules = flags.rules_in_force(shared.rules_file, shared.settings)
        seats = {} if players is None else {"players": players}
        return {"rules": rules, "bots": load_bots(bots or ()), **seats}

    @register
    def simulate(
        players: lab.Players = None,
        games: lab.Games = DEFAULT_GAMES,
        bots: Annotated[list[str] | None, bot_flag] = None,
        *,
        shared: lab.Shared,
    ) -> None:
        given = options(players, bots, shared)
        run = partial(game.simulate, games=games, **given)
        _conduct(run, games, shared)

    @register
    def compare(
        variants: lab.Variants,
        figures: lab.Figures = None,
        tables: lab.Tables = False,
        players: lab.Players = None,
        games: lab.Games = DEFAULT_GAMES,
        bots: Annotated[list[str] | None, bot_flag] = None,
        *,
        shared: lab.Shared,
    ) -> None:
        given = options(players, bots, shared)
        run = partial(game.compare, variants, figures=figures or (), games=games, **given)
        text = Comparison.tables if tables or figures else str
        _conduct(run, games, shared, text=text)

    @register
    def balance(
        vary: lab.Vary,
        want: lab.Want,
        write: lab.Write = None,
        budget: lab.Budget = DEFAULT_BUDGET,
        players: lab.Players = None,
        games: lab.GamesToConfirm = None,
        bots: Annotated[list[str] | None, bot_flag] = None,
        *,
        shared: lab.Shared,
    ) -> None:
        given = options(players, bots, shared)
        _conduct(
            partial(game.balance, vary, want, budget=budget, games=games, **given),
            budget + (games or MOST_TO_CONFIRM),  # it usually ends far sooner
            shared,
            write=write,
            label="Searching, at most",
        )

    return app


def _conduct(
    run: Callable[..., Any],
    games: int,
    shared: lab.Shared,
    *,
    write: Path | None = None,
    label: str = "Playing",
    text: Callable[[Any], str] = str,
) -> None:
    """Run one of the three, then print its result and write its files, even if it is cut short."""
    if shared.plot:
        check_chart_file(shared.plot)
    if shared.scheduler:
        import logging

        logging.disable(logging.ERROR)  # Dask logs tracebacks for failures that we put in words
    status = Status.ANSWER
    try:
        # What a user's bot prints must not get into the JSON.
        with progress(label, games) as advance, redirect_stdout(sys.stderr):
            result = run(**{name: getattr(shared, name) for name in _PASSED_ON}, progress=advance)
    except Interrupted as stop:
        result, status = stop.result, Status.INTERRUPTED
    except WorkersLostError as error:
        if error.result is None:
            raise
        complain(f"stopped: {error}")
        result, status = error.result, Status.LIMIT
    if shared.as_json:
        say_json(result.to_dict())
    else:
        say(text(result))
    outputs.write(write, lambda path: result.write(path))
    outputs.write(shared.plot, result.plot)
    fell_short = result.timed_out or (isinstance(result, Balance) and not result.met)
    raise typer.Exit(status or (Status.LIMIT if fell_short else Status.ANSWER))
