"""`wiresolve rules`."""

from pathlib import Path
from typing import Annotated

from wiresolve.common.text import printable
from wiresolve_cli import flags
from wiresolve_cli.output import save_text, say, say_json


def rules(
    *,
    write: Annotated[Path | None, flags.output_file("Write them.", metavar="FILE.toml")] = None,
    as_json: flags.Json = False,
    in_force: flags.RulesInForce,
) -> None:
    """Print the rules in force, or write them as a file to edit.

    \b
    Example:
      wiresolve rules --set points.6=10 --set finish_round=true --write house.toml
    """
    written = save_text(write, lambda: str(in_force))
    if as_json:
        say_json(in_force.to_dict())
    elif written:
        say(printable(f"Wrote the rules to {write}"))
    else:
        say(str(in_force).rstrip())
