"""The lab's commands under `wiresolve parkour`."""

from wiresolve import parkour
from wiresolve_cli import lab

app = lab.commands(
    parkour,
    bots_help="greedy, seeker, advisor, clairvoyant, or your own as FILE.py:FUNCTION. "
    "Repeat for each; by default all play.",
    simulate="""Measure the game over many deals, which every bot plays.

    \b
    Example:
      wiresolve parkour simulate --bot greedy --bot advisor --games 5000
    """,
    compare="""Compare the rules in force with variants, on the same deals.

    \b
    Example:
      wiresolve parkour compare --bot seeker --variant hearts=sprint --variant combo_bonus=2
      wiresolve parkour compare --bot seeker --variant hand_size=3:9 --plot sweep.png
    """,
    balance="""Search for the smallest change of rules that puts figures in bands.

    The winner is confirmed on fresh seeds. If a wish is not met, the status is 3. By default
    only the bots that the wishes name play.

    \b
    Example:
      wiresolve parkour balance --vary hand_size=3:12 --want score.seeker=9:10 --write longer.toml
      wiresolve parkour balance --vary hearts --want free_points.greedy=0:0.1
    """,
)
