"""Parkour's answers, laid out for the terminal."""

from collections.abc import Sequence

from wiresolve.parkour import Advice, Combo, Solution, View, words
from wiresolve.parkour.drawing import draw_table
from wiresolve_cli.output import console, plain_only, say


def show_table(view: View) -> None:
    say(draw_table(view, ascii_only=plain_only(), width=console.width))


def show_combos(combos: Sequence[Combo]) -> None:
    best, *others = combos
    say(*words.combo(best))
    if others:
        say("", "Next best:")
    for place, combo in enumerate(others, 2):
        say(f"{place:>3}. {combo.move} ({words.gains(combo)}, draw {combo.draws})")


def show_solution(solution: Solution) -> None:
    game = solution.game
    seed = "" if game.seed is None else f" (seed {game.seed})"
    dealt, *moves = words.story(game)
    say(f"Deck{seed}: {' '.join(game.deck)}", dealt)
    for number, move in enumerate(moves, 1):
        say(f"{number:>3}. {move}")
    say("", f"With the deck known: {words.verdict(solution)}.")
    say(f"This is a ceiling: {words.RARELY_REACHED}.")


def show_advice(advice: Advice) -> None:
    if not advice.moves:
        say("No move is legal: the game is over.")
        return
    say("Further points to expect, with 95% intervals:")
    for rated in advice.moves:
        points = rated.expected
        close = "  (too close to call)" if words.too_close(advice, rated) else ""
        say(f"  {points.mean:5.2f}  ({points.low:.2f} to {points.high:.2f})  {rated.move}{close}")
    if verdict := words.combo_verdict(advice):
        say(verdict)
    say(words.advice_basis(advice))
