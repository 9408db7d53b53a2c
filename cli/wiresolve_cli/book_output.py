"""The flags of every command that makes a book, and the writing of its files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from wiresolve import ImpossibleError, LimitError
from wiresolve.common import outputs
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.limits import check_title
from wiresolve.common.text import counted, listed, printable
from wiresolve.pictures.pdf.paper import paper_size
from wiresolve_cli import flags
from wiresolve_cli.output import complain, progress, say, say_json, while_read
from wiresolve_cli.status import Status, refuse

if TYPE_CHECKING:
    from wiresolve.logic import GradedPuzzle
    from wiresolve.publish.entries import Entry
    from wiresolve.publish.sources import AnyPuzzle
    from wiresolve.solver.plain_puzzles.generate import FairPuzzle

Made = TypeVar("Made", "FairPuzzle", "GradedPuzzle")
MOST_NUMBERS = 24  # that are listed when a book reorders its puzzles

Font = Annotated[
    Path | None,
    typer.Option("--font", metavar="FILE", help="A .ttf font for characters that the PDF's lacks."),
]


@dataclass(frozen=True)
class BookFlags:
    pdf: Annotated[
        Path | None, flags.output_file("Write a book to print, with hints and answers.")
    ] = None
    html: Annotated[Path | None, flags.output_file("Write a book to play in a browser.")] = None
    title: Annotated[str, typer.Option(metavar="TEXT", help="For the book and pictures.")] = ""
    paper: Annotated[
        str, typer.Option(metavar="TEXT", help="a4, a5, letter, or a trim in inches such as 6x9.")
    ] = "a4"
    font: Font = None
    per_page: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="At most N puzzles to a page, 1 to 12. By default, by size."
        ),
    ] = None
    order: Annotated[
        Literal["difficulty", "given"],
        typer.Option(case_sensitive=False, help="The order of the book's puzzles."),
    ] = "difficulty"
    ids: Annotated[bool, typer.Option(help="Print each puzzle's ID, small.")] = True


@contextmanager
def keeping(
    count: int,
    chosen: BookFlags,
    *,
    front: dict[str, str] | None = None,
    stored: bool = False,
    numbered: bool = False,
    wrote: Callable[[Path], object] = lambda path: None,
) -> Iterator[Callable[["AnyPuzzle | Entry"], None]]:
    """Yields a function that takes each puzzle. The books are written as the block ends.

    They are written after Ctrl-C too, or if the generator gives up, with the puzzles so far.
    `front` has the title, the author and the introduction, where there is more than `--title`.
    `numbered` is for a command that shows each puzzle under a number, which a book may change.
    `wrote` is told of each file that is written: one that fails does not stop the other.
    """
    pdf, html, title, paper, font, per_page, order, ids = astuple(chosen)
    check_title(title)
    paper_size(paper)
    if pdf is None and html is None:
        yield lambda puzzle: None
        return
    # These are slow to import, and most commands make no book.
    from wiresolve.publish.entries import Entry, check_count, difficulty, entry_of
    from wiresolve.publish.writing import AnyBook, saving

    check_count(count)
    books: dict[Path, AnyBook] = {}
    front = front or {"title": title}
    if pdf is not None:
        from wiresolve.publish.paper.book import Book

        books[pdf] = Book(**front, paper=paper, font=font, per_page=per_page, order=order, ids=ids)
    if html is not None:
        from wiresolve.publish.html_book import HtmlBook

        books[html] = HtmlBook(**front, order=order)
    difficulties: list[tuple[int, ...]] = []

    def keep(puzzle: "AnyPuzzle | Entry") -> None:
        entry = puzzle if isinstance(puzzle, Entry) else entry_of(puzzle)
        with ctrl_c_held():
            for book in books.values():
                book.add(entry)
            difficulties.append(difficulty(entry))

    def save() -> None:
        if not difficulties:
            return
        written = [path for path, book in books.items() if outputs.write(path, book.save)]
        for path in written:
            wrote(path)
        if not (names := listed([str(path) for path in written])):
            return
        if len(difficulties) < count:
            complain(f"{names}: kept {counted(len(difficulties), 'puzzle')} of {count:,}")
        if numbered and order == "difficulty":
            _tell_new_numbers(names, difficulties)

    with saving(save, books, stored=stored):
        yield keep


def give_each(
    puzzles: Iterator[Made],
    count: int,
    show: Callable[[Made, int], None],
    svg: Path | None,
    chosen: BookFlags,
    *,
    as_json: bool,
) -> Status:
    """A generator's puzzles. Each goes to the files first, so Ctrl-C loses none that was seen."""
    wanted = puzzles if chosen.pdf or chosen.html or svg else while_read(puzzles)
    with keeping(count, chosen, numbered=not as_json) as keep:
        try:
            with progress("Generating", count) as show_done:
                for number, puzzle in enumerate(wanted, 1):
                    keep(puzzle)
                    if svg is not None:
                        picture = puzzle.to_svg(title=f"{chosen.title or 'Puzzle'} {number}")
                        outputs.write_into(svg, f"puzzle-{number:0{len(str(count))}}.svg", picture)
                    if as_json:
                        say_json(puzzle.to_dict())
                    else:
                        show(puzzle, number)
                    show_done(number)
        except (ImpossibleError, LimitError) as error:
            return refuse(error)
        except KeyboardInterrupt:
            complain("stopped: the puzzles found so far are kept")
            return Status.INTERRUPTED
    return Status.ANSWER


def _tell_new_numbers(names: str, difficulties: list[tuple[int, ...]]) -> None:
    made = range(len(difficulties))
    in_book = sorted(made, key=difficulties.__getitem__)
    if in_book != list(made):
        numbers = ", ".join(str(at + 1) for at in in_book[:MOST_NUMBERS])
        more = " and so on" * (len(made) > MOST_NUMBERS)
        say(
            printable(f"In {names} the easiest come first: {numbers}{more}."),
            "There they are numbered anew. To keep these numbers, give --order given.",
        )
