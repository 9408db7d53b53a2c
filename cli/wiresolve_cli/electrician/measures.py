"""The lab's commands under `wiresolve electrician`."""

from wiresolve import electrician
from wiresolve_cli import lab

app = lab.commands(
    electrician,
    bots_help="random, steady, expert, or your own as FILE.py:FUNCTION. One fills every seat; "
    "else steady takes those left.",
    simulate="""Measure the game over many plays between bots, seats rotated.

    \b
    Example:
      wiresolve electrician simulate --players 3 --games 5000 --bot expert --bot steady
    """,
    compare="""Compare the rules in force with variants, on the same seeds.

    \b
    Example:
      wiresolve electrician compare --players 2 --variant finish_round=true
      wiresolve electrician compare --variant target=15:40:5 --plot sweep.png
    """,
    balance="""Search for the smallest change of rules that puts figures in bands.

    The winner is confirmed on fresh seeds. If a wish is not met, the status is 3.

    \b
    Example:
      wiresolve electrician balance --vary target=15:70 --want rounds=10:11 --write longer.toml
      wiresolve electrician balance --players 2 --vary finish_round --want wins_by_seat=0.47:0.53
    """,
)
