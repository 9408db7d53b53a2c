"""Stepping through a saved game of Earthquake Electrician."""

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.text import counted
from wiresolve.electrician import Game
from wiresolve.electrician.game import game_of
from wiresolve.electrician.saves import Replay
from wiresolve.saved_game import SavedGame
from wiresolve.electrician.story import Storyteller, outcome
from wiresolve_cli.output import say, say_json


def show_replay(saved: SavedGame, *, as_json: bool) -> None:
    """Show the good steps, all hands open. The first bad one is raised, after its JSON."""
    replay = Replay.of(saved)
    teller = Storyteller(game_of(replay), replay.table.players)
    told = good = 0

    def show(heading: str) -> None:
        nonlocal told
        if not as_json:
            say(heading, *teller.tell(replay.table.notes[told:]))
        told = len(replay.table.notes)

    show(f"Earthquake Electrician, seed {replay.setup.seed}.")
    try:
        for good, table in enumerate(replay.follow(saved.steps), 1):
            step = table.steps[-1]
            show(f"Step {good}: {teller.names[step.seat]}, {step.move.to_dict()['move']}")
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
