"""Cards, and their notation."""

import re
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted, quoted
from wiresolve.rules.options import Ranks

RANKS = "23456789TJQKA"
SPADES, CLUBS, HEARTS, DIAMONDS = SUITS = ("S", "C", "H", "D")
SUIT_NAMES = {SPADES: "spade", CLUBS: "club", HEARTS: "heart", DIAMONDS: "diamond"}
ANSWERED_BY = {SPADES: (SPADES,), CLUBS: (CLUBS,), DIAMONDS: (SPADES, CLUBS), HEARTS: ()}

# Phones follow a suit symbol with a variation selector, and editors lead with a byte-order mark.
_LETTERS = str.maketrans("♠♤♣♧♥♡❤♦♢", "SSCCHHHDD", "\ufe0e\ufe0f\ufeff\u200b")
_SEPARATORS = re.compile(r"[\s,;+\[\]\"']+")
_ONE_CARD = re.compile(r"(?:10|[2-9TJQKA])[SCHD]")


class Card(str):
    """One of the 52 cards. It is its own notation: `Card("10♠") == "TS"`."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        if not isinstance(text, str):
            raise InputError(f"a card is text such as 7S, not {text!r:.40}")
        return _BY_NAME.get(text) or _spelled(text)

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


def _spelled(text: str) -> Card:
    name = text.translate(_LETTERS).upper().strip().replace("10", "T")
    if card := _BY_NAME.get(name):
        return card
    if len(name) == 1 and name in RANKS:
        fault = "it has no suit; write S, C, H or D straight after the rank, as in 7S"
    elif len(name) == 2 and name[0] in RANKS:
        fault = "there is no such suit; the suits are S, C, H and D"
    elif name[:-1].isalnum() and len(name) <= 3 and name[-1] in SUITS:
        fault = "there is no such rank; the ranks are 2 to 10 (or T), J, Q, K and A"
    else:
        fault = "write the rank and then the suit, as in 7S, 10H or AD"
    raise InputError(f"{quoted(text)} is not a card: {fault}")


def _words(text: str) -> Iterable[str]:
    for word in _SEPARATORS.split(text.translate(_LETTERS)):
        run_together = _ONE_CARD.findall(word.upper())
        yield from run_together if "".join(run_together) == word.upper() else [word]


def parse_cards(cards: CardsLike) -> Cards:
    """Read cards from text such as "7S 10H AD", or from a list. None may come twice."""
    if not isinstance(cards, Iterable):
        raise InputError(f"cards are text such as '7S 10H AD', or a list, not {cards!r:.40}")
    read = tuple(map(Card, _words(cards) if isinstance(cards, str) else cards))
    if len(set(read)) < len(read):
        twice = next(card for index, card in enumerate(read) if card in read[:index])
        raise InputError(f"{twice} is there twice, and one deck holds each card once")
    return read


def parse_deck(cards: CardsLike) -> Cards:
    deck = parse_cards(cards)
    if len(deck) != len(DECK):
        missing = " ".join(card for card in DECK if card not in deck)
        raise InputError(
            f"a deck has 52 cards, but this has {counted(len(deck), 'card')}; it lacks {missing}"
        )
    return deck


def shuffled(seed: int) -> Cards:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    chance = Random(seed).random
    return tuple(sorted(DECK, key=lambda _: chance()))


@lru_cache(maxsize=64)
def card_values(ranks: Ranks) -> dict[Card, int]:
    return {card: ranks[card.rank] for card in DECK}


def of_suit(cards: Iterable[Card], *suits: str) -> list[Card]:
    return [card for card in cards if card[1] in suits]


def obstacles_in(lane: Iterable[Card]) -> list[Card]:
    return [card for card in lane if card[1] != HEARTS]


def answers_in_words(obstacle: Card) -> str:
    """'a spade', or 'a spade or a club'."""
    return " or ".join(f"a {SUIT_NAMES[suit]}" for suit in ANSWERED_BY[obstacle.suit])
