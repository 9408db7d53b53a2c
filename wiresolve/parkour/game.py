"""A game in progress: the view, the hidden deck, and what each move does to them."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import FilePath, convert
from wiresolve.common.seeds import choose_seed
from wiresolve.parkour.cards import HEARTS, Cards, CardsLike, parse_deck, shuffled
from wiresolve.parkour.legality import check_move
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Side, Swap, move_from_dict
from wiresolve.parkour.view import View, cards_earned, rows_passed, strongest_answer, without
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.saved_game import SavedGame

Ending = Literal["course cleared", "deck empty", "wrong suit", "too high"]


class _Setup(Struct):
    deck: list[str] | str
    seed: int | None = None


class Game(Struct, frozen=True):
    """One deal of Parkour and the moves so far. Start with `Game.new`; a move gives a new game."""

    deck: Cards  # all 52 cards as they were dealt, top card first
    seed: int | None  # None if the deck was given
    history: tuple[Move, ...]
    _view: View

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
        return cls(cards, seed, (), _deal(cards, rules))

    @property
    def rules(self) -> Rules:
        return self._view.rules

    @property
    def score(self) -> int:
        return self._view.score

    @property
    def over(self) -> bool:
        return self._view.over

    @property
    def ending(self) -> Ending | None:
        """Why the game is over, or None while it goes on."""
        view = self._view
        if not view.over:
            return None
        if not view.deck_size:
            return "deck empty" if view.lanes else "course cleared"
        answered = any(strongest_answer(lane[0], view.hand, view.rules) for lane in view.lanes)
        return "too high" if answered else "wrong suit"

    def view(self) -> View:
        """All that the player may see."""
        return self._view

    def legal_moves(self) -> Iterator[Move]:
        return self._view.legal_moves()

    def play(self, move: Move) -> "Game":
        """The game after the move. Raises IllegalMoveError, naming the rule that it breaks."""
        try:
            check_move(self._view, move)
        except IllegalMoveError:
            if self.over:
                raise IllegalMoveError("the game is over: no move is legal") from None
            raise
        return Game(
            self.deck, self.seed, (*self.history, move), _after(self._view, move, self.deck)
        )

    def undo(self) -> "Game":
        """The game before its last move."""
        if not self.history:
            raise IllegalMoveError("there is no move to take back")
        game = Game(self.deck, self.seed, (), _deal(self.deck, self.rules))
        for move in self.history[:-1]:
            game = game.play(move)
        return game

    def save(self, path: FilePath) -> None:
        setup: dict[str, Any] = {"deck": " ".join(self.deck), "seed": self.seed}
        steps = tuple(move.to_dict() for move in self.history)
        SavedGame("parkour", self.rules, setup, steps).save(path)

    @classmethod
    def load(cls, path: FilePath) -> "Game":
        """Read a saved game, checking each move against the rules."""
        saved = SavedGame.load(path, "parkour")
        with located(path):
            *_, game = replayed(saved)
        return game


def replayed(saved: SavedGame) -> Iterator[Game]:
    """The saved game as it was dealt, and then after each step."""
    with located("setup"):
        setup = convert(saved.setup, _Setup)
        game = replace(Game.new(setup.deck, rules=saved.rules), seed=setup.seed)
    yield game
    for number, step in enumerate(saved.steps, 1):
        with located(f"step {number}"):
            game = game.play(move_from_dict(step))
        yield game


def _deal(deck: Cards, rules: Rules) -> View:
    seen = deck[: 1 + rules.parkour.hand_size]
    view = View(rules, seen[1:], (seen[:1],), seen)
    return _after_run(view, Run(1), deck) if deck[0].suit == HEARTS else view


def _after(view: View, move: Move, deck: Cards) -> View:
    if isinstance(move, Run):
        return _after_run(view, move, deck)
    if not isinstance(move, Swap | Side | Ahead):
        return _draw(view, view.to_draw if isinstance(move, Draw) else 0, deck)
    top = deck[len(view.seen)]
    hand, lanes = without(view.hand, (move.card,)), list(view.lanes)
    if isinstance(move, Swap):
        hand += (top,)
    elif isinstance(move, Side):
        lanes.append((top,))
    else:
        lanes[move.lane - 1] += (top,)
    return View(view.rules, hand, tuple(lanes), (*view.seen, top), view.score)


def _after_run(view: View, run: Run, deck: Cards) -> View:
    lane = view.lanes[run.lane - 1]
    passed = rows_passed(lane, len(run.payments))
    lane, top = lane[passed:], len(view.seen)
    while not lane and top < len(deck):
        if deck[top].suit == HEARTS:
            passed += 1
        else:
            lane = (deck[top],)
        top += 1
    earned = min(cards_earned(len(run.payments), view.rules), len(deck) - top)
    hand, lanes = without(view.hand, run.cards), (lane,) if lane else ()
    view = View(view.rules, hand, lanes, deck[:top], view.score + passed, earned)
    return view if view.rules.parkour.decline_draw else _draw(view, earned, deck)


def _draw(view: View, count: int, deck: Cards) -> View:
    drawn = deck[len(view.seen) : len(view.seen) + count]
    return View(view.rules, view.hand + drawn, view.lanes, view.seen + drawn, view.score)
