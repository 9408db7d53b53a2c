"""Dealing out the cards that a player has not seen, to make a whole game from a view."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from wiresolve.common.seeds import derive_seed
from wiresolve.electrician.decks import Chance, Deck, Kind
from wiresolve.electrician.state import State
from wiresolve.electrician.turns import advance
from wiresolve.electrician.view import BaseView
from wiresolve.grid.parts import Part


def deal_unseen(view: BaseView, seed: int, chance: Chance) -> State:
    """A state that gives this view."""
    state = State.set_out([player.name for player in view.players], view.rules, chance)
    _deal_parts(state, view, Random(derive_seed(seed, "unseen")))
    state.events = Deck(_without(state.events.cards, view.event_discards), [*view.event_discards])
    state.players = {player.seat: player for player in view.players}
    state.best_score = max(state.scores())
    state.round, state.turn, state.puzzle = view.round, view.turn, view.puzzle
    state.actions_left, state.actions_taken = view.actions_left, view.actions_taken
    state.extra_obstacles, state.tremor = view.extra_obstacles, view.tremor
    state.questions, state.effects = view._questions, view._effects
    state.dealt_from = view
    advance(state)  # where the game is over, this names the winners
    return state


def _deal_parts(state: State, view: BaseView, rng: Random) -> None:
    known = {seat: list(hand) for seat, hand in ((view.seat, view.hand), *view.pooled)}
    held = [part for hand in known.values() for part in hand]
    unseen = _without(state.parts.cards, [*held, *view.seen_discards])
    rng.shuffle(unseen)
    deck: list[Part] = []
    discards = list(view.seen_discards)
    in_play = sum(player.parts for player in view.players) + view.parts_in_deck
    discarded = len(state.parts.cards) - in_play
    if view.to_scavenge:
        pile, size = (deck, view.parts_in_deck) if view.parts_in_deck else (discards, discarded)
        _fill_searched_pile(pile, size, view.to_scavenge, unseen)
        rng.shuffle(unseen)

    def topped_up(pile: list[Part], size: int) -> list[Part]:
        return pile + [unseen.pop() for _ in range(size - len(pile))]

    for player in view.players:
        for part in topped_up(known.get(player.seat, []), player.parts):
            state.hands[player.seat][part] += 1
    state.parts = Deck(sorted(topped_up(deck, view.parts_in_deck)), topped_up(discards, discarded))
    state.seen_discards[view.seat] = view.seen_discards


def _fill_searched_pile(
    pile: list[Part], size: int, kinds: tuple[Part, ...], unseen: list[Part]
) -> None:
    """A player who is picking from a pile knows that it holds each of these kinds and no other."""
    for kind in kinds:
        if kind not in pile:
            unseen.remove(kind)
            pile.append(kind)
    for part in [part for part in unseen if part in kinds][: size - len(pile)]:
        unseen.remove(part)
        pile.append(part)


def _without(cards: list[Kind], taken: Iterable[Kind]) -> list[Kind]:
    return list((Counter(cards) - Counter(taken)).elements())
