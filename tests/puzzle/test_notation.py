from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import boards, hands
from tests.support import cases
from wiresolve import Board, Hand, InputError, Puzzle, Rules
from wiresolve.parkour import View

INPUTS = [case for case in cases("inputs") if case["kind"] != "cards"]
READERS = {"board": lambda text: str(Board.parse(text)), "hand": lambda t: Hand.parse(t).to_dict()}


@pytest.mark.parametrize("case", INPUTS, ids=lambda case: ascii(case["text"]))
def test_the_cases(case):
    read = READERS[case["kind"]]
    if "means" in case:
        assert read(case["text"]) == case["means"]
    else:
        with pytest.raises(InputError):
            read(case["text"])


@given(boards(8, 12), hands(20), st.sampled_from(["", "Level 1", "S.E", "hand: x", "Été"]))
def test_printing_then_parsing_gives_the_same_value(board, hand, title):
    assert Board.parse(str(board)) == board
    assert Hand.parse(str(hand)) == Hand.parse(hand.in_words()) == hand
    assert Hand.from_dict(hand.to_dict()) == hand
    assert Puzzle.parse(str(Puzzle(board, hand, title))) == Puzzle(board, hand, title)


@pytest.mark.parametrize(
    "read", [Puzzle.parse, Hand.parse, Rules.parse, Rules().changed, lambda t: View.parse(t, "7S")]
)
@settings(max_examples=300)
@given(st.text() | st.text("SE.#xX/ \n\r,;:=-1230CTDH[]handtitleway"))
def test_any_text_parses_or_raises_the_librarys_own_error(read, text):
    with suppress(InputError):
        assert read(text) is not None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S..\n..\n..E", "line 2: this row has 2 cells, but line 1 has 3"),
        (".o.\nS..\n..E", "line 1, cell 2: 'o' is not a mark"),
        (". ? .\nS . .\n. . E", "line 1, cell 2"),
        ("S.S\n..E", "a second start"),
        ("S..\n...", "no end"),
        ("S.E\nhand: 2 curvs", "line 2: there is no part 'curvs'; did you mean curve?"),
        ("S" + "." * 200 + "E", "limit of 200"),
        ("S.E\nhand: 1000001S", "limit of 1,000,000"),
    ],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(InputError) as refusal:
        Puzzle.parse(text)
    assert message in str(refusal.value)


def test_a_file_in_another_encoding_is_refused_by_name(tmp_path):
    (tmp_path / "a.txt").write_text("S.E", encoding="utf-16")
    with pytest.raises(InputError, match=r"a\.txt.*UTF-8"):
        Puzzle.load(tmp_path / "a.txt")


def test_a_huge_file_is_refused_by_the_limit(tmp_path):
    (tmp_path / "a.txt").write_bytes(b"." * 16_000_001)
    with pytest.raises(InputError, match="limit of 16,000,000 bytes"):
        Puzzle.load(tmp_path / "a.txt")
