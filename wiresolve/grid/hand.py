"""A hand of parts, and the ways that people type one: `2 straights, 1 four-way`, `2S X`, `SSX`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from operator import add, ge, sub

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.limits import MAX_LINE_BYTES, MAX_PARTS, within
from wiresolve.common.text import quoted
from wiresolve.grid.canonical_kernel import assemble, hand_fields
from wiresolve.grid.parts import LETTERS, NAMES, PARTS, Part

_INDEX: dict[str, int] = {part: index for index, part in enumerate(PARTS)}


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """How many parts of each kind. Hands add and subtract, and `len` counts their parts.

    The limit on a count is a limit on input: a sum of hands may pass it.
    """

    straight: int = 0
    curve: int = 0
    three_way: int = 0
    four_way: int = 0
    double_straight: int = 0

    def __post_init__(self) -> None:
        for count in self._counts():
            within("the count of a part", count, 0, MAX_PARTS)

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """Read words such as `2 straights, 1 four-way`, or letters such as `2S X` or `SSX`."""
        if counts := hand_fields(text):
            return assemble(cls, _SETTERS, counts)
        return cls._of_counts(read_hand(text))

    @classmethod
    def of(cls, parts: Iterable[Part]) -> "Hand":
        counts = [0] * len(PARTS)
        for part in parts:
            counts[_INDEX[part if part in _INDEX else Part(part)]] += 1
        return assemble(cls, _SETTERS, tuple(counts))

    @classmethod
    def from_dict(cls, counts: Mapping[str, int]) -> "Hand":
        """Read the JSON form, such as `{"straight": 2, "four-way": 1}`."""
        if counts.keys() <= _INDEX.keys() and all(map(_is_a_count, counts.values())):
            return assemble(cls, _SETTERS, tuple([counts.get(part, 0) for part in PARTS]))
        total: Counter[Part] = Counter()
        for key, count in counts.items():
            named = Counter([Part(key)]) if key in _INDEX else +read_hand(str(key))
            if named.total() != 1:
                raise InputError(f"the key {quoted(str(key))} must name one part")
            with located(key):
                refuse_endless(str(count))
                total[next(iter(named))] += within("the count", count, 0, MAX_PARTS)
        return cls._of_counts(total)

    @classmethod
    def _of_counts(cls, counts: Counter[Part]) -> "Hand":
        return cls(*[counts[part] for part in PARTS])

    def _counts(self) -> tuple[int, int, int, int, int]:
        return self.straight, self.curve, self.three_way, self.four_way, self.double_straight

    def _held(self) -> list[tuple[Part, int]]:
        return [(part, count) for part, count in zip(PARTS, self._counts(), strict=True) if count]

    def to_dict(self) -> dict[str, int]:
        return {str(part): count for part, count in self._held()}

    def in_words(self) -> str:
        """Such as `2 straights, 1 four-way`."""
        words = (f"{count} {NAMES[part]}{'s' * (count > 1)}" for part, count in self._held())
        return ", ".join(words) or "no parts"

    def holds(self, other: "Hand") -> bool:
        """Whether every part of the other hand is in this one."""
        return all(map(ge, self._counts(), other._counts()))

    def __getitem__(self, part: Part) -> int:
        return self._counts()[_INDEX[part]]

    def __iter__(self) -> Iterator[Part]:
        return (part for part, count in self._held() for _ in range(count))

    def __len__(self) -> int:
        return self.straight + self.curve + self.three_way + self.four_way + self.double_straight

    def __add__(self, other: "Hand | Part") -> "Hand":
        return assemble(Hand, _SETTERS, tuple(map(add, self._counts(), _counts_of(other))))

    def __sub__(self, other: "Hand | Part") -> "Hand":
        counts = tuple(map(sub, self._counts(), _counts_of(other)))
        within("the count of a part", min(counts), 0)
        return assemble(Hand, _SETTERS, counts)

    def __str__(self) -> str:
        return " ".join(
            f"{count if count > 1 else ''}{LETTERS[part]}" for part, count in self._held()
        )

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"


_SETTERS = tuple(vars(Hand)[each.name].__set__ for each in fields(Hand))
NO_PARTS = Hand()
_ONE_PART = {part: Hand.of([part]) for part in PARTS}


def _counts_of(parts: Hand | Part) -> tuple[int, ...]:
    return (parts if isinstance(parts, Hand) else _ONE_PART[parts])._counts()


def _is_a_count(count: object) -> bool:
    return type(count) is int and 0 <= count <= MAX_PARTS


def as_hand(hand: Hand | str) -> Hand:
    """What a public function was given as a hand."""
    if isinstance(hand, Hand):
        return hand
    if isinstance(hand, str):
        return Hand.parse(hand)
    raise InputError(f"a hand is a Hand, or text such as '2S 2C X', not {type(hand)}")


_SPELLINGS = {
    Part.DOUBLE_STRAIGHT: r"doubles?(?:[-_ ]*straights?)?",
    Part.THREE_WAY: r"(?:(?:3|three)[-_ ]*way|t[-_ ]*junction|tee)s?",
    Part.FOUR_WAY: r"(?:4|four)[-_ ]*ways?",
    Part.STRAIGHT: r"straights?",
    Part.CURVE: r"(?:curve|corner|bend|elbow)s?",
}
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS)} | {"a": 1, "an": 1}
_BY_LETTER = {letter.lower(): part for part, letter in LETTERS.items()}

_NAME = rf"(?:{'|'.join(_SPELLINGS.values())})(?![a-z])"
_LETTER = r"[sctxd]"
_DIGITS = r"-?[0-9]+(?:\.[0-9]+)?"
_COUNT = rf"{_DIGITS}|(?:{'|'.join(_NUMBER_WORDS)})(?![a-z])"

# In this order, "3 way" is one part rather than three of something, and the x of "2 x curve" is a
# times sign rather than a four-way.
_TERMS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<part>{_NAME}|{_LETTER}) ?[=:*] ?(?P<count>{_DIGITS})",
        rf"(?P<part>{_NAME}) ?\(?x ?(?P<count>{_DIGITS})\)?(?= ?$| {_NAME} ?x)",
        rf"(?P<part>{_NAME})",
        rf"(?P<count>{_COUNT})(?: ?[x*])? ?(?P<part>{_NAME})",
        rf"(?:(?P<count>{_COUNT}) ?\*? ?)?(?P<part>{_LETTER}+)(?![^\W\d])",
    )
]
ANY = re.compile(r"(?<![a-z])(?:any(?: number of)?|endless|unlimited)(?![a-z])|\u221e", re.I)
_ENDLESS = re.compile(
    rf"(?<![a-z0-9])({_NAME}|{_LETTER}) *[=:] *(?:{ANY.pattern})"
    rf"|(?:{ANY.pattern}) *({_NAME}|{_LETTER}(?![a-z]))",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[,;+&/|\r\n]|\band\b|\.(?![0-9])")
_THOUSANDS = re.compile(r"(?:^|(?<=[a-z,;] )|(?<=[a-z][,;]))[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])")
# Beside a capital, a small x is a times sign: 4xS and Sx4 are four straights, but 4XS is not.
_TIMES = re.compile(r"(?<=[0-9]) ?x ?(?=[SCTXD]+\b|[SCTXD]+[0-9])|(?<=[SCTXD]) ?x ?(?=[0-9]+\b)")
_TIMES_FIRST = re.compile(rf"(?<![^ ])x[0-9]+(?= {_NAME})")  # as in "x4 straights"
_NOTHING = {"none", "nothing", "empty", "no parts"}
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\"'\u2018\u2019\u201c\u201d{}[]", " ")
    | {"\u00d7": "*"}
)


def read_hand(text: str) -> Counter[Part]:
    if len(text) > MAX_LINE_BYTES:
        raise InputError(f"the hand is longer than the limit of {MAX_LINE_BYTES:,} characters")
    refuse_endless(text)
    _refuse_the_ambiguous(text)
    tidy = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), _tidy(text))
    counts: Counter[Part] = Counter()
    for piece in _SEPARATOR.split(re.sub(r"^\s*hand\s*:", "", tidy)):
        if (item := " ".join(piece.split())) not in _NOTHING:
            for part, count in _terms(item, text):
                counts[part] += count
    return counts


def split_endless(text: str) -> tuple[frozenset[Part], str]:
    """The kinds of which a logic puzzle's hand has `any`, and the rest of its words."""
    plain = re.sub(r"[^\S\r\n]+", " ", unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))
    kinds = {_parts((before or after).lower())[0] for before, after in _ENDLESS.findall(plain)}
    rest = _ENDLESS.sub(",", plain) if kinds else text
    if ANY.search(rest):
        raise InputError("'any' goes before one kind of part, as in 'any straights, 4 curves'")
    for piece in map(str.strip, _SEPARATOR.split(rest.lower()) if kinds else ()):
        if re.fullmatch(_NAME, piece) and piece.endswith("s"):  # "any straights and curves"
            raise InputError(f"{quoted(piece)} needs a count, or an 'any' of its own")
    return frozenset(kinds), rest


