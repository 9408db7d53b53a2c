"""The jobs that no other suite holds against the last release, so that none grows slower."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import last_release
from benchmarks.harness import Row, by_turns, seconds, sized, speedup
from benchmarks.last_release import NOISE
from benchmarks.puzzles import dice_puzzles, tight_puzzles
from wiresolve import Board, Hand

TIMED = """
import json, sys, time
from wiresolve import Board, Hand, can_solve, count_routes, generate, hand_odds, parkour, solve
puzzles = [(Board.parse(word), Hand.parse(letters)) for word, letters in json.load(sys.stdin)]
job = lambda board, hand: {job}
job(*puzzles[0])  # so that no late import is timed
started = time.process_time()
answers = [job(*puzzle) for puzzle in puzzles[1:]]
print(json.dumps([(time.process_time() - started) / len(answers), answers]))
"""


def against(what: str, job: str, puzzles: list[tuple[Board, Hand]], least: float = NOISE) -> Row:
    texts = json.dumps([(str(board), str(hand)) for board, hand in puzzles])
    today, released = last_release.on_both(TIMED.format(job=job), texts, repeats=sized(7, 1))
    assert today[1] == released[1], f"{what}: the last release answers differently"
    return speedup(what, today[0], released[0], least)


def whole_process() -> Row:
    command = "-m", "wiresolve_cli", "solve", "S../.#./..E", "--hand=5X"
    runs = [partial(last_release.run, *command, released=side) for side in (False, True)]
    return speedup("The whole `solve` process", *by_turns(seconds, runs, sized(15, 3)), NOISE)


def saved_play(rounds: int) -> Row:
    """No score ever reaches the target, so the game lasts all its rounds."""
    no_points = [f"--set=points.{size}=0" for size in range(3, 7)]
    no_points += ["--set=event_deck.easy-wire=0", "--set=event_deck.wiremaster=0"]
    command = ["-m", "wiresolve_cli", "electrician", "play", *["--bot=steady"] * 4, "--seed=1"]
    command += [*no_points, f"--set=max_rounds={rounds}"]
    command += ["--set=helpers=0"]  # or else ties between layouts may fall another way
    with TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("today.json", "released.json")]
        times = [
            seconds(partial(last_release.run, *command, f"--save={file}", released=side))
            for file, side in zip(files, (False, True), strict=True)
        ]
        today, released = (json.loads(file.read_bytes())["steps"] for file in files)
        assert today == released, "the last release saves another game"
    return speedup(f"`electrician play --save`, {rounds} rounds", *times, NOISE)


def rows() -> Iterator[Row]:
    yield against("`can_solve`, already built", "can_solve(board, hand)", dice_puzzles(30_000))
    for side in sized((10, 40, 100), (40,)):
        job = "solve(board, hand).parts"
        yield against(f"`solve`, tight {side}x{side}", job, tight_puzzles(side, 13))
    job = "solve(board, hand).parts"  # choosing the layout is plain Python, which was known to cost
    yield against("`solve`, dice puzzles", job, dice_puzzles(10_000), 13 / 36)
    job = "solve(board, hand, engine='cpsat').parts"
    yield against("`--engine cpsat`, tight 20x20", job, tight_puzzles(20, 13))
    job = "str(hand_odds(hand, size=6, obstacles=4).fraction)"
    yield against("Odds of a dice hand on 6x6", job, dice_puzzles(40))
    for size, conditions, count in ((6, "spare=0, difficulty='hard', ", 60), (12, "", 20)):
        job = f"len(list(generate({size}, count={count}, unique=True, {conditions}seed=1)))"
        yield against(f"{count} unique {size}x{size} puzzles", job, dice_puzzles(2))
    job = "[str(parkour.solve(seed=seed).score) for seed in range(200)]"
    yield against("200 known Parkour deals", job, dice_puzzles(2))
    yield whole_process()
    yield saved_play(sized(100, 30))
