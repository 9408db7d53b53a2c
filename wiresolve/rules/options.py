"""The options of both games, with their defaults and limits."""

from typing import Annotated

from msgspec import Meta, Struct, field, structs

MAX_OBSTACLE_ROLLS = 100

Points = Annotated[int, Meta(ge=0, le=1000)]
Rolls = Annotated[int, Meta(ge=0, le=MAX_OBSTACLE_ROLLS)]
Copies = Annotated[int, Meta(ge=0, le=1000)]
Value = Annotated[int, Meta(ge=1, le=100)]

_SIZES = {"three": "3", "four": "4", "five": "5", "six": "6"}


class Table(Struct, frozen=True, cache_hash=True):
    """Numbers that are looked up by their keys in the rules file: `points[6]`, `ranks["A"]`."""

    def __getitem__(self, key: int | str) -> int:
        value: int = structs.astuple(self)[self.__struct_encode_fields__.index(str(key))]
        return value

    def items(self) -> list[tuple[str, int]]:
        return list(zip(self.__struct_encode_fields__, structs.astuple(self), strict=True))


class PointsBySize(Table, frozen=True, rename=_SIZES):
    three: Points = 4
    four: Points = 6
    five: Points = 8
    six: Points = 12


class ObstaclesBySize(Table, frozen=True, rename=_SIZES):
    three: Rolls = 1
    four: Rolls = 2
    five: Rolls = 3
    six: Rolls = 4


class PartDeck(Table, frozen=True, rename="kebab"):
    straight: Copies = 32
    curve: Copies = 24
    three_way: Copies = 12
    four_way: Copies = 6
    double_straight: Copies = 6


class EventDeck(Table, frozen=True, rename="kebab"):
    scavenger: Copies = 5
    super_scavenger: Copies = 5
    selective_scavenger: Copies = 5
    foreign_objects: Copies = 3
    cleaner_wires: Copies = 3
    theft: Copies = 3
    bumpy_roads: Copies = 3
    road_block: Copies = 3
    easy_wire: Copies = 3
    car_crash: Copies = 2
    tremor: Copies = 2
    persuasive: Copies = 2
    wiremaster: Copies = 1


class Ranks(Table, frozen=True):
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
    starting_parts: Annotated[int, Meta(ge=0, le=100)] = 0
    parts_per_turn: Annotated[int, Meta(ge=0, le=100)] = 2
    two_actions_from: Annotated[int, Meta(ge=1, le=7)] = 5
    finish_round: bool = False
    max_rounds: Annotated[int, Meta(ge=1, le=2000)] = 200
    keep_used_parts: bool = False
    points: PointsBySize = PointsBySize()
    obstacles: ObstaclesBySize = ObstaclesBySize()
    part_deck: PartDeck = PartDeck()
    event_deck: EventDeck = EventDeck()


class ParkourOptions(Struct, frozen=True, cache_hash=True):
    hand_size: Annotated[int, Meta(ge=0, le=51)] = 5
    side_routes: Annotated[int, Meta(ge=0, le=13)] = 2
    combo_bonus: Annotated[int, Meta(ge=0, le=50)] = 1
    decline_draw: bool = False
    ranks: Ranks = Ranks()
