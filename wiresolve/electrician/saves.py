"""Reading a saved game's steps, and playing them again."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import convert
from wiresolve.common.seeds import choose_seed
from wiresolve.electrician.decks import Outcome, RecordedChance
from wiresolve.electrician.moves import read_move
from wiresolve.electrician.records import Step
from wiresolve.electrician.seats import checked_names
from wiresolve.electrician.state import State
from wiresolve.electrician.turns import begin, make_move
from wiresolve.electrician.unseen import deal_unseen
from wiresolve.electrician.view import BaseView
from wiresolve.rules.rules_file import Rules
from wiresolve.rules.saved_game import SavedGame


class Setup(Struct, frozen=True):
    """How a game began: who sat down, and what fell before the first decision."""

    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    seed: int
    chance: tuple[Outcome, ...]


class _WrittenStep(Struct):
    seat: Annotated[int, Meta(ge=1)]
    chance: tuple[Outcome, ...] = ()


class Replay:
    """A game that plays recorded steps, and checks each."""

    def __init__(self, setup: Setup, rules: Rules, dealt_from: BaseView | None = None) -> None:
        if len(setup.bots) != len(setup.players):
            raise InputError("bots must have an entry for each player, null for a person")
        self.setup = setup
        self._chance = RecordedChance(choose_seed(setup.seed))
        self._chance.cue(setup.chance)
        self.state: State
        if dealt_from:
            self.state = deal_unseen(dealt_from, setup.seed, self._chance)
        else:
            self.state = begin(checked_names(setup.players), rules, self._chance)

    @classmethod
    def of(cls, saved: SavedGame) -> "Replay":
        with located("setup"):
            return cls(convert(saved.setup, Setup), saved.rules)

    def play(self, step: Step) -> None:
        state = self.state
        seat = state.questions[0].seat if state.questions else state.turn
        if state.questions and step.seat != seat:
            raise IllegalMoveError(f"the move is seat {seat}'s, not seat {step.seat}'s")
        self._chance.cue(step.chance)
        make_move(state, state.view(seat, BaseView), step.move)

    def follow(self, steps: Sequence[Any]) -> Iterator[Step]:
        """Play a saved game's steps, pausing after each. An error names the first bad one."""
        for number, data in enumerate(steps, 1):
            with located(f"step {number}"):
                written = convert(data, _WrittenStep)
                step = Step(written.seat, read_move(data), written.chance)
                self.play(step)
            yield step
