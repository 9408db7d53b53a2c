"""Opening a saved game of either kind: with a deck of its own, or following a real one."""

from collections.abc import Iterator

from wiresolve.parkour.companion import Companion, replay_companion
from wiresolve.parkour.game import Game, replay_game
from wiresolve.saved_game import SavedGame


def replay(saved: SavedGame) -> Iterator[Game | Companion]:
    """The game at its start and after each step. The first bad step raises, with its number."""
    return replay_companion(saved) if saved.setup.get("companion") else replay_game(saved)


def resume(saved: SavedGame) -> Game | Companion:
    *_, game = replay(saved)
    return game
