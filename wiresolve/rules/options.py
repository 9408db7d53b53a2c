"""The options of both games, with their defaults and limits, and the event cards as data."""

from functools import cached_property
from typing import Annotated, Any, Final, Literal, NoReturn, TypeVar

from msgspec import Meta, Struct, structs, to_builtins

T = TypeVar("T")

MAX_OBSTACLE_ROLLS = 100
MAX_HELPERS = 3

Points = Annotated[int, Meta(ge=0, le=1000)]
Rolls = Annotated[int, Meta(ge=0, le=MAX_OBSTACLE_ROLLS)]
Copies = Annotated[int, Meta(ge=0, le=1000)]
Parts = Annotated[int, Meta(ge=0, le=100)]
Value = Annotated[int, Meta(ge=1, le=100)]

# What a heart on Parkour's table does. The first is the author's rule, and the others are ours.
Hearts = Literal["open", "second-wind", "run-up", "sprint"]
OPEN: Final = "open"
SECOND_WIND: Final = "second-wind"
RUN_UP: Final = "run-up"
SPRINT: Final = "sprint"


class Card(Struct, frozen=True):
    """How much of each effect a card has. They apply in this order.

    None may give a further action, since it is the count of actions that makes every game end.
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


class Table(dict[str, T]):
    """Immutable values by their keys: `points[6]`, `deck["easy-wire"]` or `deck.easy_wire`.

    It is a dict so that msgspec can encode the rules, and any view or answer that holds them.
    """

    def __getitem__(self, key: int | str) -> T:
        return dict.__getitem__(self, key if isinstance(key, str) else str(key))

    def __getattr__(self, name: str) -> T:
        if (key := name.replace("_", "-")) not in self:
            raise AttributeError(name)
        return self[key]

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (dict(self),)

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("rules are immutable: use Rules.changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse


Ranks = Table[Value]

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
AUTHORS_DECK = Table({name: copies for name, (copies, _) in _COPIES_AND_EFFECTS.items()})
AUTHORS_CARDS = Table({name: card for name, (_, card) in _COPIES_AND_EFFECTS.items()})
_PARTS = {"straight": 32, "curve": 24, "three-way": 12, "four-way": 6, "double-straight": 6}


class ElectricianOptions(Struct, frozen=True, cache_hash=True):
    long_double: bool = True
    bare_end_points: bool = False
    target: Annotated[int, Meta(ge=1, le=1000)] = 25
    starting_parts: Parts = 0
    parts_per_turn: Parts = 2
    two_actions_from: Annotated[int, Meta(ge=1, le=7)] = 5
    finish_round: bool = False
    max_rounds: Annotated[int, Meta(ge=1, le=2000)] = 200
    keep_used_parts: bool = False
    points: Table[Points] = Table({"3": 4, "4": 6, "5": 8, "6": 12})  # by the size of board
    obstacles: Table[Rolls] = Table({"3": 1, "4": 2, "5": 3, "6": 4})
    part_deck: Table[Copies] = Table(_PARTS)
    event_deck: Table[Copies] = AUTHORS_DECK
    # House rules. At these defaults they change nothing in the author's game.
    helpers: Annotated[int, Meta(ge=0, le=MAX_HELPERS)] = MAX_HELPERS
    hand_limit: Parts = 0  # 0 is no limit
    head_start: Table[Parts] = Table(dict.fromkeys("1234", 0))  # by seat
    failure_cost: Table[Parts] = Table({str(face): face for face in range(1, 7)})  # of the size die
    cards: Table[Card] = AUTHORS_CARDS


class ParkourOptions(Struct, frozen=True, cache_hash=True):
    hand_size: Annotated[int, Meta(ge=0, le=51)] = 5
    side_routes: Annotated[int, Meta(ge=0, le=13)] = 2
    combo_bonus: Annotated[int, Meta(ge=0, le=50)] = 1
    decline_draw: bool = False
    ranks: Ranks = Table(zip("23456789TJQKA", range(2, 15), strict=True))
    hearts: Hearts = OPEN


class AllOptions(Struct, frozen=True, cache_hash=True):
    """The options of both games. `Rules` adds the ways to read and change them."""

    electrician: ElectricianOptions = ElectricianOptions()
    parkour: ParkourOptions = ParkourOptions()

    def to_dict(self) -> dict[str, Any]:
        """The options, nested as in a rules file."""
        tables: dict[str, Any] = to_builtins(self)
        cards = {name: _written(name, card) for name, card in self.electrician.cards.items()}
        tables["electrician"]["cards"] = cards
        return tables


def _written(name: str, card: Card) -> dict[str, int]:
    """A card's effects. One of the author's that was taken away is kept, at 0, to stay away."""
    usual = AUTHORS_CARDS[name] if name in AUTHORS_CARDS else Card()
    shown = card.effects() | usual.effects() or {"draw": 0}
    return {effect: amount for effect, amount in structs.asdict(card).items() if effect in shown}
