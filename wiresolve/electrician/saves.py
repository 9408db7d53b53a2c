"""Reading a saved game's steps, and playing them again."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import convert
from wiresolve.common.seeds import choose_seed
from wiresolve.electrician.decks import Outcome, RecordedChance
from wiresolve.electrician.moves import read_move
from wiresolve.electrician.records import Step
from wiresolve.electrician.state import State
from wiresolve.electrician.turns import begin, make_move
from wiresolve.electrician.unseen import deal_unseen
from wiresolve.electrician.view import BaseView, checked_names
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

    def play(self, step: Step) -> None:
        state = self.state
        seat = state.questions[0].seat if state.questions else state.turn
        if state.questions and step.seat != seat:
            raise IllegalMoveError(f"the move is seat {seat}'s, not seat {step.seat}'s")
        self._chance.cue(step.chance)
        make_move(state, state.view(seat, BaseView), step.move)

    def play_written(self, data: object) -> "Replay":
        written = convert(data, _WrittenStep)
        self.play(Step(written.seat, read_move(data), written.chance))
        return self


def replay_steps(saved: SavedGame) -> Iterator[Replay]:
    """One replay of the saved game, which pauses at its start and after each step."""
    with located("setup"):
        replay = Replay(convert(saved.setup, Setup), saved.rules)
    return saved.follow(replay, Replay.play_written)
