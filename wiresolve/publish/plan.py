"""An editor's plan for a book: its words and its sections, read from a TOML file."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from wiresolve import logic
from wiresolve.common.errors import ImpossibleError, InputError, LimitError, located, suggestion
from wiresolve.common.files import FilePath, convert, read_text
from wiresolve.common.limits import MAX_BOOKLET, MAX_NAME_LENGTH, check_title, read_size, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import quoted
from wiresolve.logic import GradedPuzzle
from wiresolve.logic.steps import Level
from wiresolve.logic.themes import CLASSIC, MIXED
from wiresolve.publish.entries import Heading, Source, all_sources, check_count, is_id
from wiresolve.rules.toml_text import read_toml

MAX_INTRODUCTION = 50_000  # characters


@dataclass(frozen=True, slots=True)
class Section:
    """New puzzles of one sort, or listed ones. With no title, a book names them by their level."""

    count: int
    size: tuple[int, int] = (8, 8)
    level: Level = "medium"
    title: str = ""
    theme: str = MIXED
    symmetry: str | None = None
    puzzles: tuple[str, ...] = ()  # IDs and the names of files, which hold `count` in all

    def make(self, seed: int, time_limit: float | None) -> Iterator[GradedPuzzle]:
        """The easy techniques never use a hand, so an easy puzzle has none, and mixes no themes."""
        bare = self.level == "easy" and self.theme in (CLASSIC.name, MIXED)
        return logic.generate(
            self.size,
            level=self.level,
            count=self.count,
            theme=CLASSIC.name if bare else self.theme,
            symmetry=self.symmetry,
            hand=not bare,
            seed=seed,
            time_limit=time_limit,
        )


@dataclass(frozen=True, slots=True)
class BookPlan:
    """A book to make. `write_booklet` and `write_html_book` take one in place of puzzles."""

    sections: tuple[Section, ...]
    title: str = ""
    author: str = ""
    introduction: str = ""
    seed: int | None = None
    lessons: bool = True
    hints: bool = True

    @classmethod
    def parse(cls, text: str, *, seed: int | None = None, folder: FilePath = "") -> "BookPlan":
        """Read a plan's text. The seed is the one given, or else the plan's, or else a new one.

        The files that it lists are in `folder`.
        """
        words = _folded(read_toml(text), _BOOK_KEYS)
        tables = words.pop("section", None)
        if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
            raise InputError("a plan needs sections: begin each with the line [[section]]")
        sections = tuple(_section(at, table, Path(folder)) for at, table in enumerate(tables, 1))
        check_count(sum(section.count for section in sections))
        plan = replace(convert(words | {"sections": []}, cls), sections=sections)
        check_words(plan.title, plan.author, plan.introduction)
        return replace(plan, seed=choose_seed(plan.seed if seed is None else seed))

    @classmethod
    def load(cls, path: FilePath, *, seed: int | None = None) -> "BookPlan":
        text = read_text(path)
        with located(path):
            return cls.parse(text, seed=seed, folder=Path(path).parent)


_SECTION_KEYS = [field.name for field in fields(Section)]
_BOOK_KEYS = ["section", *(field.name for field in fields(BookPlan)[1:])]


def planned(plan: BookPlan, marks: str | None, time_limit: float | None) -> Iterator[Source]:
    """Make the plan's puzzles. A section's depend on the seed and its number, not on the others."""
    seed = choose_seed(plan.seed)
    for number, section in enumerate(plan.sections, 1):
        heading = Heading(number, section.title, listed=bool(section.puzzles))
        if section.puzzles:
            for place, read, _ in all_sources(section.puzzles, marks):
                yield Source(f"section {number}, {place}", read, heading)
            continue
        puzzles = section.make(derive_seed(seed, "plan", number), time_limit)
        try:
            for at, made in enumerate(puzzles, 1):
                place = f"section {number}, puzzle {at}"
                yield Source(place, partial(replace, made, seed=seed), heading)
        except (ImpossibleError, LimitError) as error:
            raise type(error)(f"section {number}: {error}") from None


def check_words(title: str, author: str, introduction: str) -> None:
    check_title(title)
    for what, text, most in (
        ("the author's name", author, MAX_NAME_LENGTH),
        ("the introduction", introduction, MAX_INTRODUCTION),
    ):
        if len(text) > most:
            raise InputError(f"{what} is longer than the limit of {most:,} characters")


def _section(number: int, table: dict[str, Any], folder: Path) -> Section:
    with located(f"section {number}"):
        values = _folded(table, _SECTION_KEYS)
        if ("count" in values) == ("puzzles" in values):
            raise InputError('it needs either a count, such as count = 10, or puzzles = ["ID"]')
        if "puzzles" in values:
            with located("puzzles"):
                names = map(str.strip, convert(values["puzzles"], list[str]))
                values["puzzles"] = [name if is_id(name) else str(folder / name) for name in names]
                values["count"] = len([*islice(all_sources(values["puzzles"]), MAX_BOOKLET + 1)])
        within("the count of puzzles", values["count"], 1, MAX_BOOKLET)
        for key in values.keys() & {"level", "theme", "symmetry"}:
            values[key] = re.sub(r"[\s_]+", "-", str(values[key]).strip().lower())
        if values.get("symmetry") == "none":
            del values["symmetry"]
        level = values.pop("level", "medium")  # the generator has the better complaint
        section = convert(values | {"size": _size(values.get("size", 8))}, Section)
        section = replace(section, level=level, title=" ".join(section.title.split()))
        check_title(section.title)
        section.make(seed=0, time_limit=None)  # which checks at once, and makes nothing until read
        return section


def _folded(table: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """The table with its keys in lower case, each of them known and set once."""
    folded = {}
    for typed, value in table.items():
        if (key := re.sub("^sections$", "section", typed.lower())) in folded:
            raise InputError(f"{key} is set twice")
        if key not in known:
            raise InputError(_misplaced(key, known))
        folded[key] = value
    return folded


def _misplaced(key: str, known: Collection[str]) -> str:
    if key in _BOOK_KEYS:
        return f"{key} is for the whole book, so it goes above the first [[section]]"
    if key in _SECTION_KEYS:
        return f"{key} is for a section, so it goes under a line [[section]]"
    return f"there is no key {quoted(key)}; {suggestion(key, known)}"


def _size(value: object) -> list[int]:
    return list(read_size("x".join(map(str, value)) if isinstance(value, list) else str(value)))
