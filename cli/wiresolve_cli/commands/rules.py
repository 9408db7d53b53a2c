"""`wiresolve rules`."""

from wiresolve_cli import flags
from wiresolve_cli.output import say, say_json

app = flags.new_app()


@app.command()
def rules(
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Print the rules in force, as a file to edit.

    \b
    Example:
      wiresolve rules --set points.6=10 --set finish_round=true > house.toml
    """
    in_force = flags.rules_in_force(rules_file, settings)
    if as_json:
        say_json(in_force.to_dict())
    else:
        say(str(in_force).rstrip())
