"""Parkour, a solitaire card game: best combos, combo puzzles, deals, advice, reviews and bots."""

from typing import TYPE_CHECKING

from wiresolve.common.loading import loaded_late
from wiresolve.parkour.advice import Advice, RatedMove, advise, advisor
from wiresolve.parkour.bots import BOTS, Bot, clairvoyant, greedy, play_game, seeker
from wiresolve.parkour.cards import Card
from wiresolve.parkour.combo import Combo, Shortfall, best_combo, top_combos
from wiresolve.parkour.companion import Awaited, Companion
from wiresolve.parkour.deal import Solution, find_deal, solve
from wiresolve.parkour.game import Game, View
from wiresolve.parkour.move_notation import parse_move
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.parkour.puzzles import ComboPuzzle, generate
from wiresolve.parkour.review import Review, ReviewedMove, review
from wiresolve.parkour.shortlist import sensible_moves

if TYPE_CHECKING:
    from wiresolve.parkour.simulation import BotFigures, Simulation, balance, compare, simulate
else:  # only these need the lab
    _HOMES = {"simulation": "BotFigures Simulation balance compare simulate"}
    __getattr__, __dir__ = loaded_late(__name__, _HOMES)

__all__ = [
    "BOTS",
    "Advice",
    "Ahead",
    "Awaited",
    "Bot",
    "BotFigures",
    "Card",
    "Combo",
    "ComboPuzzle",
    "Companion",
    "Decline",
    "Draw",
    "Game",
    "Move",
    "Payment",
    "RatedMove",
    "Review",
    "ReviewedMove",
    "Run",
    "Shortfall",
    "Side",
    "Simulation",
    "Solution",
    "Swap",
    "View",
    "advise",
    "advisor",
    "balance",
    "best_combo",
    "clairvoyant",
    "compare",
    "find_deal",
    "generate",
    "greedy",
    "parse_move",
    "play_game",
    "review",
    "seeker",
    "sensible_moves",
    "simulate",
    "solve",
    "top_combos",
]
