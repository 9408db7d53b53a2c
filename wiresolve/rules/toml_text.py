"""The text of a TOML file, such as the rules: reading it within the limits, and writing it."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.rules.catalogue import Key, leaves

MAX_CHARACTERS = 200_000
MAX_KEY_PARTS = 10  # tomllib's time and memory grow with the square of this
MAX_WORD = 100  # characters in a bare name or a number

_KEYWORD = re.compile(r"=\s*+(true|false|0[xob])", re.IGNORECASE)  # True is as good as true
_TEXT_OR_COMMENT = re.compile(
    r'''("""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?|'''
    r"""'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#.*)"""
)


def read_toml(text: str) -> dict[str, Any]:
    import tomllib

    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the file is longer than the limit of {MAX_CHARACTERS:,} characters")
    for number, code in _code_lines(text):
        if fault := _over_the_limit(code):
            raise InputError(f"line {number}: {fault}")
    pieces = _pieces(text)
    for at in range(0, len(pieces), 2):
        pieces[at] = _KEYWORD.sub(lambda word: word[0].lower(), pieces[at].replace("\xa0", " "))
    try:
        return tomllib.loads("".join(pieces))
    except ValueError as error:
        mend = '; words need quotes, as in name = "word"' * str(error).startswith("Invalid value")
        raise InputError(f"this is not valid TOML: {error}{mend}") from None
    except RecursionError:
        raise InputError("this is not valid TOML: its brackets are nested too deeply") from None


def _pieces(text: str) -> list[str]:
    """Code and then a string or a comment, in turn. What is in quotes is never tidied."""
    return _TEXT_OR_COMMENT.split("\n".join(text.removeprefix("\ufeff").splitlines()))


def _code_lines(text: str) -> list[tuple[int, str]]:
    """Each line's number and code, but for the lines that begin inside a string."""
    lines, number = [(1, "")], 1
    for at, piece in enumerate(_pieces(text)):
        if at % 2 == 0:
            first, *others = piece.split("\n")
            lines[-1] = lines[-1][0], lines[-1][1] + first
            lines += enumerate(others, number + 1)
        number += piece.count("\n")
    return lines


def _over_the_limit(code: str) -> str | None:
    if any(key.count(".") >= MAX_KEY_PARTS for key in re.split("[=,]", code)):
        return f"a dotted name has more than the limit of {MAX_KEY_PARTS} parts"
    if any(len(word) > MAX_WORD for word in re.findall(r"\w+", code)):
        return f"a name or a number is longer than the limit of {MAX_WORD} characters"
    return None


def line_of(key: Key, text: str) -> int:
    """The line that sets a key."""
    return line_where(lambda tables: key in dict(leaves(tables)), text)


def line_where(holds: Callable[[dict[str, Any]], bool], text: str) -> int:
    """The line that makes something true. tomllib keeps no places, so read ever shorter starts."""
    lines, numbers = text.splitlines(), [number for number, _ in _code_lines(text)]

    def holds_after(at: int) -> bool:
        for cut in reversed(numbers[max(1, at - 3) : at + 2]):  # it may fall inside a short list
            with suppress(InputError):
                return holds(read_toml("\n".join(lines[: cut - 1])))
        return False

    return numbers[bisect_left(range(len(numbers) - 1), True, key=holds_after)]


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
