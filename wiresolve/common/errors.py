"""Every error that wiresolve raises on purpose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from wiresolve.common.text import shell_word


class WiresolveError(Exception):
    """The base of wiresolve's errors."""


class InputError(WiresolveError, ValueError):
    """Text or a value that cannot be read. The message names the place and the cause."""


class WriteError(InputError):
    """A file that could not be written. The message names it and the cause."""


class IllegalMoveError(WiresolveError, ValueError):
    """A readable move that the rules forbid. The message names the rule."""


class LimitError(WiresolveError):
    """A limit ran out before there was an answer. This is never a no."""


class ImpossibleError(WiresolveError):
    """A proof that no puzzle, or no further puzzle, meets a request. The message says why."""


class BotError(WiresolveError):
    """A bot raised, or made an illegal move, in a simulation. The message has the game's seed."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a simulation. `result` has the figures so far, marked as partial."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


@contextmanager
def needing_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into advice on what to install."""
    try:
        yield
    except ImportError as error:
        raise WiresolveError(
            f"{purpose} needs {error.name}, from the {extra} extra: "
            f"in wiresolve's folder, run pip install {shell_word(f'.[{extra}]')}"
        ) from None


class located:
    """Put a place, such as a file or a line, in front of any complaint about input.

    It is a class because a batch enters it several times a line, and a generator is slower.
    """

    __slots__ = ("place",)

    def __init__(self, place: object) -> None:
        self.place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is not None and isinstance(error, InputError | IllegalMoveError):
            joint = ", " if str(error).startswith("line ") else ": "
            raise type(error)(f"{self.place}{joint}{error}") from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a complaint about an unknown word: the nearest known one, or all of them."""
    from difflib import get_close_matches

    names = list(known)
    if nearest := get_close_matches(word[:40], names, n=1):
        return f"did you mean {nearest[0]}?"
    return f"the choices are {', '.join(names)}"
