"""The options of both games, with their defaults and limits."""

from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct, field, structs, to_builtins

from wiresolve.rules.event_cards import AUTHORS_CARDS, AUTHORS_DECK, ByCard, Card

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

_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}


class Numbers(Struct, frozen=True, cache_hash=True):
    """Numbers that are looked up by their keys in the rules file: `points[6]`, `ranks["A"]`."""

    def __getitem__(self, key: int | str) -> int:
        value: int = structs.astuple(self)[self.__struct_encode_fields__.index(str(key))]
        return value

    def items(self) -> list[tuple[str, int]]:
        return list(zip(self.__struct_encode_fields__, structs.astuple(self), strict=True))


class PointsBySize(Numbers, frozen=True, rename=_DIGITS):
    three: Points = 4
    four: Points = 6
    five: Points = 8
    six: Points = 12


class ObstaclesBySize(Numbers, frozen=True, rename=_DIGITS):
    three: Rolls = 1
    four: Rolls = 2
    five: Rolls = 3
    six: Rolls = 4


class PartDeck(Numbers, frozen=True, rename="kebab"):
    straight: Copies = 32
    curve: Copies = 24
    three_way: Copies = 12
    four_way: Copies = 6
    double_straight: Copies = 6


class HeadStart(Numbers, frozen=True, rename=_DIGITS):
    """Extra starting parts, by seat."""

    one: Parts = 0
    two: Parts = 0
    three: Parts = 0
    four: Parts = 0


class FailureCost(Numbers, frozen=True, rename=_DIGITS):
    """The parts that a failed puzzle costs, by the face of the size die."""

    one: Parts = 1
    two: Parts = 2
    three: Parts = 3
    four: Parts = 4
    five: Parts = 5
    six: Parts = 6


class Ranks(Numbers, frozen=True):
    two: Value = field(default=2, name="2")
    three: Value = field(default=3, name="3")
    four: Value = field(default=4, name="4")
    five: Value = field(default=5, name="5")
    six: Value = field(default=6, name="6")
    seven: Value = field(default=7, name="7")
    eight: Value = field(default=8, name="8")
    nine: Value = field(default=9, name="9")
    ten: Value = field(default=10, name="T")
    jack: Value = field(default=11, name="J")
    queen: Value = field(default=12, name="Q")
    king: Value = field(default=13, name="K")
    ace: Value = field(default=14, name="A")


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
    points: PointsBySize = PointsBySize()
    obstacles: ObstaclesBySize = ObstaclesBySize()
    part_deck: PartDeck = PartDeck()
    event_deck: ByCard[Copies] = AUTHORS_DECK
    # House rules. At these defaults they change nothing in the author's game.
    helpers: Annotated[int, Meta(ge=0, le=MAX_HELPERS)] = MAX_HELPERS
    hand_limit: Parts = 0  # 0 is no limit
    head_start: HeadStart = HeadStart()
    failure_cost: FailureCost = FailureCost()
    cards: ByCard[Card] = AUTHORS_CARDS


class ParkourOptions(Struct, frozen=True, cache_hash=True):
    hand_size: Annotated[int, Meta(ge=0, le=51)] = 5
    side_routes: Annotated[int, Meta(ge=0, le=13)] = 2
    combo_bonus: Annotated[int, Meta(ge=0, le=50)] = 1
    decline_draw: bool = False
    ranks: Ranks = Ranks()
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
