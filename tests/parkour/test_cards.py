import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parkour.support import decks
from tests.support import cases
from wiresolve import InputError
from wiresolve.parkour import Card, Game, View
from wiresolve.parkour.cards import DECK, RANK_NAMES, SUIT_NAMES, SUIT_SYMBOLS, parse_cards


@pytest.mark.parametrize(
    "case", [case for case in cases("inputs") + cases("typed") if case["kind"] == "cards"]
)
def test_typed_cards(case):
    if "means" in case:
        assert " ".join(parse_cards(case["text"])) == case["means"]
    else:
        with pytest.raises(InputError):
            parse_cards(case["text"])


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffTS\r\n4H\r\n",
        "10s;4h,",
        "TS4H",
        "['TS', '4H']",
        "T♤\xa04♡",
        "S10H4",
        "10 of ♠ & four of H",
        "\uff11\uff10\uff33 \uff14\uff28",
        "st h4",
        "♠\ufe0f10, ♥\ufe0f4",
        "🂪🂴",
        "🂪\ufe0f,4H",
        "the ten of spades and the FOUR of Hearts",
        "ten-of-spades four_of_hearts",
        "10 spades\n4 hearts",
    ],
)
def test_other_spellings(text):
    assert parse_cards(text) == ("TS", "4H")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1S", "'1S'.*no such rank"),
        ("110S", "no such rank"),
        ("10 4H", "'10'.*no suit"),
        ("7Z", "'7Z'.*no such suit"),
        ("♠1", "'♠1'.*no such rank"),
        ("4H 7♠x", "'7♠x' is not a card"),
        ("S7S", "'S7S' is not a card"),
        ("Ten of Cups", "'Ten of Cups'.*no such suit"),
        ("eleven of hearts", "'eleven of hearts'.*no such rank"),
        ("🂬", "'🂬'.*no such rank"),
        ("🃏", "'🃏' is not a card"),
        ("ace", "'ace'.*no suit"),
        ("10S TS", "TS is there twice"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_cards(text)


def test_a_short_deck_is_refused_with_what_it_lacks():
    with pytest.raises(InputError, match="has 51 cards; it lacks AD"):
        Game.new(DECK[:-1])


def test_a_card_cannot_be_in_two_places():
    with pytest.raises(InputError, match="7S is there twice: in the hand and in lane 2"):
        View.parse("7S", ["2C", "7s"])


@given(decks)
def test_printing_then_parsing_gives_the_same_cards(deck):
    assert parse_cards(" ".join(deck)) == deck


@given(st.text() | st.text("0123456789TAJSHDC♥ ,"))
def test_any_text_is_cards_or_refused(text):
    try:
        cards = parse_cards(text)
    except InputError:
        return
    assert set(cards) <= set(DECK)


def test_a_card_survives_pickling():
    assert pickle.loads(pickle.dumps(Card("10♦"))).suit == "D"


def test_every_card_is_read_in_every_spelling():
    for card in DECK:
        row, column = "SHDC".index(card.suit), "A23456789TJ-QK".index(card.rank)
        picture = chr(0x1F0A1 + 16 * row + column)
        name = f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}s"
        spellings = [card[::-1], SUIT_SYMBOLS[card.suit] + card.rank, name, picture]
        assert {Card(text) for text in spellings} == {card}


@pytest.mark.parametrize("text", ["", "7S 8S", "7S8S"])
def test_one_card_is_not_none_or_two(text):
    with pytest.raises(InputError, match="exactly one"):
        Card(text)
