"""A book as a PDF: its chapters, in order."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, within
from wiresolve.common.text import counted, listed
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import INCH, MM, PAPERS, Document
from wiresolve.pictures.pdf.fonts import is_blank
from wiresolve.publish.book import Book, Order
from wiresolve.publish.entries import Entry, Given
from wiresolve.publish.lessons import lessons_for
from wiresolve.publish.paper.pages import FOOT, INSIDES, OUTSIDE, TOP, Body, Side, bind, front_sides
from wiresolve.publish.paper.panels import Fit, Page, Panel, answer_panels, paginate, puzzle_panel
from wiresolve.publish.paper.rules_pages import WIDE, kind_of, rules_sides
from wiresolve.publish.paper.teaching import gathered, hint_sides, lesson_sides
from wiresolve.publish.plan import BookPlan
from wiresolve.rules.rules_file import Rules

DEFAULT_TITLE = "Earthquake Electrician"
MOST_PER_PAGE = 12
PENCIL_CELL, ROOMY_CELL, LARGEST_CELL = 8 * MM, 9 * MM, 20 * MM  # a wide page has roomy cells
TIGHT_CELL, ANSWER_CELL = 5 * MM, 3.2 * MM
# The pages that Amazon KDP takes in black on white paper. The most is for trims at least so wide.
KDP_FEWEST, KDP_MOST = 24, {8.5: 590, 8.27: 780, 8.25: 800, 0: 828}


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
    lessons: bool = True,
    hints: bool = True,
    rules: Rules | None = None,
    marks: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> int:
    """Write a PDF book of rules, lessons, puzzles, hints and answers, and give its number of pages.

    `puzzles` may mix plain and logic puzzles, their JSON objects, and the names of files of them;
    or it is a `BookPlan`. If any has no solution, or is a logic puzzle with several, InputError
    names it and nothing is written. `rules` and `marks` are for the plain ones. `paper` is a4, a5,
    letter, or inches such as "6x9". `progress` is given the number done.

    If Ctrl-C comes, or a generator gives up, the puzzles so far are written before that is raised:
    beside the file, if there is one already.
    """
    book = Book(puzzles, title, author, introduction, order, lessons, hints)
    with book.saving({path: PdfBook(book, paper, font, per_page, ids).save}):
        book.fill(rules, marks, time_limit, progress)
    return book.pages or 0


class PdfBook:
    """It checks its options at once, and draws the book's entries when it is saved."""

    def __init__(
        self, book: Book, paper: str, font: FilePath | None, per_page: int | None, ids: bool
    ) -> None:
        if per_page is not None:
            within("the number of puzzles to a page", per_page, 1, MOST_PER_PAGE)
        self.book, self.paper, self.per_page, self.ids = book, paper, per_page, ids
        self._title = DEFAULT_TITLE if is_blank(book.title) else book.title
        self._author = "" if is_blank(book.author) else book.author
        self._document = Document(paper, self._title, font, self._author)
        warn = self._document.fonts.warn_of_unprintable
        warn(book.title, "the title")
        warn(book.author, "the author's name")
        warn(" ".join(book.introduction), "the introduction")

    def save(self, path: FilePath) -> None:
        """Lay out the pages and write the file. A book can be saved once."""
        document, entries = self._document, self.book.in_order()
        for entry in entries:
            document.fonts.warn_of_unprintable(entry.title, "a puzzle's title")
            document.fonts.warn_of_unprintable(entry.section, "a section's title")
        for most, inside in INSIDES.items():
            if len(entries) > 2 * most:  # so likely to be thicker that it is not worth a layout
                continue
            width, height = document.width - inside - OUTSIDE, document.height - TOP - FOOT
            body = Body(document.fonts, width, height)
            sides = self._sides(body, entries)
            if (pages := len(sides)) <= most:
                break
        bind(document, body, sides, self._title)
        document.save(path, facing=True)
        self.book.pages = pages
        if self.paper.strip().lower() not in PAPERS:
            _warn_of_kdp(round(document.width / INCH, 3), pages)

    def _sides(self, body: Body, entries: list[Entry]) -> list[Side]:
        sides = [
            *self._introduction_sides(body),
            *rules_sides(body, entries),
            *self._puzzle_sides(body, entries),
            *(hint_sides(body, entries) if self.book.hints else ()),
            *_answer_sides(body, entries),
        ]
        seeds = {entry.seed for entry in entries}
        seed = seeds.pop() if len(seeds) == 1 else None
        return front_sides(body, self._title, self._author, _subtitle(entries), seed, sides) + sides

    def _introduction_sides(self, body: Body) -> list[Side]:
        column = Column(body.fonts, body.width, size=11)
        for paragraph in self.book.introduction:
            column.text(paragraph)
            column.skip(4)
            column.allow_break()
        return body.chapter("Introduction", column)

    def _fit(self, body: Body) -> Fit:
        """A number to a page that was asked for is met even with cells that are tight."""
        if self.per_page is None:
            cell = ROOMY_CELL if body.width >= WIDE else PENCIL_CELL
            return Fit(body.width, body.height, (6, 4, 2, 1), cell, LARGEST_CELL)
        return Fit(body.width, body.height, range(self.per_page, 0, -1), TIGHT_CELL, LARGEST_CELL)

    def _panels(self, body: Body, entries: list[Entry]) -> Iterator[Panel]:
        """With no plan, there are sections only if no level comes twice."""
        names = [name for name, _ in groupby(entry.section for entry in entries)]
        in_sections = entries[0].heading or len(names) == len(set(names))
        kinds = set(map(kind_of, entries))
        for number, entry in enumerate(entries, 1):
            panel = puzzle_panel(body.fonts, entry, self._fit(body), self.ids, "logic" in kinds)
            section = entry.section if in_sections else "Puzzles"
            level = entry.level.capitalize() + (f", {kind_of(entry)}" if len(kinds) > 1 else "")
            yield panel._replace(name=str(number), section=section, level=level)

    def _puzzle_sides(self, body: Body, entries: list[Entry]) -> Iterator[Side]:
        """Each section's lessons and puzzles. One with neither a plan nor lessons may run on."""
        sections = [[*it] for _, it in groupby(self._panels(body, entries), lambda p: p.section)]
        listing = {panels[0].name: (panels[0].section, _numbers(panels)) for panels in sections}
        needs = (lessons_for(entry) if self.book.lessons else () for entry in entries)
        taught = gathered(body, [set[str]().union(*islice(needs, len(it))) for it in sections])
        runs: list[tuple[set[str], list[Panel]]] = []
        for lessons, panels in zip(taught, sections, strict=True):
            if lessons or entries[0].heading or not runs:
                runs.append((lessons, []))
            runs[-1][1].extend(panels)

        def begun(panels: Sequence[Panel]) -> list[tuple[str, str]]:
            return [listing.pop(panel.name) for panel in panels if panel.name in listing]

        fit, first, pages = self._fit(body), next(filter(None, taught), None), []
        for lessons, panels in runs:
            for side in lesson_sides(body, panels[0].section, lessons, lessons is first):
                yield side._replace(chapters=begun(panels[:1]))
            for page in paginate(panels, fit):
                pages.append(page)
                yield Side(_heading(page), page.shapes(body.fonts), begun(page.panels))
        _warn_if_tight(min(pages, key=lambda page: page.cell))


def _answer_sides(body: Body, entries: list[Entry]) -> Iterator[Side]:
    fit = Fit(body.width, body.height, (30, 20, 12, 9, 6, 4, 2, 1), ANSWER_CELL, 12 * MM)
    metered = any(entry.solution for entry in entries)
    answers = [it for n, entry in enumerate(entries, 1) for it in answer_panels(n, entry, metered)]
    for at, page in enumerate(paginate(answers, fit)):
        yield Side("Answers", page.shapes(body.fonts), [] if at else [("Answers", "")])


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


def _warn_of_kdp(inches: float, pages: int) -> None:
    most = next(most for width, most in KDP_MOST.items() if inches >= width)
    if not KDP_FEWEST <= pages <= most:
        mend = "add puzzles" if pages < most else "split it, or leave out the hints"
        takes = f"at this trim Amazon KDP takes {KDP_FEWEST} to {most}"
        warnings.warn(f"the book has {pages:,} pages, but {takes}: {mend}", stacklevel=2)
