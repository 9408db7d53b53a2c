"""Event cards as a player reads them."""

from dataclasses import dataclass

from wiresolve.electrician.cards import card_key, card_name
from wiresolve.electrician.effects import EFFECTS
from wiresolve.rules.event_cards import AUTHORS_CARDS
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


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
    if effect == "persuade" and not rules.electrician.helpers:
        return "You persuade nobody, since these rules allow no helpers."
    return EFFECTS[effect].says(amount)
