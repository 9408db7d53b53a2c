"""A game as an immutable value: begun anew, read from a save, or dealt to match a view."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import convert
from wiresolve.common.limits import within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.electrician.legality import check_move
from wiresolve.electrician.moves import EventDrawn, Move, Outcome, PuzzleResult, Step, read_move
from wiresolve.electrician.state import Chance, Deck, Kind, RecordedChance, State
from wiresolve.electrician.turns import advance, begin, carry_out
from wiresolve.electrician.view import BaseView, Player, checked_names, default_name, player_count
from wiresolve.grid.parts import Part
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
        return Game(seed, (None,) * len(self.players), _deal_unseen(self, seed, Chance(seed)))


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
        if not isinstance(players, Sequence):
            players = [default_name(seat) for seat in range(1, count + 1)]
        seed = choose_seed(seed)
        return cls(seed, seated, begin(checked_names(players), rules, Chance(seed)))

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
        return tuple([note for note in self._state.notes if type(note) is PuzzleResult])

    @property
    def events(self) -> tuple[EventDrawn, ...]:
        """Every event card that has been drawn."""
        return tuple([note for note in self._state.notes if type(note) is EventDrawn])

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
        check_move(view := self.view(), move)
        carry_out(state := self._state.copy(), view, move)
        return Game(self.seed, self.bots, state)

    def undo(self, moves: int = 1) -> "Game":
        """The game before its last move, or moves. The same moves then meet the same chance."""
        if within("the number of moves", moves, 1) > len(self._state.steps):
            raise IllegalMoveError("there is no move to take back")
        chance = RecordedChance(self.seed, self._state.opening)
        if view := self._state.dealt_from:
            state = _deal_unseen(view, self.seed, chance)
        else:
            state = begin([player.name for player in self.players], self.rules, chance)
        earlier = Game(self.seed, self.bots, state)
        for step in self._state.steps[:-moves]:
            _play_again(earlier, chance, step)
        return earlier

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
        names = tuple([player.name for player in self.players])
        setup = _Setup(names, self.bots, self.seed, self._state.opening)
        return SavedGame("electrician", self.rules, to_builtins(setup), steps)

    @classmethod
    def _resumed(cls, saved: SavedGame) -> "Game":
        *_, game = replay_steps(saved)
        return game


def state_of(game: Game) -> State:
    """The game's state, hidden cards included. It must not be changed."""
    return game._state


class _Setup(Struct, frozen=True):
    """How a game began: who sat down, and what fell before the first decision."""

    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    seed: int
    chance: tuple[Outcome, ...]


class _WrittenStep(Struct):
    seat: Annotated[int, Meta(ge=1)]
    chance: tuple[Outcome, ...] = ()


def replay_steps(saved: SavedGame) -> Iterator[Game]:
    """The saved game at its start and after each step. It is one game, changed in place."""
    with located("setup"):
        setup = convert(saved.setup, _Setup)
        if len(setup.bots) != len(setup.players):
            raise InputError("bots must have an entry for each player, null for a person")
        chance = RecordedChance(choose_seed(setup.seed), setup.chance)
        state = begin(checked_names(setup.players), saved.rules, chance)

    def play(game: Game, data: object) -> Game:
        written = convert(data, _WrittenStep)
        _play_again(game, chance, Step(written.seat, read_move(data), written.chance))
        return game

    return saved.follow(Game(setup.seed, setup.bots, state), play)


def _play_again(game: Game, chance: RecordedChance, step: Step) -> None:
    if game.to_move not in (None, step.seat):
        raise IllegalMoveError(f"the move is seat {game.to_move}'s, not seat {step.seat}'s")
    check_move(view := game.view(), step.move)
    chance.cue(step.chance)
    carry_out(game._state, view, step.move)


def _deal_unseen(view: BaseView, seed: int, chance: Chance) -> State:
    """A state that gives this view."""
    state = State.set_out([player.name for player in view.players], view.rules, chance)
    _deal_parts(state, view, Random(derive_seed(seed, "unseen")))
    state.events = Deck(_without(state.events.cards, view.event_discards), [*view.event_discards])
    state.players = {player.seat: player for player in view.players}
    state.best_score = max(state.scores())
    state.round, state.turn, state.puzzle = view.round, view.turn, view.puzzle
    state.actions_left, state.actions_taken = view.actions_left, view.actions_taken
    state.extra_obstacles = view.extra_obstacles
    state.questions, state.effects = view._questions, view._effects
    state.dealt_from = view
    advance(state)  # where the game is over, this names the winners
    return state


def _deal_parts(state: State, view: BaseView, rng: Random) -> None:
    known = {seat: list(hand) for seat, hand in ((view.seat, view.hand), *view.pooled)}
    held = [part for hand in known.values() for part in hand]
    unseen = _without(state.parts.cards, [*held, *view.seen_discards])
    rng.shuffle(unseen)
    deck: list[Part] = []
    discards = list(view.seen_discards)
    in_play = sum(player.parts for player in view.players) + view.parts_in_deck
    discarded = len(state.parts.cards) - in_play
    if view.to_scavenge:
        pile, size = (deck, view.parts_in_deck) if view.parts_in_deck else (discards, discarded)
        for kind in view.to_scavenge:  # the pile is known to hold each of these, and no other
            if kind not in pile:
                unseen.remove(kind)
                pile.append(kind)
        for part in [part for part in unseen if part in view.to_scavenge][: size - len(pile)]:
            unseen.remove(part)
            pile.append(part)
        rng.shuffle(unseen)

    def topped_up(pile: list[Part], size: int) -> list[Part]:
        return pile + [unseen.pop() for _ in range(size - len(pile))]

    for player in view.players:
        for part in topped_up(known.get(player.seat, []), player.parts):
            state.hands[player.seat][part] += 1
    state.parts = Deck(sorted(topped_up(deck, view.parts_in_deck)), topped_up(discards, discarded))
    state.seen_discards[view.seat] = view.seen_discards


def _without(cards: list[Kind], taken: Iterable[Kind]) -> list[Kind]:
    return list((Counter(cards) - Counter(taken)).elements())
