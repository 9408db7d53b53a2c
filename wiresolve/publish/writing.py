"""Filling a book of either kind, and writing it even if that is cut short."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from wiresolve.common.errors import ImpossibleError, LimitError
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.publish.entries import Entry, checked
from wiresolve.publish.sources import Given
from wiresolve.rules.rules_file import Rules


class AnyBook(Protocol):
    def __len__(self) -> int: ...
    def add(self, entry: Entry) -> None: ...
    def save(self, path: FilePath) -> None: ...


def write_book(
    book: AnyBook,
    path: FilePath,
    puzzles: Iterable[Given],
    rules: Rules | None,
    marks: str | None,
    time_limit: float | None,
    progress: Callable[[int], object] | None,
) -> None:
    check_writable(path)

    def save() -> None:
        if book:
            book.save(path)

    with saving(save, [path], stored=not isinstance(puzzles, Iterator)):
        for entry in checked(puzzles, rules, marks, time_limit):
            with ctrl_c_held():
                book.add(entry)
            if progress:
                progress(len(book))


@contextmanager
def saving(save: Callable[[], None], paths: Iterable[FilePath], *, stored: bool) -> Iterator[None]:
    """Save at the end of the block, even an early one, since new puzzles would otherwise be lost.

    Stored puzzles cannot be lost, so part of a book of them never replaces an earlier file.
    """
    wanted = False
    try:
        yield
        wanted = True
    except KeyboardInterrupt:
        earlier = [path for path in paths if stored and Path(path).is_file()]
        wanted = not earlier
        for path in earlier:
            warnings.warn(f"stopped early, so {path} is left as it was", stacklevel=3)
        raise
    except (ImpossibleError, LimitError):
        wanted = not stored
        raise
    finally:
        if wanted:
            with ctrl_c_held():
                save()
