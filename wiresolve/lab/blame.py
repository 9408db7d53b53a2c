"""Whose fault a failed game is: a user's bot's, or wiresolve's."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from wiresolve.common.errors import BotError, IllegalMoveError

B = TypeVar("B", bound=Callable[..., Any])


class FaultError(RuntimeError):
    """A fault of wiresolve's own: in an engine, in a shipped bot or in the lab."""


@contextmanager
def watching(seated: Sequence[tuple[str, B]], shipped: Mapping[str, B]) -> Iterator[list[B]]:
    """Yields the bots for one game. What a user's bot does wrong in it becomes a BotError.

    That is raising, or making a move that the game refuses. Any other error passes unchanged.
    """
    own = {name for name, bot in seated if shipped.get(name) is not bot}
    if not own:
        yield [bot for _, bot in seated]
        return
    last_to_move = None

    def watched(name: str, bot: B) -> B:
        def choose(*arguments: object) -> object:
            nonlocal last_to_move
            last_to_move = name
            try:
                return bot(*arguments)
            except (Exception, SystemExit) as error:
                if name not in own:
                    raise
                raised = f"{type(error).__name__}: {error}{_place(error)}"
                raise BotError(f"{name} raised {raised}") from error

        choose.__name__ = name
        return cast("B", choose)

    try:
        yield [watched(name, bot) for name, bot in seated]
    except IllegalMoveError as error:
        if last_to_move not in own:
            raise
        raise BotError(f"{last_to_move} made an illegal move: {error}") from error


def _place(error: BaseException) -> str:
    """The last line of the bot's own file that the error passed through."""
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)[1:]  # the first is the watcher's
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" (in {own[-1].name}, line {own[-1].lineno})" if own else ""
