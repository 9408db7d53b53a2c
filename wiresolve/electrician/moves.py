"""The moves, as values. Whether one is legal is for `legality` to say. Seats count from 1."""

from enum import StrEnum
from typing import Any, TypeAlias, cast

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr

from wiresolve.common.files import convert
from wiresolve.grid.parts import Part, Placement


class Decision(StrEnum):
    """What a player is being asked."""

    ACTION = "action"
    PERSUADE = "persuade"
    SOLVE = "solve"
    OFFER = "offer"
    ACCEPT = "accept"
    DISCARD = "discard"
    HAND_OVER = "hand-over"
    SCAVENGE = "scavenge"


class _Move(Struct, frozen=True, tag_field="move"):
    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return data


class DrawEvent(_Move, frozen=True, tag="draw-event"):
    """As an action, draw an event card."""


class Attempt(_Move, frozen=True, tag="attempt"):
    """As an action, roll a puzzle."""


class EndTurn(_Move, frozen=True, tag="end-turn"):
    """Leave a second action unused."""


class Persuade(_Move, frozen=True, tag="persuade"):
    """Make this player help unpaid."""

    helper: int


class AskForHelp(_Move, frozen=True, tag="ask-for-help"):
    """Hear the other players' prices."""


class Offer(_Move, frozen=True, tag="offer"):
    """Offer to help for so many points."""

    price: int


class Decline(_Move, frozen=True, tag="decline"):
    """Stay out of another player's puzzle."""


class Accept(_Move, frozen=True, tag="accept"):
    """Take these players' offers, which may be none."""

    helpers: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "helpers", tuple(self.helpers))


class Lay(_Move, frozen=True, tag="lay"):
    """Solve the puzzle. `owners` has a seat for each placement; see `View.lay`."""

    placements: tuple[Placement, ...]
    owners: tuple[int, ...]

    def __post_init__(self) -> None:
        if type(self.placements) is not tuple or type(self.owners) is not tuple:
            force_setattr(self, "placements", tuple(self.placements))
            force_setattr(self, "owners", tuple(self.owners))

    def parts_of(self, seat: int) -> list[Part]:
        """The parts that one player puts in."""
        return [self.placements[at].part for at, owner in enumerate(self.owners) if owner == seat]

    def to_dict(self) -> dict[str, Any]:
        placements = [placement.to_dict() for placement in self.placements]
        return {"move": "lay", "placements": placements, "owners": list(self.owners)}


class GiveUp(_Move, frozen=True, tag="give-up"):
    """Fail the puzzle."""


class Discard(_Move, frozen=True, tag="discard"):
    """Lose these parts."""

    parts: tuple[Part, ...]

    def __post_init__(self) -> None:
        force_setattr(self, "parts", tuple(self.parts))


class HandOver(_Move, frozen=True, tag="hand-over"):
    """Give this part to the player whose card steals it."""

    part: Part


class Scavenge(_Move, frozen=True, tag="scavenge"):
    """Take this part from the deck, as a card allows."""

    part: Part


Move: TypeAlias = (
    DrawEvent
    | Attempt
    | EndTurn
    | Persuade
    | AskForHelp
    | Offer
    | Decline
    | Accept
    | Lay
    | GiveUp
    | Discard
    | HandOver
    | Scavenge
)


def read_move(data: object) -> Move:
    """The inverse of a move's `to_dict`. Raises InputError if the data is no move."""
    return convert(data, cast("type[Move]", Move))
