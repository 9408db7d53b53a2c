"""The rules of Parkour: what a position is, which moves are legal in it, and what each one does."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wiresolve.common.errors import IllegalMoveError, InputError, located
from wiresolve.common.limits import within
from wiresolve.common.text import counted
from wiresolve.parkour.cards import (
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUIT_NAMES,
    SUITS,
    Card,
    Cards,
    CardsLike,
    of_suit,
    parse_cards,
    without,
)
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.rules.options import RUN_UP, SECOND_WIND, SPRINT, ParkourOptions, Ranks
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

GAME_OVER = "the game is over: no move is legal"
# A heart is an obstacle only under sprint. One card of any rank beats it, and no heart is added.
ANSWERED_BY = {SPADES: (SPADES,), CLUBS: (CLUBS,), DIAMONDS: (SPADES, CLUBS), HEARTS: SUITS}


class Position(Struct, frozen=True):
    """All that lies face up. Users meet it as `game.View`, which can also deal a game."""

    rules: Rules
    hand: Cards
    lanes: tuple[Cards, ...]
    seen: Cards  # every card that has left the deck, the hand and the lanes included
    score: int = 0
    to_draw: int = 0  # under decline_draw, the cards that wait to be drawn or declined
    run_up: Card | None = None  # under that rule for hearts, the last card passed if it was one

    @classmethod
    def parse(
        cls,
        hand: CardsLike,
        lanes: str | Iterable[CardsLike],
        *,
        seen: CardsLike = (),
        to_draw: int = 0,
        run_up: str | None = None,
        rules: Rules = DEFAULT_RULES,
    ) -> Self:
        """Read a table. Each lane has its nearest card first; `seen` may repeat visible cards."""
        places: dict[Card, str] = {}
        held = _place(hand, "the hand", places)
        laid = []
        for number, lane in enumerate([lanes] if isinstance(lanes, str) else lanes, 1):
            laid.append(_place(lane, f"lane {number}", places))
            if not laid[-1]:
                raise InputError(f"lane {number} has no cards")
        heart = _run_up(run_up, places, rules) if run_up else None
        with located("the cards seen"):
            gone = tuple(dict.fromkeys([*places, *parse_cards(seen)]))
        if not laid and len(gone) < len(DECK):
            raise InputError("the table has no lane: give at least the obstacle in front")
        if within("the number to draw", to_draw, 0, len(DECK) - len(gone)):
            if not rules.parkour.decline_draw:
                raise InputError("a draw is only a choice with decline_draw = true")
            if len(laid) > 1:
                raise InputError("a draw comes straight after a run, when there is only one lane")
        return cls(rules, held, tuple(laid), gone, 0, to_draw, heart)

    @property
    def deck_size(self) -> int:
        return len(DECK) - len(self.seen)

    @property
    def unseen(self) -> Cards:
        """The cards in the deck, sorted by suit and rank."""
        seen = set(self.seen)
        return tuple([card for card in DECK if card not in seen])

    @property
    def over(self) -> bool:
        """Whether no move is legal."""
        if self.to_draw or (self.deck_size and of_suit(self.hand, HEARTS, DIAMONDS)):
            return False
        return not any(can_enter(self, lane) for lane in self.lanes)

    def legal_moves(self) -> Iterator[Move]:
        """Every legal move, wasteful ones too. A large hand has millions: see `sensible_moves`."""
        if self.to_draw:
            yield from (Draw(), Decline())
            return
        if self.deck_size:
            yield from map(Swap, of_suit(self.hand, HEARTS))
            for diamond in of_suit(self.hand, DIAMONDS):
                yield from scouting_moves(self, diamond)
        for number, lane in enumerate(self.lanes, 1):
            if is_open(lane[0], self.rules):
                yield Run(number)
            for payments in _all_payments(obstacles_in(self, lane), self.hand, self.rules):
                yield Run(number, payments)

    def to_dict(self) -> dict[str, Any]:
        return {
            "hand": list(map(str, self.hand)),
            "lanes": [list(map(str, lane)) for lane in self.lanes],
            "seen": list(map(str, self.seen)),
            "score": self.score,
            "to_draw": self.to_draw,
        } | ({"run_up": str(self.run_up)} if self.run_up else {})


def _run_up(text: str, places: dict[Card, str], rules: Rules) -> Card:
    if rules.parkour.hearts != RUN_UP:
        raise InputError(f"a run-up counts only with hearts={RUN_UP}")
    cards = _place(text, "the run-up", places)
    if [card.suit for card in cards] != [HEARTS]:
        raise InputError("the run-up is one heart: the last card that the runner passed")
    return cards[0]


def _place(cards: CardsLike, place: str, places: dict[Card, str]) -> Cards:
    with located(place):
        read = parse_cards(cards)
    for card in read:
        if places.setdefault(card, place) != place:
            raise InputError(f"{card} is there twice: in {places[card]} and in {place}")
    return read


class Obstacle(Struct, frozen=True, gc=False):
    """A card that must be paid for, as the runner will meet it."""

    card: Card
    need: int  # the value that its payment must reach
    run_up: Card | None  # the heart whose value has been taken off the need

    def takes(self) -> str:
        """'a spade', 'a spade or a club', or 'any one card'."""
        if self.card.suit == HEARTS:
            return "any one card"
        return " or ".join(f"a {SUIT_NAMES[suit]}" for suit in ANSWERED_BY[self.card.suit])

    def short_by(self, cards: Iterable[Card], rules: Rules) -> int:
        """How far the cards' values fall below the need. At 0 or less they are enough."""
        return self.need - sum(map(card_values(rules.parkour.ranks).__getitem__, cards))

    def strongest_answer(self, hand: Cards, rules: Rules) -> Cards:
        """The hand's best card of a suit that answers it, with every heart that may join."""
        if not (answers := of_suit(hand, *ANSWERED_BY[self.card[1]])):
            return ()
        best = max(answers, key=card_values(rules.parkour.ranks).__getitem__)
        return (best,) if self.card[1] == HEARTS else (best, *of_suit(hand, HEARTS))

    def falls_to(self, hand: Cards, rules: Rules) -> bool:
        """Whether the hand can beat it."""
        cards = self.strongest_answer(hand, rules)
        return bool(cards) and self.short_by(cards, rules) <= 0

    def in_all(self, cards: Cards) -> str:
        """All that counts against it: '3S+4H', or '3S with the run-up of 4H'."""
        return "+".join(cards) + (f" with the run-up of {self.run_up}" if self.run_up else "")


