"""Simon Tatham's Tracks, the peer of our logic puzzles: running it."""

import shutil
import subprocess

PROGRAM = shutil.which("sgt-tracks") or shutil.which("sgt-tracks", path="/usr/games")
LEVELS = {"easy": "e", "tricky": "t", "hard": "h"}


def generate_ids(side: int, level: str, count: int, seed: int = 1) -> list[str]:
    command = [str(PROGRAM), "--generate", str(count), f"{side}x{side}d{LEVELS[level]}#{seed}"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
