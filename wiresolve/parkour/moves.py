"""The moves, as values. Whether one is legal is for `legality` to say."""

from typing import Any, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr

from wiresolve.common.errors import InputError
from wiresolve.common.files import convert
from wiresolve.parkour.cards import HEARTS, RANKS, Card, Cards, parse_cards


def _hearts_last(card: Card) -> tuple[bool, int]:
    return card.suit == HEARTS, RANKS.index(card.rank)


class Payment(Struct, frozen=True):
    """The cards played against one obstacle: a spade or a club, then any hearts."""

    obstacle: Card
    cards: Cards

    def __post_init__(self) -> None:
        in_order = sorted(parse_cards(self.cards), key=_hearts_last)
        force_setattr(self, "obstacle", Card(self.obstacle))
        force_setattr(self, "cards", tuple(in_order))

    def __str__(self) -> str:
        return f"{self.obstacle} with {'+'.join(self.cards)}"

    def to_dict(self) -> dict[str, Any]:
        return {"obstacle": str(self.obstacle), "cards": [str(card) for card in self.cards]}


class _Discard(Struct, frozen=True):
    card: Card

    def __post_init__(self) -> None:
        force_setattr(self, "card", Card(self.card))


class Swap(_Discard, frozen=True):
    """Discard a heart and draw a card."""

    def __str__(self) -> str:
        return f"swap {self.card}"

    def to_dict(self) -> dict[str, Any]:
        return {"move": "swap", "card": str(self.card)}


class Side(_Discard, frozen=True):
    """Discard a diamond and lay the top card as a new lane."""

    def __str__(self) -> str:
        return f"side {self.card}"

    def to_dict(self) -> dict[str, Any]:
        return {"move": "side", "card": str(self.card)}


class Ahead(_Discard, frozen=True):
    """Discard a diamond and lay the top card at the far end of a lane. Lanes count from 1."""

    lane: int = 1

    def __str__(self) -> str:
        return f"ahead {self.card} in lane {self.lane}"

    def to_dict(self) -> dict[str, Any]:
        return {"move": "ahead", "card": str(self.card), "lane": self.lane}


class Run(Struct, frozen=True):
    """Go down a lane, past an obstacle for each payment and every heart up to the next one."""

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

    def to_dict(self) -> dict[str, Any]:
        payments = [payment.to_dict() for payment in self.payments]
        return {"move": "run", "lane": self.lane, "payments": payments}


class Draw(Struct, frozen=True):
    """Take the cards that a run earned. Only under `decline_draw`."""

    def __str__(self) -> str:
        return "draw"

    def to_dict(self) -> dict[str, Any]:
        return {"move": "draw"}


class Decline(Struct, frozen=True):
    """Leave the cards that a run earned on the deck. Only under `decline_draw`."""

    def __str__(self) -> str:
        return "decline"

    def to_dict(self) -> dict[str, Any]:
        return {"move": "decline"}


Move: TypeAlias = Swap | Side | Ahead | Run | Draw | Decline


class _WrittenPayment(Struct):
    obstacle: str
    cards: list[str] | str


class _WrittenMove(Struct):
    move: str
    card: str | None = None
    lane: int | None = None
    payments: list[_WrittenPayment] = msgspec.field(default_factory=list)


def move_from_dict(data: object) -> Move:
    """The move that `to_dict` wrote."""
    written = convert(data, _WrittenMove)
    match written.move.strip().lower(), written.card, written.lane:
        case "swap", str(card), _:
            return Swap(Card(card))
        case "side", str(card), _:
            return Side(Card(card))
        case "ahead", str(card), int(lane):
            return Ahead(Card(card), lane)
        case "run", _, int(lane):
            paid = [Payment(Card(p.obstacle), parse_cards(p.cards)) for p in written.payments]
            return Run(lane, tuple(paid))
        case "draw", _, _:
            return Draw()
        case "decline", _, _:
            return Decline()
    raise InputError(
        'a "move" is swap or side (with a "card"), ahead (with a "card" and a "lane"), '
        'run (with a "lane" and "payments"), draw or decline'
    )
