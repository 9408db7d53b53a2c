import copy
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import boards, hands
from wiresolve import Board, Hand, InputError, Part
from wiresolve.common.limits import MAX_ENDS, MAX_PARTS
from wiresolve.grid.canonical_kernel import board_fields, hand_fields
from wiresolve.grid.hand import read_hand
from wiresolve.grid.notation import read_puzzle

pytestmark = pytest.mark.kernel


@given(boards(8, 20), hands(30))
def test_a_value_read_from_its_own_text_is_the_same_value(board, hand):
    assert board_fields(str(board))
    assert hand_fields(str(hand))
    for value in (board, hand):
        read = type(value).parse(str(value))
        assert (read, hash(read), str(read)) == (value, hash(value), str(value))
        assert pickle.loads(pickle.dumps(read)) == copy.copy(read) == value


@settings(max_examples=300)
@given(boards(3), st.integers(0, 11), st.integers(0, 1), st.sampled_from(["", *".#SE/ x"]))
def test_the_fast_reader_of_boards_takes_only_what_the_full_one_reads_alike(board, at, cut, mark):
    word = str(board)[:at] + mark + str(board)[at + cut :]
    if fields := board_fields(word):
        assert (
            "/".join(read_puzzle(word, None, MAX_ENDS).rows)
            == str(Board(*fields[:-1]))
            == fields[-1]
        )


@settings(max_examples=500)
@given(st.text("SCTXD  012", max_size=7))
def test_the_fast_reader_of_hands_takes_only_what_the_full_one_reads_alike(text):
    if counts := hand_fields(text):
        assert counts == (*(read_hand(text)[part] for part in Part), ())


@pytest.mark.parametrize("text", ["1000001S", "1000000S S", "9" * 30 + "S"])
def test_the_limit_on_parts_holds(text):
    with pytest.raises(InputError, match="limit"):
        Hand.parse(text)


@pytest.mark.parametrize("word", ["S" + "." * 199 + "E", "S/" + "./" * 199 + "E"])
def test_the_limit_on_a_side_holds(word):
    with pytest.raises(InputError, match="limit"):
        Board.parse(word)


def test_a_subclass_of_str_is_read_too():
    class Word(str):
        pass

    assert (Board.parse(Word("SE")), Hand.parse(Word("2S"))) == (Board.parse("SE"), Hand(2))


def test_a_sum_may_pass_the_limit_but_no_count_goes_below_nothing():
    assert len(Hand(MAX_PARTS) + Hand(MAX_PARTS) - Part.STRAIGHT) == 2 * MAX_PARTS - 1
    with pytest.raises(InputError):
        Hand(1) - Part.CURVE
