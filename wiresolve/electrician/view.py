"""What one player can see: the players, the moves that are open, and what a puzzle would pay."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import add, attrgetter
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.limits import MAX_NAME_LENGTH, within
from wiresolve.common.text import printable, quoted
from wiresolve.electrician import moves
from wiresolve.electrician.moves import Accept, Decision, Lay, Move, Question, RolledPuzzle
from wiresolve.grid.dice import FACES, SIZES, size_for
from wiresolve.grid.hand import NO_PARTS, Hand
from wiresolve.grid.parts import PARTS, Part, Placement
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.check import check
from wiresolve.solver.solve import best_layout

Hands = Mapping[int, Hand]  # by seat

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4

_PRONOUNS = {"me": ("I", "me", "my"), "i": ("I", "me", "my"), "you": ("You", "you", "your")}
_IRREGULAR = {"have": "has", "do": "does"}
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
            layout = best_layout(board, self.hand, NO_PARTS, self.rules.electrician)
            return None if layout is None else Lay(layout, (self.seat,) * len(layout))
        first, reserve = supplies(self, borrow_first)
        layout = best_layout(board, pooled(first), pooled(reserve), self.rules.electrician)
        return None if layout is None else _shared_out(layout, {**first, **reserve})

    def lay(self, route: str, *, borrow_first: bool = False, using: Hands | None = None) -> Lay:
        """The move that lays a route such as "EESS". Raises IllegalMoveError if it cannot be laid.

        `using` limits it to certain parts of certain seats.
        """
        board = self._own_puzzle().board
        first, reserve = supplies(self, borrow_first, using)
        helpers = {"reserve": pooled(reserve)} if reserve else None
        verdict = check(board, pooled(first), route=route, helpers=helpers, rules=self.rules)
        if not verdict.valid:
            raise IllegalMoveError(verdict.reason)
        unowned = tuple([Placement(one.part, one.cells, one.ports) for one in verdict.placements])
        return _shared_out(unowned, {**first, **reserve})

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, but of the many ways to lay a chain only `best_lay`: see `lay`."""
        match self.decision:
            case Decision.ACTION:
                yield from (moves.DrawEvent(), moves.Attempt())
                if self.actions_taken:
                    yield moves.EndTurn()
            case Decision.PERSUADE:
                yield from (moves.Persuade(rival.seat) for rival in self.rivals)
            case Decision.SOLVE:
                if lay := self.best_lay():
                    yield lay
                if self.may_ask:
                    yield moves.AskForHelp()
                yield moves.GiveUp()
            case Decision.OFFER:
                yield moves.Decline()
                yield from map(moves.Offer, range(puzzle_of(self).points + 1))
            case Decision.ACCEPT:
                yield from affordable_teams(self)
            case Decision.DISCARD:
                yield from map(moves.Discard, _selections(self.hand, PARTS, self.to_lose))
            case Decision.HAND_OVER:
                yield from (moves.HandOver(part) for part in PARTS if self.hand[part])
            case Decision.SCAVENGE:
                yield from map(moves.Scavenge, self.to_scavenge)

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
            raise IllegalMoveError(Name(self.me.name).does("have no puzzle to solve"))
        return self.puzzle


def supplies(view: BaseView, borrow_first: bool, using: Hands | None = None) -> tuple[Hands, Hands]:
    """The hands to spend first, and those to keep in reserve. See `BaseView.lay`."""
    hands = {view.seat: view.hand, **dict(view.pooled)}
    if using is not None:
        for seat, parts in using.items():
            if seat not in hands:
                raise IllegalMoveError(f"seat {seat} takes no part in this puzzle")
            if not hands[seat].holds(parts):
                raise IllegalMoveError(name_of(view, seat).does(f"do not have {parts.in_words()}"))
        hands = {view.seat: Hand(), **using}
    own = {view.seat: hands.pop(view.seat)}
    return (hands, own) if borrow_first and hands else (own, hands)


def pooled(hands: Hands) -> Hand:
    return reduce(add, hands.values()) if hands else NO_PARTS


def _shared_out(layout: tuple[Placement, ...], hands: Hands) -> Lay:
    """Each part comes from the first of the hands that still has one of its kind."""

    def holders(kind: Part) -> Iterator[int]:
        return (seat for seat, hand in hands.items() for _ in range(hand[kind]))

    left = {kind: holders(kind) for kind in {placement.part for placement in layout}}
    return Lay(layout, tuple([next(left[placement.part]) for placement in layout]))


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


class Stakes(NamedTuple):
    die: int
    side: int  # of the board
    obstacle_rolls: int
    points: int
    cost: int  # the parts that a failure costs


def stakes(
    die: int,
    options: ElectricianOptions,
    extra_rolls: int = 0,
    tremor: bool = False,
    worth: int = 0,
) -> Stakes:
    """What a face of the size die gives. A card may have set the puzzle's `worth`."""
    size = size_for(die)
    side = min(size + tremor, SIZES[-1])
    cannot_grow = tremor and side == size
    rolls = max(0, options.obstacles[side] + cannot_grow + extra_rolls)
    return Stakes(die, side, rolls, worth or options.points[size], options.failure_cost[die])


def prospects(view: BaseView) -> tuple[Stakes, ...]:
    """The six equally likely puzzles, were this player to roll one now."""
    points = view.me.next_puzzle_points
    return _for_each_face(view.rules.electrician, view.extra_obstacles, view.tremor, points)


@lru_cache(maxsize=256)
def _for_each_face(options: ElectricianOptions, *effects: Any) -> tuple[Stakes, ...]:
    return tuple([stakes(die, options, *effects) for die in FACES])


def player_count(count: int) -> int:
    return within("the number of players", count, FEWEST_PLAYERS, MOST_PLAYERS)


def default_name(seat: int, bot: str | None = None) -> str:
    return f"{(bot or 'player').capitalize()} {seat}"


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """The names, made safe to print. They must tell the players apart."""
    player_count(len(names))
    tidy = tuple([" ".join(printable(name).split()) for name in names])
    folded = [name.casefold() for name in tidy]
    for name in tidy:
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise InputError(f"a name has from 1 to the limit of {MAX_NAME_LENGTH} characters")
        if folded.count(name.casefold()) > 1:
            raise InputError(f"two players are called {quoted(name)}")
    return tidy


class Name:
    """A player's name in a sentence. People do call themselves Me or You."""

    def __init__(self, name: str) -> None:
        forms = _PRONOUNS.get(name.lower())
        self._is_pronoun = forms is not None
        self.subject, self.object, self.owning = forms or (name, name, f"{name}'s")

    def verb(self, verb: str) -> str:
        return verb if self._is_pronoun else _IRREGULAR.get(verb, f"{verb}s")

    def does(self, deed: str) -> str:
        """Such as 'Ann draws a card' or 'You draw a card'."""
        verb, *rest = deed.split(" ")
        return " ".join([self.subject, self.verb(verb), *rest])


def name_of(view: BaseView, seat: int) -> Name:
    return Name(view.players[seat - 1].name)
