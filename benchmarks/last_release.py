"""The last release as a baseline: built once from git, and run in a process of its own."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

COMMIT = "07fed95"
NOISE = 0.85  # a ratio above this is taken for the same speed
ROOT = Path(__file__).parent.parent


def export(commit: str, folder: str) -> None:
    """Put the files of a commit in a folder."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


@cache
def environment() -> dict[str, str]:
    """Variables under which Python imports the last release, compiled."""
    installed = ROOT / "build" / COMMIT
    if not installed.exists():
        with TemporaryDirectory() as source:
            export(COMMIT, source)
            install = ["pip", "install", "-q", "--no-deps", "--target", str(installed), source]
            strictly = os.environ | {"WIRESOLVE_REQUIRE_COMPILED": "1"}
            install.append("typer==0.28.0")  # the only one that it runs on
            subprocess.run([sys.executable, "-m", *install], env=strictly, check=True)
    return os.environ | {"PYTHONPATH": str(installed)}


def run(*arguments: str, released: bool, typed: str = "") -> str:
    """What `python ARGUMENTS` prints, under the last release or under today's code."""
    return subprocess.run(
        [sys.executable, "-P", *arguments],
        env=environment() if released else None,
        cwd=gettempdir(),
        input=typed,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout


def on_both(script: str, typed: str = "", repeats: int = 3) -> tuple[Any, Any]:
    """Today's result and the last release's, from a script that prints `[seconds, answers]`.

    The two take turns, so a busy spell slows both. Each side's quickest run is kept.
    """
    turns = [
        [json.loads(run("-c", script, released=side, typed=typed)) for side in (False, True)]
        for _ in range(repeats)
    ]
    today, released = (min(runs, key=lambda run: run[0]) for runs in zip(*turns, strict=True))
    return today, released
