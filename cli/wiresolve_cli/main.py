"""The `wiresolve` command. Each subcommand is imported only when it is used, to start quickly."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wiresolve.common.errors import suggestion
from wiresolve.common.text import quoted
from wiresolve_cli.output import say
from wiresolve_cli.status import ending_cleanly

COMMANDS = (
    "solve",
    "check",
    "needs",
    "count",
    "roll",
    "odds",
    "generate",
    "logic",
    "book",
    "web",
    "electrician",
    "parkour",
    "replay",
    "rules",
)


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command {quoted(cmd_name)}; {suggestion(cmd_name, COMMANDS)}")
        commands = import_module(f"wiresolve_cli.commands.{cmd_name}").app
        command = typer.main.get_command(commands)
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

        from wiresolve.common.compiled import kernels_are_compiled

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
    """Solve, generate, play and balance two games: Earthquake Electrician and Parkour.

    \b
    Example:
      wiresolve solve "S../.#./..E" --hand "2 straights, 2 curves, 1 four-way"

    Exit status: 0 an answer, 1 a proved no, 2 bad input, 3 a limit ran out, 4 a fault.
    """
