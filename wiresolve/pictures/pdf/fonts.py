"""Which font prints each character, how wide a text is, and what cannot be printed."""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import cast

from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import getFont, registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, attempting
from wiresolve.common.text import printable

MAX_FONT_BYTES = 100_000_000
STAND_IN = "?"  # for a character that no font has
MOST_NAMED = 40  # characters in one warning

_ADVICE = "give a TrueType font that has them with --font FILE (in Python, font=)"
_FILLERS = "\u115f\u1160\u3164\uffa0"  # Korean letters that take no ink

# The scripts that reorder or fuse their letters, which reportlab would set one by one, misspelt:
# Syriac, N'Ko, those of India, Tibet and South-East Asia but Thai and Lao, Mongolian and Adlam.
_UNSHAPED = re.compile(
    "[\u0700-\u074f\u07c0-\u086f\u0900-\u0dff\u0f00-\u109f\u1700-\u1aaf\u1b00-\u1c4f"
    "\ua800-\uaaff\uabc0-\uabff\U00011000-\U00011fff\U0001e900-\U0001e95f]"
)
# For each class of letter that has a direction, the invisible mark of that class.
_MARKS = {"L": "\u200e", "R": "\u200f", "AL": "\u061c"}
_NO_MARKS = dict.fromkeys(map(ord, _MARKS.values()))

# PDF readers supply these fonts. Each holds the characters of the encoding beside it.
_CHINESE = "STSong-Light", "gbk"
_JAPANESE = "HeiseiKakuGo-W5", "cp932"
_KOREAN = "HYGothic-Medium", "cp949"
_PREFERRED = {"CJK": _CHINESE, "IDEOGRAPHIC": _CHINESE, "FULLWIDTH": _CHINESE, "HANGUL": _KOREAN}
_EAST_ASIAN_WIDTHS = "W", "F", "H"  # Unicode's classes for these scripts and their punctuation
_reader_font = cache(UnicodeCIDFont)


class Fonts:
    """Roboto for Latin, Greek and Cyrillic; then the user's font; then the East Asian ones."""

    def __init__(self, extra: FilePath | None = None) -> None:
        self.usual: str = _roboto(False).fontName
        self._extra = () if extra is None else (_load(extra),)
        self._advice = _ADVICE if extra is None else f"{extra} lacks them too; {_ADVICE}"
        self._missing: set[str] = set()
        self._left_to_readers = False
        self._word_widths: dict[tuple[str, bool], float] = {}

    def runs(self, text: str, bold: bool) -> list[tuple[str, str]]:
        """The text from left to right, in pieces, each with the name of its font."""
        if text.isascii() and text.isprintable():
            return [(text, _roboto(bold).fontName)]
        seen = _left_to_right(self._letters(text)).translate(_NO_MARKS)
        letters = [char if self._font(char, bold) else STAND_IN for char in seen]
        pieces = groupby(letters, lambda char: self._font(char, bold))
        return [("".join(chars), font or _roboto(bold).fontName) for font, chars in pieces]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        if (text, bold) not in self._word_widths:
            widths = (stringWidth(piece, font, 1) for piece, font in self.runs(text, bold))
            self._word_widths[text, bold] = sum(widths)
        return size * self._word_widths[text, bold]

    def warn_of_unprintable(self, text: str, what: str) -> None:
        """Name the characters of a user's text that no embedded font has, once for each."""
        fonts = {char: self._font(char) for char in self._letters(text).translate(_NO_MARKS)}
        borrowed = [char for char, font in fonts.items() if font and font == _east_asian(char)]
        if borrowed and not self._left_to_readers:
            self._left_to_readers = True
            warnings.warn(
                f"{what} has East Asian letters ({''.join(borrowed[:MOST_NAMED])}), whose fonts "
                "are not embedded, so a reader or a printer that lacks them shows blanks; "
                f"{self._advice}",
                stacklevel=2,
            )
        missing = [char for char, font in fonts.items() if not font]
        if self._missing.issuperset(missing):
            return
        self._missing.update(missing)
        named = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:MOST_NAMED])
        more = f" and {len(missing) - MOST_NAMED} more" if len(missing) > MOST_NAMED else ""
        advice = self._advice
        if unshaped := _UNSHAPED.search("".join(missing)):
            script = unicodedata.name(unshaped[0], "its").split()[0].capitalize()
            advice = f"the PDF cannot shape {script} script in any font, but an HTML book can"
        warnings.warn(
            f"{what} has characters that cannot be printed, so each is shown as {STAND_IN!r}: "
            f"{named}{more}; {advice}",
            stacklevel=2,
        )

    def _letters(self, text: str) -> str:
        """What takes ink or space, with accents composed and Arabic joined; and direction marks."""
        text = unicodedata.normalize("NFC", printable(text))
        arabic = {
            char for char in text.translate(_NO_MARKS) if unicodedata.bidirectional(char) == "AL"
        }
        if arabic and all(map(self._font, arabic)):
            from arabic_reshaper import ArabicReshaper

            keeping = {"delete_harakat": False, "use_unshaped_instead_of_isolated": True}
            text = ArabicReshaper(keeping).reshape(text)  # harakat are the vowel marks
        kept = (char for char in text if char in _MARKS.values() or not _is_invisible(char))
        return "".join(" " if char.isspace() else char for char in kept)

    def _font(self, char: str, bold: bool = False) -> str | None:
        if _UNSHAPED.match(char):
            return None
        for font in (_roboto(bold), *self._extra):
            if font.face.charToGlyph.get(ord(char)):
                return font.fontName
        return _east_asian(char)


