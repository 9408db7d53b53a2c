"""What the page is told: a game as its player sees it, moves, combos and advice."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from msgspec.structs import replace

from wiresolve.common.text import counted, listed
from wiresolve.parkour import Advice, Companion, View, sensible_moves, words
from wiresolve.parkour.cards import Card, Cards, sorted_hand
from wiresolve.parkour.combo import combos_in
from wiresolve.parkour.companion import AnyGame
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Side, Swap
from wiresolve.parkour.rulebook import HEART_RULES, rulebook
from wiresolve.parkour.rules import cards_earned, obstacles_in, passed_by, picked_up, run_up_after
from wiresolve.rules.options import OPEN
from wiresolve.rules.rules_file import Rules
from wiresolve.web.calls import changed_rules

SECONDS_TO_THINK = 30.0  # well within a call's limit, so that a partial answer still arrives


def game_view(game: AnyGame) -> dict[str, Any]:
    """Only its `save` holds the order of the deck, and the page never looks into that."""
    view, awaited, real_deck = game.view(), game.awaited, isinstance(game, Companion)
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
        "steps": [str(step) for step in game.steps] if isinstance(game, Companion) else [],
    }


def table_of(view: View) -> dict[str, Any]:
    return view.to_dict() | {
        "hand": list(map(str, sorted_hand(view.hand))),
        "deck_size": view.deck_size,
        "rules": rules_view(view.rules),
    }


def rules_view(rules: Rules) -> dict[str, Any]:
    """The options, and how to play under each rule for hearts."""
    options: dict[str, Any] = rules.to_dict()["parkour"]
    ways = {
        hearts: rule._asdict() | {"book": rulebook(replace(rules.parkour, hearts=hearts))}
        for hearts, rule in HEART_RULES.items()
    }
    changed = changed_rules(rules.changed(hearts=OPEN), "parkour")  # hearts are told in words
    return options | {"changed": changed, "heart_rules": ways}


def story(game: AnyGame) -> list[str]:
    return [line.replace("->", "→") for line in words.story(game)]


def _passed_at_once(game: AnyGame) -> str:
    """Where the card just named went, if it was a heart that never came to lie in a lane."""
    last = game.steps[-1] if isinstance(game, Companion) and game.steps else None
    if isinstance(last, Card) and game.score > game.undo().score:
        return f"You pass {last} at once, and score 1. "
    return ""


def _title(game: AnyGame) -> str:
    hearts = game.rules.parkour.hearts
    way = "" if hearts == OPEN else f" · {HEART_RULES[hearts].title}"
    if isinstance(game, Companion):
        return f"A real deck{way}"
    return ("A given deck" if game.seed is None else f"Seed {game.seed}") + way


def option(move: Move, view: View) -> dict[str, Any]:
    """A move in words, with the cards that it spends or passes."""
    text, note, cards = _described(move, view)
    return {"move": move.to_dict(), "text": text, "note": note, "cards": list(map(str, cards))}


def _described(move: Move, view: View) -> tuple[str, str, Cards]:
    match move:
        case Run():
            return _run_described(move, view)
        case Swap(card):
            return f"Swap {card}", "for the top card of the deck", (card,)
        case Side(card):
            return f"Scout a side route with {card}", "the top card opens a new lane", (card,)
        case Ahead(card, lane):
            note = f"the top card goes to the end of lane {lane}"
            return f"Look beyond {view.lanes[lane - 1][-1]} with {card}", note, (card,)
        case Draw():
            return f"Draw {counted(view.to_draw, 'card')}", "that the run earned", ()
    return "Decline", "and leave them on the deck", ()


def _run_described(run: Run, view: View) -> tuple[str, str, Cards]:
    passed = passed_by(view, run)
    beaten = ", then ".join(
        f"{paid.obstacle} with {' + '.join(paid.cards)}"
        + (f" + the run-up {met.run_up}" if met.run_up else "")
        for paid, met in zip(run.payments, obstacles_in(view, passed), strict=True)
    )
    text = f"Beat {beaten}" if beaten else f"Run past {' '.join(passed)}"
    return text, " · ".join(_effects(run, view, passed)), (*run.cards, *passed)


def _effects(run: Run, view: View, passed: Cards) -> Iterator[str]:
    others = [str(number) for number in range(1, len(view.lanes) + 1) if number != run.lane]
    if others:
        yield f"lane {run.lane}"
    if len(run.payments) > 1:
        yield "a combo"
    yield f"passes {counted(len(passed), 'card')}"
    if run.payments and view.deck_size:
        yield f"earns {cards_earned(len(run.payments), view.rules)} to draw"
    if hearts := picked_up(passed, view.rules):
        yield f"picks up {' '.join(hearts)}"
    if run_up_after(passed[-1], view.rules):
        yield "ends with a run-up"
    if others:
        yield f"discards {'lanes' if len(others) > 1 else 'lane'} {listed(others)}"


def combo_answer(view: View) -> dict[str, Any]:
    [best] = combos_in(view, 1, SECONDS_TO_THINK)
    headline, *details = [line.strip() for line in words.combo(best)]
    # The move itself shows the payments, so of a combo's details only the hand kept is left.
    return {
        "verdicts": [headline, *(details[-1:] if best.obstacles else details)],
        "options": [option(best.move, view)] if best.move else [],
    }


def advice_answer(view: View, advice: Advice) -> dict[str, Any]:
    """The sensible moves, best first, each with the further points to expect."""
    if not advice.moves:
        return {"verdicts": ["No move is legal, so the game is over."], "options": []}
    most = advice.moves[0].expected.mean or 1
    options = []
    for rated in advice.moves:
        close = ", too close to call" if words.too_close(advice, rated) else ""
        figures = {
            "expected": f"Expect {words.points(rated.expected, ' more')}{close}",
            "share": rated.expected.mean / most,
            "reason": rated.reason,
        }
        options.append(option(rated.move, view) | figures)
    verdicts = ["Best first, by the points still to come.", words.combo_verdict(advice)]
    basis = f"{words.advice_basis(advice)} The ranges are 95% intervals."
    return {"verdicts": list(filter(None, verdicts)), "options": options, "basis": basis}
