"""A hand of parts, and the ways that people type one: `2 straights, 1 four-way`, `2S X`, `SSX`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import combinations
from operator import add, ge, sub
from typing import Any, cast

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.files import convert
from wiresolve.common.limits import MAX_LINE_BYTES, MAX_PARTS, MAX_PRICE, MAX_SHAPES, within
from wiresolve.common.text import listed, quoted
from wiresolve.grid.canonical_kernel import assemble, hand_fields
from wiresolve.grid.parts import LETTERS, NAMES, PARTS, Part, Shape, read_picture, so_many

_INDEX: dict[str, int] = {part: index for index, part in enumerate(PARTS)}

Shapes = Mapping[str, str]  # each name's picture, as the user gives them
Prices = Mapping[str, int]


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
    shapes: tuple[tuple[Shape, int], ...] = ()  # the user's own parts, and how many of each

    def __post_init__(self) -> None:
        for count in *self._counts(), *(count for _, count in self.shapes):
            within("the count of a part", count, 0, MAX_PARTS)

    @classmethod
    def parse(cls, text: str, *, shapes: Shapes | None = None) -> "Hand":
        """Read words such as `2 straights, 1 four-way`, or letters such as `2S X` or `SSX`.

        With `shapes={"bridge": "NS+EW"}` it may hold those too: `2S, 1 bridge`.
        """
        if not shapes and (counts := hand_fields(text)):
            return assemble(cls, _SETTERS, counts)
        return cls(*_fields(read_hand(text, read_shapes(shapes))))

    @classmethod
    def of(cls, parts: Iterable[Part | Shape]) -> "Hand":
        counts: dict[Part | Shape, int] = {}
        for part in parts:
            kind = part if part in _INDEX or isinstance(part, Shape) else Part(part)
            counts[kind] = counts.get(kind, 0) + 1
        return assemble(cls, _SETTERS, _fields(counts))

    @classmethod
    def from_dict(cls, counts: Mapping[str, int], *, shapes: Shapes | None = None) -> "Hand":
        """Read the JSON form, such as `{"straight": 2, "four-way": 1}`."""
        if not shapes and counts.keys() <= _INDEX.keys() and all(map(_is_a_count, counts.values())):
            return assemble(cls, _SETTERS, (*[counts.get(part, 0) for part in PARTS], ()))
        total, own = Counter[Part | Shape](), read_shapes(shapes)
        for key, count in counts.items():
            part = _part_named(str(key), own)
            with located(key):
                refuse_endless(str(count))
                total[part] += within("the count", count, 0, MAX_PARTS)
        return cls(*_fields(total))

    def _counts(self) -> tuple[int, int, int, int, int]:
        return self.straight, self.curve, self.three_way, self.four_way, self.double_straight

    def kinds(self) -> dict[Part | Shape, int]:
        """Each kind that it holds, and how many."""
        held: tuple[Any, ...] = *zip(PARTS, self._counts(), strict=True), *self.shapes
        return {part: count for part, count in held if count}

    def to_dict(self) -> dict[str, int]:
        return {str(part): count for part, count in self.kinds().items()}

    def in_words(self) -> str:
        """Such as `2 straights, 1 four-way`."""
        return ", ".join(so_many(n, part) for part, n in self.kinds().items()) or "no parts"

    def holds(self, other: "Hand") -> bool:
        """Whether every part of the other hand is in this one."""
        has_shapes = not other.shapes or all(self[shape] >= n for shape, n in other.shapes)
        return has_shapes and all(map(ge, self._counts(), other._counts()))

    def __getitem__(self, part: str) -> int:
        return self._counts()[_INDEX[part]] if part in _INDEX else self.to_dict().get(part, 0)

    def __iter__(self) -> Iterator[Part]:
        return (cast(Part, part) for part, count in self.kinds().items() for _ in range(count))

    def __len__(self) -> int:
        count = self.straight + self.curve + self.three_way + self.four_way + self.double_straight
        return count + sum(dict(self.shapes).values()) if self.shapes else count

    def __add__(self, other: "Hand | Part") -> "Hand":
        return self._with(other, add)

    def __sub__(self, other: "Hand | Part") -> "Hand":
        return self._with(other, sub)

    def _with(self, other: "Hand | Part", operation: Callable[[int, int], int]) -> "Hand":
        parts = other if isinstance(other, Hand) else _ONE_PART[other]
        if self.shapes or parts.shapes:
            _refuse_namesakes(*dict(self.shapes), *dict(parts.shapes))
            kinds = {
                part: operation(self[part], parts[part]) for part in self.kinds() | parts.kinds()
            }
            least, values = min(kinds.values()), _fields(kinds)
        else:  # many times quicker
            counts = [*map(operation, self._counts(), parts._counts())]
            least, values = min(counts), (*counts, ())
        if least < 0:
            within("the count of a part", least, 0)
        return assemble(Hand, _SETTERS, values)

    def __str__(self) -> str:
        return " ".join(
            f"{n if n > 1 else ''}{LETTERS[part]}" if part in LETTERS else so_many(n, part)
            for part, n in self.kinds().items()
        )

    def __repr__(self) -> str:
        shapes = {str(shape): shape.picture for shape, _ in self.shapes}
        return f"Hand.parse({str(self)!r}" + (f", shapes={shapes})" if shapes else ")")


def _fields(counts: Mapping[Part | Shape, int]) -> tuple[Any, ...]:
    shapes = sorted([(part, n) for part, n in counts.items() if n and part not in _INDEX])
    return *[counts.get(part, 0) for part in PARTS], tuple(shapes)


def _is_a_count(count: object) -> bool:
    return type(count) is int and 0 <= count <= MAX_PARTS


_SETTERS = tuple(vars(Hand)[each.name].__set__ for each in fields(Hand))
NO_PARTS = Hand()
_ONE_PART = {part: Hand.of([part]) for part in PARTS}


def as_hand(hand: Hand | str, shapes: Shapes | None = None) -> Hand:
    """What a public function was given as a hand. With `shapes` None, it may hold none."""
    if isinstance(hand, str):
        return Hand.parse(hand, shapes=shapes)
    if isinstance(hand, dict):
        return Hand.from_dict(hand, shapes=shapes)
    if not isinstance(hand, Hand):
        raise InputError(f"a hand is a Hand, or text such as '2S 2C X', not {type(hand)}")
    if hand.shapes and shapes is None:
        raise InputError(
            f"only solve, check and Model take shapes, such as {quoted(hand.shapes[0][0])}"
        )
    if shapes:
        _refuse_namesakes(*dict(hand.shapes), *read_shapes(shapes))
    return hand


def _refuse_namesakes(*shapes: Shape) -> None:
    for one, other in combinations(shapes, 2):
        if one == other and read_picture(one.picture) != read_picture(other.picture):
            raise InputError(f"two different shapes are named {quoted(one)}")


def read_shapes(shapes: Shapes | None) -> tuple[Shape, ...]:
    """The user's own parts, with their names and pictures checked."""
    if not shapes:
        return ()
    with located("shapes"):
        pictures = convert(shapes, dict[str, str])
        within("their number", len(pictures), 0, MAX_SHAPES)
    own: list[Shape] = []
    for name, picture in pictures.items():
        with located(f"the shape {quoted(name)}"):
            shape = Shape(" ".join(name.split()))
            _check_name(_tidy(shape), tuple(own))
            read_picture(picture)
            shape.picture = picture
            own.append(shape)
    return tuple(own)