def is_open(card: Card, rules: Rules) -> bool:
    """Whether a card on the table is passed without payment."""
    return card[1] == HEARTS and rules.parkour.hearts != SPRINT


def run_up_after(passed: Card, rules: Rules) -> Card | None:
    """Under run-up, a heart adds its value to the next payment if it is the last card passed."""
    return passed if passed[1] == HEARTS and rules.parkour.hearts == RUN_UP else None


def picked_up(passed: Cards, rules: Rules) -> Cards:
    """Under second wind, the hearts that a move passed join the hand when the move is over."""
    return tuple(of_suit(passed, HEARTS)) if rules.parkour.hearts == SECOND_WIND else ()


def obstacles_in(position: Position, lane: Cards) -> tuple[Obstacle, ...]:
    """What a run down this lane must pay for, nearest first."""
    return _obstacles(lane, position.run_up, position.rules.parkour)


@lru_cache(maxsize=4096)  # games repeat the same few short lanes
def _obstacles(lane: Cards, run_up: Card | None, options: ParkourOptions) -> tuple[Obstacle, ...]:
    rules, value, obstacles = Rules(parkour=options), card_values(options.ranks), []
    for card in lane:
        if not is_open(card, rules):
            need = 0 if card.suit == HEARTS else value[card] - (value[run_up] if run_up else 0)
            obstacles.append(Obstacle(card, need, run_up))
        run_up = run_up_after(card, rules)
    return tuple(obstacles)


@lru_cache(maxsize=64)
def card_values(ranks: Ranks) -> dict[Card, int]:
    return {card: ranks[card.rank] for card in DECK}


