"""Books and the kit."""

import signal
import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.harness import (
    WIRESOLVE,
    Row,
    by_turns,
    duration,
    peak_megabytes,
    seconds,
    sized,
)
from wiresolve import generate, logic, ramp, write_booklet

COUNT = 200


def rows() -> Iterator[Row]:
    yield _steadiness()
    with TemporaryDirectory() as folder:
        pdf = Path(folder) / "book.pdf"
        for what, made in (
            ("plain 6x6", generate(6, count=COUNT, seed=1)),
            ("medium 8x8 logic", logic.generate(8, count=COUNT, seed=1)),
        ):
            writing = partial(write_booklet, [puzzle.to_dict() for puzzle in made], pdf)
            yield Row(f"A book of {COUNT} {what} puzzles", duration(seconds(writing)))
        for words in ("book --count 60 --seed 1", "electrician kit"):
            command = [WIRESOLVE, *words.split(), "--pdf", str(pdf)]
            whole = seconds(partial(subprocess.run, command, check=True, capture_output=True))
            yield Row(f"`{words}`, the whole command", duration(whole))
        small = logic.generate(6, level="easy", count=sized(2000, 400), seed=1)
        yield from _growth(pdf, [puzzle.id for puzzle in small])
        count = sized(1500, 300)
        wait = _wait_after_ctrl_c(pdf, count)
        what = f"From Ctrl-C to a written book of {count:,} 8x8 logic puzzles"
        yield Row(what, duration(wait), target="1 s", met=wait <= 1)


def _steadiness() -> Row:
    """The ratio of each puzzle's effort to the last one's."""
    seeds = range(100, 100 + sized(10, 2))
    efforts = ([it.effort for it in ramp(40, seed=seed)] for seed in seeds)
    steps = [after / before for each in efforts for before, after in pairwise(each)]
    falls = sum(step < 1 for step in steps)
    found = f"{falls} falls, and a largest rise of {max(steps) - 1:.0%}"
    return Row(f"Effort in {len(seeds)} ramps of 40", found, target="no fall", met=not falls)


def _growth(pdf: Path, lines: list[str]) -> Iterator[Row]:
    """Four times the puzzles should take no more than four times the time and the memory."""

    def cost_of(count: int) -> tuple[float, float]:
        started = perf_counter()
        command = [WIRESOLVE, "book", "-", "--pdf", str(pdf)]
        megabytes = peak_megabytes(command, "\n".join(lines[:count]))
        return perf_counter() - started, megabytes

    costs = by_turns(cost_of, [len(lines) // 4, len(lines)], sized(3, 1))
    for at, (what, shown) in enumerate([("Time", duration), ("Memory", "{:.0f} MB".format)]):
        few, many = (cost[at] for cost in costs)
        met = many <= 4.4 * few  # a tenth is for noise
        what += f" for a book of {len(lines):,} easy 6x6s, against one of a quarter as many"
        yield Row(what, shown(many), shown(few), f"{many / few:.1f}x", "at most 4x", met)


def _wait_after_ctrl_c(pdf: Path, made: int) -> float:
    pdf.unlink()
    command = [WIRESOLVE, "logic", "generate", "--size", "8", "--level", "easy", "--count", "2000"]
    command += ["--seed", "1", "--json", "--pdf", str(pdf)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # A shell's background jobs ignore Ctrl-C, and the command would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout
        for _ in range(made):
            process.stdout.readline()
        started = perf_counter()
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert process.returncode == 130 and pdf.exists()
    return perf_counter() - started
