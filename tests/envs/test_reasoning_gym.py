"""The data set, used only through reasoning-gym's own interface."""

import json
import pickle

import pytest
import reasoning_gym
from reasoning_gym.composite import DatasetSpec
from reasoning_gym.utils import extract_answer

from wiresolve import InputError, logic
from wiresolve.envs.reasoning_gym import NAME


def test_each_task_is_fair_and_only_its_answer_scores():
    tasks = reasoning_gym.create_dataset(NAME, size=5, seed=1, board_size=(6, 5), theme="mixed")
    score = reasoning_gym.get_score_answer_fn(NAME)
    for task in json.loads(json.dumps(list(tasks))):
        solution = logic.solve(task["metadata"]["id"])
        assert (solution.route, solution.level) == (task["answer"], "medium")
        assert task["question"] == logic.prompt(solution)
        assert score(extract_answer(f"So <answer>{task['answer']}</answer>"), task) == 1
        assert score(task["answer"][1:], task) == score(None, task) == 0
    assert len({task["metadata"]["theme"] for task in tasks}) == 4
    assert {(task["metadata"]["width"], task["metadata"]["height"]) for task in tasks} == {(6, 5)}


def test_a_task_depends_only_on_the_seed_and_its_index():
    few, many, other = (
        reasoning_gym.create_dataset(NAME, size=size, seed=seed, level="easy")
        for size, seed in ((3, 1), (10**9, 1), (3, 2))
    )
    assert [many[2], many[1], many[0]] == list(few)[::-1]
    assert len({task["question"] for task in [*few, *other]}) == 6
    with pytest.raises(IndexError):
        few[3]


def test_no_task_comes_twice_and_a_half_read_set_can_go_to_a_worker():
    tasks = reasoning_gym.create_dataset(NAME, size=300, seed=1, board_size=4, level="easy")
    first, copy = tasks[0], pickle.loads(pickle.dumps(tasks))
    assert len({task["question"] for task in tasks}) == 300
    assert (copy[299], copy[0]) == (tasks[299], first)


def test_the_splits_share_no_answer():
    train, test = (
        reasoning_gym.create_dataset(NAME, size=40, seed=1, board_size=4, level="easy", split=split)
        for split in ("train", "test")
    )
    assert not {task["answer"] for task in train} & {task["answer"] for task in test}


def test_it_mixes_with_the_packages_own_data_sets():
    specs = [DatasetSpec(NAME, 1, {"board_size": 4}), DatasetSpec("leg_counting", 1, {})]
    mixed = reasoning_gym.create_dataset("composite", size=8, seed=1, datasets=specs)
    assert {task["metadata"]["source_dataset"] for task in mixed} == {NAME, "leg_counting"}
    assert all(mixed.score_answer(task["answer"], task) == 1 for task in mixed)


def test_bad_options_are_refused_at_once():
    with pytest.raises(InputError, match="from medium up"):
        reasoning_gym.create_dataset(NAME, level="easy", theme="zigzag")
