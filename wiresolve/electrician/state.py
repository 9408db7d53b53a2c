"""The whole state of a game, hidden cards included.

It is changed in place, so that a simulation pays for no copies; `Game` copies it for each move.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import floor
from random import Random
from typing import Generic, Self, TypeVar

from msgspec.structs import replace

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.text import quoted
from wiresolve.electrician import moves
from wiresolve.electrician.event_cards import card_key
from wiresolve.electrician.moves import Decision, Outcome, PartsMoved, Question
from wiresolve.electrician.view import BaseView, Player
from wiresolve.grid.dice import FACES
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules

Kind = TypeVar("Kind", bound=str)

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
        twin = Chance.__new__(Chance)  # seeding it, only to overwrite that, would take longer
        twin._rng, twin._outcomes = Random.__new__(Random), []
        twin._rng.setstate(self._rng.getstate())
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
        for _ in range(count):
            if not self.cards:
                if not self.discards:
                    break
                self.cards, self.discards = sorted(self.discards), []
            drawn.append(chance.pick(self.cards))
        return tuple(drawn)

    def searchable(self) -> list[Kind]:
        """The pile that a card lets a player pick from."""
        return self.cards or self.discards

    def copy(self) -> Self:
        return type(self)(self.cards.copy(), self.discards.copy())


V = TypeVar("V", bound=BaseView)

_hand = lru_cache(maxsize=4096)(Hand)  # the same few hands come up again and again
_SCAVENGE = Decision.SCAVENGE  # looking up an enum's member is slow, and every view does it


@dataclass(slots=True)
class State:
    rules: Rules
    chance: Chance = field(compare=False)
    players: dict[int, Player]  # by seat, as are the next two
    hands: dict[int, dict[Part, int]]
    seen_discards: dict[int, tuple[Part, ...]]
    parts: Deck[Part]
    events: Deck[str]
    round: int = 1
    turn: int = 0  # no seat's, before the first turn
    actions_left: int = 0
    actions_taken: int = 0
    extra_obstacles: int = 0
    best_score: int = 0
    puzzle: moves.RolledPuzzle | None = None
    questions: tuple[Question, ...] = ()  # the first one is being asked
    effects: tuple[tuple[str, int], ...] = ()  # what the last card has yet to do
    winners: tuple[int, ...] | None = None  # None until the game is over
    opening: tuple[Outcome, ...] = ()  # what fell before the first decision
    dealt_from: BaseView | None = None  # for a game that begins in the middle
    steps: list[moves.Step] = field(default_factory=list)
    notes: list[moves.Note] = field(default_factory=list)
    step_starts: list[int] = field(default_factory=list)  # where each step's notes begin
    round_scores: list[tuple[int, ...]] = field(default_factory=list)

    @classmethod
    def set_out(cls, names: Sequence[str], rules: Rules, chance: Chance) -> "State":
        players = {seat: Player(seat, name) for seat, name in enumerate(names, 1)}
        parts, events = _full_decks(rules.electrician)
        hands = {seat: dict.fromkeys(PARTS, 0) for seat in players}
        seen: dict[int, tuple[Part, ...]] = dict.fromkeys(players, ())
        return cls(rules, chance, players, hands, seen, parts.copy(), events.copy())

    def copy(self) -> "State":
        """Whatever can change is copied: lists, dictionaries, decks and the source of chance."""
        values = [getattr(self, name) for name in self.__slots__]
        twin = State(*[value.copy() if hasattr(value, "copy") else value for value in values])
        twin.hands = {seat: parts.copy() for seat, parts in self.hands.items()}
        return twin

    def view(self, seat: int, kind: type[V]) -> V:
        decision, to_lose, puzzle = None, 0, self.puzzle
        if self.questions and (question := self.questions[0]).seat == seat:
            decision, to_lose = question.decision, question.to_lose
        pooled: tuple[tuple[int, Hand], ...] = ()
        if puzzle and puzzle.helpers and puzzle.seat == seat:
            pooled = tuple([(helper, self.hand(helper)) for helper, _ in puzzle.helpers])
        return kind(
            self.rules,
            seat,
            decision,
            _hand(*self.hands[seat].values()),
            tuple(self.players.values()),
            self.round,
            self.turn,
            self.actions_left,
            self.actions_taken,
            self.extra_obstacles,
            len(self.parts.cards),
            len(self.events.cards),
            puzzle,
            pooled,
            to_lose,
            self._kinds_to_pick() if decision is _SCAVENGE else (),
            tuple(self.events.discards),
            self.seen_discards[seat],
            self.questions,
            self.effects,
        )

    def hand(self, seat: int) -> Hand:
        return _hand(*self.hands[seat].values())

    def scores(self) -> tuple[int, ...]:
        return tuple([player.score for player in self.players.values()])

    def rivals(self) -> list[int]:
        """The seats after the one whose turn it is, in order of play."""
        return [*range(self.turn + 1, len(self.players) + 1), *range(1, self.turn)]

    def ask(self, decision: Decision, seat: int, to_lose: int = 0) -> None:
        self.questions += (Question(decision, seat, to_lose),)

    def update(self, seat: int, **changes: int) -> None:
        self.players[seat] = replace(self.players[seat], **changes)

    def award(self, seat: int, points: int) -> None:
        """Add points, or take them away. A score never falls below 0."""
        player = self.players[seat]
        self.players[seat] = replace(player, score=(score := max(0, player.score + points)))
        if points < 0 or score > self.best_score:
            self.best_score = score if points > 0 else max(self.scores())

    def draw_parts(self, seat: int, count: int) -> None:
        """Draw so many parts, or as many as there are."""
        if count > len(self.parts.cards):
            self._forget_discards()  # they are about to become the deck
        if count:
            self.move_parts(None, seat, self.parts.draw(self.chance, count))

    def pick_part(self, seat: int, part: Part) -> None:
        if not self.parts.cards:
            self._forget_discards()  # the others do not see which one is taken
        self.parts.searchable().remove(part)
        self.move_parts(None, seat, [part])

    def lose_parts(self, seat: int, count: int) -> None:
        """The owner chooses which, unless that is none or all of them."""
        if 0 < count < self.players[seat].parts:
            self.ask(Decision.DISCARD, seat, count)
        else:
            self.move_parts(seat, None, list(self.hand(seat)) if count else [])

    def lay_parts(self, seat: int, parts: Sequence[Part]) -> None:
        """From a hand to the discards, in everyone's sight."""
        self._add(seat, parts, -1)
        self.parts.discards += parts
        laid, seen = tuple(parts), self.seen_discards
        for onlooker in seen:
            seen[onlooker] += laid

    def move_parts(self, source: int | None, target: int | None, parts: Sequence[Part]) -> None:
        """From a hand or the deck (None), to a hand or the discards (None), face down."""
        parts = tuple(parts)
        self.notes.append(PartsMoved(source, target, parts))
        if source:
            self._add(source, parts, -1)
        if target:
            self._add(target, parts, 1)
        elif source:
            self.parts.discards += parts
            self.seen_discards[source] += parts

    def _add(self, seat: int, parts: Sequence[Part], each: int) -> None:
        """Add these to a hand or, if `each` is -1, take them from it."""
        held, player = self.hands[seat], self.players[seat]
        for part in parts:
            held[part] += each
        self.players[seat] = replace(player, parts=player.parts + each * len(parts))

    def _forget_discards(self) -> None:
        self.seen_discards = dict.fromkeys(self.players, ())

    def _kinds_to_pick(self) -> tuple[Part, ...]:
        pile = self.parts.searchable()
        return tuple([part for part in PARTS if part in pile])


@lru_cache(maxsize=16)
def _full_decks(options: ElectricianOptions) -> tuple[Deck[Part], Deck[str]]:
    parts = [Part(key) for key, copies in options.part_deck.items() for _ in range(copies)]
    events = [card_key(key) for key, copies in options.event_deck.items() for _ in range(copies)]
    return Deck(sorted(parts)), Deck(sorted(events))
