"""`simulate`, `compare` and `balance`: the same three commands for both games."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from inspect import getdoc
from operator import methodcaller
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

import typer

from wiresolve import Interrupted
from wiresolve.common import outputs
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.lab import DEFAULT_BUDGET, DEFAULT_GAMES, MOST_TO_CONFIRM
from wiresolve.lab.bots import load_bots
from wiresolve.rules.catalogue import suggesting_from
from wiresolve_cli import flags
from wiresolve_cli.flags import option, output_file
from wiresolve_cli.output import complain, progress, report, say
from wiresolve_cli.status import Status

Options = dict[str, Any]  # keyword arguments for the library
Conduct = Callable[..., None]  # `_conduct`, with what the flags of all three commands ask for
Games = Annotated[int, option("N", "How many games to play.")]

_VARIANT = (
    "A change, several joined by commas, a range to sweep as NAME=LOW:HIGH[:STEP], or a rules "
    "file. Repeat for each variant."
)
_FIGURE = "Show only this figure; * is any text. May be repeated."
_VARY = (
    "An option that may change: a range of whole numbers, or just the name of a switch or of "
    "hearts. Repeat for each."
)
_WANT = "A band for a figure, named as compare names it; * is any text. Repeat for each."
_CONFIRM = "Fresh games to confirm the winner. By default, what the bands need."


def commands(
    game: ModuleType, bots_help: str, own_flags: Callable[..., Options], **examples: list[str]
) -> typer.Typer:
    """The commands that call a game's functions of the same names, each with its examples."""
    app, game_name = flags.new_app(), game.__name__.rpartition(".")[2]

    def command(function: Callable[..., None]) -> None:
        name = function.__name__
        lines = "".join(f"\n  wiresolve {game_name} {name} {example}" for example in examples[name])
        app.command(help=f"{getdoc(function)}\n\n\b\nExample:{lines}")(function)

    def shared(
        own: Annotated[Options, own_flags],
        bots: Annotated[list[str] | None, option("NAME", bots_help, "--bot")] = None,
        workers: flags.Workers = 1,
        scheduler: flags.Scheduler = None,
        csv: Annotated[Path | None, output_file("Write a row for each game.")] = None,
        plot: Annotated[Path | None, output_file("Draw charts: PNG, SVG or PDF.")] = None,
        seed: flags.Seed = None,
        rules_file: flags.RulesFile = None,
        settings: flags.Settings = None,
        time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
        as_json: flags.Json = False,
    ) -> Conduct:
        with suggesting_from(game_name):
            rules = flags.rules_in_force(rules_file, settings)
        where = {"workers": workers, "scheduler": scheduler, "csv": csv, "time_limit": time_limit}
        options = {"rules": rules, "bots": load_bots(bots or ()), "seed": seed, **where, **own}
        return partial(_conduct, options, plot, as_json)

    @command
    def simulate(*, games: Games = DEFAULT_GAMES, conduct: Annotated[Conduct, shared]) -> None:
        """Measure the game over many plays between bots."""
        conduct(partial(game.simulate, games=games), games)

    @command
    def compare(
        *,
        variants: Annotated[list[str], option("NAME=VALUE", _VARIANT, "--variant")],
        figures: Annotated[list[str] | None, option("NAME", _FIGURE, "--figure")] = None,
        tables: Annotated[
            bool, flags.switch("--tables", "Also show every figure, before and after.")
        ] = False,
        games: Games = DEFAULT_GAMES,
        conduct: Annotated[Conduct, shared],
    ) -> None:
        """Compare the rules in force with variants, on the same seeds."""
        run = partial(game.compare, variants, figures=figures or (), games=games)
        conduct(run, games, text=methodcaller("tables") if tables or figures else str)

    @command
    def balance(
        *,
        vary: Annotated[list[str], option("NAME[=LOW:HIGH]", _VARY)],
        want: Annotated[list[str], option("FIGURE=LOW:HIGH", _WANT)],
        write: Annotated[Path | None, output_file("The rules found.", metavar="FILE.toml")] = None,
        budget: Annotated[int, option("N", "The most games to search with.")] = DEFAULT_BUDGET,
        games: Annotated[int | None, option("N", _CONFIRM)] = None,
        conduct: Annotated[Conduct, shared],
    ) -> None:
        """Search for the smallest change of rules that puts figures in bands.

        The winner is confirmed on fresh seeds. If a wish is not met, the status is 3.
        """
        run = partial(game.balance, vary, want, budget=budget, games=games)
        most = budget + (games or MOST_TO_CONFIRM)  # it usually ends far sooner
        conduct(run, most, write=write, label="Searching, at most")

    return app


def _conduct(
    options: Options,
    plot: Path | None,
    as_json: bool,
    run: Callable[..., Any],
    games: int,
    write: Path | None = None,
    label: str = "Playing",
    text: Callable[[Any], str] = str,
) -> None:
    """Run one of the three, then print its result and write its files, even if it is cut short."""
    from wiresolve.lab.report import check_chart_file  # the games' other commands need no lab
    from wiresolve.lab.workers import WorkersLostError

    if plot:
        check_chart_file(plot)
    status = Status.ANSWER
    try:
        # What a user's bot prints must not get into the JSON.
        with progress(label, games) as advance, redirect_stdout(sys.stderr):
            result = run(**options, progress=advance)
    except Interrupted as stop:
        result, status = stop.result, Status.INTERRUPTED
    except WorkersLostError as error:
        if error.result is None:
            raise
        complain(f"stopped: {error}")
        result, status = error.result, Status.LIMIT
    report(result, lambda result: say(text(result)), as_json)
    outputs.write(write, lambda path: result.write(path))
    outputs.write(plot, result.plot)
    fell_short = result.timed_out or not getattr(result, "met", True)
    raise typer.Exit(status or (Status.LIMIT if fell_short else Status.ANSWER))