def _check_name(name: str, others: tuple[Shape, ...]) -> None:
    if not re.fullmatch(r"[^\W\d_][\w -]{0,39}", name):
        raise InputError("a name is up to 40 letters, digits, spaces and hyphens, a letter first")
    if name in _NUMBER_WORDS or name in _NOTHING or _SEPARATOR.search(name) or ANY.search(name):
        raise InputError("that has another meaning in a hand: choose another name")
    for text in (name, f"1 {name}"):
        try:
            parts = read_hand(text, others)
        except InputError:
            continue
        names = listed([NAMES.get(part, part) for part in parts])
        raise InputError(f"in a hand that already means the {names}: choose another name")


def read_prices(prices: Prices | None, hand: Hand, shapes: Shapes | None) -> dict[str, int]:
    """Each price by its part, which a hand may name in any of its ways."""
    if not prices:
        return {}
    own, read = (*dict(hand.shapes), *read_shapes(shapes)), dict[str, int]()
    with located("prices"):
        for name, price in convert(prices, dict[str, Any]).items():
            part = str(_part_named(name, own))
            if read.setdefault(part, within(f"that of {name}", price, 1, MAX_PRICE)) != price:
                raise InputError(f"{quoted(part)} has two prices")
    return {part: price for part, price in read.items() if part in _INDEX or hand[part]}


