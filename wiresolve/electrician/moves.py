"""The moves, and a game's records of what came of them. Seats count from 1."""

from enum import StrEnum
from typing import Any, Literal, TypeAlias, cast

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, force_setattr

from wiresolve.common.files import convert
from wiresolve.grid.board import Board
from wiresolve.grid.parts import Part, Placement

Outcome = int | str  # of chance: a die's face, or a card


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


class Question(Struct, frozen=True, gc=False):
    """A decision that a player has yet to make."""

    decision: Decision
    seat: int
    to_lose: int = 0


class Note(Struct, frozen=True, gc=False):
    """Something that happened, for `story` to tell."""


class Step(Note, frozen=True):
    """A decision, with the dice and the cards that fell before the next one."""

    seat: int
    move: Move
    chance: tuple[Outcome, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"seat": self.seat, **self.move.to_dict(), "chance": list(self.chance)}


class RolledPuzzle(Note, frozen=True):
    """A puzzle on the table, and the help that has been agreed for it."""

    seat: int  # who rolled it
    die: int  # the size die, which also sets what a failure costs
    size: int  # what the die gave; in a Tremor the board can be larger
    board: Board
    points: int
    asked: bool = False  # whether the player has asked for help
    offers: tuple[tuple[int, int], ...] = ()  # seats and prices, in the order they were named
    helpers: tuple[tuple[int, int], ...] = ()  # the same, for those persuaded or accepted

    @property
    def team(self) -> tuple[int, ...]:
        """The seats that take part, the player's first."""
        return (self.seat, *dict(self.helpers)) if self.helpers else (self.seat,)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {
            "board": str(self.board),
            "offers": [{"seat": seat, "price": price} for seat, price in self.offers],
            "helpers": [{"seat": seat, "price": price} for seat, price in self.helpers],
        }


class PuzzleResult(Note, frozen=True):
    """How a puzzle ended. `points` and `parts` have an entry for each of `puzzle.team`."""

    round: int
    puzzle: RolledPuzzle
    lay: Lay | None
    points: tuple[int, ...]
    parts: tuple[int, ...]  # how many were spent on a success, or lost to a failure

    @property
    def solved(self) -> bool:
        return self.lay is not None


class EventDrawn(Note, frozen=True):
    """Who drew which event card, and when."""

    round: int
    seat: int
    event: str  # an `Event`, or the name of a card that house rules added


class TurnBegun(Note, frozen=True):
    round: int
    seat: int
    lost: bool


class ActionsRolled(Note, frozen=True):
    seat: int
    die: int
    actions: int


class PartsMoved(Note, frozen=True):
    """Parts that went from one seat to another. None stands for the deck and its discards."""

    source: int | None
    target: int | None
    parts: tuple[Part, ...]


class Remark(Note, frozen=True):
    what: Literal["no event left", "tremor over", "over the limit"]
    seat: int
