"""Bots from the user's own files, which a command line names as FILE.py:FUNCTION."""

import sys
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Any

from wiresolve.common.errors import InputError, suggestion
from wiresolve.common.files import attempting
from wiresolve.common.text import quoted

# No module has this name, so what the file defines is sent to other processes whole.
_RUN_NAME = "your_bot_file"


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
        own = [key for key, value in defined.items() if _is_own_function(value)]
        hint = suggestion(name, own) if own else "it defines none"
        raise InputError(f"{file} has no function {quoted(name)}; {hint}")
    bot: Any = partial(defined[name])
    bot.__name__ = name
    return bot  # type: ignore[no-any-return]


def _is_own_function(value: object) -> bool:
    return callable(value) and getattr(value, "__module__", None) == _RUN_NAME


def _run(path: Path) -> dict[str, Any]:
    """What the file defines. Like a script, it may import the files beside it."""
    from contextlib import redirect_stdout
    from runpy import run_path
    from traceback import extract_tb

    with attempting("read", path):
        path.open("rb").close()
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):  # standard output may be promised to JSON
            return run_path(str(path), run_name=_RUN_NAME)
    except SyntaxError as error:
        raise InputError(f"{_place(error.filename or path, error.lineno)}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        lines = [at.lineno for at in extract_tb(error.__traceback__) if at.filename == str(path)]
        place = _place(path, lines[-1] if lines else None)
        raise InputError(f"{place}: {type(error).__name__}: {error}") from error


def _place(file: object, line: int | None) -> str:
    return f"{file}, line {line}" if line else str(file)
