"""Event cards as data: the effects that a card can have, and the author's thirteen cards."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct, structs

T = TypeVar("T")


class Card(Struct, frozen=True):
    """How much of each effect a card has. They apply in this order.

    What each one does is in `electrician/effects.py`. None may give a further action, since it is
    the count of actions that makes every game end.
    """

    draw: Annotated[int, Meta(ge=0, le=100)] = 0
    pick: Annotated[int, Meta(ge=0, le=10)] = 0
    steal: Annotated[int, Meta(ge=0, le=10)] = 0
    lose: Annotated[int, Meta(ge=0, le=100)] = 0
    lose_percent: Annotated[int, Meta(ge=0, le=100)] = 0
    score: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    obstacles: Annotated[int, Meta(ge=-5, le=5)] = 0
    skip_turns: Annotated[int, Meta(ge=0, le=10)] = 0
    tremor: bool = False
    persuade: bool = False
    next_puzzle_points: Annotated[int, Meta(ge=0, le=1000)] = 0

    def effects(self) -> dict[str, int]:
        """The effects that this card has, in order, with their amounts."""
        return {name: amount for name, amount in structs.asdict(self).items() if amount}


class ByCard(Generic[T]):
    """An immutable value for each card, read as `deck["easy-wire"]` or as `deck.easy_wire`."""

    __slots__ = ("_values",)

    def __init__(self, values: Mapping[str, T]) -> None:
        self._values = dict(values)

    def __getitem__(self, name: str) -> T:
        return self._values[name]

    def __getattr__(self, name: str) -> T:
        if name.startswith("_") or (key := name.replace("_", "-")) not in self._values:
            raise AttributeError(name)
        return self._values[key]

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def items(self) -> list[tuple[str, T]]:
        return list(self._values.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ByCard) and self._values == other._values

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return ByCard, (self._values,)

    def __repr__(self) -> str:
        return f"ByCard({self._values!r})"


_COPIES_AND_EFFECTS = {
    "scavenger": (5, Card(draw=2)),
    "super-scavenger": (5, Card(draw=3)),
    "selective-scavenger": (5, Card(pick=1)),
    "foreign-objects": (3, Card(obstacles=1)),
    "cleaner-wires": (3, Card(obstacles=-1)),
    "theft": (3, Card(steal=1)),
    "bumpy-roads": (3, Card(lose=2)),
    "road-block": (3, Card(skip_turns=1)),
    "easy-wire": (3, Card(score=4)),
    "car-crash": (2, Card(lose_percent=50)),
    "tremor": (2, Card(tremor=True)),
    "persuasive": (2, Card(persuade=True)),
    "wiremaster": (1, Card(next_puzzle_points=12)),
}
AUTHORS_DECK = ByCard({name: copies for name, (copies, _) in _COPIES_AND_EFFECTS.items()})
AUTHORS_CARDS = ByCard({name: card for name, (_, card) in _COPIES_AND_EFFECTS.items()})
