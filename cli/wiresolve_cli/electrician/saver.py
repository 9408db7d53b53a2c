"""Saving a game after every move, at a cost that does not grow with the game."""

from contextlib import suppress
from pathlib import Path

from wiresolve.electrician.game import Game, state_of
from wiresolve.electrician.records import Step
from wiresolve.rules.saved_game import append_steps


class Saver:
    """Adds only the new moves. After an undo, or if the file has changed, it writes them all."""

    def __init__(self) -> None:
        self._count = 0  # of the steps in the file
        self._last: Step | None = None
        self._stamp: object = None

    def update(self, game: Game, path: Path) -> None:
        steps = state_of(game).steps
        goes_on = 0 < self._count <= len(steps) and steps[self._count - 1] is self._last
        if not (goes_on and self._appended(path, steps[self._count :])):
            game.save(path)
        self._count, self._last = len(steps), steps[-1] if steps else None
        self._stamp = _stamp(path)

    def _appended(self, path: Path, steps: list[Step]) -> bool:
        with suppress(OSError):  # a whole save will say what is wrong, and keep what it can
            if path.is_file() and _stamp(path) == self._stamp:
                if steps:
                    append_steps(path, [step.to_dict() for step in steps])
                return True
        return False


def _stamp(path: Path) -> object:
    found = path.stat()
    return found.st_ino, found.st_size, found.st_mtime_ns
