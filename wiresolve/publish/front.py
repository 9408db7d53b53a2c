"""What an editor says of a book as a whole: its title, its author and its introduction."""

import re

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_NAME_LENGTH, check_title
from wiresolve.common.text import printable

MAX_INTRODUCTION = 50_000  # characters


def check_front(title: str = "", author: str = "", introduction: str = "") -> None:
    check_title(title)
    for what, text, most in (
        ("the author's name", author, MAX_NAME_LENGTH),
        ("the introduction", introduction, MAX_INTRODUCTION),
    ):
        if len(text) > most:
            raise InputError(f"{what} is longer than the limit of {most:,} characters")


def paragraphs(text: str) -> list[str]:
    """Blank lines part them. Within one, a line's end is only a space."""
    blocks = re.split(r"\n\s*\n", "\n".join(text.splitlines()))
    return [words for block in blocks if (words := " ".join(printable(block).split()))]
