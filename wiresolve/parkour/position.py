"""The cards that lie face up at one moment. `View` adds what a player can do with them."""

from collections.abc import Iterable
from typing import Any, Self

from msgspec import Struct

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import within
from wiresolve.parkour.cards import DECK, HEARTS, Card, Cards, CardsLike, parse_cards
from wiresolve.rules.options import RUN_UP
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


class Position(Struct, frozen=True):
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
