"""The compile of a first install, and of the second, beside the last release's."""

import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks import last_release
from benchmarks.harness import Row, seconds, sized, speedup

BUILD = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", "dist", "."]


def build_times(commit: str, builds: int) -> list[float]:
    """How long pip takes to build a fresh export of a commit, and then to build it again."""
    strictly = os.environ | {"WIRESOLVE_REQUIRE_COMPILED": "1"}
    with TemporaryDirectory() as source:
        last_release.export(commit, source)
        return [
            seconds(lambda: subprocess.run(BUILD, cwd=source, env=strictly, check=True))
            for _ in range(builds)
        ]


def rows() -> Iterator[Row]:
    if sized(full=False, quick=True):
        return  # a compile cannot be made smaller
    first, again = build_times("HEAD", 2)
    (released,) = build_times(last_release.COMMIT, 1)
    yield speedup("Building the wheel from a fresh clone; the last release", first, released)
    yield speedup("Building it again; the same", again, released)
