"""`wiresolve logic`."""

from wiresolve_cli import flags
from wiresolve_cli.logic.desk import design, review
from wiresolve_cli.logic.generate import generate
from wiresolve_cli.logic.solving import check, hint, show, solve

app = flags.new_app()


@app.callback(no_args_is_help=True)
def main() -> None:
    """Logic puzzles: houses, laid wire, meters and a hand to use up, solved by reasoning alone.

    \b
    Example:
      wiresolve logic generate --size 8 --level hard
    """


for command in (generate, solve, hint, check, show, design, review):
    app.command()(command)
