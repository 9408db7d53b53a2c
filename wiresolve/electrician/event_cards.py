"""Event cards as a player reads them. The rules hold their effects, and `turns` applies those."""

from dataclasses import dataclass
from enum import StrEnum
from unicodedata import normalize

from wiresolve.common.text import counted
from wiresolve.rules.options import AUTHORS_CARDS
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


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


@dataclass(frozen=True, slots=True)
class EventCard:
    """One kind of event card, in words."""

    name: str  # an `Event`, or a new card's key in the rules file
    title: str
    text: str  # a sentence for each effect, in the order that they apply
    copies: int
    house_rule: bool  # whether the card is new, or does something other than the author's


def event_cards(rules: Rules = DEFAULT_RULES) -> tuple[EventCard, ...]:
    """The author's thirteen cards as these rules have them, and then any new ones by name."""
    return tuple([event_card(name, rules) for name in rules.electrician.cards])


def event_card(name: str, rules: Rules) -> EventCard:
    card = rules.electrician.cards[name]
    text = " ".join(_says(effect, amount, rules) for effect, amount in card.effects().items())
    house_rule = name not in AUTHORS_CARDS or card != AUTHORS_CARDS[name]
    copies = rules.electrician.event_deck[name]
    return EventCard(card_key(name), card_name(name), text, copies, house_rule)


def _says(effect: str, amount: int, rules: Rules) -> str:
    """A sentence for the player who drew the card."""
    parts, points = counted(amount, "part"), counted(abs(amount), "point")
    share = {50: "half of your hand, rounded down", 100: "your whole hand"}.get(amount)
    rolls = counted(abs(amount), f"{'more' if amount > 0 else 'fewer'} obstacle roll")
    if effect == "persuade" and not rules.electrician.helpers:
        return "You persuade nobody, since these rules allow no helpers."
    return {
        "draw": f"Draw {parts}.",
        "pick": f"Pick any {'part' if amount == 1 else parts} from the deck.",
        "steal": f"Each rival hands you {parts}.",
        "lose": f"Discard {parts}.",
        "lose_percent": f"Discard {share or f'{amount}% of your hand, rounded down'}.",
        "score": f"Score {points}." if amount > 0 else f"Lose {points}, or all that you have.",
        "obstacles": f"From now on, every board gets {rolls}.",
        "skip_turns": f"Miss your next {'turn' if amount == 1 else counted(amount, 'turn')}.",
        "tremor": "Until your next turn, every board is a size larger.",
        "persuade": "On your next puzzle, a rival of your choice must help for nothing.",
        "next_puzzle_points": f"Your next puzzle is worth {points}.",
    }[effect]
