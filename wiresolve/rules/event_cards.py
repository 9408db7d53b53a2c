"""Event cards as data: the effects that a card can have, and the author's thirteen cards."""

from typing import Annotated, NoReturn, TypeVar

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


class ByCard(dict[str, T]):
    """An immutable value for each card, read as `deck["easy-wire"]` or as `deck.easy_wire`.

    It is a dict so that msgspec can encode the rules, and any view or answer that holds them.
    """

    __slots__ = ()

    def __getattr__(self, name: str) -> T:
        if (key := name.replace("_", "-")) not in self:
            raise AttributeError(name)
        return self[key]

    def items(self) -> list[tuple[str, T]]:  # type: ignore[override]
        return list(super().items())  # as for the other tables of the rules

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return ByCard, (dict(self),)

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("rules are immutable: use Rules.changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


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
