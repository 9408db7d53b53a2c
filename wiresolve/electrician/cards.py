"""The names of event cards. `rules/event_cards.py` has their data, and `effects` what they do."""

from enum import StrEnum
from unicodedata import normalize


class Event(StrEnum):
    """One of the author's event cards. Its value is its key in JSON and in the rules file."""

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


_EVENTS: dict[str, str] = {event.value: event for event in Event}


def card_key(name: str) -> str:
    """The `Event` of this name, or the name itself for a new card."""
    return _EVENTS.get(name, name)


def card_name(card: str) -> str:
    """Such as 'Road Block'."""
    return normalize("NFC", " ".join(word.capitalize() for word in card.split("-")))
