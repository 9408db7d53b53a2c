"""The moves, as values. Whether one is legal is for `rules` to say."""

from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, force_setattr

from wiresolve.common.errors import InputError
from wiresolve.parkour.cards import HEARTS, RANKS, Card, Cards, parse_cards


def _hearts_last(card: Card) -> tuple[bool, int]:
    return card.suit == HEARTS, RANKS.index(card.rank)


class Plain:
    """A value that can be written as JSON."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """The fields as dictionaries, lists, numbers and plain strings."""
        fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self, enc_hook=str))
        return fields


class _Move(Struct, Plain, frozen=True, tag_field="move", tag=str.lower):
    """In JSON, the key "move" holds the name of the class."""

    def __str__(self) -> str:
        return " ".join([type(self).__name__.lower(), *astuple(self)])


class Payment(Struct, Plain, frozen=True):
    """The cards played against one obstacle: a spade or a club, then any hearts.

    Under sprint a heart is an obstacle too, and its payment is any one card.
    """

    obstacle: Card
    cards: Cards

    def __post_init__(self) -> None:
        in_order = sorted(parse_cards(self.cards), key=_hearts_last)
        force_setattr(self, "obstacle", Card(self.obstacle))
        force_setattr(self, "cards", tuple(in_order))

    def __str__(self) -> str:
        return f"{self.obstacle} with {'+'.join(self.cards)}"


class _Discard(_Move, frozen=True):
    card: Card

    def __post_init__(self) -> None:
        force_setattr(self, "card", Card(self.card))


class Swap(_Discard, frozen=True):
    """Discard a heart and draw a card."""


class Side(_Discard, frozen=True):
    """Discard a diamond and lay the top card as a new lane."""


class Ahead(_Discard, frozen=True):
    """Discard a diamond and lay the top card at the far end of a lane. Lanes count from 1."""

    lane: int = 1

    def __str__(self) -> str:
        return f"ahead {self.card} in lane {self.lane}"


class Run(_Move, frozen=True):
    """Go down a lane, past an obstacle for each payment and any open ground up to the next."""

    lane: int = 1
    payments: tuple[Payment, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "payments", tuple(self.payments))

    @property
    def cards(self) -> Cards:
        """All the cards that it spends."""
        return tuple([card for payment in self.payments for card in payment.cards])

    def __str__(self) -> str:
        return f"run lane {self.lane}: {', '.join(map(str, self.payments)) or 'hearts only'}"


def repaid(run: Run, index: int, cards: Cards) -> Run:
    """The run with other cards for one of its payments."""
    payments = list(run.payments)
    payments[index] = Payment(payments[index].obstacle, cards)
    return Run(run.lane, tuple(payments))


class Draw(_Move, frozen=True):
    """Take the cards that a run earned. Only under `decline_draw`."""


class Decline(_Move, frozen=True):
    """Leave the cards that a run earned on the deck. Only under `decline_draw`."""


Move: TypeAlias = Swap | Side | Ahead | Run | Draw | Decline


def move_from_dict(data: object) -> Move:
    """The move that `to_dict` wrote."""
    try:
        move: Move = msgspec.convert(_tidied(data), Move, dec_hook=lambda kind, text: kind(text))
    except msgspec.ValidationError as error:
        raise InputError(f"{error}; {_MOVES_IN_JSON}") from None
    return move


_MOVES_IN_JSON = (
    'a "move" is swap or side (with a "card"), ahead (with a "card" and a "lane"), '
    'run (with a "lane" and "payments"), draw or decline'
)


def _tidied(data: object) -> object:
    """Allow for a move that was typed by hand, but never guess its lane."""
    match data:
        case {"move": str(name), **rest}:
            fields = {key: _tidied(value) for key, value in rest.items()}
            return {"move": name.strip().lower(), "lane": None, **fields}
        case [*payments]:
            return list(map(_tidied, payments))
        case {"cards": str(cards), **rest}:
            return {"cards": parse_cards(cards), **rest}
    return data
