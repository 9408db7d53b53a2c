"""A puzzle's question, and the score of a reply."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.logic.reference import all_routes, random_reel_puzzle
from wiresolve.grid.cells import follow
from wiresolve.logic import LogicPuzzle, check, prompt, score

PUZZLE = LogicPuzzle.parse("logic1-4x4-3s4c-2x2x-2.4xx-4S6E4")
RIGHT, WRONG = "NESSSEEN", "EEES"
CELLS = follow((1, 2), RIGHT)


def spellings(steps):
    words = dict(zip("NESW", ["up", "right", "down", "left"], strict=True))
    cells = follow((1, 2), steps)
    return [
        steps,
        steps.lower(),
        ", ".join(steps),
        " -> ".join(steps),
        steps.replace("SSS", " 3S ").replace("EE", " 2E ").strip(),
        steps.translate(str.maketrans("NESW", "URDL")),
        steps.translate(str.maketrans("NESW", "↑→↓←")),
        " ".join(map(words.get, steps)),
        " → ".join(map(str, cells)),
        json.dumps(cells),
        json.dumps(list(steps)),
    ]


REPLIES = [
    "{0}",
    "Answer: {0}",
    "First I tried {1}, which fails in row 1.\n\nAnswer: {0}\n",
    "**Final Answer:** `{0}`.",
    "## Final answer\n\n```text\n{0}\n```\n\nI hope that this answer is of use.",
    "<think>Answer: {1}</think>\n<answer>\n{0}\n</answer>",
    "<answer>{1}</answer> No, wait. <answer>{0}</answer>",
    "Final answer: $\\boxed{{\\text{{{0}}}}}$",
    "\\[\n\\boxed{{{0}}}\n\\]",
    "Answer: {1}\nHmm, row 1 is short. So the answer is {0}.",
    "I tried {1}. That fails, so the route from S to E must be {0}. It turns NE at (1, 1).",
    "Answer: {0} (8 steps)\n\nCheck: {1} would leave row 1 empty.",
    "Answer: {0} (3S 4C)",
    "Answer: {1}\n\nWait, that fails row 2. The correct route is:\n{0}",
    "Answer: {1}\n\n**Corrected answer**\n{0}",
    "Answer: {0}\n\nThe correct route is short, and the incorrect route is {1}.",
    "Answer: here is the route:\n\n> {0} ✅",
    '{{"notes": "not {1}", "answer": "{0}"}}',
]


@pytest.mark.parametrize("reply", REPLIES)
def test_only_the_final_answer_counts_in_any_spelling(reply):
    for right, wrong in zip(spellings(RIGHT), spellings(WRONG), strict=True):
        assert check(PUZZLE, right)
        assert score(PUZZLE, reply.format(right, wrong)) == 1, right
        assert score(PUZZLE, reply.format(wrong, right)) == 0, right


@pytest.mark.parametrize(
    "reply",
    [
        "\n".join(f"{number}. {step}" for number, step in enumerate(RIGHT, 1)),
        "The cells are\n" + "\n".join(f"- {cell}" for cell in CELLS),
        r"\boxed{N \to E \to S \to S \to S \to E \to E \to N}",
        r"\boxed{\uparrow\rightarrow\downarrow\downarrow\downarrow\rightarrow\rightarrow\uparrow}",
        f"Answer: {RIGHT} ({', '.join(RIGHT)})",
        f"Answer: {RIGHT}\n{CELLS}",
        f"Answer: {RIGHT}\n\nMy confidence in this answer: high",
        "Answer: ^>vvv>>^",
        f"S -> {RIGHT} -> E",
        f"Answer: S → {' → '.join(RIGHT)} → E",
        f"Start -> {' -> '.join(map(str, CELLS[1:-1]))} -> End",
        f"It is S{' -> '.join(map(str, CELLS[:-1]))} -> E{CELLS[-1]}.",
        "Go up, then right, down 3 times, right x2, and finally up.",
        "EESW, " * 1_000_000 + f"\nAnswer: {RIGHT}" + "\n" * 2_000_000,
        list(RIGHT),
        CELLS,
        f"Answer: {RIGHT}, not {WRONG}",
        "Answer: N, E, 3 X S, 2 X E, N",
    ],
    ids=range(18),
)
def test_other_right_replies(reply):
    assert score(PUZZLE, reply) == 1


@pytest.mark.parametrize("around", ["{}", "Answer: {}", "<answer>{}</answer>", r"\boxed{{{}}}"])
@pytest.mark.parametrize("between", [" or ", ", ", " ", "\n", "\n\n- ", " / ", ". Or maybe "])
def test_a_list_of_guesses_scores_nothing(around, between):
    for guesses in zip(spellings(RIGHT), spellings(WRONG), strict=True):
        assert score(PUZZLE, around.format(between.join(guesses))) == 0, guesses
        assert score(PUZZLE, around.format(between.join(guesses[::-1]))) == 0, guesses


@pytest.mark.parametrize(
    "reply",
    [
        *[None, 7, b"NESSSEEN", {}, [None], "", prompt(PUZZLE), RIGHT[:-1], RIGHT + "N"],
        *[f"Maybe {RIGHT}.\nAnswer: there is none", f"<think>{RIGHT}</think>", "9" * 50_000 + "N"],
        *[f"<think>Is it {RIGHT}", rf"Answer: \boxed{{{WRONG}}} or \boxed{{{RIGHT}}}"],
        *[f"S{RIGHT}E", f"{RIGHT}2", f"{RIGHT}, and finally up", f"{WRONG} or S -> {RIGHT} -> E"],
        f"Answer:\nOption 1: {WRONG}\nOption 2: {RIGHT}",
        f"<answer>It is {RIGHT}. If not, it is {WRONG}.</answer>",
        f"Answer: not {RIGHT}",
    ],
    ids=range(21),
)
def test_no_answer_scores_nothing(reply):
    assert score(PUZZLE, reply) == 0


@given(st.text() | st.text("NESWudlr0123456789,() \n.:<>{}\\answerboxed"))
def test_no_reply_makes_it_raise(reply):
    assert score(PUZZLE, reply) in (0, 1)
    assert score(PUZZLE, f"{reply}\nAnswer: {RIGHT}") == 1


def test_every_right_route_scores_on_any_puzzle():
    for puzzle in map(random_reel_puzzle, range(60)):
        for route in all_routes(puzzle)[:3]:
            assert score(puzzle, f"{prompt(puzzle)}\nAnswer: {route}") == 1


def test_a_prompt_has_every_clue_and_just_the_rules_that_they_need():
    full = prompt("- 2 - -\nS:E . H # 3\n. NE . E:N\nhand: any straights, 1 curve, 2 doubles, T")
    bare = prompt("S . .\n. . E")
    for words in (
        "obstacle #: (4, 1)",
        "house H: (3, 1)",
        "leaves the start through that cell's right side",
        "enters the end through that cell's top side",
        "wire + at (2, 2), which joins the top and right sides",
        "exactly 3 cells in row 1. Any other row",
        "exactly 2 cells in column 2",
        "Any number of straights",
        "Exactly 1 curve.",
        "Exactly 1 three-way.",
        "Exactly 2 double straights",
        " 1  S  .  H  #\n 2  .  +  .  E",
    ):
        assert words in full
    for word in ("obstacle", "house", "laid", "side.", "exactly", "part", "four-way"):
        assert word not in bare
    assert "starts at (1, 1) and stops at (3, 2)" in bare and "four-way" not in full
