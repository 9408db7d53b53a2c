"""A PDF book that draws each puzzle as it comes, so that it can be finished at once at any time."""

import warnings
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wiresolve.common.files import FilePath
from wiresolve.common.limits import check_title, within
from wiresolve.common.text import counted, listed
from wiresolve.draw.book import pages
from wiresolve.draw.book.entries import Entry, Order, PlainEntry, check_order, difficulty
from wiresolve.draw.book.pagination import Fit, Page, paginate
from wiresolve.draw.book.panels import Panel, answer_panels, question
from wiresolve.draw.book.rules_pages import logic_rules, plain_rules
from wiresolve.draw.book.title_page import Chapter, draw_title_page
from wiresolve.draw.pdf.document import MM, Document, Paper, Rendered
from wiresolve.draw.pdf.fonts import is_blank
from wiresolve.draw.shapes import Picture
from wiresolve.rules.rules_file import Rules

DEFAULT_TITLE = "Earthquake Electrician"
MOST_PER_PAGE = 12
PENCIL_CELL, TIGHT_CELL, LARGEST_CELL = 7.5 * MM, 5 * MM, 20 * MM
LONGEST_ID = 1000  # letters: nobody would retype more


class _Leaf(NamedTuple):
    """All that is kept of an entry."""

    difficulty: tuple[int, ...]
    puzzle: Panel
    hint: Rendered
    answers: list[Panel]
    rules_page: str


class Book:
    def __init__(
        self,
        *,
        title: str = "",
        paper: Paper = "a4",
        font: FilePath | None = None,
        per_page: int | None = None,
        order: Order = "difficulty",
        ids: bool = True,
    ) -> None:
        check_title(title)
        check_order(order)
        if per_page is not None:
            within("the number of puzzles to a page", per_page, 1, MOST_PER_PAGE)
        self._title = DEFAULT_TITLE if is_blank(title) else title
        self._per_page, self._order, self._ids = per_page, order, ids
        self._document = Document(paper, self._title, font)
        self._document.fonts.warn_of_unprintable(title, "the title")
        self._leaves: list[_Leaf] = []
        self._rules_pages: dict[str, Picture] = {}
        self._seeds: set[int | None] = set()

    def __len__(self) -> int:
        return len(self._leaves)

    def add(self, entry: Entry) -> None:
        document = self._document
        document.fonts.warn_of_unprintable(entry.title, "a puzzle's title")
        word = entry.id if self._ids else ""
        puzzle = Panel(
            document.render(question(entry)),
            entry.section,
            title=entry.title,
            level=entry.level.capitalize(),
            id=word if len(word) <= LONGEST_ID else "",
        )
        hint, answers = pages.set_hint(document, entry.hint), answer_panels(document, entry)
        self._leaves.append(_Leaf(difficulty(entry), puzzle, hint, answers, self._explain(entry)))
        self._seeds.add(entry.seed)

    def _explain(self, entry: Entry) -> str:
        """The name of the rules that the puzzle is under. Each gets a page."""
        fonts, width = self._document.fonts, self._document.inner_width
        name = _name_of(entry.rules) if isinstance(entry, PlainEntry) else "logic"
        if name not in self._rules_pages:
            self._rules_pages[name] = (
                plain_rules(fonts, width, entry.rules)
                if isinstance(entry, PlainEntry)
                else logic_rules(fonts, width)
            )
        return name

    def save(self, path: FilePath) -> None:
        """Lay out the pages and write the file. A book can be saved once."""
        document, leaves = self._document, self._leaves
        if self._order == "difficulty":
            leaves.sort(key=lambda leaf: leaf.difficulty)
        kinds = list(dict.fromkeys(leaf.rules_page for leaf in leaves))
        hints = [leaf.hint for leaf in leaves]
        puzzle_fit, answer_fit = self._fits()
        puzzle_pages = paginate(self._numbered_puzzles(mixed=len(kinds) > 1), puzzle_fit)
        hint_pages = pages.hint_pages(document, hints)
        answer_pages = paginate(self._numbered_answers(), answer_fit)

        contents = [Chapter(_how_to(kind), "", page) for page, kind in enumerate(kinds, 2)]
        contents += _sections(puzzle_pages, first_page=2 + len(kinds))
        after = 2 + len(kinds) + len(puzzle_pages)
        contents += [Chapter("First hints", "", after)]
        contents += [Chapter("Answers", "", after + len(hint_pages))]

        def finish(heading: str) -> None:
            for chapter in contents:
                if chapter.page == document.page_number:
                    document.bookmark(chapter.name)
            pages.finish_page(document, heading, self._title)

        seed = min(self._seeds, key=str) if len(self._seeds) == 1 else None
        draw_title_page(document, self._title, self._subtitle(), contents, seed)
        for kind in kinds:
            document.fit(self._rules_pages[kind], pages.TOP - 4, document.height - pages.FOOT)
            finish(_how_to(kind))
        for page in puzzle_pages:
            pages.draw_panels(document, page, puzzle_fit)
            finish(_heading(page))
        for columns in hint_pages:
            pages.draw_hints(document, hints, columns)
            finish("First hints")
        for page in answer_pages:
            pages.draw_panels(document, page, answer_fit)
            finish("Answers")
        document.save(path)
        _warn_if_tight(min(puzzle_pages, key=lambda page: page.cell))

    def _fits(self) -> tuple[Fit, Fit]:
        """A number to a page that was asked for is met even with cells that are tight."""
        area = self._document.inner_width, pages.body_height(self._document)
        if self._per_page is None:
            puzzles = Fit(*area, (6, 4, 2, 1), PENCIL_CELL, LARGEST_CELL)
        else:
            puzzles = Fit(*area, tuple(range(self._per_page, 0, -1)), TIGHT_CELL, LARGEST_CELL)
        return puzzles, Fit(*area, (20, 12, 6, 2, 1), 4.5 * MM, 12 * MM)

    def _numbered_puzzles(self, mixed: bool) -> list[Panel]:
        """Puzzles in the order given have sections only if that order is by level already."""
        sections = [name for name, _ in groupby(leaf.puzzle.section for leaf in self._leaves)]
        by_level = len(sections) == len(set(sections))
        return [
            leaf.puzzle._replace(
                name=str(number),
                section=leaf.puzzle.section if by_level else "Puzzles",
                level=leaf.puzzle.level + f", {leaf.rules_page}" * mixed,
            )
            for number, leaf in enumerate(self._leaves, 1)
        ]

    def _numbered_answers(self) -> list[Panel]:
        return [
            answer._replace(name=f"{number}{answer.name}")
            for number, leaf in enumerate(self._leaves, 1)
            for answer in leaf.answers
        ]

    def _subtitle(self) -> str:
        by_level = sorted(self._leaves, key=lambda leaf: leaf.difficulty[1])
        easiest, hardest = (by_level[end].puzzle.level.lower() for end in (0, -1))
        span = easiest if easiest == hardest else f"from {easiest} to {hardest}"
        return f"{counted(len(by_level), 'wiring puzzle')}, {span}"


