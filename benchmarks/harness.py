"""Timing, and the rows of the table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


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
