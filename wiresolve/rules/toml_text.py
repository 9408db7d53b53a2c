"""Reading TOML as people type it, within limits: for the rules, and for a book's plan."""

import re
from typing import Any

from wiresolve.common.errors import InputError, located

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
    pieces = _TEXT_OR_COMMENT.split("\n".join(text.removeprefix("\ufeff").splitlines()))
    bare = []  # the text without its strings and comments, which are never judged or tidied
    for at, piece in enumerate(pieces):
        if at % 2 == 0:
            pieces[at] = _KEYWORD.sub(lambda word: word[0].lower(), piece.replace("\xa0", " "))
        bare.append("\n" * piece.count("\n") if at % 2 else piece)
    for number, line in enumerate("".join(bare).split("\n"), 1):
        with located(f"line {number}"):
            _check_limits(line)
    try:
        return tomllib.loads("".join(pieces))
    except ValueError as error:
        mend = '; words need quotes, as in name = "word"' if "Invalid value" in str(error) else ""
        raise InputError(f"this is not valid TOML: {error}{mend}") from None
    except RecursionError:
        raise InputError("this is not valid TOML: its brackets are nested too deeply") from None


def _check_limits(line: str) -> None:
    if any(key.count(".") >= MAX_KEY_PARTS for key in re.split("[=,]", line)):
        raise InputError(f"a dotted name has more than the limit of {MAX_KEY_PARTS} parts")
    if any(len(word) > MAX_WORD for word in re.findall(r"\w+", line)):
        raise InputError(f"a name or a number is longer than the limit of {MAX_WORD} characters")
