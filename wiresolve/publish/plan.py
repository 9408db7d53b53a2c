"""An editor's plan for a book: its words and its sections, read from a TOML file."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import getitem
from typing import Any

from wiresolve.common.errors import ImpossibleError, InputError, LimitError, located, suggestion
from wiresolve.common.files import FilePath, read_text
from wiresolve.common.limits import MAX_BOOKLET, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import quoted
from wiresolve.logic import LEVELS
from wiresolve.logic.limits import LARGEST_MADE, SMALLEST_MADE
from wiresolve.logic.making.request import SYMMETRIES
from wiresolve.logic.themes import MIXED, THEMES
from wiresolve.publish.entries import check_count
from wiresolve.publish.front import check_front, paragraphs
from wiresolve.publish.ramp import Section
from wiresolve.publish.sources import Given, Heading, Source
from wiresolve.rules.toml_text import line_where, read_toml

Place = tuple[str | int, ...]  # the keys and positions that lead to a value in the file
Readers = dict[str, Callable[[Any], object]]


@dataclass(frozen=True, slots=True)
class BookPlan:
    """A book to make. `write_booklet` and `write_html_book` take one in place of puzzles."""

    sections: tuple[Section, ...]
    title: str = ""
    author: str = ""
    introduction: str = ""
    seed: int | None = None

    @classmethod
    def parse(cls, text: str, *, seed: int | None = None) -> "BookPlan":
        """Read a plan's text. The seed is the one given, or else the plan's, or else a new one."""
        plan = _Reader(text).plan()
        return replace(plan, seed=choose_seed(plan.seed if seed is None else seed))

    @classmethod
    def load(cls, path: FilePath, *, seed: int | None = None) -> "BookPlan":
        text = read_text(path)
        with located(path):
            return cls.parse(text, seed=seed)


def planned(plan: BookPlan, time_limit: float | None) -> Iterator[Source]:
    """Make the plan's puzzles. A section's depend on the seed and its number, not on the others."""
    seed = choose_seed(plan.seed)
    for number, section in enumerate(plan.sections, 1):
        puzzles = section.puzzles(derive_seed(seed, "plan", number), time_limit)
        try:
            for at, made in enumerate(puzzles, 1):
                place, heading = f"section {number}, puzzle {at}", Heading(number, section.title)
                yield Source(place, partial(replace, made, seed=seed), heading)
        except (ImpossibleError, LimitError) as error:
            raise type(error)(f"section {number}: {error}") from None


def unfolded(
    puzzles: Iterable[Given] | BookPlan, time_limit: float | None, **front: str
) -> tuple[Iterable[Given], dict[str, str]]:
    """A book's puzzles, and its title, author and introduction: a plan's, unless they are given."""
    if not isinstance(puzzles, BookPlan):
        return puzzles, front
    filled = {key: words or getattr(puzzles, key) for key, words in front.items()}
    return planned(puzzles, time_limit), filled


class _Reader:
    """Reads a plan, and names the line of any fault."""

    def __init__(self, text: str) -> None:
        self._text = text

    def plan(self) -> BookPlan:
        data = read_toml(self._text)
        key = next((key for key in data if key.lower() in ("section", "sections")), "section")
        tables = data.pop(key, [])
        fields = self._fields(data, _BOOK_KEYS, ())
        if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
            raise InputError("a plan needs sections: begin each with the line [[section]]")
        sections = tuple(self._section(table, (key, at)) for at, table in enumerate(tables))
        check_count(sum(section.count for section in sections))
        return BookPlan(sections, **fields)

    def _section(self, table: dict[str, Any], place: Place) -> Section:
        fields = self._fields(table, _SECTION_KEYS, place)
        with self._at(place):
            if "count" not in fields:
                raise InputError("this section needs a count, such as count = 10")
            section = Section(**fields)
            section.check()
        return section

    def _fields(self, table: dict[str, Any], readers: Readers, place: Place) -> dict[str, Any]:
        fields = {}
        for typed, value in table.items():
            with self._at((*place, typed)):
                if (key := typed.lower()) not in readers:
                    raise InputError(_misplaced(key, readers))
                if key in fields:
                    raise InputError(f"{key} is set twice")
                with located(key):
                    fields[key] = readers[key](value)
        return fields

    @contextmanager
    def _at(self, place: Place) -> Iterator[None]:
        def is_set_in(data: Any) -> bool:
            with suppress(LookupError):
                return reduce(getitem, place, data) is not None
            return False

        try:
            yield
        except InputError as error:
            raise InputError(f"line {line_where(is_set_in, self._text)}: {error}") from None


def _misplaced(key: str, readers: Readers) -> str:
    if key in _BOOK_KEYS:
        return f"{key} is for the whole book, so it goes above the first [[section]]"
    if key in _SECTION_KEYS:
        return f"{key} is for a section, so it goes under a line [[section]]"
    known = [*readers, "section"] if readers is _BOOK_KEYS else readers
    return f"there is no key {quoted(key)}; {suggestion(key, known)}"


def _words(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f'it is text, so it goes in quotes: {key} = "..."')
    check_front(**{key: value})
    return value if key == "introduction" else " ".join(paragraphs(value))


def _choice(known: Collection[str], value: object) -> str:
    if (word := re.sub(r"[\s_]+", "-", str(value).strip().lower())) not in known:
        raise InputError(f"there is no {quoted(str(value))}; {suggestion(word, known)}")
    return word


def _symmetry(value: object) -> str | None:
    word = _choice((*SYMMETRIES, "none"), value)
    return None if word == "none" else word


def _size(value: object) -> tuple[int, int]:
    typed = "x".join(map(str, value)) if isinstance(value, list) else str(value).strip().lower()
    if not (sides := re.fullmatch(r"([0-9]{1,9})(?: *[x\u00d7] *([0-9]{1,9}))?", typed)):
        raise InputError(f'it is a side such as 6, or two such as "8x5", not {quoted(typed)}')
    width, height = (int(side or sides[1]) for side in sides.groups())
    for side in (width, height):
        within("a side", side, SMALLEST_MADE, LARGEST_MADE)
    return width, height


_BOOK_KEYS: Readers = {
    **{key: partial(_words, key) for key in ("title", "author", "introduction")},
    "seed": choose_seed,
}
_SECTION_KEYS: Readers = {
    "title": partial(_words, "title"),
    "count": lambda count: within("it", count, 1, MAX_BOOKLET),
    "size": _size,
    "level": partial(_choice, LEVELS),
    "theme": partial(_choice, (*THEMES, MIXED)),
    "symmetry": _symmetry,
}
