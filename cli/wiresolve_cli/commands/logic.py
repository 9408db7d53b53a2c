"""Logic puzzles: houses, laid wire, meters and a hand to use up, solved by reasoning alone.

\b
Example:
  wiresolve logic generate --size 8 --level hard
"""

from wiresolve_cli import flags
from wiresolve_cli.logic.desk import design, generate, review
from wiresolve_cli.logic.solving import check, hint, show, solve

app = flags.new_app(__doc__)

for command in (generate, solve, hint, check, show, design, review):
    app.command()(command)
