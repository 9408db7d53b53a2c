"""What both games' `play` share: asking for a line, and keeping the game in a file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Protocol, TypeVar

import typer

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.files import attempting, unused_name
from wiresolve.common.text import printable, shell_word
from wiresolve_cli.flags import output_file
from wiresolve_cli.output import complain, say

T = TypeVar("T")

SaveFile = Annotated[
    Path | None,
    output_file("Save the game here after every move.", "--save", updates="--resume"),
]
ResumeFile = Annotated[
    Path | None,
    typer.Option(
        "--resume", metavar="FILE", help="Go on with a saved game, and keep saving it there."
    ),
]


class Savable(Protocol):
    def save(self, path: Path) -> None: ...


def ask(question: str, read: Callable[[str], T]) -> T:
    """Ask until `read` takes the answer, which it gets as typed but with single spaces.

    `read` refuses an answer by raising InputError or IllegalMoveError. The end of input and the
    word "quit" raise EOFError, which ends the `sitting`.
    """
    while True:
        line = input(question)
        if not sys.stdin.isatty():
            say(printable(line))  # as a terminal would have echoed it
        answer = " ".join(line.removeprefix("\ufeff").split())
        if answer.lower() in ("q", "quit", "exit"):
            raise EOFError
        try:
            return read(answer)
        except (InputError, IllegalMoveError) as error:
            say(printable(f"Not played: {error}" + "." * (not str(error).endswith("?"))))


def refuse_with_resume(**given: object) -> None:
    """Refuse the flags that set up a new game: `refuse_with_resume(seed=seed, set=settings)`."""
    for flag, value in given.items():
        if value is not None and value != []:
            raise InputError(f"--{flag} cannot go with --resume: the saved game settles it")


@contextmanager
def sitting(
    game_name: str,
    *,
    save: Path | None,
    resume: Path | None,
    as_json: bool,
    write: Callable[[Any, Path], None] = lambda game, path: game.save(path),
) -> Iterator[Callable[[Savable], None]]:
    """One sitting at a game. Yields `keep`: call it with the game at first, and after each move.

    Leaving early says how to resume, and carries on after the `with`; Ctrl-C does not carry on.
    With `as_json` the screen goes to standard error, leaving standard output for the result.
    """
    path = save or resume
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # with it, `input` has arrow keys and a history

    def keep(game: Savable) -> None:
        if path:
            write(game, path)

    with ExitStack() as stack:
        if as_json:
            stack.enter_context(redirect_stdout(sys.stderr))
        if save and not (resume and save.resolve() == resume.resolve()):
            set_aside(save)
        try:
            yield keep
        except EOFError:
            say("", _farewell(game_name, path))
        except KeyboardInterrupt:
            say("", _farewell(game_name, path))
            raise


def set_aside(path: Path) -> None:
    """Starting a game must not cost the player the one that was saved under the same name."""
    with attempting("write", path):
        if path.is_file() and path.stat().st_size:
            backup = unused_name(path, path.name, ".bak")
            backup.touch(path.stat().st_mode)
            backup.write_bytes(path.read_bytes())
            complain(f"{path} was already there; a copy is kept as {backup}.")


def _farewell(game_name: str, path: Path | None) -> str:
    if path is None:
        return "Stopped. To keep a game for later, play with --save FILE."
    return printable(
        f"Saved. Go on with: wiresolve {game_name} play --resume {shell_word(str(path))}"
    )
