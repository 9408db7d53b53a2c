"""Telling a JSON key that was meant as a clue or a hand from one that is the user's own."""

import re
import warnings
from collections.abc import Collection, Mapping
from functools import lru_cache

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted
from wiresolve.grid.hand import ANY, read_hand
from wiresolve.grid.parts import PARTS

CLUE_KEYS = ("houses", "laid", "rows", "columns")

# Each name that is ours, or that people would guess, with the place for what it holds.
_PLACES = {key: f'"{key}" inside "clues"' for key in CLUE_KEYS} | {
    "clues": '"clues", as an object of houses, laid, rows and columns',
    "hand": '"hand"',
    "meters": '"rows" or "columns" inside "clues"',
    "obstacles": '# in "board"',
}
_OTHER_NAMES = {"col": "columns", "cols": "columns", "wire": "laid", "wires": "laid"}
_OTHER_NAMES |= {"metres": "meters", "parts": "hand", "endless": "hand"}


def warn_of_stray_keys(record: Mapping[str, object], read: Collection[str]) -> None:
    """Warn of each key that is not `read`, and so may lose a clue or a hand."""
    for key, value in record.items():
        if key not in read and (name := meant_as(key, value)):
            place = _PLACES[name]
            advice = f"in a logic puzzle, write {place}" if name != "hand" else f"write {place}"
            warnings.warn(f"the key {quoted(key)} is ignored; {advice}", stacklevel=2)


def meant_as(key: str, value: object) -> str | None:
    """Which of our names a key stands for, judged by its spelling and by what it holds."""
    if not value or not isinstance(value, str | list | dict):
        return None  # "rows": 3 is a size, and holds no clue
    if isinstance(value, dict) and value.keys() <= set(CLUE_KEYS):
        return "clues"
    if isinstance(value, dict) and value.keys() <= set(PARTS):
        return "hand"
    # "band": "Queen" is no hand, and "paid": "yes" is no laid wire.
    if (name := _spelt_like(key)) == "hand":
        return name if _is_a_hand(re.sub(r"\W+", " ", str(value))) else None
    return name if name and re.search("[0-9]", str(value)) else None


@lru_cache(maxsize=256)
def _spelt_like(key: str) -> str | None:
    from difflib import get_close_matches

    for word in re.findall("[a-z]+", key[:80].lower()):
        if word in _OTHER_NAMES:
            return _OTHER_NAMES[word]
        if close := get_close_matches(word, _PLACES, n=1, cutoff=0.75):
            return str(close[0])
    return None


def _is_a_hand(text: str) -> bool:
    try:
        return bool(ANY.search(text) or read_hand(text))
    except InputError:
        return False
