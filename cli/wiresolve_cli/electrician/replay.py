"""Stepping through a saved game of Earthquake Electrician."""

from wiresolve.common.text import counted
from wiresolve.electrician.game import game_of
from wiresolve.electrician.saves import Replay, replay_steps
from wiresolve.electrician.story import outcome, story_of
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli.electrician.screen import tell
from wiresolve_cli.output import say
from wiresolve_cli.prompt import step_through


def show_replay(saved: SavedGame, *, as_json: bool) -> None:
    step_through(
        saved,
        replay_steps,
        as_json=as_json,
        show=_show_step,
        ending=lambda replay, n: [f"Valid: {counted(n, 'step')}.", outcome(game_of(replay))],
        summary=lambda replay: game_of(replay).to_dict(),
    )


def _show_step(replay: Replay, number: int) -> None:
    """With all hands open."""
    state = replay.state
    if number:
        step = state.steps[-1]
        say(f"Step {number}: {state.players[step.seat].name}, {step.move.to_dict()['move']}")
    else:
        say(f"Earthquake Electrician, seed {replay.setup.seed}.")
    tell(story_of(state, state.players, since=number))
