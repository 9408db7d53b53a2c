"""The whole state of a game, hidden cards included.

It is changed in place, so that a simulation pays for no copies; `Game` copies it for each move.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from msgspec import structs

from wiresolve.electrician.cards import Event
from wiresolve.electrician.decks import Chance, Deck, Outcome
from wiresolve.electrician.moves import Decision
from wiresolve.electrician.records import Note, PartsMoved, RolledPuzzle, Step
from wiresolve.electrician.view import Player, View
from wiresolve.puzzle.hand import Hand
from wiresolve.puzzle.parts import PARTS, Part
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules

_hand = lru_cache(maxsize=4096)(Hand)  # the same few hands come up again and again


class Question(NamedTuple):
    decision: Decision
    seat: int
    to_lose: int


@dataclass(slots=True)
class Table:
    rules: Rules
    chance: Chance = field(compare=False)
    players: dict[int, Player]  # by seat, as are the hands
    hands: dict[int, list[Part]]
    parts: Deck[Part]
    events: Deck[Event]
    round: int = 1
    turn: int = 0  # no seat's, before the first turn
    actions_left: int = 0
    actions_taken: int = 0
    extra_obstacles: int = 0
    puzzle: RolledPuzzle | None = None
    questions: list[Question] = field(default_factory=list)  # the first one is being asked
    winners: tuple[int, ...] | None = None  # None until the game is over
    opening: tuple[Outcome, ...] = ()  # what fell before the first decision
    steps: list[Step] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    round_scores: list[tuple[int, ...]] = field(default_factory=list)

    @classmethod
    def set_out(cls, names: Sequence[str], rules: Rules, chance: Chance) -> "Table":
        players = {seat: Player(seat, name) for seat, name in enumerate(names, 1)}
        parts, events = _full_decks(rules.electrician)
        hands: dict[int, list[Part]] = {seat: [] for seat in players}
        return cls(rules, chance, players, hands, parts.copy(), events.copy())

    def copy(self) -> "Table":
        return replace(
            self,
            chance=self.chance.copy(),
            players=self.players.copy(),
            hands={seat: parts.copy() for seat, parts in self.hands.items()},
            parts=self.parts.copy(),
            events=self.events.copy(),
            questions=self.questions.copy(),
            steps=self.steps.copy(),
            notes=self.notes.copy(),
            round_scores=self.round_scores.copy(),
        )

    def view(self, seat: int) -> View:
        decision, to_lose = None, 0
        if self.questions and self.questions[0].seat == seat:
            decision, _, to_lose = self.questions[0]
        pooled: tuple[tuple[int, Hand], ...] = ()
        if self.puzzle and self.puzzle.helpers and self.puzzle.seat == seat:
            pooled = tuple([(helper, self.hand(helper)) for helper, _ in self.puzzle.helpers])
        return View(
            self.rules,
            seat,
            decision,
            self.hand(seat),
            tuple(self.players.values()),
            self.round,
            self.turn,
            self.actions_left,
            self.actions_taken,
            self.extra_obstacles,
            len(self.parts.cards),
            len(self.events.cards),
            self.puzzle,
            pooled,
            to_lose,
            self._kinds_to_scavenge() if decision is Decision.SCAVENGE else (),
        )

    def hand(self, seat: int) -> Hand:
        return _hand(*map(self.hands[seat].count, PARTS))

    def scores(self) -> tuple[int, ...]:
        return tuple([player.score for player in self.players.values()])

    def rivals(self) -> list[int]:
        """The seats after the one whose turn it is, in order of play."""
        return [*range(self.turn + 1, len(self.players) + 1), *range(1, self.turn)]

    def ask(self, decision: Decision, seat: int, to_lose: int = 0) -> None:
        self.questions.append(Question(decision, seat, to_lose))

    def update(self, seat: int, **changes: int) -> None:
        self.players[seat] = structs.replace(self.players[seat], **changes)

    def award(self, seat: int, points: int) -> None:
        self.update(seat, score=self.players[seat].score + points)

    def draw_parts(self, seat: int, count: int) -> None:
        """Draw so many parts, or as many as there are."""
        if count:
            drawn = [part for _ in range(count) if (part := self.parts.draw(self.chance))]
            self.move_parts(None, seat, drawn)

    def lose_parts(self, seat: int, count: int) -> None:
        """The owner chooses which, unless that is none or all of them."""
        if 0 < count < len(self.hands[seat]):
            self.ask(Decision.DISCARD, seat, count)
        else:
            self.move_parts(seat, None, self.hands[seat][:count])

    def move_parts(self, source: int | None, target: int | None, parts: Sequence[Part]) -> None:
        """From a hand or the deck (None), to a hand or the discards (None)."""
        self.notes.append(PartsMoved(source, target, tuple(parts)))
        if source:
            self.take_from(source, parts)
        if target:
            self.hands[target] += parts
            self.update(target, parts=len(self.hands[target]))
        else:
            self.parts.discards += parts

    def take_from(self, seat: int, parts: Sequence[Part]) -> None:
        held = self.hands[seat]
        for part in parts:
            held.remove(part)
        self.update(seat, parts=len(held))

    def _kinds_to_scavenge(self) -> tuple[Part, ...]:
        pile = set(self.parts.searchable())
        return tuple([part for part in PARTS if part in pile])


@lru_cache(maxsize=16)
def _full_decks(options: ElectricianOptions) -> tuple[Deck[Part], Deck[Event]]:
    parts = [Part(key) for key, copies in options.part_deck.items() for _ in range(copies)]
    events = [Event(key) for key, copies in options.event_deck.items() for _ in range(copies)]
    return Deck(sorted(parts)), Deck(sorted(events))
