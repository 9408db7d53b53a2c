"""Parkour: known deals, large combos, combo puzzles, reviews, and the bots' strength.

Deals are those of seeds 0, 1, 2 and so on. A known deal is timed through the public `solve`, from
its text to its replayed line, against `parkour_plain` on the same deals. Every score is compared.
The target is for the mean, which is what a batch of deals costs. A few slow deals rule it, so the
median stands beside it. Under the house rules for hearts the plain search can take minutes, so it
is stopped after 50,000 positions and charged only the time so far: those ratios are lower bounds.
With a larger hand or bonus there is no ratio. Large tables have 26 low cards in the hand and
20 obstacles in the lane. Mean scores come with 95% intervals.

Plain rejection deals five obstacles and the hand that serves it best, five spades or clubs and one
heart, until they make a hard puzzle. It chooses nothing. Reviews are of games of legal moves picked
at random, which are the dearest since few moves are the best, and include the ceiling.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, median
from time import perf_counter, process_time

from benchmarks.harness import Row, by_turns, duration, seconds, sized, speedup
from benchmarks.parkour_plain import best_score, rejection_puzzle
from wiresolve import Rules
from wiresolve.lab.intervals import mean_of
from wiresolve.parkour import (
    Game,
    Move,
    View,
    advise,
    best_combo,
    generate,
    play_game,
    review,
    solve,
)
from wiresolve.parkour.cards import DECK, RANKS, of_suit
from wiresolve.parkour.game import views_of

PLAIN_POSITIONS = 50_000


def against_plain(deals: int) -> Iterator[Row]:
    ours, plain = [], []
    for seed in range(deals):
        text = " ".join(Game.new(seed=seed).deck)
        started = perf_counter()
        score = best_score(text.split())
        plain.append(perf_counter() - started)
        started = perf_counter()
        solution = solve(text)
        ours.append(perf_counter() - started)
        assert solution.optimal and solution.score == score, f"they disagree on deal {seed}"
    what = "A known deal against plain Python"
    yield speedup(f"{what}: mean of {deals}", fmean(ours), fmean(plain), target=100)
    yield speedup(f"{what}: median of {deals}", median(ours), median(plain))


def under_a_house_rule(hearts: str, deals: int) -> Row:
    rules, ours, plain, stopped = Rules().changed(hearts=hearts), 0.0, 0.0, 0
    for seed in range(deals):
        text = " ".join(Game.new(seed=seed).deck)
        started = process_time()
        solution = solve(text, rules=rules)
        solved = process_time()
        assert solution.optimal
        try:
            score = best_score(text.split(), hearts=hearts, positions=PLAIN_POSITIONS)
            assert solution.score == score, f"they disagree on deal {seed}"
        except TimeoutError:
            stopped += 1
        ours, plain = ours + solved - started, plain + process_time() - solved
    what = f"The same, hearts = {hearts}: mean of {deals}, the plain search stopped in {stopped}"
    return speedup(what, ours / deals, plain / deals, target=20)


def solve_times(what: str, deals: int, **options: int) -> Row:
    rules = Rules().changed(**options)
    jobs = [partial(solve, seed=seed, rules=rules) for seed in range(deals)]
    times = [seconds(job) for job in jobs]
    suspects = sorted(range(deals), key=times.__getitem__)[-5:]  # timed again, to shed the noise
    slowest = max(seconds(jobs[seed], repeats=2) for seed in suspects)
    figures = f"{duration(median(times))}, {duration(slowest)}"
    return Row(f"{what}: median and slowest of {deals:,}", figures)


def large_combo(seed: int) -> float:
    rng = Random(seed)
    hearts = rng.randint(7, 13)
    leads = sorted(of_suit(DECK, "S", "C"), key=lambda c: RANKS.index(c.rank) + 12 * rng.random())
    hand = rng.sample(of_suit(DECK, "H"), hearts) + leads[: 26 - hearts]
    lane = rng.sample(leads[26 - hearts :] + of_suit(DECK, "D"), 20)
    if seed % 2:  # diamonds take either suit, so a lane that starts with them goes on longest
        lane.sort(key=lambda card: card.suit != "D")
    return seconds(lambda: best_combo(hand, [lane]))


def hard_puzzles(count: int) -> Row:
    def by_rejection() -> None:
        rng = Random(1)
        for _ in range(count):
            rejection_puzzle(rng, leads=5, hearts=1)

    jobs = [lambda: list(generate(level="hard", count=count, seed=1)), by_rejection]
    ours, plain = by_turns(seconds, jobs, turns=3)
    what = f"A hard combo puzzle against plain rejection: mean of {count}"
    return speedup(what, ours / count, plain / count, target=2)


def reviews(count: int) -> Row:
    def any_move(view: View, rng: Random) -> Move:
        return rng.choice(list(view.legal_moves()))

    games = [play_game(any_move, seed=seed) for seed in range(count)]
    jobs = [
        lambda: [review(game, seed=1) for game in games],
        lambda: [advise(view, seed=1) for game in games for view in views_of(game)[:-1]],
    ]
    ours, advised = by_turns(seconds, jobs, turns=2)
    what = f"A review against advice at each position: mean of {count} games"
    return speedup(what, ours / count, advised / count, target=1)


def timed_score(bot: str, seed: int) -> tuple[int, float]:
    started = perf_counter()
    return play_game(bot, seed=seed).score, perf_counter() - started


def strength(bot: str, games: int, target: float, *, at_least: bool = False) -> Row:
    with ProcessPoolExecutor(2) as pool:
        played = list(pool.map(partial(timed_score, bot), range(games), chunksize=50))
    scores, times = zip(*played, strict=True)
    score = mean_of(scores)
    half = score.high - score.mean
    what = f"Mean score of {bot} ({games:,} deals)"
    figures = f"{score.mean:.2f} ± {half:.2f}, at a median of {duration(median(times))} a game"
    if sized(False, quick=True):  # too few games to hold against a target
        return Row(what, figures)
    met = score.mean >= target if at_least else abs(score.mean - target) <= 2 * half
    return Row(what, figures, target=f"{'at least' if at_least else 'about'} {target}", met=met)


def rows() -> Iterator[Row]:
    yield from against_plain(sized(50, 15))
    for hearts in ("second-wind", "run-up", "sprint"):
        yield under_a_house_rule(hearts, sized(20, 6))
    yield solve_times("A known deal", sized(5000, 500))
    yield solve_times("The same, combo_bonus = 2", sized(300, 50), combo_bonus=2)
    yield solve_times("The same, hand_size = 7", sized(200, 50), hand_size=7)
    tables = sized(200, 40)
    slowest = max(map(large_combo, range(tables)))
    what = f"Best combo, 26 cards against 20: slowest of {tables}"
    yield Row(what, duration(slowest), target="1 s", met=slowest <= 1)
    yield hard_puzzles(sized(500, 100))
    yield reviews(sized(30, 6))
    yield strength("greedy", sized(40_000, 2000), 6.13)
    yield strength("clairvoyant", sized(10_000, 500), 15.16)
    yield strength("advisor", sized(8000, 150), 6.45, at_least=True)
