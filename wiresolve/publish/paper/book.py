"""A PDF book that draws each puzzle as it comes, so that it can be finished at once at any time."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, within
from wiresolve.common.text import counted, listed
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import Document, Rendered
from wiresolve.pictures.pdf.fonts import is_blank
from wiresolve.pictures.pdf.paper import MM
from wiresolve.publish.entries import Entry, LogicEntry, Order, check_order, difficulty
from wiresolve.publish.front import check_front, paragraphs
from wiresolve.publish.lessons import lesson_pages, lessons_for
from wiresolve.publish.paper import hints
from wiresolve.publish.paper.pages import (
    Chapter,
    Side,
    bind,
    body,
    chapter,
    draw_panels,
    text_sides,
)
from wiresolve.publish.paper.pagination import Fit, Page, Panel, paginate
from wiresolve.publish.paper.panels import answer_panels, puzzle_panel
from wiresolve.publish.paper.rules_pages import logic_rules, plain_rules, signs_in
from wiresolve.publish.paper.title_page import front_sides
from wiresolve.publish.plan import BookPlan, unfolded
from wiresolve.publish.sources import Given
from wiresolve.publish.writing import write_book
from wiresolve.rules.rules_file import Rules

DEFAULT_TITLE = "Earthquake Electrician"
MOST_PER_PAGE = 12
PENCIL_CELL, TIGHT_CELL, LARGEST_CELL = 7.5 * MM, 5 * MM, 20 * MM


class _Leaf(NamedTuple):
    """All that is kept of an entry."""

    difficulty: tuple[int, ...]
    puzzle: Panel
    look: Rendered
    why: Rendered | None
    answers: list[Panel]
    kind: str  # of puzzle, and of rules
    lessons: frozenset[str]


class Book:
    def __init__(
        self,
        *,
        title: str = "",
        author: str = "",
        introduction: str = "",
        paper: str = "a4",
        font: FilePath | None = None,
        per_page: int | None = None,
        order: Order = "difficulty",
        ids: bool = True,
    ) -> None:
        check_front(title, author, introduction)
        check_order(order)
        self._title = DEFAULT_TITLE if is_blank(title) else title
        self._author = "" if is_blank(author) else " ".join(paragraphs(author))
        self._introduction, self._order, self._ids = paragraphs(introduction), order, ids
        self._document = document = Document(paper, self._title, font, self._author)
        document.fonts.warn_of_unprintable(title, "the title")
        document.fonts.warn_of_unprintable(author, "the author's name")
        document.fonts.warn_of_unprintable(introduction, "the introduction")
        self._puzzle_fit = _puzzle_fit(document, per_page)
        self._answer_fit = Fit(*body(document), (20, 12, 9, 6, 4, 2, 1), 4.5 * MM, 12 * MM)
        self._leaves: list[_Leaf] = []
        self._kinds: dict[str, tuple[Rules | None, set[str]]] = {}  # the rules and signs of each
        self._seeds: set[int | None] = set()
        self._planned = False

    def __len__(self) -> int:
        return len(self._leaves)

    def add(self, entry: Entry) -> None:
        document, hint = self._document, entry.hint
        document.fonts.warn_of_unprintable(entry.title, "a puzzle's title")
        if entry.heading:
            document.fonts.warn_of_unprintable(entry.heading.title, "a section's title")
            self._planned = True
        if isinstance(entry, LogicEntry):
            kind, rules = "logic", None
            why = hints.set_why(document, entry.puzzle, hint) if hint.step else None
        else:
            kind, rules, why = _name_of(entry.rules), entry.rules, None
        self._kinds.setdefault(kind, (rules, set()))[1].update(signs_in(entry))
        self._seeds.add(entry.seed)
        self._leaves.append(
            _Leaf(
                difficulty(entry),
                puzzle_panel(document, entry, self._puzzle_fit, self._ids),
                hints.set_look(document, hint),
                why,
                answer_panels(document, entry, self._answer_fit),
                kind,
                lessons_for(entry),
            )
        )

    def save(self, path: FilePath) -> None:
        """Lay out the pages and write the file. A book can be saved once."""
        document, leaves = self._document, self._leaves
        if self._order == "difficulty":
            leaves.sort(key=lambda leaf: leaf.difficulty)
        looks = [(number, leaf.look) for number, leaf in enumerate(leaves, 1)]
        whys = [(number, leaf.why) for number, leaf in enumerate(leaves, 1) if leaf.why]
        pages: list[Page] = []
        sides = [
            *self._introduction_sides(),
            *self._rules_sides(),
            *self._puzzle_sides(pages),
            *hints.hint_sides(document, hints.WHERE, looks),
            *hints.hint_sides(document, hints.WHY, whys),
            *self._answer_sides(),
        ]
        seed = min(self._seeds, key=str) if len(self._seeds) == 1 else None
        front = front_sides(document, self._title, self._author, self._subtitle(), seed, sides)
        bind(document, front + sides, self._title)
        document.save(path)
        _warn_if_tight(min(pages, key=lambda page: page.cell))

    def _introduction_sides(self) -> list[Side]:
        column = Column(self._document.fonts, body(self._document)[0], size=11)
        for paragraph in self._introduction:
            column.text(paragraph)
            column.skip(4)
            column.allow_break()
        return chapter("Introduction", text_sides(self._document, "Introduction", column))

    def _rules_sides(self) -> Iterator[Side]:
        fonts, (width, _) = self._document.fonts, body(self._document)
        for kind in dict.fromkeys(leaf.kind for leaf in self._leaves):
            rules, signs = self._kinds[kind]
            column = (
                plain_rules(fonts, width, signs, rules)
                if rules
                else logic_rules(fonts, width, signs)
            )
            yield from chapter(_how_to(kind), text_sides(self._document, _how_to(kind), column))

    def _puzzle_sides(self, pages: list[Page]) -> Iterator[Side]:
        """Each section's lessons and puzzles. Those with neither a plan nor lessons may run on."""
        document, fit = self._document, self._puzzle_fit
        runs: list[tuple[set[str], list[Panel]]] = []
        chapters: dict[str, Chapter] = {}  # by the number of its first puzzle
        taught: set[str] = set()
        for section in self._sections():
            panels = [leaf.puzzle for leaf in section]
            new = {lesson for leaf in section for lesson in leaf.lessons} - taught
            taught |= new
            if new or self._planned or not runs:
                runs.append((new, []))
            runs[-1][1].extend(panels)
            chapters[panels[0].name] = Chapter(panels[0].section, _numbers(panels))

        def begun(panels: Sequence[Panel]) -> list[Chapter]:
            return [chapters.pop(panel.name) for panel in panels if panel.name in chapters]

        for lessons, panels in runs:
            column = lesson_pages(document.fonts, fit.width, lessons)
            for side in text_sides(
                document, f"{panels[0].section}: what is new", column, even=True
            ):
                yield side._replace(chapters=begun(panels[:1]))
            for page in paginate(panels, fit):
                pages.append(page)
                draw = partial(draw_panels, document, page, fit)
                yield Side(_heading(page), draw, begun(page.panels))

    def _sections(self) -> list[list[_Leaf]]:
        """The leaves, numbered. With no plan, there are sections only if no level comes twice."""
        names = [name for name, _ in groupby(leaf.puzzle.section for leaf in self._leaves)]
        in_sections = self._planned or len(names) == len(set(names))
        numbered = []
        for number, leaf in enumerate(self._leaves, 1):
            panel = leaf.puzzle._replace(
                name=str(number),
                section=leaf.puzzle.section if in_sections else "Puzzles",
                level=leaf.puzzle.level + f", {leaf.kind}" * (len(self._kinds) > 1),
            )
            numbered.append(leaf._replace(puzzle=panel))
        return [list(leaves) for _, leaves in groupby(numbered, lambda leaf: leaf.puzzle.section)]

    def _answer_sides(self) -> list[Side]:
        document, fit = self._document, self._answer_fit
        answers = [
            answer._replace(name=f"{number}{answer.name}")
            for number, leaf in enumerate(self._leaves, 1)
            for answer in leaf.answers
        ]
        draws = (partial(draw_panels, document, page, fit) for page in paginate(answers, fit))
        return chapter("Answers", [Side("Answers", draw) for draw in draws])

    def _subtitle(self) -> str:
        by_level = sorted(self._leaves, key=lambda leaf: leaf.difficulty[1])
        easiest, hardest = (by_level[end].puzzle.level.lower() for end in (0, -1))
        span = easiest if easiest == hardest else f"from {easiest} to {hardest}"
        return f"{counted(len(by_level), 'wiring puzzle')}, {span}"


def _puzzle_fit(document: Document, per_page: int | None) -> Fit:
    """A number to a page that was asked for is met even with cells that are tight."""
    if per_page is None:
        return Fit(*body(document), (6, 4, 2, 1), PENCIL_CELL, LARGEST_CELL)
    within("the number of puzzles to a page", per_page, 1, MOST_PER_PAGE)
    return Fit(*body(document), tuple(range(per_page, 0, -1)), TIGHT_CELL, LARGEST_CELL)


def _name_of(rules: Rules) -> str:
    options = rules.electrician
    changes = ["bare ends"] * options.bare_end_points + ["short doubles"] * (
        not options.long_double
    )
    return f"plain ({', '.join(changes)})" if changes else "plain"


def _how_to(kind: str) -> str:
    name, space, changes = kind.partition(" ")
    return f"How to solve {name} puzzles{space}{changes}"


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
