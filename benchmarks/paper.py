"""Books and the kit. The baseline is the last release's book, by processor time."""

import json
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import last_release
from benchmarks.harness import (
    WIRESOLVE,
    Row,
    by_turns,
    duration,
    peak_megabytes,
    seconds,
    sized,
    speedup,
)
from wiresolve import generate, logic

COUNT = 200

# Both sides read the same lines, and both pay for loading the PDF library and the fonts.
STORED = """
import json, sys, tempfile, time
import wiresolve
puzzles = json.load(sys.stdin)
with tempfile.TemporaryDirectory() as folder:
    started = time.process_time()
    wiresolve.write_booklet(puzzles, folder + "/book.pdf")
    print(json.dumps([time.process_time() - started, None]))
"""

DEFAULT_BOOK = """
import json, os, subprocess, sys, tempfile
with tempfile.TemporaryDirectory() as folder:
    book = ["book", "--count", "60", "--seed", "1", "--pdf", folder + "/book.pdf"]
    command = [sys.executable, "-P", "-m", "wiresolve_cli", *book]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
print(json.dumps([os.times().children_user + os.times().children_system, None]))
"""


def rows() -> Iterator[Row]:
    repeats = sized(2, 1)
    plain = [puzzle.to_dict() for puzzle in generate(6, count=COUNT, seed=1)]
    # The release makes these, since its techniques may not solve today's.
    making = ["logic", "generate", "--count", str(COUNT), "--seed", "1", "--json"]
    printed = last_release.run("-m", "wiresolve_cli", *making, released=True)
    logical = [json.loads(line) for line in printed.splitlines()]
    for what, lines in (("plain 6x6", plain), ("medium 8x8 logic", logical)):
        (ours, _), (released, _) = last_release.on_both(STORED, json.dumps(lines), repeats)
        yield speedup(f"A book of {COUNT} {what} puzzles", ours, released, target=0.5)
    (ours, _), (released, _) = last_release.on_both(DEFAULT_BOOK, repeats=1)
    yield speedup("`book --count 60`, the whole command", ours, released, target=0.1)
    with TemporaryDirectory() as folder:
        pdf = Path(folder) / "book.pdf"
        small = logic.generate(6, level="easy", count=sized(2000, 400), seed=1)
        yield from _growth(pdf, [puzzle.id for puzzle in small])
        kit = [WIRESOLVE, "electrician", "kit", "--pdf", str(pdf)]
        whole = seconds(lambda: subprocess.run(kit, check=True, stdout=subprocess.DEVNULL))
        yield Row("`electrician kit`, the whole command", duration(whole))
        made = sized(1500, 300)
        wait = _wait_after_ctrl_c(pdf, made)
        what = f"From Ctrl-C to a written book of {made:,} 8x8 logic puzzles"
        yield Row(what, duration(wait), target="1 s", met=wait <= 1)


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
        met = last_release.NOISE * many <= 4 * few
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
