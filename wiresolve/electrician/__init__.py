"""Earthquake Electrician, the table game: its engine, its bots and its saved games."""

from wiresolve.electrician.bots import BOTS, Bot
from wiresolve.electrician.event_cards import Event, EventCard, event_cards
from wiresolve.electrician.game import Game, View
from wiresolve.electrician.game_loop import play_game, play_on
from wiresolve.electrician.move_notation import parse_move
from wiresolve.electrician.moves import (
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Decline,
    Discard,
    DrawEvent,
    EndTurn,
    EventDrawn,
    GiveUp,
    HandOver,
    Lay,
    Move,
    Offer,
    Persuade,
    PuzzleResult,
    RolledPuzzle,
    Scavenge,
    Step,
)
from wiresolve.electrician.simulation import (
    EventFigures,
    Simulation,
    SizeFigures,
    balance,
    compare,
    simulate,
)
from wiresolve.electrician.view import Player

__all__ = [
    "BOTS",
    "Accept",
    "AskForHelp",
    "Attempt",
    "Bot",
    "Decision",
    "Decline",
    "Discard",
    "DrawEvent",
    "EndTurn",
    "Event",
    "EventCard",
    "EventDrawn",
    "EventFigures",
    "Game",
    "GiveUp",
    "HandOver",
    "Lay",
    "Move",
    "Offer",
    "Persuade",
    "Player",
    "PuzzleResult",
    "RolledPuzzle",
    "Scavenge",
    "Simulation",
    "SizeFigures",
    "Step",
    "View",
    "balance",
    "compare",
    "event_cards",
    "parse_move",
    "play_game",
    "play_on",
    "simulate",
]
