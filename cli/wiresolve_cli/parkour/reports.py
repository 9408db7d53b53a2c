"""Parkour's answers, for a person."""

from collections.abc import Sequence

from wiresolve.common.text import counted
from wiresolve.draw.cards import draw_table
from wiresolve.parkour import Advice, Combo, Game, Run, Solution, View
from wiresolve_cli.output import console, plain_only, say

ENDINGS = {
    "course cleared": "the whole deck has been run",
    "deck empty": "the deck is empty, and the hand beats nothing that is left",
    "wrong suit": "the hand has no card of a suit that is needed",
    "too high": "what lies ahead is too high for the hand",
}
CEILING = "a player who cannot see the deck will rarely reach it"


def show_table(view: View) -> None:
    say(draw_table(view, ascii_only=plain_only(), width=console.width))


def show_combos(view: View, combos: Sequence[Combo]) -> None:
    best, *others = combos
    show_table(view)
    if best.obstacles:
        say(f"Best combo: lane {best.lane}, {_gains(best)}.")
        for payment in best.payments:
            say(f"  beat {payment}")
        say(f"Keep {' '.join(best.kept) or 'nothing'}, and draw {best.draws}.")
    elif best:
        say(
            f"No obstacle can be beaten, but lane {best.lane} passes {counted(best.rows, 'heart')}."
        )
    else:
        say("No combo: no obstacle can be beaten.")
    for shortfall in best.shortfalls:
        say(f"  lane {shortfall.lane}: {shortfall.reason}")
    if others:
        say("", "Next best:")
    for place, combo in enumerate(others, 2):
        say(f"{place:>3}. {combo.move} ({_gains(combo)}, draw {combo.draws})")


def _gains(combo: Combo) -> str:
    return f"{counted(combo.obstacles, 'obstacle')}, {counted(combo.rows, 'row')}"


def verdict(solution: Solution) -> str:
    if solution.optimal:
        return f"highest score {solution.score}, proved"
    return f"time ran out; the best found is {solution.score}, of at most {solution.upper_bound}"


def show_solution(solution: Solution) -> None:
    finished = solution.game
    game = Game.new(finished.deck, rules=finished.rules)
    seed = "" if finished.seed is None else f" (seed {finished.seed})"
    say(f"Deck{seed}: {' '.join(game.deck)}", opening(game))
    for number, move in enumerate(solution.moves, 1):
        before, game = game, game.play(move)
        say(f"{number:>3}. {last_move(before, game)}")
    say("", f"With the deck known: {verdict(solution)}.", f"This is a ceiling: {CEILING}.")


def opening(game: Game) -> str:
    view = game.view()
    facing = view.lanes[0][0] if view.lanes else "nothing"
    hearts = f", past {counted(view.score, 'heart')}" if view.score else ""
    return f"Dealt {' '.join(view.hand) or 'no cards'}, facing {facing}{hearts}."


def last_move(before: Game, after: Game) -> str:
    """The move between two games, and the cards that it turned up."""
    old, new, move = before.view(), after.view(), after.history[-1]
    turned = new.seen[len(old.seen) :]
    effects = []
    if laid := [card for card in turned if card not in new.hand]:
        effects.append(f"laid {' '.join(laid)}")
    if drawn := [card for card in turned if card in new.hand]:
        effects.append(f"drew {' '.join(drawn)}")
    if isinstance(move, Run):
        effects.append(f"score {new.score}")
    return f"{move} -> {', '.join(effects)}" if effects else str(move)


def show_advice(advice: Advice) -> None:
    if not advice.moves:
        say("No move is legal: the game is over.")
        return
    say("Further points to expect, with 95% intervals:")
    for place, rated in enumerate(advice.moves):
        points = rated.expected
        close = "  (too close to call)" if place and rated.behind.low <= 0 else ""
        say(f"  {points.mean:5.2f}  ({points.low:.2f} to {points.high:.2f})  {rated.move}{close}")
    if gain := advice.combo_gain:
        answer = "Yes" if gain.low > 0 else "No" if gain.high < 0 else "It hardly matters"
        say(
            f"Spend a diamond on a combo? {answer}: {gain.mean:+.2f} points "
            f"({gain.low:+.2f} to {gain.high:+.2f})."
        )
    cut = "" if advice.complete else " Time ran out before the rest."
    say(f"From {advice.playouts:,} shuffles of the unseen cards (seed {advice.seed}).{cut}")
