"""Following a game that is played with a real deck, whose cards are named as they turn up.

No rule is restated here. An ordinary `Game` is played on the named cards followed by stand-ins for
the rest. Wherever that game puts the first stand-in is where the next real card goes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.files import FilePath
from wiresolve.parkour.cards import DECK, HEARTS, Card, Cards, CardsLike, parse_cards, without
from wiresolve.parkour.game import Ending, Game, View, replay_game, views_of
from wiresolve.parkour.moves import Move, move_from_dict
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.rules.saved_game import Savable, SavedGame

Step = Card | Move


@dataclass(frozen=True, slots=True)
class Awaited:
    """Where the next card off the deck goes."""

    lane: int | None  # None for the hand
    count: int  # the cards that are known to go there, this one included


class Companion(Struct, Savable, frozen=True):
    """A game with a real deck. Start with `Companion.new`; a card or a move gives a new one."""

    steps: tuple[Step, ...]  # the cards named and the moves made, in order
    _game: Game
    _GAME = "parkour"

    @classmethod
    def new(cls, *, rules: Rules = DEFAULT_RULES) -> "Companion":
        """A game that waits for its first card."""
        return _following((), rules)

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def history(self) -> tuple[Move, ...]:
        return self._game.history

    @property
    def score(self) -> int:
        return self.view().score

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def ending(self) -> Ending | None:
        """Why the game is over, or None while it goes on."""
        return None if self.awaited else self._game.ending

    @property
    def awaited(self) -> Awaited | None:
        """The card to name next, or None if it is time for a move."""
        if not (unnamed := self._unnamed()):
            return None
        table = self._game.view()
        if unnamed[0] in self._passed_unnamed():
            return Awaited(1, 1)
        if unnamed[0] in table.hand:
            drawn = without(table.hand, self._passed_unnamed())
            return Awaited(None, sum(card in drawn for card in unnamed))
        return Awaited(next(n for n, lane in enumerate(table.lanes, 1) if unnamed[0] in lane), 1)

    def view(self) -> View:
        """The table as far as it has been named. While a card is awaited, it is only for show."""
        table, unnamed = self._game.view(), self._unnamed()
        if not unnamed:
            return table
        hand, seen = without(table.hand, unnamed), without(table.seen, unnamed)
        lanes = tuple(named for lane in table.lanes if (named := without(lane, unnamed)))
        score = table.score - len(self._passed_unnamed())
        run_up = None if table.run_up in unnamed else table.run_up
        return View(self.rules, hand, lanes, seen, score, run_up=run_up)

    def turn_up(self, cards: CardsLike) -> "Companion":
        """Name the next card off the deck, or the next few."""
        companion = self
        for card in parse_cards(cards):
            if card in companion.view().seen:
                raise IllegalMoveError(f"{card} has turned up already, and the deck has only one")
            if not companion.awaited:
                raise IllegalMoveError(f"no card is due from the deck, so {card} has no place")
            companion = _following((*companion.steps, card), self.rules)
        return companion

    def play(self, move: Move) -> "Companion":
        """The game after the move. Raises IllegalMoveError, naming the rule that it breaks."""
        if self.awaited:
            raise IllegalMoveError("first name the card that has turned up")
        return Companion((*self.steps, move), self._game.play(move))

    def undo(self) -> "Companion":
        """The game before its last card or move."""
        if not self.steps:
            raise IllegalMoveError("there is nothing to take back")
        return _following(self.steps[:-1], self.rules)

    def to_dict(self) -> dict[str, Any]:
        """What `save` writes, as plain data."""
        return self._saved().to_dict()

    @classmethod
    def from_dict(cls, data: object) -> "Companion":
        return cls._resumed(SavedGame.from_dict(data, "parkour"))

    def _unnamed(self) -> Cards:
        """The stand-ins that have left the deck."""
        return self._game.view().seen[len(self.steps) - len(self.history) :]

    def _passed_unnamed(self) -> Cards:
        """The stand-ins that were laid and passed at once.

        Those are hearts, which stand in last. So the deck has run out, and left no lane.
        """
        table = self._game.view()
        dealt = table.seen[: 1 + self.rules.parkour.hand_size]
        return () if table.lanes else without(self._unnamed(), dealt)

    def _saved(self) -> SavedGame:
        steps = tuple(
            {"turned_up": str(step)} if isinstance(step, Card) else step.to_dict()
            for step in self.steps
        )
        return SavedGame("parkour", self.rules, {"companion": True}, steps)

    @classmethod
    def _resumed(cls, saved: SavedGame) -> "Companion":
        if not saved.setup.get("companion"):
            raise InputError("this game has a deck of its own: open it as a Game")
        *_, companion = saved.follow(cls.new(rules=saved.rules), _after_step)
        return companion


AnyGame = Game | Companion


def tables_of(game: AnyGame) -> tuple[View, ...]:
    """The table before each move, and as it is now. No stand-in is out when a move is made."""
    return (*views_of(game if isinstance(game, Game) else game._game)[:-1], game.view())


def _following(steps: tuple[Step, ...], rules: Rules) -> Companion:
    named = tuple(step for step in steps if isinstance(step, Card))
    # Hearts go last, since one that is laid calls for another card.
    stand_ins = sorted(without(DECK, named), key=lambda card: card.suit == HEARTS)
    game = Game.new([*named, *stand_ins], rules=rules)
    for step in steps:
        if not isinstance(step, Card):
            game = game.play(step)
    return Companion(steps, game)


def _after_step(companion: Companion, step: object) -> Companion:
    if isinstance(step, dict) and "turned_up" in step:
        return companion.turn_up([step["turned_up"]])
    return companion.play(move_from_dict(step))


def replay(saved: SavedGame) -> Iterator[AnyGame]:
    """The game at its start and after each step. The first bad step raises, with its number."""
    if saved.setup.get("companion"):
        return saved.follow(Companion.new(rules=saved.rules), _after_step)
    return replay_game(saved)


def resume(saved: SavedGame) -> AnyGame:
    *_, game = replay(saved)
    return game


def load(path: FilePath) -> AnyGame:
    """A saved game of either kind."""
    saved = SavedGame.load(path, "parkour")
    with located(path):
        return resume(saved)