_SPELLINGS = {
    Part.DOUBLE_STRAIGHT: r"doubles?(?:[-_ ]*straights?)?",
    Part.THREE_WAY: r"(?:(?:3|three)[-_ ]*way|t[-_ ]*junction|tee)s?",
    Part.FOUR_WAY: r"(?:4|four)[-_ ]*ways?",
    Part.STRAIGHT: r"straights?",
    Part.CURVE: r"(?:curve|corner|bend|elbow)s?",
}
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS)} | {"a": 1, "an": 1}
_BY_LETTER = {LETTERS[part].lower(): part for part in PARTS}

_NAME = rf"(?:{'|'.join(_SPELLINGS.values())})(?![a-z])"
_LETTER = r"[sctxd]"
_DIGITS = r"-?[0-9]+(?:\.[0-9]+)?"
_COUNT = rf"{_DIGITS}|(?:{'|'.join(_NUMBER_WORDS)})(?![a-z])"

# In this order, "3 way" is one part rather than three of something, and the x of "2 x curve" is a
# times sign rather than a four-way.
_TERMS = (
    rf"(?P<part>{_NAME}|{_LETTER}) ?[=:*] ?(?P<count>{_DIGITS})",
    rf"(?P<part>{_NAME}) ?\(?x ?(?P<count>{_DIGITS})\)?(?= ?$| {_NAME} ?x)",
    rf"(?P<part>{_NAME})",
    rf"(?P<count>{_COUNT})(?: ?[x*])? ?(?P<part>{_NAME})",
    rf"(?:(?P<count>{_COUNT}) ?\*? ?)?(?P<part>{_LETTER}+)(?![^\W\d])",
)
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


def read_hand(text: str, own: tuple[Shape, ...] = ()) -> Counter[Part | Shape]:
    if len(text) > MAX_LINE_BYTES:
        raise InputError(f"the hand is longer than the limit of {MAX_LINE_BYTES:,} characters")
    refuse_endless(text)
    _refuse_the_ambiguous(text)
    tidy = _THOUSANDS.sub(lambda number: number[0].replace(",", ""), _tidy(text))
    counts = Counter[Part | Shape]()
    for piece in _SEPARATOR.split(re.sub(r"^\s*hand\s*:", "", tidy)):
        if (item := " ".join(piece.split())) not in _NOTHING:
            for part, count in _terms(item, text, own):
                counts[part] += count
    return counts


def split_endless(text: str) -> tuple[frozenset[Part], str]:
    """The kinds of which a logic puzzle's hand has `any`, and the rest of its words."""
    plain = re.sub(r"[^\S\r\n]+", " ", unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))
    kinds = {
        cast(Part, _parts((before or after).lower(), ())[0])
        for before, after in _ENDLESS.findall(plain)
    }
    rest = _ENDLESS.sub(",", plain) if kinds else text
    if ANY.search(rest):
        raise InputError("'any' goes before one kind of part, as in 'any straights, 4 curves'")
    for piece in map(str.strip, _SEPARATOR.split(rest.lower()) if kinds else ()):
        if re.fullmatch(_NAME, piece):  # "any straight and curve"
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


