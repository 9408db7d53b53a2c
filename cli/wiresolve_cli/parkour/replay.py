"""Stepping through a saved game of Parkour."""

from wiresolve.common.text import counted
from wiresolve.parkour import words
from wiresolve.parkour.companion import AnyGame, replay
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli.output import say
from wiresolve_cli.parkour.reports import show_table
from wiresolve_cli.prompt import step_through


def show_replay(saved: SavedGame, *, as_json: bool) -> None:
    step_through(saved, replay, as_json=as_json, show=_show, ending=_ending, summary=_summary)


def _show(game: AnyGame, steps: int) -> None:
    if not game.awaited:  # a move is shown once, with all the cards that it turned up
        told = words.story(game)[-1]
        say(f"\nStep {steps}: {told}" if game.history else told)
        show_table(game.view())


def _ending(game: AnyGame, steps: int) -> list[str]:
    state = f"over: {words.ENDINGS[game.ending]}" if game.ending else "not over"
    return [f"Valid: {counted(steps, 'step')}, score {game.score}.", f"The game is {state}."]


def _summary(game: AnyGame) -> dict[str, object]:
    return {"over": game.over, "score": game.score}
