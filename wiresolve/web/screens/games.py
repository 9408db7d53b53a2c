"""What the calls of both games share. The page keeps a game as the text of its saved file."""

import re

from msgspec import Struct

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted


class GameRequest(Struct):
    save: str


def read_seed(text: str) -> int | None:
    """Seeds travel as text, since JavaScript would round a long one. A blank asks for any."""
    if not (digits := text.strip()):
        return None
    if not re.fullmatch(r"\d{1,30}", digits):
        raise InputError(f"a seed is a whole number such as 42, not {quoted(digits)}")
    return int(digits)