def _terms(item: str, typed: str, own: tuple[Shape, ...]) -> Iterator[tuple[Part | Shape, int]]:
    at, terms = 0, _terms_for(own)
    while at < len(item):
        match = next((found for term in terms if (found := term.match(item, at))), None)
        if match is None:
            raise _unreadable(item[at:], typed, own)
        if times := _TIMES_FIRST.match(item, at):
            raise InputError(
                f"in {_as_typed(times[0], typed)} the x may be 'times' or a four-way: "
                "put each count before its part, with no x"
            )
        first, *others = _parts(word := match["part"], own)
        if "count" not in match.groupdict() and word.endswith("s") and word != _tidy(first):
            raise InputError(  # as in "1 curve and straights"
                f"{_as_typed(word, typed)} needs a count: write it like '2 curves'"
            )
        yield first, _count(match.groupdict().get("count") or "1")
        yield from Counter(others).items()
        at = match.end() + item.startswith(" ", match.end())


@lru_cache(maxsize=16)
def _terms_for(own: tuple[Shape, ...]) -> list[re.Pattern[str]]:
    """The terms, with the user's names wherever a part's may stand, and the longest first."""
    names = [rf"{_spelling(shape)}(?![\w-])" for shape in sorted(own, key=len, reverse=True)]
    return [re.compile(term.replace(_NAME, f"(?:{'|'.join([*names, _NAME])})")) for term in _TERMS]


def _spelling(shape: Shape) -> str:
    return re.escape(_tidy(shape)) + "(?:e?s)?"


def _parts(word: str, own: tuple[Shape, ...]) -> Sequence[Part | Shape]:
    """What a name or a run of letters stands for. Nothing, if it is neither."""
    shapes = [shape for shape in own if re.fullmatch(_spelling(shape), word)]
    named = [part for part, spelling in _SPELLINGS.items() if re.fullmatch(spelling, word)]
    letters = [_BY_LETTER[letter] for letter in word] if set(word) <= set(_BY_LETTER) else []
    return [max(shapes, key=len)] if shapes else named or letters


def _part_named(key: str, own: tuple[Shape, ...]) -> Part | Shape:
    parts = _parts(" ".join(_tidy(key).split()), own)
    if len(parts) != 1:
        read_hand(key, own)  # which says more, if it cannot read the key at all
        raise InputError(f"the key {quoted(key)} must name one part")
    return parts[0]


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


def _unreadable(rest: str, typed: str, own: tuple[Shape, ...]) -> InputError:
    counted = re.match(rf"({_COUNT}) ?", rest)
    after = rest[counted.end() :] if counted else rest
    if counted and (not after or after[0].isdigit()):
        count = _as_typed(counted[1], typed)
        return InputError(f"the count {count} has no part after it: write it like '2 curves'")
    word = after.split()[0]
    if word.startswith("*"):
        return InputError("a part has one count, before it or after it: write it like '2 curves'")
    nearest = suggestion(word, [*NAMES.values(), *own])
    if not own and not nearest.endswith("?"):
        nearest += ". 'wiresolve solve --shape' takes shapes that you define"
    return InputError(f"there is no part {_as_typed(word, typed)}; {nearest}")


def _as_typed(word: str, typed: str) -> str:
    """The user's own spelling of a tidied word, in quotes."""
    tokens = re.findall(r"[^\s,;]+", typed)
    same = (token for token in tokens if _tidy(token).strip() == word)
    around = (token for token in tokens if word in _tidy(token))
    return quoted(next(same, None) or next(around, word))