def can_enter(position: Position, lane: Cards) -> bool:
    """Whether the runner can pass the lane's first card."""
    first = obstacles_in(position, lane[:1])
    return not first or first[0].falls_to(position.hand, position.rules)


def passed_by(position: Position, run: Run) -> Cards:
    """The cards of its lane that a run passes: all those before the first unpaid obstacle."""
    lane = position.lanes[run.lane - 1]
    unpaid = obstacles_in(position, lane)[len(run.payments) :]
    return lane[: lane.index(unpaid[0].card)] if unpaid else lane


def cards_earned(obstacles: int, rules: Rules) -> int:
    """A run draws a card for its first obstacle, and the combo bonus for each further one."""
    return 1 + rules.parkour.combo_bonus * (obstacles - 1) if obstacles else 0


def most_lanes(rules: Rules) -> int:
    return 1 + rules.parkour.side_routes


def _all_payments(
    obstacles: Sequence[Obstacle], hand: Cards, rules: Rules
) -> Iterator[tuple[Payment, ...]]:
    """Every way to pay for the first obstacle, the first two, and so on."""
    if not obstacles:
        return
    first = obstacles[0]
    hearts = [] if first.card.suit == HEARTS else of_suit(hand, HEARTS)
    for card in of_suit(hand, *ANSWERED_BY[first.card.suit]):
        for boost in (some for n in range(len(hearts) + 1) for some in combinations(hearts, n)):
            payment = Payment(first.card, (card, *boost))
            if first.short_by(payment.cards, rules) <= 0:
                yield (payment,)
                for more in _all_payments(obstacles[1:], without(hand, payment.cards), rules):
                    yield (payment, *more)


def scouting_moves(position: Position, diamond: Card) -> list[Move]:
    side: list[Move] = [Side(diamond)] if len(position.lanes) < most_lanes(position.rules) else []
    return side + [Ahead(diamond, number) for number in range(1, len(position.lanes) + 1)]


def check_move(position: Position, move: Move) -> None:
    if position.to_draw and not isinstance(move, Draw | Decline):
        raise IllegalMoveError("after a run, first draw or decline the cards that it earned")
    match move:
        case Run():
            _check_run(position, move)
        case Swap():
            _check_discard(position, move.card, HEARTS, "a swap")
        case Side():
            _check_discard(position, move.card, DIAMONDS, "a side route")
            if len(position.lanes) >= most_lanes(position.rules):
                limit = counted(position.rules.parkour.side_routes, "side route")
                raise IllegalMoveError(f"the table may hold at most {limit}")
        case Ahead():
            _check_discard(position, move.card, DIAMONDS, "looking ahead")
            lane_numbered(position, move.lane)
        case Draw() | Decline():
            if not position.to_draw:
                when = "with decline_draw = true, straight after a run that earned cards"
                raise IllegalMoveError(f"a draw is only a choice {when}")
        case _:
            raise IllegalMoveError(f"{move!r:.40} is not a Parkour move")


def lane_numbered(position: Position, number: int) -> Cards:
    if type(number) is not int or not 1 <= number <= len(position.lanes):
        lanes = counted(len(position.lanes), "lane")
        raise IllegalMoveError(f"there is no lane {number!r:.20}: the table has {lanes}")
    return position.lanes[number - 1]


def _check_discard(position: Position, card: Card, suit: str, action: str) -> None:
    if card not in position.hand:
        raise IllegalMoveError(f"{card} is not in the hand")
    if card.suit != suit:
        raise IllegalMoveError(f"{action} costs a {SUIT_NAMES[suit]}, and {card} is not one")
    if not position.deck_size:
        raise IllegalMoveError(f"{action} needs a card from the deck, and the deck is empty")


def _check_run(position: Position, run: Run) -> None:
    lane = lane_numbered(position, run.lane)
    obstacles = obstacles_in(position, lane)
    if not run.payments and not is_open(lane[0], position.rules):
        raise IllegalMoveError(f"a run must pass at least one card, so {lane[0]} must be paid for")
    if len(run.payments) > len(obstacles):
        has, paid = counted(len(obstacles), "obstacle"), counted(len(run.payments), "payment")
        raise IllegalMoveError(f"lane {run.lane} has {has}, but the run makes {paid}")
    if not all(isinstance(payment, Payment) for payment in run.payments):
        raise IllegalMoveError("a run's payments are values such as Payment('7S', '3S 4H')")
    spent = run.cards
    for card in spent:
        if card not in position.hand:
            raise IllegalMoveError(f"{card} is not in the hand")
        if spent.count(card) > 1:
            raise IllegalMoveError(f"a card is spent once, but {card} is played twice")
    for obstacle, payment in zip(obstacles, run.payments, strict=False):
        if fault := payment_fault(obstacle, payment, position.rules):
            raise IllegalMoveError(fault)


def payment_fault(obstacle: Obstacle, payment: Payment, rules: Rules) -> str | None:
    """The rule by which a payment fails to beat the obstacle, if it does."""
    card, cards = obstacle.card, payment.cards
    if payment.obstacle != card:
        return f"obstacles are beaten in order, and next is {card}, not {payment.obstacle}"
    if card[1] == HEARTS:
        return None if len(cards) == 1 else f"{card} takes exactly one card, of any suit and rank"
    leads = [paid for paid in cards if paid[1] != HEARTS]
    if not leads:
        return f"hearts alone beat nothing: {card} takes {obstacle.takes()}"
    if len(leads) > 1:
        return f"only hearts add to a card, so {' and '.join(leads)} cannot join against {card}"
    if leads[0].suit not in ANSWERED_BY[card.suit]:
        return f"{card} takes {obstacle.takes()}, not {leads[0]}"
    if (short := obstacle.short_by(cards, rules)) > 0:
        lack = f"{obstacle.in_all(cards)} is {short} short of {card}"
        return f"a payment must reach the obstacle's value, and {lack}"
    return None


P = TypeVar("P", bound=Position)


def opening(kind: type[P], deck: Cards, rules: Rules) -> P:
    """One card goes to the table and the next to the hand. An open heart is run at once."""
    seen = deck[: 1 + rules.parkour.hand_size]
    dealt = kind(rules, seen[1:], (seen[:1],), seen)
    return _after_run(dealt, Run(1), deck) if is_open(deck[0], rules) else dealt


def after(position: P, move: Move, deck: Cards) -> P:
    """The position after a legal move."""
    if isinstance(move, Run):
        return _after_run(position, move, deck)
    if isinstance(move, (Draw, Decline)):
        return _draw(position, position.to_draw if isinstance(move, Draw) else 0, deck)
    top = deck[len(position.seen)]
    hand, lanes = without(position.hand, (move.card,)), list(position.lanes)
    if isinstance(move, Swap):
        hand += (top,)
    elif isinstance(move, Side):
        lanes.append((top,))
    else:
        lanes[move.lane - 1] += (top,)
    return replace(position, hand=hand, lanes=tuple(lanes), seen=(*position.seen, top))


def _after_run(position: P, run: Run, deck: Cards) -> P:
    """Only the rest of this lane stays. If there is none, cards are laid up to an obstacle."""
    rules, passed, top = position.rules, passed_by(position, run), len(position.seen)
    lane = position.lanes[run.lane - 1][len(passed) :]
    while not lane and top < len(deck):
        if is_open(deck[top], rules):
            passed += (deck[top],)
        else:
            lane = (deck[top],)
        top += 1
    earned = min(cards_earned(len(run.payments), rules), len(deck) - top)
    hand = without(position.hand, run.cards) + picked_up(passed, rules)
    lanes = (lane,) if lane else ()
    score, run_up = position.score + len(passed), run_up_after(passed[-1], rules)
    stopped = type(position)(rules, hand, lanes, deck[:top], score, earned, run_up)
    return _draw(stopped, earned, deck) if earned and not rules.parkour.decline_draw else stopped


def _draw(position: P, count: int, deck: Cards) -> P:
    drawn = deck[len(position.seen) : len(position.seen) + count]
    return replace(position, hand=position.hand + drawn, seen=position.seen + drawn, to_draw=0)
