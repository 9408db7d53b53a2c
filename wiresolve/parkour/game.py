"""A game, and the player's view of it. They share a file because each makes the other."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import convert
from wiresolve.common.limits import within
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import counted
from wiresolve.parkour.cards import Cards, CardsLike, parse_deck, shuffled
from wiresolve.parkour.moves import Move, move_from_dict
from wiresolve.parkour.rules import GAME_OVER, Position, after, check_move, obstacles_in, opening
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.rules.saved_game import Savable, SavedGame

Ending = Literal["course cleared", "deck empty", "wrong suit", "too high"]


class View(Position, frozen=True):
    """The table as the player sees it. Get one from `Game.view` or `View.parse`."""

    def deal(self, *, seed: int | None = None) -> "Game":
        """A game that starts from this table, with the unseen cards shuffled into a deck."""
        deck = self.seen + shuffled(choose_seed(seed), self.unseen)
        return Game(deck, None, (), (self,))


class Game(Struct, Savable, frozen=True):
    """One deal of Parkour and the moves so far. Start with `Game.new`; a move gives a new game."""

    deck: Cards  # all 52 cards as they were dealt, top card first
    seed: int | None  # None if the deck was given
    history: tuple[Move, ...]
    _views: tuple[View, ...]  # the table before each move, and as it is now
    _GAME = "parkour"
    awaited = None  # only a `Companion` waits for a card to be named

    @classmethod
    def new(
        cls, deck: CardsLike | None = None, *, seed: int | None = None, rules: Rules = DEFAULT_RULES
    ) -> "Game":
        """Deal from the given deck, top card first, or else from one shuffled by the seed."""
        if deck is None:
            seed = choose_seed(seed)
            cards = shuffled(seed)
        elif seed is None:
            cards = parse_deck(deck)
        else:
            raise InputError("give a deck or a seed to shuffle one, not both")
        return cls(cards, seed, (), (opening(View, cards, rules),))

    @property
    def rules(self) -> Rules:
        return self._views[-1].rules

    @property
    def score(self) -> int:
        return self._views[-1].score

    @property
    def over(self) -> bool:
        return self._views[-1].over

    @property
    def ending(self) -> Ending | None:
        """Why the game is over, or None while it goes on."""
        view = self._views[-1]
        if not view.over:
            return None
        if not view.deck_size:
            return "deck empty" if view.lanes else "course cleared"
        ahead = [obstacles_in(view, lane)[0] for lane in view.lanes]
        answered = any(obstacle.strongest_answer(view.hand, view.rules) for obstacle in ahead)
        return "too high" if answered else "wrong suit"

    def view(self) -> View:
        """All that the player may see."""
        return self._views[-1]

    def legal_moves(self) -> Iterator[Move]:
        return self._views[-1].legal_moves()

    def play(self, move: Move) -> "Game":
        """The game after the move. Raises IllegalMoveError, naming the rule that it breaks."""
        view = self._views[-1]
        try:
            check_move(view, move)
        except IllegalMoveError as error:
            raise IllegalMoveError(GAME_OVER) if view.over else error from None
        views = (*self._views, after(view, move, self.deck))
        return Game(self.deck, self.seed, (*self.history, move), views)

    def undo(self) -> "Game":
        """The game before its last move."""
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        return stage(self, len(self.history) - 1)

    def __repr__(self) -> str:
        deal = "a given deck" if self.seed is None else f"seed {self.seed}"
        return f"<Game: {deal}, score {self.score} after {counted(len(self.history), 'move')}>"

    def _saved(self) -> SavedGame:
        setup: dict[str, Any] = {"deck": " ".join(self.deck), "seed": self.seed}
        if self._views[0] != opening(View, self.deck, self.rules):  # `View.deal` began it
            setup["start"] = self._views[0].to_dict()
        steps = tuple(move.to_dict() for move in self.history)
        return SavedGame("parkour", self.rules, setup, steps)

    @classmethod
    def _resumed(cls, saved: SavedGame) -> "Game":
        *_, game = replay_game(saved)
        return game


def views_of(game: Game) -> tuple[View, ...]:
    """The table before each move, and as it is now."""
    return game._views


def stage(game: Game, moves: int) -> Game:
    """The game as it stood after so many moves."""
    return replace(game, history=game.history[:moves], _views=game._views[: moves + 1])


class _Start(Struct):
    hand: list[str]
    lanes: list[list[str]]
    seen: list[str]
    score: int
    to_draw: int
    run_up: str | None = None


class _Setup(Struct):
    deck: list[str] | str
    seed: int | None = None
    start: _Start | None = None


def replay_game(saved: SavedGame) -> Iterator[Game]:
    """The saved game as it was dealt, and then after each step."""
    if saved.setup.get("companion"):
        raise InputError("this game follows a real deck: open it as a Companion")
    with located("setup"):
        game = _set_up(convert(saved.setup, _Setup), saved.rules)
    return saved.follow(game, lambda game, step: game.play(move_from_dict(step)))


def _set_up(setup: _Setup, rules: Rules) -> Game:
    game = replace(Game.new(setup.deck, rules=rules), seed=setup.seed)
    if (start := setup.start) is None:
        return game
    table = asdict(start)
    score = table.pop("score")
    view = View.parse(**table, rules=rules)
    seen = game.deck[: len(view.seen)]
    if set(seen) != set(view.seen):
        raise InputError("the cards seen at the start are not the top of the deck")
    view = replace(view, seen=seen, score=within("the score", score, 0, len(seen)))
    return replace(game, _views=(view,))
