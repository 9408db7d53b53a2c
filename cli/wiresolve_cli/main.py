"""The `wiresolve` command. Each subcommand is imported only when it is used, to start quickly."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wiresolve.common.errors import suggestion
from wiresolve.common.text import quoted
from wiresolve_cli.output import say
from wiresolve_cli.status import ending_cleanly

# What `--help` lists. The first word of each entry is a command.
JOBS = {
    "Can this hand solve this grid?": {
        "solve": "The best layout, or why there is none.",
        "check": "Judge your own route or layout.",
        "count": "Count or list the routes that a hand can cover.",
        "needs": "Every hand that solves a board.",
        "odds": "The exact odds of a hand, or of a draw.",
    },
    "Make fair puzzles": {
        "logic generate": "Pencil puzzles, with clues and one answer to reason out.",
        "logic": "Solve, hint, check, design and review such puzzles.",
        "generate": "Plain boards and hands, with no clues, for the table game.",
        "book": "A book of puzzles, to print or to play in a browser.",
    },
    "Find the best Parkour combo": {
        "parkour combo": "The best combo for a hand and its lanes.",
        "parkour": "Combo puzzles, advice, play, review and simulations.",
    },
    "Play and study the games": {
        "web": "The app, in a browser or on a phone.",
        "electrician": "Play, print, simulate and balance the table game.",
        "roll": "Roll boards as the game's dice do.",
        "replay": "Check and retell a saved game.",
        "rules": "Show or write the rules file.",
    },
}
COMMANDS = [name for job in JOBS.values() for name in job if " " not in name]
IN_BOARDS_MODULE = ("count", "needs", "odds", "roll")  # any other has a module of its own name


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return COMMANDS

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for job, commands in JOBS.items():
            formatter.write(f"\n{job}\n")
            for name, summary in commands.items():
                formatter.write(f"  {name:16}{summary}\n")

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command {quoted(cmd_name)}; {suggestion(cmd_name, COMMANDS)}")
        from wiresolve_cli.flags import new_app

        home = "boards" if cmd_name in IN_BOARDS_MODULE else cmd_name
        module = import_module(f"wiresolve_cli.commands.{home}")
        if (app := getattr(module, "app", None)) is None:  # only a group has its own
            app = new_app()
            app.command()(getattr(module, cmd_name))
        command = typer.main.get_command(app)
        command.name = cmd_name
        return command

    def make_context(self, *args: Any, **kwargs: Any) -> Any:
        with ending_cleanly():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: Any) -> Any:
        with ending_cleanly():
            return super().invoke(ctx)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from wiresolve.common.loading import kernels_are_compiled

        kernels = "compiled" if kernels_are_compiled() else "interpreted"
        say(f"wiresolve {version('wiresolve')} (kernels {kernels})")
        raise typer.Exit


app = typer.Typer(cls=_Commands, add_completion=False, no_args_is_help=True, rich_markup_mode=None)


@app.callback()
def wiresolve(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the kernels are compiled.",
        ),
    ] = False,
) -> None:
    """Proved answers and fair puzzles for two games: Earthquake Electrician and Parkour.

    \b
    Example:
      wiresolve solve "S../.#./..E" --hand "2 straights, 2 curves, 1 four-way"

    Exit status: 0 an answer, 1 a proved no, 2 bad input, 3 a limit ran out, 4 a fault.
    """
