"""What the page is told of a game of Parkour: the view, and nothing of the deck's order."""

from dataclasses import asdict
from typing import Any

from wiresolve.parkour import Card, Companion, Game, View, sensible_moves, words
from wiresolve.parkour.cards import sorted_hand
from wiresolve.rules.options import OPEN
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import changed_rules
from wiresolve.web.screens.parkour.options import option


def sight(game: Game | Companion) -> dict[str, Any]:
    view, real_deck = game.view(), isinstance(game, Companion)
    awaited = game.awaited if isinstance(game, Companion) else None
    return table_of(view) | {
        "save": game.to_json(),
        "title": _title(game),
        "standing": f"{words.status(view)}.",
        "over": game.over,
        "real_deck": real_deck,
        "awaited": awaited
        and asdict(awaited) | {"text": _passed_at_once(game) + words.question(awaited)},
        "options": [] if awaited else [option(move, view) for move in sensible_moves(view)],
        "story": story(game) if game.history or not awaited else [],
        "ending": [line.strip() for line in words.ending(game)] if game.over else [],
        "can_undo": bool(game.history or (real_deck and view.seen)),
    }


def table_of(view: View) -> dict[str, Any]:
    return view.to_dict() | {
        "hand": list(map(str, sorted_hand(view.hand))),
        "deck_size": view.deck_size,
        "rules": rulebook(view.rules),
    }


def rulebook(rules: Rules) -> dict[str, Any]:
    options: dict[str, Any] = rules.to_dict()["parkour"]
    ways = {hearts: rule._asdict() for hearts, rule in words.HEART_RULES.items()}
    return options | {"changed": changed_rules(rules, "parkour"), "heart_rules": ways}


def with_hearts(rules: Rules, hearts: str) -> Rules:
    """The server's rules, with the player's choice for hearts unless that is blank."""
    return rules.changed(hearts=hearts) if hearts else rules


def story(game: Game | Companion) -> list[str]:
    return [line.replace("->", "→") for line in words.story(game)]


def _passed_at_once(game: Game | Companion) -> str:
    """Where the card just named went, if it was a heart that never came to lie in a lane."""
    last = game.steps[-1] if isinstance(game, Companion) and game.steps else None
    if isinstance(last, Card) and game.score > game.undo().score:
        return f"You pass {last} at once, and score 1. "
    return ""


def _title(game: Game | Companion) -> str:
    hearts = game.rules.parkour.hearts
    way = "" if hearts == OPEN else f" · {words.HEART_RULES[hearts].title}"
    if isinstance(game, Companion):
        return f"A real deck{way}"
    return ("A given deck" if game.seed is None else f"Seed {game.seed}") + way
