"""The flags of every command that makes a book, and the writing of its files."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from wiresolve import ImpossibleError, LimitError
from wiresolve.common import outputs
from wiresolve.common.limits import check_title
from wiresolve.common.text import listed, printable
from wiresolve_cli.flags import option, output_file
from wiresolve_cli.output import complain, progress, say, say_json, while_read
from wiresolve_cli.status import Status, refuse

if TYPE_CHECKING:  # these are slow to import, and most commands make no book
    from wiresolve import FairPuzzle
    from wiresolve.logic import GradedPuzzle
    from wiresolve.publish.book import Book, Puzzles, Savers

Made = TypeVar("Made", "FairPuzzle", "GradedPuzzle")
MOST_NUMBERS = 24  # that are listed when a book reorders its puzzles

Font = Annotated[Path | None, option("FILE", "A .ttf font for characters that the PDF's lacks.")]


@dataclass(frozen=True)
class BookFlags:
    pdf: Annotated[Path | None, output_file("Write a book to print.")] = None
    html: Annotated[Path | None, output_file("Write a book to play in a browser.")] = None
    title: Annotated[str, option("TEXT", "For the book and pictures.")] = ""
    paper: Annotated[str, option("TEXT", "a4, a5, letter, or a trim in inches such as 6x9.")] = "a4"
    font: Font = None
    per_page: Annotated[int | None, option("N", "At most N puzzles to a page, 1 to 12.")] = None
    order: Annotated[
        Literal["difficulty", "given"],
        typer.Option(case_sensitive=False, help="The order of the book's puzzles."),
    ] = "difficulty"
    ids: Annotated[bool, typer.Option(help="Print each puzzle's ID, small.")] = True
    lessons: Annotated[bool, typer.Option(help="Teach the themes and techniques.")] = True
    hints: Annotated[bool, typer.Option(help="Give hints for each puzzle.")] = True


def begin(
    puzzles: "Puzzles", chosen: BookFlags, author: str = "", introduction: str = ""
) -> tuple["Book", "Savers"]:
    """A book with no entries yet, and how to write each file that was asked for."""
    from wiresolve.publish.book import Book
    from wiresolve.publish.html_book import save_html

    words = chosen.title, author, introduction
    book = Book(puzzles, *words, chosen.order, chosen.lessons, chosen.hints)
    savers: Savers = {}
    if chosen.pdf:
        from wiresolve.publish.paper.book import PdfBook

        pdf = PdfBook(book, chosen.paper, chosen.font, chosen.per_page, chosen.ids)
        savers[chosen.pdf] = pdf.save
    if chosen.html:
        savers[chosen.html] = partial(save_html, book)
    return book, savers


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
    check_title(chosen.title)
    book, status = None, Status.ANSWER
    try:
        with ExitStack() as stack:
            if chosen.pdf or chosen.html:
                from wiresolve.publish.entries import check_count, entry_of

                check_count(count)
                book, savers = begin(puzzles, chosen)
                stack.enter_context(book.saving(savers))
            show_done = stack.enter_context(progress("Generating", count))
            for number, puzzle in enumerate(puzzles if book or svg else while_read(puzzles), 1):
                if book:
                    book.entries.append(entry_of(puzzle))
                if svg is not None:
                    picture = puzzle.to_svg(title=f"{chosen.title or 'Puzzle'} {number}")
                    outputs.write_into(svg, f"puzzle-{number:0{len(str(count))}}.svg", picture)
                if as_json:
                    say_json(puzzle.to_dict())
                else:
                    show(puzzle, number)
                show_done(number)
    except (ImpossibleError, LimitError) as error:
        status = refuse(error)
    except KeyboardInterrupt:
        complain("stopped: the puzzles found so far are kept")
        status = Status.INTERRUPTED
    if book and book.written and not as_json:
        _tell_new_numbers(book)
    return status


def _tell_new_numbers(book: "Book") -> None:
    shown_as = {id(entry): number for number, entry in enumerate(book.entries, 1)}
    in_book = [shown_as[id(entry)] for entry in book.in_order()]
    if in_book != sorted(in_book):
        names = listed(list(map(str, book.written)))
        numbers = ", ".join(map(str, in_book[:MOST_NUMBERS]))
        more = " and so on" if len(in_book) > MOST_NUMBERS else ""
        say(
            printable(f"In {names} the easiest come first: {numbers}{more}."),
            "There they are numbered anew. To keep these numbers, give --order given.",
        )
