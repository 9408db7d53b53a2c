"""`write_booklet`."""

from collections.abc import Callable, Iterable

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.draw.book.book import Book
from wiresolve.draw.book.entries import Order
from wiresolve.draw.book.plan import BookPlan, unfolded
from wiresolve.draw.book.sources import Given
from wiresolve.draw.book.writing import write_book
from wiresolve.rules.rules_file import Rules


def write_booklet(
    puzzles: Iterable[Given] | BookPlan,
    path: FilePath,
    *,
    title: str = "",
    author: str = "",
    introduction: str = "",
    paper: str = "a4",
    font: FilePath | None = None,
    per_page: int | None = None,
    order: Order = "difficulty",
    ids: bool = True,
    rules: Rules | None = None,
    marks: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Write a PDF book: a title page, the rules, the puzzles by level, hints and answers.

    `puzzles` may mix plain and logic puzzles, their JSON objects, and the names of files of them;
    or it is a `BookPlan`. If any has no solution, or is a logic puzzle with several, InputError
    names it and nothing is written. `rules` and `marks` are for the plain ones. `paper` is a4, a5,
    letter, or inches such as "6x9". `progress` is given the number done.

    If Ctrl-C comes, or a generator gives up, the puzzles so far are written before that is raised.
    """
    given, front = unfolded(
        puzzles, time_limit, title=title, author=author, introduction=introduction
    )
    book = Book(**front, paper=paper, font=font, per_page=per_page, order=order, ids=ids)
    write_book(book, path, given, rules, marks, time_limit, progress)
