"""The thirteen event cards. What they do is in `effects`."""

from enum import StrEnum


class Event(StrEnum):
    """An event card. Its value is its key in JSON and in the rules file."""

    SCAVENGER = "scavenger"
    SUPER_SCAVENGER = "super-scavenger"
    SELECTIVE_SCAVENGER = "selective-scavenger"
    FOREIGN_OBJECTS = "foreign-objects"
    CLEANER_WIRES = "cleaner-wires"
    THEFT = "theft"
    BUMPY_ROADS = "bumpy-roads"
    ROAD_BLOCK = "road-block"
    EASY_WIRE = "easy-wire"
    CAR_CRASH = "car-crash"
    TREMOR = "tremor"
    PERSUASIVE = "persuasive"
    WIREMASTER = "wiremaster"


def card_name(event: Event) -> str:
    """Such as 'Road Block'."""
    return event.replace("-", " ").title()


SCAVENGER_PARTS = 2
SUPER_SCAVENGER_PARTS = 3
BUMPY_ROADS_PARTS = 2
EASY_WIRE_POINTS = 4
WIREMASTER_POINTS = 12
