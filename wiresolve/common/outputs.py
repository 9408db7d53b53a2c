"""Writing several files, so that one that fails costs neither the others nor the result."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path

from wiresolve.common.errors import WriteError
from wiresolve.common.files import FilePath, attempting, replacing, write_text

_failures: ContextVar[list[WriteError] | None] = ContextVar("failures", default=None)


@contextmanager
def collecting_failures() -> Iterator[list[WriteError]]:
    """In this block the functions below do not raise a WriteError, but add it to the list.

    Every command runs in one, and reports the list when it has done all else.
    """
    failures: list[WriteError] = []
    token = _failures.set(failures)
    try:
        yield failures
    finally:
        _failures.reset(token)


@contextmanager
def _carrying_on() -> Iterator[None]:
    try:
        yield
    except WriteError as error:
        if (failures := _failures.get()) is None:
            raise
        failures.append(error)


def write(path: Path | None, save: Callable[[Path], object]) -> bool:
    """Call `save(path)`, unless there is no path. Says whether the file was written."""
    if path is not None:
        with _carrying_on():
            save(path)
            return True
    return False


def write_into(folder: Path, name: str, text: str) -> None:
    """Write one of a folder's files, making the folder if need be."""
    with _carrying_on():
        with attempting("make the folder", folder):
            folder.mkdir(parents=True, exist_ok=True)
        write_text(folder / name, text)


@contextmanager
def streaming(path: FilePath) -> Iterator[Callable[[str], None]]:
    """Yields a function that adds text to a file, which takes its place if the block ends well."""
    with ExitStack() as stack:
        scratch = stack.enter_context(replacing(path))
        stream = stack.enter_context(scratch.open("w", encoding="utf-8", newline=""))

        def add(text: str) -> None:
            try:
                if not stream.closed:
                    stream.write(text)
            except OSError:
                with _carrying_on(), stack.pop_all():  # which closes the file, and drops it
                    raise

        yield add
        with _carrying_on():
            stack.close()
