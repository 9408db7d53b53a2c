"""A hand of parts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import add, ge, sub

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_PARTS, within
from wiresolve.common.text import quoted
from wiresolve.puzzle.hand_notation import read_hand
from wiresolve.puzzle.parts import LETTERS, NAMES, PARTS, Part

_INDEX = {part: index for index, part in enumerate(PARTS)}


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """How many parts of each kind. Hands add and subtract, and `len` counts their parts."""

    straight: int = 0
    curve: int = 0
    three_way: int = 0
    four_way: int = 0
    double_straight: int = 0

    def __post_init__(self) -> None:
        for count in self._counts():
            if type(count) is not int or not 0 <= count <= MAX_PARTS:
                within("the count of a part", count, 0, MAX_PARTS)

    @classmethod
    def parse(cls, text: str) -> "Hand":
        """Read words such as `2 straights, 1 four-way`, or letters such as `2S X` or `SSX`."""
        return cls._of_counts(read_hand(text))

    @classmethod
    def of(cls, parts: Iterable[Part]) -> "Hand":
        return cls._of_counts(Counter(map(Part, parts)))

    @classmethod
    def from_dict(cls, counts: Mapping[str, int]) -> "Hand":
        """Read the JSON form, such as `{"straight": 2, "four-way": 1}`."""
        total: Counter[Part] = Counter()
        for key, count in counts.items():
            named = Counter([Part(key)]) if key in _INDEX else +read_hand(str(key))
            if named.total() != 1:
                raise InputError(f"the key {quoted(str(key))} must name one part")
            with located(key):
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
        return {part.value: count for part, count in self._held()}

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
        return sum(self._counts())

    def __add__(self, other: "Hand | Part") -> "Hand":
        return Hand(*map(add, self._counts(), _as_hand(other)._counts()))

    def __sub__(self, other: "Hand | Part") -> "Hand":
        return Hand(*map(sub, self._counts(), _as_hand(other)._counts()))

    def __str__(self) -> str:
        return " ".join(
            f"{count if count > 1 else ''}{LETTERS[part]}" for part, count in self._held()
        )

    def __repr__(self) -> str:
        return f"Hand.parse({str(self)!r})"


_SINGLES = {part: Hand.of([part]) for part in PARTS}


def _as_hand(parts: Hand | Part) -> Hand:
    return parts if isinstance(parts, Hand) else _SINGLES[parts]
