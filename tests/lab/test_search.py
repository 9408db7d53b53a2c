"""The search on a made-up game, whose luck is written down."""

from collections import Counter

from wiresolve import Rules
from wiresolve.lab.intervals import Sums
from wiresolve.lab.run import Key, Tally
from wiresolve.lab.search import Race, search
from wiresolve.lab.study import Measure
from wiresolve.lab.variants import OptionRange
from wiresolve.lab.wishes import read_bands


def best_of(vary, want, wins):
    """`wins(options, number)` says whether the game with that number is won."""

    def play(batches):
        for name, rules, numbers in batches:
            won = [wins(rules.electrician, number) for number in numbers]
            yield Tally(len(won), Counter(), {Key(name, "wins"): Sums.of([won, [1] * len(won)])})

    ranges = [OptionRange.parse(text, "electrician", Rules()) for text in vary]
    bands = read_bands([want], [Measure("wins", "Wins", "Wins", unit=1)])
    race = Race(Rules(), ranges, bands, 3000, 30_000, play, None)
    search(race, seed=1)
    return race.best()


def evenly(rate, number):
    return int((number + 1) * rate) - int(number * rate)


def test_an_unlucky_start_does_not_lose_the_only_good_candidate():
    def wins(options, number):
        if not options.finish_round:
            return evenly(0.62, number)
        return evenly(0.8 if number < 24 else 0.5, number)

    best = best_of(["finish_round"], "wins=0.45:0.55", wins)
    assert (best.name, best.passed) == ("finish_round=true", True)


def test_two_options_move_together_where_neither_will_do_alone_and_a_third_stays():
    def wins(options, number):
        return evenly(min(options.starting_parts, options.target - 25) / 10, number)

    vary = ["target=25:35", "starting_parts=0:10", "max_rounds=100:300"]
    assert best_of(vary, "wins=0.45:0.75", wins).name == "target=30,starting_parts=5"


def test_the_nearest_to_an_impossible_wish_is_not_lost_to_an_unlucky_start():
    def wins(options, number):
        if not options.finish_round:
            return evenly(0.5, number)
        return evenly(0.46 if number < 24 else 0.7, number)

    assert best_of(["finish_round"], "wins=0.95:1", wins).name == "finish_round=true"