def _name_of(rules: Rules) -> str:
    options = rules.electrician
    changes = ["bare ends"] * options.bare_end_points + ["short doubles"] * (
        not options.long_double
    )
    return f"plain ({', '.join(changes)})" if changes else "plain"


def _how_to(rules_page: str) -> str:
    kind, space, changes = rules_page.partition(" ")
    return f"How to solve {kind} puzzles{space}{changes}"


def _heading(page: Page) -> str:
    """Such as `Easy and medium logic puzzles`."""
    sections = [name.lower() for name in dict.fromkeys(panel.section for panel in page.panels)]
    kinds = groupby((name.partition(" ") for name in sections), lambda words: words[2])
    named = [f"{listed([words[0] for words in levels])} {kind}".strip() for kind, levels in kinds]
    return "; ".join(named).capitalize()


def _sections(puzzle_pages: Sequence[Page], first_page: int) -> list[Chapter]:
    placed = [
        (panel, number)
        for number, page in enumerate(puzzle_pages, first_page)
        for panel in page.panels
    ]
    chapters = []
    for name, section in groupby(placed, lambda at: at[0].section):
        (first, page), *rest = section
        numbers = f"nos. {first.name}\u2013{rest[-1][0].name}" if rest else f"no. {first.name}"
        chapters.append(Chapter(name, numbers, page))
    return chapters


def _warn_if_tight(page: Page) -> None:
    if page.cell < TIGHT_CELL:
        warnings.warn(
            f"puzzle {page.panels[0].name} is so large that its cells are only "
            f"{page.cell / MM:.1f} mm wide, which is tight for a pencil",
            stacklevel=2,
        )
