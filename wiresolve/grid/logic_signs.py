"""Telling a logic puzzle from a plain one, so that no plain command overlooks its clues."""

import re
from collections.abc import Mapping

CLUE_KEYS = ("houses", "laid", "rows", "columns")
METER = r"(?:-?[0-9]{1,9}(?:\.0)?|[-?_\u2010-\u2015\u2212])"  # a dash is one that is not shown
# The first line of a logic file. The number, if any, is the version of the format.
HEADER = re.compile(r"[\s\"',;#]*logic[ \t]+puzzle[ \t]+v([0-9]{1,9})[\s\"',;]*", re.IGNORECASE)
# What may come with an ID that is copied from a sentence or a list.
AROUND_AN_ID = "\"'`\u2018\u2019\u201c\u201d<>(),;."
# One of our IDs, with its version; or one of Tracks, perhaps in a link, or its random seed.
ID_START = re.compile(
    r"[\s\"'`\u2018\u201c<(]*(?:logic([0-9]{1,9})-[0-9]+x[0-9]+-"
    r"|(?:[^\s{\[]{1,300}?(?:[#=:/?]|%(?:25)?[23][0-9A-F]))??[0-9]+x[0-9]+"
    r"(?:[a-z]*(?::|%(?:25)?3A)[0-9a-z]+(?:,|%(?:25)?2C)S?[0-9]|d[eth]o?(?:#|%23)[0-9]))",
    re.IGNORECASE,
)
SAVE_START = re.compile(r"\s*SAVEFILE:[0-9]+:Simon Tatham")

_JSON_CLUES = re.compile(
    r'\s*[{\[].*"(?:clues"\s*:|logic[0-9]+-|[0-9]+x[0-9]+[a-z]*:)', re.IGNORECASE | re.DOTALL
)
_METER = r"(?:[0-9]{1,2}|[-?_\u2010-\u2015\u2212])"
_CLUE = r"(?:H|N[ESW]|[ESW]N|[ES]W|W[ES]|[SE]:[NESW])"
_METERS = re.compile(rf"(?=.*[0-9]){_METER}(?: {_METER}){{2,39}}")
_ROW_WITH_CLUE = re.compile(
    rf"(?=.*(?:[0-9]|{_CLUE}))(?=.*\.)(?:{_METER} )?"
    rf"(?:{_CLUE}|[.#SEH]+)(?: (?:{_CLUE}|[.#SEH]+))*+(?: {_METER})?"
)
_FREE_CELL = re.compile(r"(?<!\w\w)[.\u00b7]")
_LINES_READ = 200  # a logic puzzle has far fewer
_LONGEST_ROW = 1000


def is_logic_text(text: str, *, own_marks: bool = False) -> bool:
    """Whether the text is a logic puzzle's file, ID or JSON, or is from Tracks.

    A file typed without its header is known by its clues, unless the reader was given its
    `own_marks`, under which a digit or an H may be an ordinary cell.
    """
    text = text.lstrip("\ufeff")
    if ID_START.match(text) or SAVE_START.match(text) or _JSON_CLUES.match(text):
        return True
    lines = [line[:_LONGEST_ROW] for line in re.split(r"[\r\n]+", text, maxsplit=_LINES_READ)]
    if any(map(HEADER.fullmatch, lines)):
        return True
    # On a board with no dot, such as `S 0 0` over `0 1 E`, the digits are cells and not meters.
    return not own_marks and any(map(shows_clues, lines)) and any(map(_FREE_CELL.search, lines))


def is_logic_record(record: Mapping[str, object]) -> bool:
    """Whether a JSON object is a logic puzzle. Even with no clue in it, its hand is used up.

    A plain puzzle may have `clues` of the user's own, such as "go east".
    """
    if "board" not in record and ID_START.match(str(record.get("id"))):
        return True
    clues = record.get("clues")
    if isinstance(clues, dict) and (not clues or {*map(str.lower, clues)} & {*CLUE_KEYS}):
        return True
    # Clues under a misspelt name, or beside "clues" and not inside it, are still lists of numbers.
    places = [*clues.values()] if isinstance(clues, dict) else map(record.get, CLUE_KEYS)
    return any(isinstance(it, list) and not all(isinstance(x, str) for x in it) for it in places)


def shows_clues(line: str) -> bool:
    """Whether the line looks like column meters, or like a row with a clue."""
    tidy = " ".join(re.sub(r'[,;"]', " ", line).split())
    return " " in tidy and bool(_METERS.fullmatch(tidy) or _ROW_WITH_CLUE.fullmatch(tidy))
