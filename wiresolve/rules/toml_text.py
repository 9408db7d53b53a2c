"""The text of a rules file: reading it within the limits, and writing it."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.rules.catalogue import Key, leaves

MAX_CHARACTERS = 200_000
MAX_KEY_PARTS = 10  # tomllib's time and memory grow with the square of this
MAX_WORD = 100  # characters in a bare name or a number

_KEYWORD = re.compile(r"=\s*+(true|false|0[xob])", re.IGNORECASE)  # True is as good as true
_TEXT_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*+"?|'[^']*+'?|#.*""")


def read_toml(text: str) -> dict[str, Any]:
    import tomllib

    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the rules are longer than the limit of {MAX_CHARACTERS:,} characters")
    lines = text.removeprefix("\ufeff").replace("\xa0", " ").splitlines()
    for number, line in enumerate(lines, 1):
        if fault := _over_the_limit(_TEXT_OR_COMMENT.sub("", line)):
            raise InputError(f"line {number}: {fault}")
    try:
        return tomllib.loads(_KEYWORD.sub(lambda word: word[0].lower(), "\n".join(lines)))
    except ValueError as error:
        raise InputError(f"this is not valid TOML: {error}") from None
    except RecursionError:
        raise InputError("this is not valid TOML: its brackets are nested too deeply") from None


def _over_the_limit(code: str) -> str | None:
    if any(key.count(".") >= MAX_KEY_PARTS for key in re.split("[=,]", code)):
        return f"a dotted name has more than the limit of {MAX_KEY_PARTS} parts"
    if any(len(word) > MAX_WORD for word in re.findall(r"\w+", code)):
        return f"a name or a number is longer than the limit of {MAX_WORD} characters"
    return None


def line_of(key: Key, text: str) -> int:
    """The line that sets a key. tomllib keeps no places, so find the shortest start that has it."""
    lines = text.splitlines()

    def is_set_by(count: int) -> bool:
        for end in range(count, max(0, count - 5), -1):  # the cut may fall inside a short list
            try:
                return key in dict(leaves(read_toml("\n".join(lines[:end]))))
            except InputError:
                continue
        return False

    return bisect_left(range(len(lines)), True, key=is_set_by)


def write_toml(tables: dict[str, Any]) -> str:
    return "\n".join(_lines(tables, ())).strip() + "\n"


def _lines(table: dict[str, Any], key: Key) -> Iterator[str]:
    inner = {name: value for name, value in table.items() if isinstance(value, dict)}
    if len(inner) < len(table):
        yield f"\n[{'.'.join(map(_spelled, key))}]"
    for name, value in table.items():
        if name not in inner:
            yield f"{_spelled(name)} = {json.dumps(value)}"
    for name, value in inner.items():
        yield from _lines(value, (*key, name))


def _spelled(name: str) -> str:
    return name if name.isascii() else f'"{name}"'
