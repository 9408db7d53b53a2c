"""The lab: `balance` against a grid, two workers against one, and long runs against usual ones."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from time import perf_counter
from typing import Any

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
from benchmarks.puzzles import dice_puzzles
from wiresolve import Rules, electrician, parkour
from wiresolve.electrician.simulation import TableStudy
from wiresolve.lab.run import IN_FORCE, Experiment
from wiresolve.lab.study import Study
from wiresolve.lab.variants import OptionRange
from wiresolve.lab.wishes import Band, read_bands
from wiresolve.parkour.simulation import DealStudy

GAMES_A_POINT = (25, 50, 100, 200, 300, 500, 700, 1000, 1500, 2000)


def grid(study: Study[Any], vary: Sequence[str]) -> list[Rules]:
    """Every combination of the values, from the smallest change to the largest."""
    ranges = [OptionRange.parse(text, study.game, Rules()) for text in vary]
    points = sorted(
        product(*(one.values for one in ranges)),
        key=lambda values: sum(map(OptionRange.change, ranges, values)),
    )
    return [Rules().changed(*map(OptionRange.setting, ranges, values)) for values in points]


def meets(study: Study[Any], bands: Sequence[Band], rules: Rules, games: int) -> bool:
    experiment = Experiment(study, {IN_FORCE: rules}, [band.measure for band in bands], seed=1)
    tally, _ = experiment.batch(range(games))
    figures = [(tally.figure(IN_FORCE, measure), low, high) for measure, low, high in bands]
    return all(found and low <= found.low and found.high <= high for found, low, high in figures)


def against_a_grid(
    what: str, balance: Callable[..., Any], study: Study[Any], vary: list[str], want: list[str]
) -> Row:
    """Games played. Ours include the confirmation, and the grid is spared one.

    The grid gets the fewest games a point at which our answer meets the wishes. Its own answer is
    the smallest change that does, so the points beyond that are counted but need not be played.
    """
    found, points = balance(vary, want, seed=1), grid(study, vary)
    met = partial(meets, study, read_bands(want, study.measures([Rules()])))
    games = next((games for games in GAMES_A_POINT if met(found.rules, games)), GAMES_A_POINT[-1])
    same = found.met and found.rules == next((one for one in points if met(one, games)), None)
    ours, theirs = found.search_games + found.games, len(points) * games
    return Row(
        f"`balance` against a full grid: {what}, {'the same' if same else 'ANOTHER'} answer",
        f"{ours:,} games",
        f"{len(points):,} points of {games:,} games",
        f"{theirs / ours:.1f}x",
        "5x",
        same and theirs >= 5 * ours,
    )


def searches() -> Iterator[Row]:
    yield against_a_grid(
        "Parkour, three options",
        parkour.balance,
        DealStudy.of(["seeker"]),
        ["hand_size=3:12", "combo_bonus=0:5", "side_routes=0:4"],
        ["score.seeker=8:9.5"],
    )
    if sized(True, False):
        yield against_a_grid(
            "the table game, two options",
            partial(electrician.balance, players=2),
            TableStudy.of(2, ()),
            ["target=15:70", "finish_round"],
            ["rounds=4.5:5", "wins_by_seat.*=0.46:0.54"],
        )


def workers() -> Iterator[Row]:
    games = sized(6000, 2000)
    runs = [partial(electrician.simulate, games=games, seed=1, workers=count) for count in (1, 2)]
    one, two = by_turns(seconds, runs, sized(2, 1))
    yield speedup(f"{games:,} three-player games on two workers, against one", two, one, 1.6)
    hours = one / games * 1e9 / 100 / 3600
    yield Row("A batch of 200 games on one core", duration(200 * one / games))
    yield Row("So a billion games on 100 cores, estimated", f"{hours:.1f} hours")


def cost(*arguments: str, typed: str = "") -> str:
    started = perf_counter()
    peak = peak_megabytes([WIRESOLVE, *arguments], typed)
    return f"{duration(perf_counter() - started)}, {peak:.0f} MB"


def long_runs() -> Iterator[Row]:
    for count in sized((5000, 50_000), (500, 5000)):
        lines = [json.dumps({"board": str(b), "hand": str(h)}) for b, h in dice_puzzles(count)]
        batch = cost("solve", "--batch", "-", "--json", typed="\n".join(lines))
        yield Row(f"`solve --batch` of {count:,} dice puzzles", batch)
    for count in sized((500, 5000), (50, 500)):
        puzzles = cost("generate", "--size=6", f"--count={count}", "--seed=1", "--json")
        yield Row(f"`generate` of {count:,} 6x6 puzzles", puzzles)
    for count in sized((2000, 20_000), (200, 2000)):
        games = cost("electrician", "simulate", f"--games={count}", "--workers=2", "--seed=1")
        yield Row(f"`electrician simulate` of {count:,} games, two workers", games)


def rows() -> Iterator[Row]:
    yield from searches()
    yield from workers()
    yield from long_runs()
