"""What one player can see, and the moves that it allows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from wiresolve.common.errors import IllegalMoveError
from wiresolve.electrician.lay_moves import Hands, best_lay, lay_alone, lay_route
from wiresolve.electrician.moves import (
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Decline,
    Discard,
    DrawEvent,
    EndTurn,
    GiveUp,
    HandOver,
    Lay,
    Move,
    Offer,
    Persuade,
    Scavenge,
)
from wiresolve.electrician.records import Question, RolledPuzzle
from wiresolve.electrician.seats import Name
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part
from wiresolve.rules.rules_file import Rules

_SOLVE = Decision.SOLVE
_HAS_TREMOR = attrgetter("tremor")


class Player(Struct, frozen=True, gc=False):
    """What everyone knows about a player."""

    seat: int  # counted from 1
    name: str
    score: int = 0
    parts: int = 0  # the size of the hand
    road_blocks: int = 0  # turns still to be lost
    tremor: bool = False  # whether a Tremor lasts until this player's next turn
    wiremaster: bool = False  # whether a card has set the worth of this player's next puzzle
    persuasive: bool = False
    next_puzzle_points: int = 0  # that worth


class BaseView(Struct, frozen=True, gc=False):
    """All of a `View` but `deal`, which makes a `Game` and so is added in `game.py`."""

    rules: Rules
    seat: int
    decision: Decision | None  # None unless it is this player's move
    hand: Hand
    players: tuple[Player, ...]
    round: int
    turn: int  # the seat whose turn it is
    actions_left: int
    actions_taken: int
    extra_obstacles: int  # Foreign Objects less Cleaner Wires
    parts_in_deck: int
    events_in_deck: int
    puzzle: RolledPuzzle | None
    pooled: tuple[tuple[int, Hand], ...]  # the seats and hands of this player's helpers
    to_lose: int  # how many parts to discard or hand over
    to_scavenge: tuple[Part, ...]  # the kinds that may be picked from the deck
    event_discards: tuple[str, ...] = ()  # the cards drawn since the event deck was last refilled
    seen_discards: tuple[Part, ...] = ()  # the parts that this player knows to be in the discards
    # What is under way. The whole table can see it, and `View.deal` needs it to carry on from here.
    _questions: tuple[Question, ...] = ()
    _effects: tuple[tuple[str, int], ...] = ()

    @property
    def me(self) -> Player:
        return self.players[self.seat - 1]

    @property
    def rivals(self) -> tuple[Player, ...]:
        """The other players, from the next seat on."""
        return self.players[self.seat :] + self.players[: self.seat - 1]

    @property
    def tremor(self) -> bool:
        return any(map(_HAS_TREMOR, self.players))

    @property
    def may_ask(self) -> bool:
        """Whether `AskForHelp` is legal."""
        if self.decision is not _SOLVE or self.puzzle is None:
            return False
        return not self.puzzle.asked and room_for_helpers(self) > 0

    def best_lay(self, *, borrow_first: bool = False) -> Lay | None:
        """The solver's layout for this player's puzzle, or None as a proof that there is none.

        It borrows as few parts as it can or, with `borrow_first`, spends as few of the player's.
        """
        board = self._own_puzzle().board
        if not self.pooled:
            return lay_alone(board, self.seat, self.hand, self.rules)
        return best_lay(board, *supplies(self, borrow_first), self.rules)

    def lay(
        self, route: str, *, borrow_first: bool = False, using: Mapping[int, Hand] | None = None
    ) -> Lay:
        """The move that lays a route such as "EESS". Raises IllegalMoveError if it cannot be laid.

        `using` limits it to certain parts of certain seats.
        """
        board = self._own_puzzle().board
        return lay_route(board, route, *supplies(self, borrow_first, using), self.rules)

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, but of the many ways to lay a chain only `best_lay`: see `lay`."""
        match self.decision:
            case Decision.ACTION:
                yield from (DrawEvent(), Attempt())
                if self.actions_taken:
                    yield EndTurn()
            case Decision.PERSUADE:
                yield from (Persuade(rival.seat) for rival in self.rivals)
            case Decision.SOLVE:
                if lay := self.best_lay():
                    yield lay
                if self.may_ask:
                    yield AskForHelp()
                yield GiveUp()
            case Decision.OFFER:
                yield Decline()
                yield from map(Offer, range(puzzle_of(self).points + 1))
            case Decision.ACCEPT:
                yield from affordable_teams(self)
            case Decision.DISCARD:
                yield from map(Discard, _selections(self.hand, PARTS, self.to_lose))
            case Decision.HAND_OVER:
                yield from (HandOver(part) for part in PARTS if self.hand[part])
            case Decision.SCAVENGE:
                yield from map(Scavenge, self.to_scavenge)

    def to_dict(self) -> dict[str, Any]:
        """Every field but the rules, ready for JSON."""
        data = {name: value for name, value in asdict(self).items() if not name.startswith("_")}
        del data["rules"]
        return data | {
            "decision": self.decision and self.decision.value,
            "hand": self.hand.to_dict(),
            "players": [asdict(player) for player in self.players],
            "puzzle": self.puzzle and self.puzzle.to_dict(),
            "pooled": [{"seat": seat, "hand": hand.to_dict()} for seat, hand in self.pooled],
            "to_scavenge": [part.value for part in self.to_scavenge],
            "event_discards": [str(card) for card in self.event_discards],
            "seen_discards": [part.value for part in self.seen_discards],
        }

    def _own_puzzle(self) -> RolledPuzzle:
        if self.puzzle is None or self.puzzle.seat != self.seat:
            raise IllegalMoveError(f"{Name(self.me.name).does('have')} no puzzle to solve")
        return self.puzzle


def supplies(view: BaseView, borrow_first: bool, using: Hands | None = None) -> tuple[Hands, Hands]:
    """The hands to spend first, and those to keep in reserve. See `BaseView.lay`."""
    hands = {view.seat: view.hand, **dict(view.pooled)}
    if using is not None:
        for seat, parts in using.items():
            if seat not in hands:
                raise IllegalMoveError(f"seat {seat} takes no part in this puzzle")
            if not hands[seat].holds(parts):
                name = Name(view.players[seat - 1].name)
                raise IllegalMoveError(f"{name.does('do')} not have {parts.in_words()}")
        hands = {view.seat: Hand(), **using}
    own = {view.seat: hands.pop(view.seat)}
    return (hands, own) if borrow_first and hands else (own, hands)


def puzzle_of(view: BaseView) -> RolledPuzzle:
    assert view.puzzle is not None, "this decision is only asked with a puzzle on the table"
    return view.puzzle


def room_for_helpers(view: BaseView) -> int:
    """How many more players may join the puzzle on the table."""
    most = min(view.rules.electrician.helpers, len(view.players) - 1)
    return most - len(puzzle_of(view).helpers)


def affordable_teams(view: BaseView) -> Iterator[Accept]:
    puzzle = puzzle_of(view)
    prices = dict(puzzle.offers)
    for size in range(room_for_helpers(view) + 1):
        for team in combinations(prices, size):
            if size < 2 or sum([prices[seat] for seat in team]) <= puzzle.points:
                yield Accept(team)


def _selections(hand: Hand, kinds: Sequence[Part], count: int) -> Iterator[tuple[Part, ...]]:
    """Every way to pick so many of the hand's parts of these kinds."""
    if not kinds:
        yield ()
        return
    kind, *later = kinds
    fewest = max(0, count - sum(hand[part] for part in later))
    for taken in range(fewest, min(count, hand[kind]) + 1):
        for rest in _selections(hand, later, count - taken):
            yield (kind,) * taken + rest
