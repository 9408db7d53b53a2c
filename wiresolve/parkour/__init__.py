"""Parkour, a solitaire card game: its rules, best combos, best deals, advice and bots."""

from wiresolve.parkour.advice import Advice, RatedMove, advise, advisor
from wiresolve.parkour.bots import BOTS, Bot, clairvoyant, play_game
from wiresolve.parkour.cards import Card
from wiresolve.parkour.combos import Combo, Shortfall, best_combo, top_combos
from wiresolve.parkour.deals import Solution, solve
from wiresolve.parkour.game import Game
from wiresolve.parkour.greedy_bot import greedy
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.parkour.sensible import sensible_moves
from wiresolve.parkour.view import View

__all__ = [
    "BOTS",
    "Advice",
    "Ahead",
    "Bot",
    "Card",
    "Combo",
    "Decline",
    "Draw",
    "Game",
    "Move",
    "Payment",
    "RatedMove",
    "Run",
    "Shortfall",
    "Side",
    "Solution",
    "Swap",
    "View",
    "advise",
    "advisor",
    "best_combo",
    "clairvoyant",
    "greedy",
    "play_game",
    "sensible_moves",
    "solve",
    "top_combos",
]
