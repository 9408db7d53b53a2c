"""What the page is told of a table game: one player's view, or only what everyone can see."""

from dataclasses import asdict
from typing import Any

from wiresolve.common.text import listed
from wiresolve.electrician import Accept, Decision, Game, Move, View, event_cards
from wiresolve.electrician.hints import in_words
from wiresolve.electrician.story import Line, outcome, story
from wiresolve.electrician.view import prospects, puzzle_of
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import changed_rules

_PUBLIC = (
    "players",
    "round",
    "turn",
    "actions_left",
    "extra_obstacles",
    "events_in_deck",
    "puzzle",
)
_PRIVATE = ("seat", "decision", "hand", "pooled", "to_lose")

# The other decisions have too many moves to list, and SOLVE's would give the answer away.
_LISTED = (
    Decision.ACTION,
    Decision.PERSUADE,
    Decision.ACCEPT,
    Decision.HAND_OVER,
    Decision.SCAVENGE,
)


def sight(game: Game, holder: int | None) -> dict[str, Any]:
    """The game for the person who holds the screen.

    Where people share it, `own` is None until the one who must decide has taken it.
    """
    people = [seat for seat, bot in enumerate(game.bots, 1) if not bot]
    if len(people) == 1:
        holder = people[0]
    elif holder != game.to_move:
        holder = None
    view, shown = game.view(holder), [holder] if holder else []
    seen, lines = view.to_dict(), story(game, shown)
    news = story(game, shown, since=_last_move(game, shown or people))
    return {
        "save": game.to_json(),
        "title": listed([player.name for player in view.players]),
        "standing": outcome(game) if game.over else _standing(view),
        "over": game.over,
        "winners": game.winners,
        "to_move": game.to_move,
        "bots": game.bots,
        "can_undo": bool(_last_move(game, people)),
        "seed": str(game.seed) if game.over else None,
        "rules": rulebook(view.rules),
        "table": {name: seen[name] for name in _PUBLIC},
        "own": {name: seen[name] for name in _PRIVATE} | _options(view) if holder else None,
        "story": [_line(line) for line in lines],
        "news_from": len(lines) - len(news),
    }


def rulebook(rules: Rules) -> dict[str, Any]:
    """The options, and the cards of the event deck with their effects."""
    options: dict[str, Any] = rules.to_dict()["electrician"]
    cards = rules.electrician.cards
    return options | {
        "cards": [
            asdict(card) | {"effects": cards[card.name].effects()}
            for card in event_cards(rules)
            if card.copies
        ],
        "changed": changed_rules(rules, "electrician"),
    }


def _last_move(game: Game, seats: list[int]) -> int:
    """The number of the last move that one of these seats made, or 0."""
    numbers = [number for number, step in enumerate(game.history, 1) if step.seat in seats]
    return max(numbers, default=0)


def _standing(view: View) -> str:
    scores = ", ".join(f"{player.name} {player.score}" for player in view.players)
    return f"Round {view.round}: {scores}."


def _options(view: View) -> dict[str, Any]:
    moves = view.legal_moves() if view.decision in _LISTED else ()
    return {
        "choices": [_choice(move, view) for move in moves],
        "may_ask": view.may_ask,
        "prospects": [stakes._asdict() for stakes in prospects(view)],
    }


def _choice(move: Move, view: View) -> dict[str, Any]:
    choice: dict[str, Any] = {"move": move.to_dict(), "text": in_words(move, view)}
    if isinstance(move, Accept):
        choice["cost"] = sum(
            price for seat, price in puzzle_of(view).offers if seat in move.helpers
        )
    return choice


def _line(line: Line) -> dict[str, Any]:
    placements = [placement.to_dict() for placement in line.placements]
    return line._asdict() | {"board": line.board and str(line.board), "placements": placements}
