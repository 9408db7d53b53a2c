import csv

from wiresolve.electrician import BOTS

WINDFALL = "cards.windfall.score=9,event_deck.windfall=6"

# As people write them: with a neighbour, a dataclass, a cache and a stray print.
BOT_FILE = """
from dataclasses import dataclass
from functools import cache

from my_habits import RASHNESS
from wiresolve import electrician, parkour

print("loading")

@dataclass
class Mood:
    rash: bool

@cache
def named(mood):
    return "random" if mood else "steady"

def moody(view, rng):
    return electrician.BOTS[named(Mood(rng.random() < RASHNESS).rash)](view, rng)

def chatty(view, rng):
    print("thinking")
    return parkour.greedy(view, rng)

if __name__ == "__main__":
    raise SystemExit("this is for running the file as a script")
"""


def write_bot_file(folder, name="my_bots.py"):
    (folder / "my_habits.py").write_text("RASHNESS = 0.2")
    (folder / name).write_text(BOT_FILE)
    return folder / name


def hasty_bot():
    def hasty(view, rng):
        return BOTS["random" if rng.random() < 0.2 else "steady"](view, rng)

    return hasty


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))
