"""Why a move is good or bad, in one line. Its figures count unseen cards, so they are exact."""

from msgspec.structs import replace

from wiresolve.parkour.cards import CLUBS, SPADES, Card, Cards, of_suit, without
from wiresolve.parkour.combo import NO_DEADLINE, longest_run, rows_of
from wiresolve.parkour.game import View
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Side, Swap
from wiresolve.parkour.rules import is_open, lane_obstacles, picked_up, run_up_after


def reason(view: View, move: Move) -> str:
    match move:
        case Run():
            return _after_run(view, move)
        case Ahead():
            return _after_ahead(view, move)
        case Side():
            hand = without(view.hand, (move.card,))
            good = [card for card in view.unseen if _passes(view, hand, card, view.run_up)]
            return f"{_share(good, view.unseen)} would open a lane that the hand can enter"
        case Swap():
            return _after_swap(view, without(view.hand, (move.card,)))
        case Draw():
            return _leads(view)
    return f"the deck keeps all its {view.deck_size} unseen cards for the table"


def _after_run(view: View, run: Run) -> str:
    lane, rows = view.lanes[run.lane - 1], rows_of(view, run)
    hand = without(view.hand, run.cards) + picked_up(lane[:rows], view.rules)
    if rows < len(lane):
        beats = _passes(view, hand, lane[rows], run_up_after(lane[rows - 1], view.rules))
        return (
            f"next is {lane[rows]}, which the hand left {'beats' if beats else 'cannot beat yet'}"
        )
    if not (obstacles := tuple(card for card in view.unseen if not is_open(card, view.rules))):
        return "no obstacle is left in the deck"
    beaten = [card for card in obstacles if _passes(view, hand, card, None)]
    share, stops = _share(beaten, obstacles, "obstacles"), len(obstacles) - len(beaten)
    return f"by itself the hand left beats {share}, and {stops} would stop it"


def _after_swap(view: View, hand: Cards) -> str:
    def moves_on(cards: Cards) -> bool:
        return any(_passes(view, cards, lane[0], view.run_up) for lane in view.lanes)

    if moves_on(hand):
        return f"the hand can still run, and {_leads(view)}"
    good = [card for card in view.unseen if moves_on((*hand, card))]
    return f"{_share(good, view.unseen)} would let the hand run"


def _leads(view: View) -> str:
    return f"{_share(of_suit(view.unseen, SPADES, CLUBS), view.unseen)} are spades or clubs"


def _after_ahead(view: View, ahead: Ahead) -> str:
    lane, rest = view.lanes[ahead.lane - 1], replace(view, hand=without(view.hand, (ahead.card,)))
    run = longest_run(rest, ahead.lane, NO_DEADLINE)
    if not run or rows_of(view, run) < len(lane):
        return f"the hand cannot reach the end of lane {ahead.lane}, where the card would lie"
    hand, run_up = without(rest.hand, run.cards), run_up_after(lane[-1], view.rules)
    good = [card for card in view.unseen if _passes(view, hand, card, run_up)]
    return f"the cheapest run down lane {ahead.lane} could go on past {_share(good, view.unseen)}"


def _passes(view: View, hand: Cards, card: Card, run_up: Card | None) -> bool:
    obstacles = lane_obstacles((card,), run_up, view.rules.parkour)
    return all(obstacle.falls_to(hand, view.rules) for obstacle in obstacles)


def _share(some: list[Card], unseen: Cards, noun: str = "cards") -> str:
    return f"{len(some)} of the {len(unseen)} unseen {noun} ({len(some) / len(unseen):.0%})"
