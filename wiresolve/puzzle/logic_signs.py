"""Telling a logic puzzle from a plain one, so that no plain command overlooks its clues."""

import re
from collections.abc import Mapping

# The first line of a logic file. The number, if any, is the version of the format.
HEADER = re.compile(r"[\s\"',;#]*logic[ \t]+puzzle[ \t]+v([0-9]{1,9})[\s\"',;]*", re.IGNORECASE)
ID_START = re.compile(r"[\s\"']*logic([0-9]{1,9})-[0-9]+x[0-9]+-", re.IGNORECASE)

_JSON_CLUES = re.compile(r'\s*\{.*"clues"\s*:', re.IGNORECASE | re.DOTALL)
_METER = r"(?:[0-9]{1,2}|[-?_\u2010-\u2015\u2212])"
_CLUE = r"(?:H|N[ESW]|[ESW]N|[ES]W|W[ES]|[SE]:[NESW])"
_METERS = re.compile(rf"(?=.*[0-9]){_METER}(?: {_METER}){{2,39}}")
_ROW_WITH_CLUE = re.compile(
    rf"(?=.*(?:[0-9]|{_CLUE}))(?=.*\.)(?:{_METER} )?"
    rf"(?:{_CLUE}|[.#SEH]+)(?: (?:{_CLUE}|[.#SEH]+))*+(?: {_METER})?"
)
_LINES_READ = 200  # a logic puzzle has far fewer
_LONGEST_ROW = 1000


def is_logic_text(text: str, *, own_marks: bool = False) -> bool:
    """Whether the text is a logic puzzle's file, ID or JSON.

    A file typed without its header is known by its clues, unless the reader was given its
    `own_marks`, under which a digit or an H may be an ordinary cell.
    """
    text = text.lstrip("\ufeff")
    if ID_START.match(text) or _JSON_CLUES.match(text):
        return True
    lines = [line[:_LONGEST_ROW] for line in re.split(r"[\r\n]+", text, maxsplit=_LINES_READ)]
    return any(HEADER.fullmatch(line) or (not own_marks and _shows_clues(line)) for line in lines)


def is_logic_record(record: Mapping[str, object]) -> bool:
    """Whether a JSON object is a logic puzzle. Even with no clue in it, its hand is used up."""
    return record.get("clues") is not None


def _shows_clues(line: str) -> bool:
    tidy = " ".join(re.sub(r'[,;"]', " ", line).split())
    return " " in tidy and bool(_METERS.fullmatch(tidy) or _ROW_WITH_CLUE.fullmatch(tidy))
