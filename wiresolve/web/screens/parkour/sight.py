"""What the page is told of a game of Parkour: the view, and nothing of the deck's order."""

from dataclasses import asdict
from typing import Any

from wiresolve.parkour import Companion, Game, sensible_moves, words
from wiresolve.parkour.cards import sorted_hand
from wiresolve.rules.rules_file import Rules
from wiresolve.web.screens.changes import changed_rules
from wiresolve.web.screens.parkour.options import option


def sight(game: Game | Companion) -> dict[str, Any]:
    view, real_deck = game.view(), isinstance(game, Companion)
    awaited = game.awaited if isinstance(game, Companion) else None
    return view.to_dict() | {
        "save": game.to_json(),
        "title": _title(game),
        "standing": f"{words.status(view)}.",
        "over": game.over,
        "real_deck": real_deck,
        "hand": list(map(str, sorted_hand(view.hand))),
        "deck_size": view.deck_size,
        "awaited": awaited and asdict(awaited) | {"text": words.question(awaited)},
        "options": [] if awaited else [option(move, view) for move in sensible_moves(view)],
        "story": story(game) if game.history or not awaited else [],
        "ending": [line.strip() for line in words.ending(game)] if game.over else [],
        "can_undo": bool(game.history or (real_deck and view.seen)),
        "rules": rulebook(game.rules),
    }


def rulebook(rules: Rules) -> dict[str, Any]:
    options: dict[str, Any] = rules.to_dict()["parkour"]
    return options | {"changed": changed_rules(rules, "parkour")}


def story(game: Game | Companion) -> list[str]:
    return [line.replace("->", "→") for line in words.story(game)]


def _title(game: Game | Companion) -> str:
    if isinstance(game, Companion):
        return "A real deck"
    return "A given deck" if game.seed is None else f"Seed {game.seed}"
