"""Scale: two workers against one, and long runs against usual ones."""

import json
from collections.abc import Iterator
from functools import partial
from time import perf_counter

from benchmarks.harness import WIRESOLVE, Row, duration, peak_megabytes, seconds, speedup
from benchmarks.puzzles import dice_puzzles
from wiresolve.electrician import simulate

GAMES = 6000


def workers() -> Iterator[Row]:
    runs = [partial(simulate, games=GAMES, seed=1, workers=count) for count in (1, 2)]
    one, two = map(min, zip(*([seconds(run) for run in runs] for _ in range(3)), strict=True))
    yield speedup(f"{GAMES:,} three-player games on two workers, against one", two, one, 1.6)
    hours = one / GAMES * 1e9 / 100 / 3600
    yield Row("A batch of 200 games on one core", duration(200 * one / GAMES))
    yield Row("So a billion games on 100 cores, estimated", f"{hours:.1f} hours")


def cost(*arguments: str, typed: str = "") -> str:
    started = perf_counter()
    peak = peak_megabytes([WIRESOLVE, *arguments], typed)
    return f"{duration(perf_counter() - started)}, {peak:.0f} MB"


def long_runs() -> Iterator[Row]:
    for count in (10_000, 100_000):
        lines = [json.dumps({"board": str(b), "hand": str(h)}) for b, h in dice_puzzles(count)]
        batch = cost("solve", "--batch", "-", "--json", typed="\n".join(lines))
        yield Row(f"`solve --batch` of {count:,} dice puzzles", batch)
    for count in (1000, 10_000):
        puzzles = cost("generate", "--size=6", f"--count={count}", "--seed=1", "--json")
        yield Row(f"`generate` of {count:,} 6x6 puzzles", puzzles)
    for count in (10_000, 100_000):
        games = cost("electrician", "simulate", f"--games={count}", "--workers=2", "--seed=1")
        yield Row(f"`electrician simulate` of {count:,} games, two workers", games)


def rows() -> Iterator[Row]:
    yield from workers()
    yield from long_runs()
