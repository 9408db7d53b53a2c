"""Stepping through a saved game of Earthquake Electrician."""

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.text import counted
from wiresolve.electrician import Game
from wiresolve.electrician.game import game_of
from wiresolve.electrician.saves import Replay
from wiresolve.electrician.story import outcome, story_of
from wiresolve.rules.saved_game import SavedGame
from wiresolve_cli.electrician.screen import tell
from wiresolve_cli.output import say, say_json


def show_replay(saved: SavedGame, *, as_json: bool) -> None:
    """Show the good steps, all hands open. The first bad one is raised, after its JSON."""
    replay, good = Replay.of(saved), 0
    players = replay.state.players

    def show(heading: str) -> None:
        if not as_json:
            say(heading)
            tell(story_of(replay.state, players, since=good))

    show(f"Earthquake Electrician, seed {replay.setup.seed}.")
    try:
        for good, step in enumerate(replay.follow(saved.steps), 1):
            show(f"Step {good}: {players[step.seat].name}, {step.move.to_dict()['move']}")
    except (IllegalMoveError, InputError) as error:
        if as_json:
            sound = Replay.of(saved)  # the bad step may have been half played
            list(sound.follow(saved.steps[:good]))
            say_json(_summary(game_of(sound), str(error)))
        raise
    if as_json:
        say_json(_summary(game_of(replay), None))
    else:
        say("", f"Valid: {counted(good, 'step')}.", outcome(game_of(replay)))


def _summary(game: Game, reason: str | None) -> dict[str, object]:
    verdict = {"game": "electrician", "valid": reason is None, "reason": reason}
    return {**verdict, "steps": len(game.history), **game.to_dict()}
