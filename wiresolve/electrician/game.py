"""A game in progress, or finished, as an immutable value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import to_builtins

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.limits import within
from wiresolve.common.seeds import choose_seed
from wiresolve.electrician.decks import Chance
from wiresolve.electrician.moves import Move
from wiresolve.electrician.records import EventDrawn, PuzzleResult, Step
from wiresolve.electrician.saves import Replay, Setup, replay_steps
from wiresolve.electrician.state import State
from wiresolve.electrician.turns import begin, make_move
from wiresolve.electrician.unseen import deal_unseen
from wiresolve.electrician.view import BaseView, Player, checked_names, default_name, player_count
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.rules.saved_game import Savable, SavedGame


class View(BaseView, frozen=True):
    """The table from one seat: no other hand unless it is pooled, and nothing of the decks' order.

    Get one from `Game.view`.
    """

    def deal(self, *, seed: int | None = None) -> "Game":
        """A whole game that looks like this from this seat, with the unseen cards dealt at random.

        It is for playing ahead: it has no history, and so it cannot be saved.
        """
        seed = choose_seed(seed)
        return Game(seed, (None,) * len(self.players), deal_unseen(self, seed, Chance(seed)))


@dataclass(frozen=True, slots=True, repr=False)
class Game(Savable):
    """The table and all that has happened. Start with `Game.new`; a move gives a new game.

    Seats count from 1.
    """

    seed: int
    bots: tuple[str | None, ...]  # the name of the bot in each seat, or None for a person
    _state: State

    _GAME = "electrician"

    @classmethod
    def new(
        cls,
        players: int | Sequence[str] = 2,
        *,
        bots: Sequence[str | None] | None = None,
        seed: int | None = None,
        rules: Rules = DEFAULT_RULES,
    ) -> "Game":
        """Seat so many players, or players with these names, and begin the first turn.

        `bots` names the bot in each seat, or has None for a person. `play_on` lets them move.
        """
        if isinstance(players, str):
            raise InputError("the players are a number, or a list of names")
        count = player_count(len(players) if isinstance(players, Sequence) else players)
        seated = (None,) * count if bots is None else tuple(bots)
        if len(seated) != count:
            raise InputError("bots must have an entry for each player, None for a person")
        if isinstance(players, Sequence):
            names = checked_names(players)
        else:
            names = tuple([default_name(seat) for seat in range(1, count + 1)])
        seed = choose_seed(seed)
        return cls(seed, seated, begin(names, rules, Chance(seed)))

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._state.players.values())

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores()

    @property
    def round(self) -> int:
        """The round being played, or the one in which the game ended."""
        return self._state.round

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, which need not be the one whose turn it is. None if over."""
        return self._state.questions[0].seat if self._state.questions else None

    @property
    def over(self) -> bool:
        return self._state.winners is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none so far or if the rounds ran out, and several for a tie."""
        return self._state.winners or ()

    @property
    def history(self) -> tuple[Step, ...]:
        return tuple(self._state.steps)

    @property
    def puzzles(self) -> tuple[PuzzleResult, ...]:
        """Every puzzle that has been solved or failed."""
        return tuple(self._state.results)

    @property
    def events(self) -> tuple[EventDrawn, ...]:
        """Every event card that has been drawn."""
        return tuple(self._state.drawn)

    @property
    def round_scores(self) -> tuple[tuple[int, ...], ...]:
        """The scores at the end of each round, the one that a win cut short included."""
        return tuple(self._state.round_scores)

    def view(self, seat: int | None = None) -> View:
        """All that one player may see; by default, the player who must decide."""
        if seat is None:
            seat = self.to_move or self._state.turn
        return self._state.view(within("the seat", seat, 1, len(self.bots)), View)

    def legal_moves(self) -> Iterator[Move]:
        return self.view().legal_moves()

    def play(self, move: Move) -> "Game":
        """The game after the move. Raises IllegalMoveError, naming the rule that it breaks."""
        state = self._state.copy()
        make_move(state, self.view(), move)
        return Game(self.seed, self.bots, state)

    def undo(self, moves: int = 1) -> "Game":
        """The game before its last move, or moves. The same moves then meet the same chance."""
        if within("the number of moves", moves, 1) > len(self._state.steps):
            raise IllegalMoveError("there is no move to take back")
        replay = Replay(self._setup(), self.rules, self._state.dealt_from)
        for step in self._state.steps[:-moves]:
            replay.play(step)
        return game_of(replay)

    def to_dict(self) -> dict[str, Any]:
        """How the game stands, without any hidden card."""
        return {
            "seed": self.seed,
            "players": [player.name for player in self.players],
            "bots": list(self.bots),
            "over": self.over,
            "rounds": self.round,
            "scores": list(self.scores),
            "winners": list(self.winners),
        }

    def __hash__(self) -> int:
        return hash((self.seed, self.bots, len(self._state.steps)))

    def __repr__(self) -> str:
        return f"<Game: seed {self.seed}, round {self.round}, scores {self.scores}>"

    def _saved(self) -> SavedGame:
        if self._state.dealt_from:
            raise InputError("a game dealt from a view has no beginning, so it cannot be saved")
        steps = tuple([step.to_dict() for step in self._state.steps])
        return SavedGame("electrician", self.rules, to_builtins(self._setup()), steps)

    @classmethod
    def _resumed(cls, saved: SavedGame) -> "Game":
        *_, replay = replay_steps(saved)
        return game_of(replay)

    def _setup(self) -> Setup:
        names = tuple([player.name for player in self.players])
        return Setup(names, self.bots, self.seed, self._state.opening)


def game_of(replay: Replay) -> Game:
    return Game(replay.setup.seed, replay.setup.bots, replay.state.copy())


def state_of(game: Game) -> State:
    """The game's state, hidden cards included. It must not be changed."""
    return game._state
