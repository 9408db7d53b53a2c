"""Reading a saved game's steps, and playing them again."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, cast

from msgspec import Meta, Struct

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import convert
from wiresolve.common.seeds import choose_seed
from wiresolve.electrician.decks import Outcome, RecordedChance
from wiresolve.electrician.moves import Move
from wiresolve.electrician.records import Step
from wiresolve.electrician.seats import checked_names
from wiresolve.electrician.state import Table
from wiresolve.electrician.turns import begin, make_move
from wiresolve.rules.rules_file import Rules
from wiresolve.saved_game import SavedGame


class Setup(Struct, frozen=True):
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    seed: int
    chance: tuple[Outcome, ...]


class _WrittenStep(Struct):
    seat: Annotated[int, Meta(ge=1)]
    chance: tuple[Outcome, ...] = ()


class Replay:
    """A table that plays recorded steps, and checks each."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        if len(setup.bots) != len(setup.players):
            raise InputError("bots must have an entry for each player, null for a person")
        self.setup = setup
        self._chance = RecordedChance(choose_seed(setup.seed))
        self._chance.cue(setup.chance)
        self.table: Table = begin(checked_names(setup.players), rules, self._chance)

    @classmethod
    def of(cls, saved: SavedGame) -> "Replay":
        with located("setup"):
            return cls(convert(saved.setup, Setup), saved.rules)

    def play(self, step: Step) -> None:
        table = self.table
        seat = table.questions[0].seat if table.questions else table.turn
        if table.questions and step.seat != seat:
            raise IllegalMoveError(f"the move is seat {seat}'s, not seat {step.seat}'s")
        self._chance.cue(step.chance)
        make_move(table, table.view(seat), step.move)

    def follow(self, steps: Sequence[Any]) -> Iterator[Table]:
        """Play a saved game's steps, pausing after each. An error names the first bad one."""
        for number, data in enumerate(steps, 1):
            with located(f"step {number}"):
                written = convert(data, _WrittenStep)
                move = convert(data, cast("type[Move]", Move))
                self.play(Step(written.seat, move, written.chance))
            yield self.table
