"""The 52 cards, rows of them, and the ways to spell them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeAlias

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted, quoted

RANKS = "23456789TJQKA"
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SPADES, CLUBS, HEARTS, DIAMONDS = SUITS = ("S", "C", "H", "D")
SUIT_NAMES = {"S": "spade", "C": "club", "H": "heart", "D": "diamond"}
SUIT_SYMBOLS = {SPADES: "♠", CLUBS: "♣", HEARTS: "♥", DIAMONDS: "♦"}


class Card(str):
    """One of the 52 cards. It is its own notation: `Card("10♠") == "TS"`."""

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        if not isinstance(text, str):
            raise InputError(f"a card is text such as 7S, not {text!r:.40}")
        if card := _BY_NAME.get(text):
            return card
        if len(names := list(_names_in(text))) != 1:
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
        names = words if all(map(_BY_NAME.__contains__, words)) else _names_in(cards)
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


# Phones follow a suit symbol with a variation selector, and editors lead with a byte-order mark.
_SUIT_LETTERS = str.maketrans("♠♤♣♧♥♡❤♦♢", "SSCCHHHDD", "\ufe0e\ufe0f\ufeff\u200b")
_RANK_LETTERS = {name.upper(): rank for rank, name in RANK_NAMES.items()} | {"10": "T"}

_RANK, _SUIT = "(?P<rank>10|[2-9TJQKA])", "(?P<suit>[SCHD])"
_RANK_WORD = f"(?P<rank>{'|'.join(_RANK_LETTERS)}|[2-9TJQKA])"
_SUIT_WORD = f"(?:{'|'.join(SUIT_NAMES.values())})S?"
_OF = r"[\s_-]+(?:OF[\s_-]+)?"
_SPELLINGS = (
    re.compile(_RANK + _SUIT),
    re.compile(_SUIT + _RANK),
    re.compile(rf"{_RANK_WORD}{_OF}(?P<suit>{_SUIT_WORD})", re.IGNORECASE),
    re.compile(rf"{_RANK_WORD}\s+OF\s+{_SUIT}"),
)
_LETTER = r"[^\s,;+&()\[\]\"'“”‘’]"  # noqa: RUF001
_PICTURE = re.compile("[\U0001f0a0-\U0001f0ff]")
_WORD = re.compile(rf"{_LETTER}+(?:\s+OF\s+{_LETTER}+|\s+{_SUIT_WORD}\b)?", re.IGNORECASE)
_FILLER = ("", "AND", "THE")


def _names_in(text: str) -> Iterator[str]:
    """The two-letter name of each card in the text."""
    for word in _WORD.findall(_PICTURE.sub(r" \g<0> ", text)):
        plain = unicodedata.normalize("NFKC", word).translate(_SUIT_LETTERS).upper()
        if _PICTURE.match(plain):
            plain = unicodedata.name(plain[0], "?").removeprefix("PLAYING CARD ")
        if plain not in _FILLER:
            if not (names := _run_together(plain)):
                raise InputError(f"{quoted(word)} is not a card: {_fault(plain)}")
            yield from names


def _run_together(word: str) -> list[str]:
    """The cards in a word that holds nothing else, and spells them all in one way."""
    for spelling in _SPELLINGS:
        found = list(spelling.finditer(word))
        if sum(len(card[0]) for card in found) == len(word):
            return [
                _RANK_LETTERS.get(card["rank"], card["rank"]) + card["suit"][0] for card in found
            ]
    return []


def _fault(plain: str) -> str:
    rank, of, suit = plain.partition(" OF ")
    if not of:
        rank, suit = (plain[1:], plain[0]) if plain[0] in SUIT_NAMES else (plain[:-1], plain[-1])
    if plain in RANK_NAMES or plain in _RANK_LETTERS:
        return "it has no suit; write S, C, H or D straight after the rank, as in 7S"
    if rank in RANK_NAMES or rank in _RANK_LETTERS:
        return "there is no such suit; the suits are S, C, H and D"
    if of or (suit in SUIT_NAMES and (rank.isdigit() or len(rank) == 1)):
        return "there is no such rank; the ranks are 2 to 10 (or T), J, Q, K and A"
    return "write a rank and a suit, as in 7S, 10H or ace of diamonds"
