"""What tests of every package share."""

import ctypes
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from wiresolve.common.loading import kernels_are_compiled
from wiresolve_cli.main import app

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "wiresolve_cli"]
IN_WINE = os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version")
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # on Windows, neither can be caught

posix_only = pytest.mark.skipif(os.name != "posix", reason="is about POSIX")
needs_compiled = pytest.mark.skipif(not kernels_are_compiled(), reason="takes minutes interpreted")
needs_a_full_device = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def cases(name):
    """The lines of tests/cases/NAME.jsonl."""
    text = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def commands(command=None, path="wiresolve"):
    """Every command and group of commands, with the words that call it."""
    command = command or typer.main.get_command(app)
    yield path, command
    if hasattr(command, "list_commands"):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), f"{path} {name}")


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def run_process(*args, input=None, cwd=None, **environment):
    """Runs the command line in a process of its own, with extra environment variables."""
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        input=input,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )
