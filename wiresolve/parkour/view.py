"""What the player can see, and the moves that it allows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any

from msgspec import Struct

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import within
from wiresolve.parkour.cards import (
    ANSWERED_BY,
    DECK,
    DIAMONDS,
    HEARTS,
    Card,
    Cards,
    CardsLike,
    card_values,
    obstacles_in,
    of_suit,
    parse_cards,
)
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


class View(Struct, frozen=True):
    """The table as the player sees it. Get one from `Game.view` or `View.parse`."""

    rules: Rules
    hand: Cards
    lanes: tuple[Cards, ...]
    seen: Cards  # every card that has left the deck, the hand and the lanes included
    score: int = 0
    to_draw: int = 0  # under decline_draw, the cards that wait to be drawn or declined

    @classmethod
    def parse(
        cls,
        hand: CardsLike,
        lanes: str | Iterable[CardsLike],
        *,
        seen: CardsLike = (),
        to_draw: int = 0,
        rules: Rules = DEFAULT_RULES,
    ) -> "View":
        """Read a table. Each lane has its nearest card first; `seen` may repeat visible cards."""
        places: dict[Card, str] = {}
        held = _place(hand, "the hand", places)
        laid = []
        for number, lane in enumerate([lanes] if isinstance(lanes, str) else lanes, 1):
            laid.append(_place(lane, f"lane {number}", places))
            if not laid[-1]:
                raise InputError(f"lane {number} has no cards")
        with located("the cards seen"):
            gone = tuple(dict.fromkeys([*places, *parse_cards(seen)]))
        if not laid and len(gone) < len(DECK):
            raise InputError("the table has no lane: give at least the obstacle in front")
        if within("the number to draw", to_draw, 0, len(DECK) - len(gone)):
            if not rules.parkour.decline_draw:
                raise InputError("a draw is only a choice with decline_draw = true")
            if len(laid) > 1:
                raise InputError("a draw comes straight after a run, when there is only one lane")
        return cls(rules, held, tuple(laid), gone, 0, to_draw)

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
        return not any(can_pass(lane[0], self.hand, self.rules) for lane in self.lanes)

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
            if lane[0].suit == HEARTS:
                yield Run(number)
            for payments in _all_payments(obstacles_in(lane), self.hand, self.rules):
                yield Run(number, payments)

    def to_dict(self) -> dict[str, Any]:
        return {
            "hand": list(map(str, self.hand)),
            "lanes": [list(map(str, lane)) for lane in self.lanes],
            "seen": list(map(str, self.seen)),
            "score": self.score,
            "to_draw": self.to_draw,
        }


def _place(cards: CardsLike, place: str, places: dict[Card, str]) -> Cards:
    with located(place):
        read = parse_cards(cards)
    for card in read:
        if places.setdefault(card, place) != place:
            raise InputError(f"{card} is there twice: in {places[card]} and in {place}")
    return read


def _all_payments(
    obstacles: Sequence[Card], hand: Cards, rules: Rules
) -> Iterator[tuple[Payment, ...]]:
    """Every way to pay for the first obstacle, the first two, and so on."""
    if not obstacles:
        return
    hearts = of_suit(hand, HEARTS)
    for card in of_suit(hand, *ANSWERED_BY[obstacles[0].suit]):
        for boost in (some for n in range(len(hearts) + 1) for some in combinations(hearts, n)):
            payment = Payment(obstacles[0], (card, *boost))
            if short_by(payment.obstacle, payment.cards, rules) <= 0:
                yield (payment,)
                for more in _all_payments(obstacles[1:], without(hand, payment.cards), rules):
                    yield (payment, *more)


def scouting_moves(view: View, diamond: Card) -> list[Move]:
    side: list[Move] = [Side(diamond)] if has_room_aside(view) else []
    return side + [Ahead(diamond, number) for number in range(1, len(view.lanes) + 1)]


def has_room_aside(view: View) -> bool:
    return len(view.lanes) <= view.rules.parkour.side_routes


def short_by(obstacle: Card, cards: Iterable[Card], rules: Rules) -> int:
    """How far the cards' values fall below the obstacle's. At 0 or less they are enough."""
    value = card_values(rules.parkour.ranks)
    return value[obstacle] - sum(map(value.__getitem__, cards))


def strongest_answer(obstacle: Card, hand: Cards, rules: Rules) -> Cards:
    """The hand's best card of a suit that answers the obstacle, with every heart; or nothing."""
    if not (answers := of_suit(hand, *ANSWERED_BY[obstacle.suit])):
        return ()
    return (max(answers, key=card_values(rules.parkour.ranks).__getitem__), *of_suit(hand, HEARTS))


def can_pass(card: Card, hand: Cards, rules: Rules) -> bool:
    return card.suit == HEARTS or short_by(card, strongest_answer(card, hand, rules), rules) <= 0


def rows_passed(lane: Cards, obstacles: int) -> int:
    """How far down the lane a run gets that beats so many obstacles."""
    for index, card in enumerate(lane):
        if card[1] != HEARTS:
            if obstacles == 0:
                return index
            obstacles -= 1
    return len(lane)


def cards_earned(obstacles: int, rules: Rules) -> int:
    return 1 + rules.parkour.combo_bonus * (obstacles - 1) if obstacles else 0


def without(hand: Cards, spent: Cards) -> Cards:
    return tuple([card for card in hand if card not in spent])
