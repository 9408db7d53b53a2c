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
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.draw.charts import check_chart_file
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance
from wiresolve.lab.bot_files import load_bots
from wiresolve.lab.compare import Comparison
from wiresolve.lab.executors import WorkersLostError
from wiresolve.lab.run import DEFAULT_GAMES
from wiresolve.rules.catalogue import suggesting_from
from wiresolve_cli import flags
from wiresolve_cli import lab_flags as lab
from wiresolve_cli.output import complain, progress, say, say_json
from wiresolve_cli.status import Status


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
        players: int | None,
        bots: list[str] | None,
        rules_file: Path | None,
        settings: list[str] | None,
        **others: object,
    ) -> dict[str, object]:
        with suggesting_from(game.__name__.rpartition(".")[2]):
            rules = flags.rules_in_force(rules_file, settings)
        seats = {} if players is None else {"players": players}
        return {"rules": rules, "bots": load_bots(bots or ()), **seats, **others}

    @register
    def simulate(
        players: lab.Players = None,
        games: lab.Games = DEFAULT_GAMES,
        bots: Annotated[list[str] | None, bot_flag] = None,
        workers: lab.Workers = 1,
        scheduler: lab.Scheduler = None,
        csv: lab.Csv = None,
        plot: lab.Plot = None,
        seed: flags.Seed = None,
        as_json: flags.Json = False,
        rules_file: flags.RulesFile = None,
        settings: flags.Settings = None,
        time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    ) -> None:
        given = options(players, bots, rules_file, settings, seed=seed, time_limit=time_limit)
        run = partial(game.simulate, games=games, **given)
        _conduct(run, games, workers, scheduler, csv=csv, plot=plot, as_json=as_json)

    @register
    def compare(
        variants: lab.Variants,
        figures: lab.Figures = None,
        tables: lab.Tables = False,
        players: lab.Players = None,
        games: lab.Games = DEFAULT_GAMES,
        bots: Annotated[list[str] | None, bot_flag] = None,
        workers: lab.Workers = 1,
        scheduler: lab.Scheduler = None,
        csv: lab.Csv = None,
        plot: lab.Plot = None,
        seed: flags.Seed = None,
        as_json: flags.Json = False,
        rules_file: flags.RulesFile = None,
        settings: flags.Settings = None,
        time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    ) -> None:
        given = options(players, bots, rules_file, settings, seed=seed, time_limit=time_limit)
        run = partial(game.compare, variants, figures=figures or (), games=games, **given)
        text = Comparison.tables if tables or figures else str
        _conduct(run, games, workers, scheduler, csv=csv, plot=plot, text=text, as_json=as_json)

    @register
    def balance(
        vary: lab.Vary,
        want: lab.Want,
        write: lab.Write = None,
        budget: lab.Budget = DEFAULT_BUDGET,
        players: lab.Players = None,
        games: lab.GamesToConfirm = None,
        bots: Annotated[list[str] | None, bot_flag] = None,
        workers: lab.Workers = 1,
        scheduler: lab.Scheduler = None,
        csv: lab.Csv = None,
        plot: lab.Plot = None,
        seed: flags.Seed = None,
        as_json: flags.Json = False,
        rules_file: flags.RulesFile = None,
        settings: flags.Settings = None,
        time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    ) -> None:
        given = options(players, bots, rules_file, settings, seed=seed, time_limit=time_limit)
        _conduct(
            partial(game.balance, vary, want, budget=budget, games=games, **given),
            budget + (games or MOST_TO_CONFIRM),  # it usually ends far sooner
            workers,
            scheduler,
            csv=csv,
            plot=plot,
            write=write,
            label="Searching, at most",
            as_json=as_json,
        )

    return app


def _conduct(
    run: Callable[..., Any],
    games: int,
    workers: int,
    scheduler: str | None,
    *,
    csv: Path | None,
    plot: Path | None,
    write: Path | None = None,
    label: str = "Playing",
    text: Callable[[Any], str] = str,
    as_json: bool,
) -> None:
    """Run one of the three, then print its result and write its files, even if it is cut short."""
    if plot:
        check_chart_file(plot)
    if scheduler:
        import logging

        logging.disable(logging.ERROR)  # Dask logs tracebacks for failures that we put in words
    status = Status.ANSWER
    try:
        # What a user's bot prints must not get into the JSON.
        with progress(label, games) as advance, redirect_stdout(sys.stderr):
            result = run(workers=workers, scheduler=scheduler, csv=csv, progress=advance)
    except Interrupted as stop:
        result, status = stop.result, Status.INTERRUPTED
    except WorkersLostError as error:
        if error.result is None:
            raise
        complain(f"stopped: {error}")
        result, status = error.result, Status.LIMIT
    if as_json:
        say_json(result.to_dict())
    else:
        say(text(result))
    outputs.write(write, lambda path: result.write(path))
    outputs.write(plot, result.plot)
    fell_short = result.timed_out or (isinstance(result, Balance) and not result.met)
    raise typer.Exit(status or (Status.LIMIT if fell_short else Status.ANSWER))
