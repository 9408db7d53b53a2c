"""What both games share in the terminal: the prompt, and keeping a game in a file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, TypeVar

from wiresolve import IllegalMoveError, InputError
from wiresolve.common.files import attempting, unused_name
from wiresolve.common.text import printable, shell_word
from wiresolve_cli.flags import option, output_file
from wiresolve_cli.output import complain, say

T = TypeVar("T")

SaveFile = Annotated[
    Path | None, output_file("Save the game here after every move.", "--save", updates="--resume")
]
ResumeFile = Annotated[
    Path | None, option("FILE", "Go on with a saved game, and keep saving it there.", "--resume")
]


def ask(question: str, read: Callable[[str], T | None], help_text: str = "") -> T:
    """Ask until `read` makes something of the answer, which it gets with single spaces.

    `read` gives None to ask again, as after a hint, and refuses an answer by raising InputError or
    IllegalMoveError. The end of input and the word "quit" raise EOFError, which ends `playing`.
    """
    while True:
        line = input(question)
        if not sys.stdin.isatty():
            say(printable(line))  # as a terminal would have echoed it
        answer = " ".join(line.removeprefix("\ufeff").split())
        if answer.lower() in ("q", "quit", "exit"):
            raise EOFError
        try:
            if help_text and answer.lower() in ("help", "?"):
                say(help_text)
            elif (result := read(answer)) is not None:
                return result
        except (InputError, IllegalMoveError) as error:
            say(printable(f"Not played: {error}" + ("" if str(error).endswith("?") else ".")))


def refuse_with_resume(**given: object) -> None:
    """Refuse the flags that set up a new game: `refuse_with_resume(seed=seed, set=settings)`."""
    for flag, value in given.items():
        if value is not None and value != []:
            raise InputError(f"--{flag} cannot go with --resume: the saved game settles it")


@contextmanager
def playing(
    game_name: str, *, save: Path | None, resume: Path | None, as_json: bool
) -> Iterator[Callable[[Any], None]]:
    """Yields `keep`, which saves the game: call it at the start, and after each move.

    Leaving early says how to resume, and carries on after the `with`; Ctrl-C does not carry on.
    With `as_json` the screen goes to standard error, leaving standard output for the result.
    """
    path = save or resume
    if sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # with it, `input` has arrow keys and a history
    if save and not (resume and save.resolve() == resume.resolve()):
        set_aside(save)
    farewell = "Stopped. To keep a game for later, play with --save FILE."
    if path:
        farewell = f"Saved. Go on with: wiresolve {game_name} play --resume {shell_word(str(path))}"
    with redirect_stdout(sys.stderr if as_json else sys.stdout), suppress(EOFError):
        try:
            yield lambda game: game.save(path) if path else None
        except (EOFError, KeyboardInterrupt):
            say("", printable(farewell))
            raise


def set_aside(path: Path) -> None:
    """Starting a game must not cost the player the one that was saved under the same name."""
    with attempting("write", path):
        if path.is_file() and path.stat().st_size:
            backup = unused_name(path, path.name, ".bak")
            backup.touch(path.stat().st_mode)
            backup.write_bytes(path.read_bytes())
            complain(f"{path} was already there; a copy is kept as {backup}.")