def refuse_endless(text: str) -> None:
    if word := ANY.search(text):
        raise InputError(
            f"{quoted(word[0])} is for a logic puzzle's hand, which only 'wiresolve logic' reads; "
            "here each kind of part needs a count"
        )


def _tidy(text: str) -> str:
    return _TIMES.sub("*", unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)).lower()


def _refuse_the_ambiguous(text: str) -> None:
    if plural := re.search(r"[0-9] ?([SCTXD])'?s\b(?![-=:])", text):
        raise InputError(
            f"{plural[1]}s could be a plural or {plural[1]} and S: write it another way"
        )
    if double := re.search(r"(?:\b[0-9]+|[ ,])(ds)\b", text, re.IGNORECASE):
        raise InputError(f"{quoted(double[1])} may be one part or two: write D, or else D S")
    # Where another count stands right before its letter, as in "2s 2x c", so does this one.
    glued = re.search(r"\b([0-9]+)x([sctxd])\b(?![-_ ]*junction)", text)
    times = glued or re.search(r"(?<![0-9])([0-9]+) ?x ?([sctxd])\b(?![-_ ]*junction)", text)
    if times and (glued or not re.search(r"[0-9][sctd](?![a-z])", text)):
        count, letter = times[1], times[2].upper()
        raise InputError(
            f"in {quoted(times[0])} the x may be 'times' or a four-way: "
            f"write {count}{letter}, or else {count}X {letter}"
        )


