"""Timing, and the rows of the table."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
Cost = TypeVar("Cost", float, tuple[float, float])  # seconds, alone or with megabytes

WIRESOLVE = str(Path(sys.executable).with_name("wiresolve"))
QUICK = False  # set by --quick


def sized(full: T, quick: T) -> T:
    """The size of a sample, which is smaller under --quick."""
    return quick if QUICK else full


@dataclass(frozen=True)
class Row:
    """One line of the table. `met` is None where there is no target."""

    what: str
    ours: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None


def seconds(job: Callable[[], object], repeats: int = 1) -> float:
    """The quickest of several runs: noise only ever adds time."""
    times = []
    for _ in range(repeats):
        started = perf_counter()
        job()
        times.append(perf_counter() - started)
    return min(times)


def by_turns(measure: Callable[[T], Cost], sides: Sequence[T], turns: int) -> list[Cost]:
    """Each side's least cost. The sides take turns, so a busy spell slows them all."""
    costs = [[measure(side) for side in sides] for _ in range(turns)]
    return [min(runs) for runs in zip(*costs, strict=True)]


def mean_seconds(job: Callable[[T], object], inputs: Iterable[T], repeats: int = 1) -> float:
    """The time that the job takes for each input, on average."""
    items = list(inputs)
    return seconds(lambda: [job(item) for item in items], repeats) / len(items)


def duration(time: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if time >= size:
            return f"{time / size:.3g} {unit}"
    return f"{time * 1e6:.3g} µs"


def speedup(what: str, ours: float, baseline: float, target: float | None = None) -> Row:
    """A row that compares two times."""
    ratio = baseline / ours
    return Row(
        what,
        duration(ours),
        duration(baseline),
        f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.2f}x",
        f"{target:,g}x" if target else "",
        ratio >= target if target else None,
    )


_MEASURE_CHILD = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def peak_megabytes(command: list[str], typed: str = "") -> float:
    """The most memory that a command held. A small go-between keeps ours out of the figure."""
    go_between = [sys.executable, "-c", _MEASURE_CHILD, *command]
    peak = subprocess.run(go_between, input=typed, stdout=subprocess.PIPE, text=True, check=True)
    return int(peak.stdout) / (2**20 if sys.platform == "darwin" else 2**10)
