"""A logic puzzle's hand, which may have endless kinds of part, in words and in JSON."""

import re
import warnings
from collections.abc import Iterable

from wiresolve.common.errors import InputError
from wiresolve.common.files import convert
from wiresolve.grid.hand import ANY, Hand, split_endless
from wiresolve.grid.parts import NAMES, PARTS, WILD, Part

_NO_HAND = re.compile(r"\W*any(?: parts)?\W*", re.IGNORECASE)


def kinds_held(hand: Hand, endless: frozenset[Part]) -> dict[Part, int | None]:
    """The count of each kind that the hand has, in order. An endless kind's is None."""
    return {part: count or None for part in PARTS if (count := hand[part]) or part in endless}


def hand_in_words(hand: Hand | None, endless: frozenset[Part]) -> str:
    """Such as `any straights, 4 curves`; with no hand, `any parts`."""
    if hand is None:
        return "any parts"
    kinds = kinds_held(hand, endless).items()
    words = [f"{count or 'any'} {NAMES[part]}{'s' * (count != 1)}" for part, count in kinds]
    return ", ".join(words) or hand.in_words()


def read_hand(written: object) -> tuple[Hand | None, frozenset[Part]]:
    """The counted parts and the endless kinds, from words, a list of words or JSON's object."""
    if isinstance(written, dict):
        reels = [key for key, count in written.items() if ANY.fullmatch(str(count).strip(" ."))]
        hand = Hand.from_dict({key: count for key, count in written.items() if key not in reels})
        endless = frozenset(Hand.from_dict(dict.fromkeys(reels, 1)))
    else:
        if isinstance(written, list):
            written = ",".join(convert(written, list[str]))
        if written is None or _NO_HAND.fullmatch(text := convert(written, str)):
            return None, frozenset()
        if not text.strip(" \t,;\"'"):
            warnings.warn(
                "the hand is blank, and was read as no parts at all: "
                "write 'any' if any parts will do, or 'none' if there are none",
                stacklevel=2,
            )
        endless, counted = split_endless(text)
        hand = Hand.parse(counted)
    return hand, checked_endless(hand, endless)


def checked_endless(hand: Hand, endless: Iterable[Part]) -> frozenset[Part]:
    kinds = convert(list(endless), frozenset[Part])
    for part in sorted(kinds):
        if part in WILD:
            raise InputError(
                f"{NAMES[part]}s need a count: only straights, curves and double straights "
                "can be 'any'"
            )
        if hand[part]:
            raise InputError(f"{NAMES[part]}s are both counted and 'any': give one or the other")
    return kinds
