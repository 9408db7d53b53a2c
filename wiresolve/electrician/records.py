"""What a game remembers: its decisions, and what came of them. Seats count from 1."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from wiresolve.electrician.decks import Outcome
from wiresolve.electrician.moves import Decision, Lay, Move
from wiresolve.grid.board import Board
from wiresolve.grid.parts import Part


class Question(Struct, frozen=True, gc=False):
    """A decision that a player has yet to make."""

    decision: Decision
    seat: int
    to_lose: int = 0


class Step(Struct, frozen=True, gc=False):
    """A decision, with the dice and the cards that fell before the next one."""

    seat: int
    move: Move
    chance: tuple[Outcome, ...]

    def to_dict(self) -> dict[str, Any]:
        return {"seat": self.seat, **self.move.to_dict(), "chance": list(self.chance)}


class Note(Struct, frozen=True, gc=False):
    """Something that happened, for `story` to tell."""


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


class Bargained(Note, frozen=True):
    """A move about help, which is made aloud."""

    seat: int
    move: Move


class Remark(Note, frozen=True):
    what: Literal["no event left", "tremor over", "over the limit"]
    seat: int
