"""The marks of a board, and the legend by which other people's symbols stand for them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.text import printable, quoted

FREE, OBSTACLE, START, END = MARKS = (".", "#", "S", "E")
ROLES = {"free": FREE, "obstacle": OBSTACLE, "start": START, "end": END}
INVISIBLE = "\ufeff\u200b\ufe0f\x1a"

_USUAL = {"s": START, "e": END, "x": OBSTACLE, "X": OBSTACLE, "\u00b7": FREE}
_USUAL |= dict.fromkeys("'\u2018\u2019\u201c\u201d", '"') | dict.fromkeys(INVISIBLE, "")
_BLANK_WORDS = ("blank", "space")
_EXAMPLE = "such as 'free=0 obstacle=1 start=A end=B'"


class Legend(NamedTuple):
    """Symbols with the marks that they stand for, and whether every blank is a free cell."""

    symbols: Mapping[str, str]
    blanks_are_free: bool = False

    @classmethod
    def parse(cls, text: str | None) -> "Legend":
        """Read `free=0 obstacle=1*`. A symbol's other letter case goes with it, unless named."""
        symbols: dict[str, str] = {}
        blanks_are_free = False
        for entry in re.sub(r"\s*=\s*", "=", text or "").replace(",", " ").split():
            role, _, named = entry.partition("=")
            mark = ROLES.get(role.lower())
            if not mark or not named:
                raise InputError(f"marks: {quoted(entry)} is not ROLE=SYMBOLS, {_EXAMPLE}")
            if named.lower() in _BLANK_WORDS:
                if mark != FREE:
                    raise InputError("marks: a blank can only be a free cell")
                blanks_are_free = True
                continue
            for symbol in named:
                if symbol not in INVISIBLE and symbols.setdefault(symbol, mark) != mark:
                    raise InputError(f"marks: {quoted(symbol)} is given two meanings")
        other_case = {symbol.swapcase(): mark for symbol, mark in symbols.items()}
        return cls(other_case | symbols, blanks_are_free)

    def with_goal(self) -> "Legend":
        """This legend, with G for the end."""
        return self._replace(symbols={"G": END, "g": END, **self.symbols})

    def translate(self, line: str) -> str:
        """The line in our marks. A symbol with no meaning stays as typed, for an error to quote."""
        return line.translate({ord(symbol): self._meaning(symbol) for symbol in set(line)})

    def _meaning(self, symbol: str) -> str:
        if symbol in self.symbols:
            return self.symbols[symbol]
        # NFKC undoes a word processor's ellipses, no-break spaces and wide letters.
        plain = "".join(_USUAL.get(sign, sign) for sign in unicodedata.normalize("NFKC", symbol))
        return plain if re.fullmatch(r'[.#SE ,;|/"]*', plain) else symbol


def example_legend(cells: str) -> str:
    """A legend that would make these cells a board. It is an example, and never acted on."""
    strays = Counter(cell for cell in cells if cell not in MARKS)
    once = [symbol for symbol, times in strays.items() if times == 1]
    # A lone obstacle stands once too, so the symbols that people use for one come last.
    once.sort(key=lambda symbol: (symbol in "01oOwW*", not symbol.isalpha(), symbol))
    lacking = [role for role in ("start", "end") if ROLES[role] not in cells]
    named = dict(zip(lacking, once, strict=False))
    others = [symbol for symbol, _ in strays.most_common(4) if symbol not in named.values()]
    if others and FREE not in cells:
        named["free"] = others.pop(0)
    if others:
        named["obstacle"] = "".join(others)
    return printable(" ".join(f"{role}={named[role]}" for role in ROLES if role in named))
