"""Books and the kit. The baseline is the last release's booklet of the same puzzles."""

import json
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import last_release
from benchmarks.harness import WIRESOLVE, Row, duration, seconds, sized, speedup
from wiresolve import generate, logic, write_booklet

COUNT = 200

# Both sides get the same puzzles, and both pay for loading the PDF library and the fonts.
BOOKLET = """
import json, sys, tempfile, time
import wiresolve as w
puzzles = [
    w.FairPuzzle(
        w.Board.parse(line["board"]), (w.Hand.from_dict(line["hand"]),),
        line["parts"], line["routes"], line["difficulty"], line["seed"],
    )
    for line in json.load(sys.stdin)
]
with tempfile.TemporaryDirectory() as folder:
    started = time.perf_counter()
    w.write_booklet(puzzles, folder + "/book.pdf")
    print(json.dumps([time.perf_counter() - started, None]))
"""


def rows() -> Iterator[Row]:
    for side in sized((6, 12), (6,)):
        made = json.dumps([puzzle.to_dict() for puzzle in generate(side, count=COUNT, seed=1)])
        (ours, _), (released, _) = last_release.on_both(BOOKLET, made, repeats=sized(3, 1))
        yield speedup(f"A book of {COUNT} plain {side}x{side} puzzles", ours, released, target=1)
    with TemporaryDirectory() as folder:
        pdf = Path(folder) / "book.pdf"
        puzzles = list(logic.generate(8, level="medium", count=COUNT, seed=1))
        book = seconds(lambda: write_booklet(puzzles, pdf), repeats=sized(3, 1))
        yield Row(f"A book of {COUNT} medium 8x8 logic puzzles", duration(book))
        kit = [WIRESOLVE, "electrician", "kit", "--pdf", str(pdf)]
        whole = seconds(lambda: subprocess.run(kit, check=True, stdout=subprocess.DEVNULL))
        yield Row("`electrician kit`, the whole command", duration(whole))
        made = sized(1500, 300)
        wait = _wait_after_ctrl_c(pdf, made)
        what = f"From Ctrl-C to a written book of {made:,} 8x8 logic puzzles"
        yield Row(what, duration(wait), target="1 s", met=wait <= 1)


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
