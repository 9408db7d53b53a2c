"""Bots by name or from a file, and whom to blame when one fails."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from itertools import count
from pathlib import Path
from traceback import extract_tb
from typing import Any, TypeVar, cast

from wiresolve.common.errors import BotError, IllegalMoveError, InputError, suggestion
from wiresolve.common.files import attempting
from wiresolve.common.text import printable, quoted

B = TypeVar("B", bound=Callable[..., Any])

LONGEST_NAME = 40
# No module has this name, so what a bot file defines is sent to other processes whole.
_RUN_NAME = "your_bot_file"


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
                raised = f"{type(error).__name__}: {error}{_raised_at(error)}"
                raise BotError(f"{name} raised {raised}") from error

        choose.__name__ = name
        return cast("B", choose)

    try:
        yield [watched(name, bot) for name, bot in seated]
    except IllegalMoveError as error:
        if last_to_move not in own:
            raise
        raise BotError(f"{last_to_move} made an illegal move: {error}") from error


def _raised_at(error: BaseException) -> str:
    """The last line of the bot's own file that the error passed through."""
    frames = extract_tb(error.__traceback__)[1:]  # the first is the watcher's
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" (in {own[-1].name}, line {own[-1].lineno})" if own else ""


def named_bots(bots: Sequence[B | str], shipped: Mapping[str, B]) -> list[tuple[str, B]]:
    """Each bot with its name. A user's goes by its function's, numbered if two are alike."""
    names = {id(bot): name for name, bot in shipped.items()}  # a bot need not be hashable
    named: list[tuple[str, B]] = []
    for given in [bots] if isinstance(bots, str) else bots:
        bot: Any = shipped.get(given.strip().lower()) if isinstance(given, str) else given
        if isinstance(given, str) and not bot:
            mend = suggestion(given.strip().lower(), shipped)
            raise InputError(f"there is no bot {quoted(given)}; {mend}")
        if not callable(bot):
            raise InputError(f"a bot is a name or a function, not {quoted(repr(bot))}")
        if id(bot) not in names:
            own = printable(getattr(bot, "__name__", type(bot).__name__))[:LONGEST_NAME]
            choices = (f"{own} {number}" if number > 1 else own for number in count(1))
            names[id(bot)] = next(name for name in choices if name not in names.values())
        named.append((names[id(bot)], bot))
    return named


def load_bots(typed: Iterable[str]) -> list[str | Callable[..., Any]]:
    """Each FILE.py:FUNCTION as a bot called FUNCTION. Any other text is left as it is.

    This runs the files. So it is for what the user typed, never for a name in a saved game.
    """
    texts, run_once = list(typed), cache(_run)
    loaded = {text: _load(text, run_once) for text in dict.fromkeys(texts)}
    return [loaded[text] for text in texts]


def _load(text: str, run: Callable[[Path], dict[str, Any]]) -> str | Callable[..., Any]:
    file, _, name = text.strip().rpartition(":")
    if name.lower().endswith(".py"):
        raise InputError(f"name the bot's function too, as in {text.strip()}:my_bot")
    if not file:
        return text
    if not file.lower().endswith(".py"):
        raise InputError(f"a bot of your own is given as FILE.py:FUNCTION, not {quoted(text)}")
    defined, name = run(Path(file).expanduser()), name.strip()
    if not callable(defined.get(name)):
        own = [key for key, one in defined.items() if getattr(one, "__module__", "") == _RUN_NAME]
        hint = suggestion(name, own) if own else "it defines none"
        raise InputError(f"{file} has no function {quoted(name)}; {hint}")
    bot: Any = partial(defined[name])
    bot.__name__ = name
    return bot  # type: ignore[no-any-return]


def _run(path: Path) -> dict[str, Any]:
    """What the file defines. Like a script, it may import the files beside it."""
    from runpy import run_path

    with attempting("read", path):
        path.open("rb").close()
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):  # standard output may be promised to JSON
            return run_path(str(path), run_name=_RUN_NAME)
    except SyntaxError as error:
        file, line = error.filename or path, error.lineno or 1
        raise InputError(f"{file}, line {line}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        lines = [at.lineno for at in extract_tb(error.__traceback__) if at.filename == str(path)]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise InputError(f"{place}: {type(error).__name__}: {error}") from error
