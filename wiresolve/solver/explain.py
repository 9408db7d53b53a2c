"""Why a hand cannot solve a board, in a player's words."""

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted, listed
from wiresolve.puzzle.board import Board
from wiresolve.puzzle.grid import SIDES, Cell, beside
from wiresolve.puzzle.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.engines.budget import PLENTY, UNLIMITED, Stock
from wiresolve.solver.engines.finder import Finder, UndecidedError

SECONDS = 1.0
MOST_NAMED = 12  # obstacles in a wall


def explain(board: Board, hand: Hand, options: ElectricianOptions) -> str:
    """The reason, for a puzzle that is already proved unsolvable."""
    finder = Finder(board, options, Deadline(None), "search")
    if not finder.fits(Stock(wilds=PLENTY).budget()):
        return _walled_off(board)
    finder.deadline = Deadline(SECONDS)
    stock = Stock.of(hand, options)
    try:
        return _too_few(finder, stock) or _wrong_kinds(finder, stock)
    except (LimitError, UndecidedError):
        return "no route can be covered with these parts"


def _walled_off(board: Board) -> str:
    walls = {
        "end": _wall(board, board.end, board.start),
        "start": _wall(board, board.start, board.end),
    }
    name, wall = min(walls.items(), key=lambda item: len(item[1]))
    places = [str(cell) for cell in wall[:MOST_NAMED]]
    if len(wall) > MOST_NAMED:
        places.append(f"{len(wall) - MOST_NAMED} more")
    return f"the {name} is walled off by the obstacle{'s' * (len(wall) > 1)} at {listed(places)}"


def _wall(board: Board, inside: Cell, outside: Cell) -> list[Cell]:
    """The obstacles that shut one cell in. Take any one away, and these no longer would."""
    import networkx as nx

    room = nx.node_connected_component(board.to_graph(), inside)
    grid = Board(board.width, board.height, inside, outside).to_graph()
    around = nx.node_boundary(grid, room)
    grid.remove_nodes_from(around)
    beyond = nx.node_connected_component(grid, outside)
    return sorted(cell for cell in around if any(beside(cell, side) in beyond for side in SIDES))


def _too_few(finder: Finder, stock: Stock) -> str | None:
    best = finder.fewest(Stock(wilds=PLENTY, doubles=stock.doubles).budget())
    if best is None or best.used.parts <= sum(stock):
        return None
    reason = f"too few parts: it takes at least {best.used.parts}, and the hand has {sum(stock)}"
    with_doubles = finder.fewest(UNLIMITED) if finder.options.long_double else None
    if with_doubles and with_doubles.used.parts < best.used.parts:
        reason += f" (with more double straights, {with_doubles.used.parts} could do)"
    return reason


def _wrong_kinds(finder: Finder, stock: Stock) -> str:
    budget = stock.budget()
    if not finder.fits(UNLIMITED._replace(curves=budget.curves)):
        turns = counted(budget.curves, "turn")
        detail = f"every route has more bends than the {turns} that these parts can make"
    elif not finder.fits(UNLIMITED._replace(straights=budget.straights, doubles=budget.doubles)):
        detail = "every route runs straight for longer than these parts can"
    else:
        detail = "there are enough, but no route has their mix of straight runs and turns"
    return f"the wrong kinds of part: {detail}"
