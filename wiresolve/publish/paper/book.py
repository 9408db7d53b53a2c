"""A book as a PDF: its chapters, in order."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, within
from wiresolve.common.text import counted, listed
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import MM, Document
from wiresolve.pictures.pdf.fonts import is_blank
from wiresolve.publish.book import Book, Order
from wiresolve.publish.entries import Entry, Given
from wiresolve.publish.lessons import lessons_for
from wiresolve.publish.paper.pages import Body, Side, bind, front_sides
from wiresolve.publish.paper.pagination import Fit, Page, Panel, paginate
from wiresolve.publish.paper.panels import answer_panels, page_shapes, puzzle_panel
from wiresolve.publish.paper.rules_pages import kind_of, rules_sides
from wiresolve.publish.paper.teaching import hint_sides, lesson_sides
from wiresolve.publish.plan import BookPlan
from wiresolve.rules.rules_file import Rules

DEFAULT_TITLE = "Earthquake Electrician"
MOST_PER_PAGE = 12
PENCIL_CELL, TIGHT_CELL, LARGEST_CELL = 7.5 * MM, 5 * MM, 20 * MM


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
    book = Book(puzzles, title, author, introduction, order)
    pdf = PdfBook(book, paper, font, per_page, ids)
    with book.saving(lambda: pdf.save(path), path):
        book.fill(rules, marks, time_limit, progress)


class PdfBook:
    """It checks its options at once, and draws the book's entries when it is saved."""

    def __init__(
        self, book: Book, paper: str, font: FilePath | None, per_page: int | None, ids: bool
    ) -> None:
        self._book, self._ids = book, ids
        self._title = DEFAULT_TITLE if is_blank(book.title) else book.title
        self._author = "" if is_blank(book.author) else book.author
        self._document = Document(paper, self._title, font, self._author)
        self._body = fonts, width, height = Body.of(self._document)
        fonts.warn_of_unprintable(book.title, "the title")
        fonts.warn_of_unprintable(book.author, "the author's name")
        fonts.warn_of_unprintable(" ".join(book.introduction), "the introduction")
        self._fit = Fit(width, height, (6, 4, 2, 1), PENCIL_CELL, LARGEST_CELL)
        if per_page is not None:  # which is met even with cells that are tight
            within("the number of puzzles to a page", per_page, 1, MOST_PER_PAGE)
            self._fit = Fit(width, height, range(per_page, 0, -1), TIGHT_CELL, LARGEST_CELL)

    def save(self, path: FilePath) -> None:
        """Lay out the pages and write the file. A book can be saved once."""
        body, entries = self._body, self._book.in_order()
        for entry in entries:
            body.fonts.warn_of_unprintable(entry.title, "a puzzle's title")
            body.fonts.warn_of_unprintable(entry.section, "a section's title")
        sides = [
            *self._introduction_sides(),
            *rules_sides(body, entries),
            *self._puzzle_sides(entries),
            *hint_sides(body, entries),
            *self._answer_sides(entries),
        ]
        seeds = {entry.seed for entry in entries}
        seed = seeds.pop() if len(seeds) == 1 else None
        front = front_sides(body, self._title, self._author, _subtitle(entries), seed, sides)
        bind(self._document, front + sides, self._title)
        self._document.save(path, facing=True)

    def _introduction_sides(self) -> list[Side]:
        column = Column(self._body.fonts, self._body.width, size=11)
        for paragraph in self._book.introduction:
            column.text(paragraph)
            column.skip(4)
            column.allow_break()
        return self._body.chapter("Introduction", column)

    def _puzzle_sides(self, entries: list[Entry]) -> Iterator[Side]:
        """Each section's lessons and puzzles. Those with neither a plan nor lessons may run on."""
        runs: list[tuple[set[str], list[Panel]]] = []
        chapters: dict[str, tuple[str, str]] = {}  # by the number of its first puzzle
        taught: set[str] = set()
        for name, section in groupby(self._panels(entries), lambda pair: pair[1].section):
            held, panels = zip(*section, strict=True)
            new = set[str]().union(*map(lessons_for, held)) - taught
            taught |= new
            if new or held[0].heading or not runs:
                runs.append((new, []))
            runs[-1][1].extend(panels)
            chapters[panels[0].name] = name, _numbers(panels)

        def begun(panels: Sequence[Panel]) -> list[tuple[str, str]]:
            return [chapters.pop(panel.name) for panel in panels if panel.name in chapters]

        pages: list[Page] = []
        for lessons, run in runs:
            for side in lesson_sides(self._body, run[0].section, lessons):
                yield side._replace(chapters=begun(run[:1]))
            for page in paginate(run, self._fit):
                pages.append(page)
                shapes = page_shapes(self._body.fonts, page, self._fit)
                yield Side(_heading(page), shapes, begun(page.panels))
        _warn_if_tight(min(pages, key=lambda page: page.cell))

    def _panels(self, entries: list[Entry]) -> Iterator[tuple[Entry, Panel]]:
        """With no plan, there are sections only if no level comes twice."""
        names = [name for name, _ in groupby(entry.section for entry in entries)]
        in_sections = entries[0].heading or len(names) == len(set(names))
        one_kind = len(set(map(kind_of, entries))) == 1
        for number, entry in enumerate(entries, 1):
            panel = puzzle_panel(self._body.fonts, entry, self._fit, self._ids)
            section = entry.section if in_sections else "Puzzles"
            level = entry.level.capitalize() + ("" if one_kind else f", {kind_of(entry)}")
            yield entry, panel._replace(name=str(number), section=section, level=level)

    def _answer_sides(self, entries: list[Entry]) -> Iterator[Side]:
        fonts, width, height = self._body
        fit = Fit(width, height, (20, 12, 9, 6, 4, 2, 1), 4.5 * MM, 12 * MM)
        answers = [each for at, entry in enumerate(entries, 1) for each in answer_panels(at, entry)]
        for at, page in enumerate(paginate(answers, fit)):
            yield Side("Answers", page_shapes(fonts, page, fit), [] if at else [("Answers", "")])


def _subtitle(entries: list[Entry]) -> str:
    easiest, hardest = (end(entries, key=lambda entry: entry.rank).level for end in (min, max))
    span = easiest if easiest == hardest else f"from {easiest} to {hardest}"
    return f"{counted(len(entries), 'wiring puzzle')}, {span}"


def _heading(page: Page) -> str:
    """Its section's name or, where it has several, such as `Easy and medium logic puzzles`."""
    if page.panels[0].section == page.panels[-1].section:
        return page.panels[0].section
    sections = [name.lower() for name in dict.fromkeys(panel.section for panel in page.panels)]
    kinds = groupby((name.partition(" ") for name in sections), lambda words: words[2])
    named = [f"{listed([words[0] for words in levels])} {kind}".strip() for kind, levels in kinds]
    return "; ".join(named).capitalize()


def _numbers(panels: Sequence[Panel]) -> str:
    first, last = panels[0].name, panels[-1].name
    return f"no. {first}" if first == last else f"nos. {first}\u2013{last}"


def _warn_if_tight(page: Page) -> None:
    if page.cell < TIGHT_CELL:
        warnings.warn(
            f"puzzle {page.panels[0].name} is so large that its cells are only "
            f"{page.cell / MM:.1f} mm wide, which is tight for a pencil",
            stacklevel=2,
        )
