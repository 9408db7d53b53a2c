"""Strategies, and searches that try every legal move and prune nothing."""

from functools import cache

from hypothesis import strategies as st

from wiresolve import Rules
from wiresolve.parkour import Game, Run, View
from wiresolve.parkour.cards import DECK, RANKS, parse_cards

HEART_RULES = ("open", "second-wind", "run-up", "sprint")

decks = st.permutations(DECK).map(tuple)
rank_tables = st.one_of(
    st.just({}),
    st.fixed_dictionaries(dict.fromkeys(RANKS, st.integers(1, 6))),
    st.fixed_dictionaries(dict.fromkeys(RANKS, st.integers(1, 100))),
)


@st.composite
def rule_sets(draw, largest_hand=6):
    return Rules().changed(
        hand_size=draw(st.integers(0, largest_hand)),
        side_routes=draw(st.sampled_from([0, 1, 2, 13])),
        combo_bonus=draw(st.sampled_from([0, 1, 2, 50])),
        decline_draw=draw(st.booleans()),
        ranks=draw(rank_tables),
        hearts=draw(st.sampled_from(HEART_RULES)),
    )


def stacked(top, **options):
    """A game whose deck starts with these cards: the obstacle, then the hand, then the rest."""
    cards = parse_cards(top)
    deck = [*cards, *(card for card in DECK if card not in cards)]
    return Game.new(deck, rules=Rules().changed(**options))


def short_game(deck, rules, left):
    """A game with an obstacle, a hand, and only `left` cards still in the deck."""
    obstacle = next(card for card in deck if card.suit != "H")
    others = [card for card in deck if card != obstacle]
    hand, rest = others[: rules.parkour.hand_size], others[rules.parkour.hand_size :]
    order = (*rest[left:], obstacle, *hand, *rest[:left])
    return Game(order, None, (), (View(rules, tuple(hand), ((obstacle,),), order[: 52 - left]),))


def unpruned_best(game):
    @cache
    def best(view):
        here = Game(game.deck, None, (), (view,))
        return max((best(here.play(m).view()) for m in here.legal_moves()), default=view.score)

    return best(game.view())


def all_runs(view):
    return [move for move in view.legal_moves() if isinstance(move, Run)]
