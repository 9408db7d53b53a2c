"""The grid solver, beside a plain search, networkx and a textbook CP-SAT model.

Both sides of a row answer the same question, and every answer is compared.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean, median
from time import perf_counter

from benchmarks.baselines import networkx_search, plain_search, textbook_cpsat
from benchmarks.harness import WIRESOLVE, Row, duration, peak_megabytes, seconds, sized, speedup
from benchmarks.puzzles import dice_puzzles, open_puzzles, tight_puzzles
from wiresolve import Board, Hand, can_solve, solve
from wiresolve.solver.path_model import PARAMETERS

OUR_PARAMETERS = PARAMETERS | {"num_workers": 1}


def dice_texts(count: int, seed: int = 1) -> list[tuple[str, str]]:
    return [(str(board), str(hand)) for board, hand in dice_puzzles(count, seed)]


def timed(ask: Callable, puzzles: Sequence[tuple]) -> tuple[float, list]:
    """The mean time of one pass, and its answers."""
    started = perf_counter()
    answers = [ask(*puzzle) for puzzle in puzzles]
    return (perf_counter() - started) / len(puzzles), answers


def race(ours: Callable, theirs: Callable, count: int) -> tuple[float, float]:
    """Each side's best mean over five rounds, each on dice puzzles that neither has seen."""
    rounds = []
    for seed in range(5):
        texts = dice_texts(count, 100 + seed)
        (our_time, our_answers), (their_time, answers) = timed(ours, texts), timed(theirs, texts)
        assert our_answers == answers
        rounds.append((our_time, their_time))
    our_times, their_times = zip(*rounds, strict=True)
    return min(our_times), min(their_times)


def verdicts() -> Iterator[Row]:
    def from_text(word: str, letters: str) -> bool:
        return can_solve(Board.parse(word), Hand.parse(letters))

    what = "`can_solve` from text on dice puzzles, against"
    times = race(from_text, plain_search, sized(5000, 1000))
    yield speedup(f"{what} a plain Python search with its own parsing", *times, 5)
    times = race(from_text, networkx_search, sized(400, 100))
    yield speedup(f"{what} networkx paths with the same parsing", *times)
    built = dice_puzzles(5000)
    alone = min(timed(can_solve, built)[0] for _ in range(5))
    yield Row("The kernel alone: `can_solve` on a board and hand already built", duration(alone))
    times = race(
        lambda word, letters: solve(word, letters).parts,
        lambda word, letters: textbook_cpsat(
            Board.parse(word), Hand.parse(letters), **OUR_PARAMETERS
        ),
        sized(100, 20),
    )
    what = "The fewest parts from text on dice puzzles, against the textbook model, our parameters"
    yield speedup(what, *times)


def whole_answers() -> Iterator[Row]:
    texts = dice_texts(sized(5000, 1500))
    time = min(timed(lambda *puzzle: solve(*puzzle).to_dict(), texts)[0] for _ in range(3))
    yield Row("`solve(...).to_dict()` from text on dice puzzles", duration(time))

    texts = dice_texts(sized(20_000, 6000))
    lines = "".join(json.dumps({"board": word, "hand": hand}) + "\n" for word, hand in texts)
    command = WIRESOLVE, "solve", "--batch", "-", "--json"
    run = partial(subprocess.run, command, input=lines.encode(), check=True, capture_output=True)
    what = f"The whole `solve --batch --json` process on {len(texts):,}"
    yield Row(what, duration(seconds(run, sized(2, 1))))


def cpsat_engine() -> Iterator[Row]:
    """A baseline that was cut off has no time, so it gets no ratio."""
    puzzles = tight_puzzles(20, sized(6, 2))
    ask = partial(solve, engine="cpsat")
    ours = median(seconds(partial(ask, *puzzle), 2) for puzzle in puzzles)
    for name, parameters, patience in (
        ("our parameters", OUR_PARAMETERS, sized(60, 2)),
        ("default parameters", {}, sized(5, 2)),
    ):
        times = []
        for puzzle in puzzles:
            started = perf_counter()
            try:
                parts = textbook_cpsat(*puzzle, patience, **parameters)
            except TimeoutError:
                continue
            times.append(perf_counter() - started)
            assert parts == ask(*puzzle).parts
        what = f"`--engine cpsat` on a tight 20x20, median, against the textbook model, {name}"
        if cut_off := len(puzzles) - len(times):
            yield Row(what, duration(ours), f"{cut_off} of {len(puzzles)} cut off at {patience} s")
        else:
            yield speedup(what, ours, median(times))


def times_to_prove(puzzles: list[tuple[Board, Hand]]) -> list[float]:
    times = []
    for puzzle in puzzles:
        time, (answer,) = timed(solve, [puzzle])
        assert answer.optimal or answer.status == "unsolvable"
        times.append(time)
    return times


def large_boards() -> Iterator[Row]:
    for side in sized((10, 20, 40, 100, 200), (20, 100)):
        puzzles = tight_puzzles(side, 6 if side == 200 else sized(12, 6))
        times = times_to_prove(puzzles)
        figures = ", ".join(duration(pick(times)) for pick in (median, fmean, max))
        yield Row(f"`solve` on a tight {side}x{side}: median, mean, slowest", figures)
        if side >= 100:
            yield from open_boards(side, median(times))
        if side == 100:
            lines = (json.dumps({"board": str(b), "hand": str(hand)}) for b, hand in puzzles)
            peak = peak_megabytes([WIRESOLVE, "solve", "--batch", "-"], "\n".join(lines))
            yield Row("Peak memory on 100x100", f"{peak:.0f} MB", target="500 MB", met=peak < 500)


def open_boards(side: int, tight: float) -> Iterator[Row]:
    for share in (0, 0.02, 0.08):
        puzzles = open_puzzles(side, share, sized(12, 6))
        slowest = max(times_to_prove(puzzles))
        yield Row(
            f"The slowest of {len(puzzles)} on an open {side}x{side} with {share:.0%} obstacles, "
            "against the median tight one",
            duration(slowest),
            duration(tight),
            f"{slowest / tight:.2f}x as long",
            "at most 3x",
            slowest <= 3 * tight,
        )


def whole_process() -> Row:
    def process(*command: str) -> float:
        run = partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL, env=cached)
        return seconds(run, repeats=sized(15, 3))

    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed package is
    ours = process(WIRESOLVE, "solve", "S...../..#.../....#./.#..../...#../.....E", "--hand=8S 4C")
    theirs = process(sys.executable, "-c", "import ortools.sat.python.cp_model")
    return speedup("The whole `solve` process, against importing CP-SAT", ours, theirs, 2)


def rows() -> Iterator[Row]:
    yield from verdicts()
    yield from whole_answers()
    yield from large_boards()
    yield from cpsat_engine()
    yield whole_process()
