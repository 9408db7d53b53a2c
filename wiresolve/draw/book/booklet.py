"""`write_booklet`."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wiresolve.common.errors import ImpossibleError, LimitError
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.draw.book.book import Book
from wiresolve.draw.book.entries import Order, checked
from wiresolve.draw.book.sources import Given
from wiresolve.draw.pdf.document import Paper
from wiresolve.rules.rules_file import Rules


def write_booklet(
    puzzles: Iterable[Given],
    path: FilePath,
    *,
    title: str = "",
    paper: Paper = "a4",
    font: FilePath | None = None,
    per_page: int | None = None,
    order: Order = "difficulty",
    ids: bool = True,
    rules: Rules | None = None,
    marks: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Write a PDF book: a title page, the rules, the puzzles by level, first hints and answers.

    `puzzles` may mix plain and logic puzzles, their JSON objects, and the names of files of them.
    If any has no solution, or is a logic puzzle with several, InputError names it and nothing is
    written. `rules` and `marks` are for the plain ones. `progress` is given the number done.

    If Ctrl-C comes, or a generator gives up, the puzzles so far are written before that is raised.
    """
    book = Book(title=title, paper=paper, font=font, per_page=per_page, order=order, ids=ids)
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