def _terms(item: str, typed: str) -> Iterator[tuple[Part, int]]:
    at = 0
    while at < len(item):
        match = next((found for term in _TERMS if (found := term.match(item, at))), None)
        if match is None:
            raise _unreadable(item[at:], typed)
        if times := _TIMES_FIRST.match(item, at):
            raise InputError(
                f"in {_as_typed(times[0], typed)} the x may be 'times' or a four-way: "
                "put each count before its part, with no x"
            )
        first, *others = _parts(match["part"])
        yield first, _count(match.groupdict().get("count") or "1")
        yield from Counter(others).items()
        at = match.end() + item.startswith(" ", match.end())


def _parts(word: str) -> list[Part]:
    named = [part for part, spelling in _SPELLINGS.items() if re.fullmatch(spelling, word)]
    return named or [_BY_LETTER[letter] for letter in word]


def _count(word: str) -> int:
    if word.startswith("-"):
        raise InputError(f"a count cannot be negative, as {quoted(word)} is")
    whole, _, fraction = word.partition(".")
    if fraction.strip("0"):
        raise InputError(f"a count must be a whole number, not {quoted(word)}")
    if fraction == "000":
        raise InputError(f"{quoted(word)} may be {whole} or {whole}000: write it without the point")
    if len(whole) > 20:
        raise InputError(f"{quoted(word)} is past the limit of {MAX_PARTS:,} parts of a kind")
    return _NUMBER_WORDS[word] if word in _NUMBER_WORDS else int(whole)


def _unreadable(rest: str, typed: str) -> InputError:
    counted = re.match(rf"({_COUNT}) ?", rest)
    after = rest[counted.end() :] if counted else rest
    if counted and (not after or after[0].isdigit()):
        count = _as_typed(counted[1], typed)
        return InputError(f"the count {count} has no part after it: write it like '2 curves'")
    word = after.split()[0]
    if word.startswith("*"):
        return InputError("a part has one count, before it or after it: write it like '2 curves'")
    nearest = suggestion(word, NAMES.values())
    return InputError(f"there is no part {_as_typed(word, typed)}; {nearest}")


def _as_typed(word: str, typed: str) -> str:
    """The user's own spelling of a tidied word, in quotes."""
    tokens = re.findall(r"[^\s,;]+", typed)
    same = (token for token in tokens if _tidy(token).strip() == word)
    around = (token for token in tokens if word in _tidy(token))
    return quoted(next(same, None) or next(around, word))
