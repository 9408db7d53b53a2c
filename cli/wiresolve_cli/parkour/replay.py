"""Stepping through a saved game of Parkour."""

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.text import counted
from wiresolve.parkour import Game
from wiresolve.parkour.game import replayed
from wiresolve.saved_game import SavedGame
from wiresolve_cli.output import say, say_json
from wiresolve_cli.parkour import reports


def show_replay(saved: SavedGame, *, as_json: bool) -> None:
    """Show the good steps. The first bad one is raised, after the JSON that reports it."""
    games = replayed(saved)
    game = next(games)
    if not as_json:
        say(reports.opening(game))
        reports.show_table(game.view())
    try:
        for after in games:
            if not as_json:
                say("", f"Step {len(after.history)}: {reports.last_move(game, after)}")
                reports.show_table(after.view())
            game = after
    except (IllegalMoveError, InputError) as error:
        if as_json:
            say_json(_summary(game, str(error)))
        raise
    if as_json:
        say_json(_summary(game, None))
    else:
        state = f"over: {reports.ENDINGS[game.ending]}" if game.ending else "not over"
        say("", f"Valid: {counted(len(game.history), 'step')}, score {game.score}.")
        say(f"The game is {state}.")


def _summary(game: Game, reason: str | None) -> dict[str, object]:
    verdict = {"game": "parkour", "valid": reason is None, "reason": reason}
    return {**verdict, "steps": len(game.history), "over": game.over, "score": game.score}
