"""Users' words on their way in and out."""

import os
import shlex
import unicodedata


def printable(text: str) -> str:
    """The text on one line, without the control codes that a terminal or a page would obey."""
    return "".join(" " if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    turns_the_line = unicodedata.bidirectional(char) in {"LRE", "RLE", "LRO", "RLO", "LRI", "RLI"}
    forbidden_in_xml = char in "\ufffe\uffff"
    return (
        unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"} or turns_the_line or forbidden_in_xml
    )


def quoted(text: str) -> str:
    """A user's word for an error message: in quotes, harmless and short."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def shell_word(word: str) -> str:
    """Quoted, for a command that the user may paste. Windows' cmd knows only double quotes."""
    return f'"{word}"' if os.name == "nt" else shlex.quote(word)


def counted(count: int, noun: str) -> str:
    """'1 part', '2 parts'."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(words: list[str], joint: str = "and") -> str:
    """'a, b and c'."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    shown = f"{chance:.2%}"
    if 0 < chance < 1:
        return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)
    return shown
