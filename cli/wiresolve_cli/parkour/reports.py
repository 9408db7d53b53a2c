"""Parkour's answers and replays, laid out for the terminal."""

from collections.abc import Sequence
from textwrap import fill
from typing import Any

from wiresolve import Rules
from wiresolve.common.text import counted
from wiresolve.parkour import Advice, Combo, ComboPuzzle, Review, Solution, View, review, words
from wiresolve.parkour.companion import AnyGame, replay
from wiresolve.parkour.drawing import draw_table
from wiresolve.parkour.rulebook import puzzle_rule
from wiresolve_cli.output import console, plain_only, progress, report, say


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
        close = "  (too close to call)" if words.too_close(advice, rated) else ""
        say(f"  {words.points(rated.expected)}  {rated.move}{close}", f"      {rated.reason}")
    if verdict := words.combo_verdict(advice):
        say(verdict)
    say(words.advice_basis(advice))


def review_game(game: AnyGame, as_json: bool = False, **options: Any) -> None:
    with progress("Reviewing", len(game.history)) as advance:
        reviewed = review(game, progress=advance, **options)
    report(reviewed, _show_review, as_json)


def _show_review(review: Review) -> None:
    say(*words.review_summary(review))
    for headline, *details in map(words.mistake, review.mistakes[: words.WORST_MISTAKES]):
        say("", headline, *(f"  {line}" for line in details))
    if review.moves:
        say("", f"Every move, with 95% intervals (seed {review.seed}):")
    for move in review.moves:
        say(f"{move.number:>3}. {words.rated_move(move)}")


def show_puzzle(puzzle: ComboPuzzle, rules: Rules, *, hint: bool, answer: bool) -> None:
    say(f"Beat the whole lane with this hand ({puzzle.level}, seed {puzzle.seed}).")
    show_table(View.parse(puzzle.hand, [puzzle.lane], rules=rules))
    if hint:
        say(puzzle.hint)
    if answer:
        say(f"Answer: {', '.join(map(str, puzzle.payments))}.")
    say()


def puzzle_rules(rules: Rules) -> list[str]:
    ranks = rules.parkour.ranks.items()
    values = ", ".join(f"{rank} {value}" for rank, value in ranks if rank != str(value))
    more = "With a puzzle's level and --seed, --hint helps and --answer tells."
    return [fill(line, 80) for line in (puzzle_rule(rules.parkour), f"Values: {values}.", more)]


stages = replay  # this and what follows are for `wiresolve replay`


def show_step(game: AnyGame, steps: int) -> None:
    if not game.awaited:  # a move is shown once, with all the cards that it turned up
        told = words.story(game)[-1]
        say(f"\nStep {steps}: {told}" if game.history else told)
        show_table(game.view())


def ending(game: AnyGame, steps: int) -> list[str]:
    state = f"over: {words.ENDINGS[game.ending]}" if game.ending else "not over"
    return [f"Valid: {counted(steps, 'step')}, score {game.score}.", f"The game is {state}."]


def summary(game: AnyGame) -> dict[str, object]:
    return {"over": game.over, "score": game.score}
