"""A hand of parts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from operator import ge

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_PARTS, within
from wiresolve.common.text import quoted
from wiresolve.puzzle.canonical_kernel import assemble, hand_fields
from wiresolve.puzzle.hand_notation import read_hand, refuse_endless
from wiresolve.puzzle.parts import LETTERS, NAMES, PARTS, Part

_KEYS = tuple(part.value for part in PARTS)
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
            if not _is_a_count(count):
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
        return {key: count for key, count in zip(_KEYS, self._counts(), strict=True) if count}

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
        return assemble(Hand, _SETTERS, self._counts_with(other, 1))

    def __sub__(self, other: "Hand | Part") -> "Hand":
        counts = self._counts_with(other, -1)
        within("the count of a part", min(counts), 0)
        return assemble(Hand, _SETTERS, counts)

    def _counts_with(self, other: "Hand | Part", times: int) -> tuple[int, ...]:
        parts = other if isinstance(other, Hand) else _ONE_PART[other]
        return (
            self.straight + times * parts.straight,
            self.curve + times * parts.curve,
            self.three_way + times * parts.three_way,
            self.four_way + times * parts.four_way,
            self.double_straight + times * parts.double_straight,
        )

    def __str__(self) -> str:
        return " ".join(
            f"{count if count > 1 else ''}{LETTERS[part]}" for part, count in self._held()
        )

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"


_SETTERS = tuple(vars(Hand)[each.name].__set__ for each in fields(Hand))
_ONE_PART = {part: Hand.of([part]) for part in PARTS}


def _is_a_count(count: object) -> bool:
    return type(count) is int and 0 <= count <= MAX_PARTS


def as_hand(hand: Hand | str) -> Hand:
    """What a public function was given as a hand."""
    if isinstance(hand, Hand):
        return hand
    if isinstance(hand, str):
        return Hand.parse(hand)
    raise InputError(f"a hand is a Hand, or text such as '2S 2C X', not {type(hand)}")
