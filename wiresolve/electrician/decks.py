"""The one source of chance, and the decks that draw on it."""

from collections import deque
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from math import floor
from random import Random
from typing import Generic, Self, TypeVar

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import quoted
from wiresolve.grid.dice import FACES

Kind = TypeVar("Kind", bound=str)
Outcome = int | str  # a die's face, or a card

_SIDES = float(len(FACES))


class Chance:
    """Seeded dice and draws, which remember how they fell."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._outcomes: list[Outcome] = []

    def die(self) -> int:
        face = 1 + floor(self._rng.random() * _SIDES)
        self._outcomes.append(face)
        return face

    def pick(self, cards: list[Kind]) -> Kind:
        """Take a card out of the list."""
        card = cards.pop(floor(self._rng.random() * len(cards)))
        self._outcomes.append(card)
        return card

    def skip_dice(self, count: int) -> None:
        """Pass over dice that cannot matter."""

    def collect(self) -> tuple[Outcome, ...]:
        """The outcomes since the last call."""
        outcomes, self._outcomes = tuple(self._outcomes), []
        return outcomes

    def copy(self) -> "Chance":
        """A seeded source that goes on from here by itself."""
        twin = Chance(0)
        twin._rng = copy(self._rng)
        return twin


class RecordedChance(Chance):
    """Outcomes from a record, each checked to be possible.

    The seeded source is kept in step, so a resumed game goes on as if it had never stopped.
    """

    def __init__(self, seed: int, outcomes: Iterable[Outcome]) -> None:
        super().__init__(seed)
        self.cue(outcomes)

    def cue(self, outcomes: Iterable[Outcome]) -> None:
        self._record = deque(outcomes)

    def die(self) -> int:
        face = self._next("a die is rolled")
        if not isinstance(face, int) or face not in FACES:
            raise IllegalMoveError(f"a die is rolled, and cannot show {quoted(str(face))}")
        self._outcomes.append(face)
        return face

    def pick(self, cards: list[Kind]) -> Kind:
        name = str(self._next("a card is drawn")).strip().lower()
        if (card := next((card for card in cards if card == name), None)) is None:
            raise IllegalMoveError(f"a card is drawn, and the deck holds no {quoted(name)}")
        cards.remove(card)
        self._outcomes.append(card)
        return card

    def skip_dice(self, count: int) -> None:
        """A saved game of format 1 has them all."""
        for _ in range(count if len(self._record) == count else 0):
            self.die()

    def collect(self) -> tuple[Outcome, ...]:
        if self._record:
            extra = quoted(str(self._record[0]))
            raise IllegalMoveError(f"no die is rolled and no card is drawn for the outcome {extra}")
        return super().collect()

    def _next(self, what: str) -> Outcome:
        if not self._record:
            raise IllegalMoveError(f"{what}, but its outcome is missing")
        self._rng.random()
        return self._record.popleft()


@dataclass(slots=True)
class Deck(Generic[Kind]):
    """Cards and their discards.

    A draw picks any card at random, which is the same as taking the top of a shuffled deck, and
    leaves no order to be hidden or shuffled again. The cards are kept sorted, so that a replay,
    which knows only the kind that was drawn, leaves the same list.
    """

    cards: list[Kind]
    discards: list[Kind] = field(default_factory=list)

    def draw(self, chance: Chance, count: int) -> tuple[Kind, ...]:
        """So many cards, or as many as there are."""
        drawn: list[Kind] = []
        while len(drawn) < count and (self.cards or self.discards):
            if not self.cards:
                self.cards, self.discards = sorted(self.discards), []
            drawn.append(chance.pick(self.cards))
        return tuple(drawn)

    def searchable(self) -> list[Kind]:
        """The pile that a card lets a player pick from."""
        return self.cards or self.discards

    def copy(self) -> Self:
        return type(self)(self.cards.copy(), self.discards.copy())
