"""Cards as people write them: 7S, S7, 7♠, seven of spades, or Unicode's picture of the card."""

import re
import unicodedata
from collections.abc import Iterator

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted

RANK_NAMES = {
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "T": "ten",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}
SUIT_NAMES = {"S": "spade", "C": "club", "H": "heart", "D": "diamond"}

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


def names_in(text: str) -> Iterator[str]:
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
