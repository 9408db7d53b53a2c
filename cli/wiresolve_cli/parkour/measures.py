"""The lab's commands under `wiresolve parkour`."""

from wiresolve import parkour
from wiresolve_cli import lab


def _no_flags_of_its_own() -> lab.Options:
    return {}


app = lab.commands(
    parkour,
    "greedy, seeker, advisor, clairvoyant, or your own as FILE.py:FUNCTION. Repeat for each: each "
    "plays every deal. By default all play, or for balance those that the wishes name.",
    _no_flags_of_its_own,
    simulate=["--bot greedy --bot advisor --games 5000"],
    compare=[
        "--bot seeker --variant hearts=sprint --variant combo_bonus=2",
        "--bot seeker --variant hand_size=3:9 --plot sweep.png",
    ],
    balance=[
        "--vary hand_size=3:12 --want score.seeker=9:10 --write longer.toml",
        "--vary hearts --want free_points.greedy=0:0.1",
    ],
)
