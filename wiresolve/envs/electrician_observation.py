"""What an agent sees of the table game. It is made from a `View`, so it holds no hidden card."""

from collections.abc import Callable, Sequence
from itertools import product

from wiresolve.electrician import Decision, Player, View
from wiresolve.envs.arrays import Fields
from wiresolve.grid.board import Board
from wiresolve.grid.cells import Cell
from wiresolve.grid.dice import SIZES
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part

_CELLS = [(x, y) for y, x in product(range(1, SIZES[-1] + 1), repeat=2)]


def observed(view: View, chosen: Sequence[Part]) -> Fields:
    """A field with a number for each player starts with this one, and goes on in order of play."""
    seated = (view.me, *view.rivals)
    return _own(view, chosen) | _table(view, seated) | _puzzle(view, seated)


def _own(view: View, chosen: Sequence[Part]) -> dict[str, list[int]]:
    return {
        "decision": [view.decision is decision for decision in Decision],
        "seat": [view.seat],
        "hand": _counts(view.hand),
        "to_lose": [view.to_lose - len(chosen)],
        "chosen": [chosen.count(part) for part in PARTS],
        "seen_discards": [view.seen_discards.count(part) for part in PARTS],
    }


def _table(view: View, seated: Sequence[Player]) -> dict[str, list[int]]:
    cards = [name for name, _ in view.rules.electrician.cards.items()]
    return {
        "round": [view.round],
        "turn": [player.seat == view.turn for player in seated],
        "actions": [view.actions_taken, view.actions_left],
        "score": [player.score for player in seated],
        "parts": [player.parts for player in seated],
        "road_blocks": [player.road_blocks for player in seated],
        "tremor": [player.tremor for player in seated],
        "persuasive": [player.persuasive for player in seated],
        "next_puzzle_points": [player.next_puzzle_points for player in seated],
        "extra_obstacles": [view.extra_obstacles],
        "decks": [view.parts_in_deck, view.events_in_deck],
        "event_discards": [view.event_discards.count(card) for card in cards],
    }


def _puzzle(view: View, seated: Sequence[Player]) -> dict[str, list[int]]:
    puzzle, pooled = view.puzzle, dict(view.pooled)
    offers, helpers = (dict(puzzle.offers), dict(puzzle.helpers)) if puzzle else ({}, {})

    def plane(holds: Callable[[Board, Cell], bool]) -> list[int]:
        return [puzzle is not None and holds(puzzle.board, cell) for cell in _CELLS]

    return {
        "puzzle": [puzzle.die, puzzle.points, puzzle.asked] if puzzle else [0, 0, 0],
        "free": plane(Board.is_free),
        "start": plane(lambda board, cell: cell == board.start),
        "end": plane(lambda board, cell: cell == board.end),
        "offers": [offers.get(player.seat, -1) for player in seated],
        "helpers": [helpers.get(player.seat, -1) for player in seated],
        "pooled": [n for rival in view.rivals for n in _counts(pooled.get(rival.seat, Hand()))],
    }


def _counts(hand: Hand) -> list[int]:
    return [hand[part] for part in PARTS]
