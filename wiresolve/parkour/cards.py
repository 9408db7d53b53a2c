"""The 52 cards, and rows of them."""

from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted, quoted
from wiresolve.parkour.card_notation import RANK_NAMES, names_in

RANKS = "".join(RANK_NAMES)
SPADES, CLUBS, HEARTS, DIAMONDS = SUITS = ("S", "C", "H", "D")
SUIT_SYMBOLS = {SPADES: "♠", CLUBS: "♣", HEARTS: "♥", DIAMONDS: "♦"}


class Card(str):
    """One of the 52 cards. It is its own notation: `Card("10♠") == "TS"`."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        if not isinstance(text, str):
            raise InputError(f"a card is text such as 7S, not {text!r:.40}")
        if card := _BY_NAME.get(text):
            return card
        if len(names := list(names_in(text))) != 1:
            raise InputError(f"{quoted(text)} is not a card: give exactly one, such as 7S")
        return _BY_NAME[names[0]]

    @property
    def rank(self) -> str:
        """2 to 9, T, J, Q, K or A."""
        return self[0]

    @property
    def suit(self) -> str:
        """S, C, H or D."""
        return self[1]


Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = str | Iterable[str]

DECK: Cards = tuple(str.__new__(Card, rank + suit) for suit in SUITS for rank in RANKS)
_BY_NAME = {str(card): card for card in DECK}


def parse_cards(cards: CardsLike) -> Cards:
    """Read cards from text such as "7S 10H AD", or from a list. None may come twice."""
    if isinstance(cards, str):
        words = cards.split()
        names = words if all(map(_BY_NAME.__contains__, words)) else names_in(cards)
        read = tuple(map(_BY_NAME.__getitem__, names))
    elif isinstance(cards, Iterable):
        read = tuple(map(Card, cards))
    else:
        raise InputError(f"cards are text such as '7S 10H AD', or a list, not {cards!r:.40}")
    if len(set(read)) < len(read):
        twice = next(card for index, card in enumerate(read) if card in read[:index])
        raise InputError(f"{twice} is there twice, and one deck holds each card once")
    return read


def parse_deck(cards: CardsLike) -> Cards:
    deck = parse_cards(cards)
    if len(deck) != len(DECK):
        missing = " ".join(without(DECK, deck))
        raise InputError(
            f"a deck has 52 cards, but this has {counted(len(deck), 'card')}; it lacks {missing}"
        )
    return deck


def shuffled(seed: int, cards: Cards = DECK) -> Cards:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    chance = Random(seed).random
    return tuple(sorted(cards, key=lambda _: chance()))


def sorted_hand(hand: Iterable[Card]) -> Cards:
    """By suit, and then by rank."""
    return tuple(sorted(hand, key=DECK.index))


def of_suit(cards: Iterable[Card], *suits: str) -> list[Card]:
    return [card for card in cards if card[1] in suits]


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple([card for card in cards if card not in gone])
