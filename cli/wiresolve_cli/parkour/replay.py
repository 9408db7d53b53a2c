"""Stepping through a saved game of Parkour."""

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.text import counted
from wiresolve.parkour import Companion, Game, words
from wiresolve.parkour import companion as saves
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli.output import say, say_json
from wiresolve_cli.parkour import reports


def show_replay(saved: SavedGame, *, as_json: bool) -> None:
    """Show the good steps. The first bad one is raised, after the JSON that reports it."""
    stages = saves.replay(saved)
    game, steps = next(stages), 0
    if not as_json:
        _show(game, steps)
    try:
        for steps, game in enumerate(stages, 1):
            if not as_json:
                _show(game, steps)
    except (IllegalMoveError, InputError) as error:
        if as_json:
            say_json(_summary(game, steps, str(error)))
        raise
    if as_json:
        say_json(_summary(game, steps, None))
    else:
        state = f"over: {words.ENDINGS[game.ending]}" if game.ending else "not over"
        say("", f"Valid: {counted(steps, 'step')}, score {game.score}.")
        say(f"The game is {state}.")


def _show(game: Game | Companion, steps: int) -> None:
    if isinstance(game, Companion) and game.awaited:
        return  # a move is shown once, with all the cards that it turned up
    told = words.story(game)[-1]
    say(f"\nStep {steps}: {told}" if game.history else told)
    reports.show_table(game.view())


def _summary(game: Game | Companion, steps: int, reason: str | None) -> dict[str, object]:
    verdict = {"game": "parkour", "valid": reason is None, "reason": reason}
    return {**verdict, "steps": steps, "over": game.over, "score": game.score}
