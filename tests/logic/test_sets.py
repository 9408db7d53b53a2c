"""What holds of a whole set: on any workers, split in two, and with no two alike."""

from dataclasses import replace
from itertools import combinations, pairwise
from statistics import median

import pytest

from tests.lab import test_dask
from tests.logic.test_laws import images
from tests.support import IN_WINE, json_lines
from wiresolve import InputError, LimitError
from wiresolve.grid.cells import follow
from wiresolve.logic import GradedPuzzle, generate, score, solve
from wiresolve.logic.making import candidates, setter
from wiresolve.logic.making.likeness import likeness, split_of

TASK_KEYS = ["question", "answer", "id", "level", "theme", "width", "height", "effort"]


def drawn(made):
    """The route's links in each of the eight orientations of a square board."""
    side, cells = made.puzzle.board.width, follow(made.puzzle.board.start, made.route)
    for step in range(8):
        cells = [(side + 1 - x, y) if step % 2 else (y, x) for x, y in cells]
        yield {frozenset(link) for link in pairwise(cells)}


def is_plain(made):
    side, cells = made.puzzle.board.width, follow(made.puzzle.board.start, made.route)
    on_border = sum(bool({1, side} & {*cell}) for cell in cells) / len(cells)
    keeps_to_border = on_border > max(1 / 2, (4 * side - 4) / side**2)
    return keeps_to_border or any(step * (side - 1) in made.route for step in "NESW")


@pytest.mark.parametrize(
    "options",
    [{"size": 4, "level": "easy", "count": 700}, {"size": 5, "theme": "mixed", "count": 90}],
)
def test_any_number_of_workers_make_the_same_set(options):
    alone = list(generate(seed=1, **options))
    assert list(generate(seed=1, workers=3, **options)) == alone
    assert list(generate(seed=1, workers=2, **options).map(lambda it: it.id)) == [
        it.id for it in alone
    ]
    assert list(generate(seed=1, **options | {"count": 9})) == alone[:9]


@pytest.mark.skipif(IN_WINE, reason="Dask never finishes calibrating Wine's clock")
def test_a_cluster_makes_it_too(cli):
    args = "logic", "generate", "--size", 5, "--count", 40, "--seed", 1, "--json"
    with test_dask.new_cluster(2) as cluster:
        there = generate(5, count=40, seed=1, scheduler=cluster.scheduler_address)
        assert list(there.map(GradedPuzzle.to_dict)) == json_lines(cli(*args).stdout)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_set_that_runs_dry_keeps_all_that_there_are(monkeypatch, workers):
    monkeypatch.setattr(candidates, "WORK_FOR_A_PUZZLE", 3_000_000)
    made, seen = [], set()
    with pytest.raises(LimitError, match="no new easy classic puzzle") as raised:
        made.extend(generate(4, level="easy", clues="", count=999, seed=8, workers=workers))
    assert len(made) > 200 and f"with {len(made)} of 999 made" in str(raised.value)
    for puzzle in (it.puzzle for it in made):
        assert puzzle not in seen
        seen.update(images(puzzle))


@pytest.mark.kernel
def test_likeness_is_shared_by_just_the_images_of_a_puzzle():
    puzzles = [it.puzzle for it in generate((5, 4), level="easy", count=6, seed=1)]
    puzzles.append(replace(puzzles[0], hand=None))
    keys = [{likeness(image) for image in images(puzzle)} for puzzle in puzzles]
    assert all(len(key) == 1 for key in keys) and len(set.union(*keys)) == len(puzzles)


@pytest.mark.parametrize(("size", "level"), [(6, "medium"), (6, "hard"), (8, "hard")])
def test_a_section_has_no_near_twins_and_at_most_half_are_plain(size, level):
    made = list(generate(size, level=level, theme="few-curves", count=60, seed=2))
    for count in range(1, 61):
        assert 2 * sum(map(is_plain, made[:count])) <= count
    for (one, *_), turned in combinations([list(drawn(it)) for it in made], 2):
        assert all(2 * len(one & two) < 0.8 * (len(one) + len(two)) for two in turned)


def test_a_large_set_on_a_small_board_is_still_made_and_half_plain_at_most():
    made = list(generate(5, theme="few-curves", count=500, seed=3))
    assert len({it.id for it in made}) == 500 and sum(map(is_plain, made)) <= 250


def test_hard_puzzles_take_plain_trial_longer_than_they_would_by_chance(monkeypatch):
    def easiest_third():
        made = generate(5, level="hard", count=600, seed=1)
        return median(sorted(map(tries_needed, made))[:200])

    preferred = easiest_third()
    monkeypatch.setattr(setter, "MOST_TRIALS", 0)
    assert preferred > 1.2 * easiest_third()


def tries_needed(made):
    """How many ways from the start stay within the meters."""
    board, clues = made.puzzle.board, made.puzzle.clues

    def ways(steps):
        xs, ys = zip(*(cells := follow(board.start, steps)), strict=True)
        (x, y), is_new = cells[-1], cells[-1] not in cells[:-1]
        if not is_new or not board.is_free((x, y)) or len(steps) > 8:
            return 0
        if xs.count(x) - 1 == clues.columns[x - 1] or ys.count(y) - 1 == clues.rows[y - 1]:
            return 0
        return 1 + sum(ways(steps + side) for side in "NESW")

    return ways("")


def test_the_split_is_of_the_route_alone_any_way_up():
    options = {"level": "medium", "theme": "few-curves", "count": 60}
    train = list(generate(6, split="train", seed=1, **options))
    test = list(generate(6, split="test", seed=2, **options))
    for made, split in ((train, "train"), (test, "test")):
        assert {split_of(solve(it).route) for one in made[:8] for it in images(one.puzzle)} == {
            split
        }
    taught = {frozenset(links) for it in train for links in drawn(it)}
    assert taught.isdisjoint(frozenset(next(drawn(it))) for it in test)
    with pytest.raises(InputError, match="did you mean test"):
        generate(split="tests")


def test_one_route_in_ten_is_a_test_and_which_never_changes():
    routes = [it.route for it in generate(7, level="easy", count=2000, seed=1)]
    assert 160 < [*map(split_of, routes)].count("test") < 240
    assert [n for n in range(1, 40) if split_of("E" * n + "SW") == "test"] == [11, 20]


def test_tasks_are_flat_lines_whose_answers_score(cli):
    args = "logic", "generate", "--size", "6x5", "--theme", "mixed", "--count", 4, "--seed", 1
    for task in json_lines(cli(*args, "--tasks", "--split", "test").stdout):
        assert [*task] == TASK_KEYS
        assert {type(value) for value in task.values()} == {str, int}
        assert (task["width"], task["height"], task["effort"]) == (6, 5, solve(task["id"]).effort)
        assert score(task["id"], f"Answer: {task['answer']}") == 1
        assert split_of(task["answer"]) == "test"
    assert cli(*args, "--tasks").stderr == "Seed 1\n"
    assert cli(*args, "--tasks", "--pdf", "set.pdf").exit_code == 2