def is_blank(text: str) -> bool:
    return all(char.isspace() or _is_invisible(char) for char in printable(text))


def _is_invisible(char: str) -> bool:
    name = unicodedata.name(char, "")
    return unicodedata.category(char) == "Cf" or "VARIATION SELECTOR" in name or char in _FILLERS


def runs_leftwards(text: str) -> bool:
    """Whether its first letter is of a script such as Hebrew or Arabic."""
    return _first_mark(text) not in ("", _MARKS["L"])


def in_context(lines: Sequence[str]) -> Iterator[str]:
    """A paragraph's lines, each with invisible marks for what decides the order of its words: the
    paragraph's direction, and that of the nearest letter before the line and after it.
    """
    whole = "".join(lines)
    if whole.isascii() or not any(map(runs_leftwards, set(whole))):
        yield from lines
        return
    base = before = _first_mark(whole)
    end = 0
    for line in lines:
        end += len(line)
        yield base + before + line + _first_mark(whole[end:])
        before = _first_mark(reversed(line)) or before


def _first_mark(text: Iterable[str]) -> str:
    return next(filter(None, (_MARKS.get(unicodedata.bidirectional(char)) for char in text)), "")


def _left_to_right(text: str) -> str:
    """A page holds letters as they are seen, so Hebrew and Arabic must be turned round."""
    if not any(map(runs_leftwards, set(text))):
        return text
    from bidi.algorithm import get_display  # type: ignore[import-untyped]

    def closed_as_opened(pair: re.Match[str]) -> str:
        """python-bidi does not pair brackets, so a mark gives the second the first's direction."""
        before = _first_mark(reversed(text[: pair.start()]))
        goes_on = runs_leftwards(pair[0] + before) == runs_leftwards(before)
        return pair[0] + (before if goes_on else _first_mark(text))

    return str(get_display(re.sub(r"\([^()]*\)|\[[^][]*\]", closed_as_opened, text)))


@cache
def _east_asian(char: str) -> str | None:
    script = unicodedata.name(char, "").replace("-", " ").partition(" ")[0]
    if unicodedata.east_asian_width(char) in _EAST_ASIAN_WIDTHS:
        for name, encoding in (_PREFERRED.get(script, _JAPANESE), _JAPANESE, _CHINESE, _KOREAN):
            if char.encode(encoding, "ignore"):
                registerFont(_reader_font(name))
                return name
    return None


@cache
def _roboto(bold: bool) -> TTFont:
    name = "Roboto-Bold" if bold else "Roboto-Regular"
    return _registered(name, (files("font_roboto") / "files" / f"{name}.ttf").read_bytes())


def _load(path: FilePath) -> TTFont:
    with attempting("read", path), Path(path).open("rb") as stream:
        data = stream.read(MAX_FONT_BYTES + 1)
    if len(data) > MAX_FONT_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FONT_BYTES:,} bytes for a font")
    try:
        return _registered(blake2b(data, digest_size=8).hexdigest(), data)
    except Exception as error:  # a damaged file fails in whatever way its bytes lead to
        raise InputError(
            f"{path} cannot be used as a font: it must be a .ttf or .ttc file "
            f"with TrueType outlines ({printable(str(error))[:200]})"
        ) from None


def _registered(name: str, data: bytes) -> TTFont:
    registerFont(TTFont(name, BytesIO(data), asciiReadable=True))
    return cast(TTFont, getFont(name))  # the one that was there first, if the face is known
