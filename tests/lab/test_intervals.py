from random import Random

import pytest

from wiresolve.lab.intervals import Sums, mean_of, student_t, wilson

RUNS, GAMES = 1000, 120


def one_trial(rng):
    return rng.random() < 0.1, 1


def skewed_length(rng):
    return 1 + int(rng.expovariate(0.2)), 1


def trials_that_go_together(rng):
    trials, chance = rng.randint(1, 9), rng.choice((0.1, 0.7))
    return sum(rng.random() < chance for _ in range(trials)), trials


def paired_rates(rng):
    luck = rng.random()
    return luck < 0.5, 1, luck + rng.uniform(-0.2, 0.2) < 0.4, 1


def paired_ratios(rng):
    top, bottom = trials_that_go_together(rng)
    return 2 * top + rng.randint(0, 2), bottom, top, bottom


def paired_gaps(rng):
    return (*paired_rates(rng), *one_trial(rng), rng.random() < 0.3, 1)


@pytest.mark.parametrize(
    ("game", "figure", "truth"),
    [
        (one_trial, lambda sums: sums.rate(1), 0.1),
        (skewed_length, Sums.mean, 5.5167),
        (trials_that_go_together, lambda sums: sums.rate(1), 0.4),
        (paired_rates, lambda sums: sums.difference(1), 0.1),
        (paired_ratios, lambda sums: sums.difference(None), 0.6),
        (paired_gaps, lambda sums: sums.difference(1), 0.3),
    ],
)
def test_intervals_cover_a_known_value_about_95_times_in_100(game, figure, truth):
    rng, covered = Random(1), 0
    for _ in range(RUNS):
        found = figure(Sums.of(list(zip(*(game(rng) for _ in range(GAMES)), strict=True))))
        covered += found.low <= truth <= found.high
    assert 0.93 <= covered / RUNS <= 0.975


def test_a_plain_rate_gets_wilsons_interval():
    found = Sums.of([[1] * 81 + [0] * 182, [1] * 263]).rate(1)
    assert (found.low, found.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Sums.of([[0] * 20, [1] * 20]).rate(1) == wilson(0, 20)


@pytest.mark.parametrize(("freedom", "value"), [(1, 12.706), (9, 2.262), (30, 2.042)])
def test_students_t_matches_the_table(freedom, value):
    assert student_t(freedom) == pytest.approx(value, rel=0.002)


def test_the_mean_of_samples_gets_students_interval():
    found = mean_of([2, 4, 4, 4, 5, 5, 7, 9])  # the standard error is the root of 4/7
    assert (found.low, found.mean, found.high) == pytest.approx((3.212, 5, 6.788), abs=1e-3)


def test_what_was_never_seen_is_not_called_certain():
    assert Sums.of([[0] * 100, [1] * 100]).mean().high == pytest.approx(0.03, abs=0.005)
    assert Sums.of([[0], [0]]).mean() is None
    assert Sums.of([[7], [1]]).mean().to_dict()["high"] is None
