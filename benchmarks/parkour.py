"""Parkour: known deals, large combos, and the bots' strength.

Deals are those of seeds 0, 1, 2 and so on. A known deal is timed through the public `solve`, with
the replay of its line, against `parkour_plain` on the same deals; the two must agree. The plain
search is so slow under the harder rules that it gets few deals, so our mean over many is given too.
Large tables have 26 low cards in the hand and 20 obstacles in the lane. Mean scores come with 95%
intervals. The advisor plays in two processes, with 2,000 playouts a move in all.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from benchmarks.harness import Row, duration, mean_seconds, seconds, speedup
from benchmarks.parkour_plain import best_score
from wiresolve import Rules
from wiresolve.lab.intervals import Z95
from wiresolve.parkour import Game, best_combo, play_game, solve
from wiresolve.parkour.cards import DECK, RANKS, of_suit


def against_plain(what: str, deals: int, target: float | None = None, **options: int) -> Row:
    rules = Rules().changed(**options)
    decks = [Game.new(seed=seed).deck for seed in range(deals)]
    started = perf_counter()
    scores = [best_score(deck, **options) for deck in decks]
    plain = (perf_counter() - started) / deals
    assert scores == [solve(deck, rules=rules).score for deck in decks]
    ours = mean_seconds(partial(solve, rules=rules), decks, repeats=3)
    return speedup(f"{what} ({deals} deals)", ours, plain, target)


def solve_times(what: str, deals: int, **options: int) -> Row:
    rules = Rules().changed(**options)
    jobs = [partial(solve, seed=seed, rules=rules) for seed in range(deals)]
    times = [seconds(job) for job in jobs]
    suspects = sorted(range(deals), key=times.__getitem__)[-20:]  # timed again, to shed the noise
    slowest = max(seconds(jobs[seed], repeats=2) for seed in suspects)
    return Row(
        f"{what}: mean and slowest of {deals:,}", f"{duration(fmean(times))}, {duration(slowest)}"
    )


def large_combo(seed: int) -> float:
    rng = Random(seed)
    hearts = rng.randint(7, 13)
    leads = sorted(of_suit(DECK, "S", "C"), key=lambda c: RANKS.index(c.rank) + 12 * rng.random())
    hand = rng.sample(of_suit(DECK, "H"), hearts) + leads[: 26 - hearts]
    lane = rng.sample(leads[26 - hearts :] + of_suit(DECK, "D"), 20)
    if seed % 2:  # diamonds take either suit, so a lane that starts with them goes on longest
        lane.sort(key=lambda card: card.suit != "D")
    return seconds(lambda: best_combo(hand, [lane]))


def timed_score(bot: str, seed: int) -> tuple[int, float]:
    started = perf_counter()
    return play_game(bot, seed=seed).score, perf_counter() - started


def strength(bot: str, games: int, target: float, *, at_least: bool = False) -> Row:
    with ProcessPoolExecutor(2) as pool:
        played = list(pool.map(partial(timed_score, bot), range(games), chunksize=250))
    scores, times = zip(*played, strict=True)
    mean, half = fmean(scores), Z95 * stdev(scores) / games**0.5
    return Row(
        f"Mean score of {bot} ({games:,} deals)",
        f"{mean:.2f} ± {half:.2f}, at {duration(fmean(times))} a game",
        target=f"{'at least' if at_least else 'about'} {target}",
        met=mean >= target if at_least else abs(mean - target) <= 2 * half,
    )


def rows() -> Iterator[Row]:
    yield against_plain("A known deal", 50, target=100)
    yield against_plain("The same, combo_bonus = 2", 5, combo_bonus=2)
    yield against_plain("The same, hand_size = 7", 2, hand_size=7)
    yield solve_times("A known deal", 10_000)
    yield solve_times("The same, combo_bonus = 2", 500, combo_bonus=2)
    yield solve_times("The same, hand_size = 7", 200, hand_size=7)
    slowest = max(map(large_combo, range(200)))
    what = "Best combo, 26 cards against 20: slowest of 200"
    yield Row(what, duration(slowest), target="1 s", met=slowest <= 1)
    yield strength("greedy", 40_000, 6.13)
    yield strength("clairvoyant", 10_000, 15.16)
    yield strength("advisor", 20_000, 6.45, at_least=True)
