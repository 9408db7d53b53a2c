"""A book, whatever form it is written in: its words, its entries, and how it is filled."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

from wiresolve.common import outputs
from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, check_writable, unused_name
from wiresolve.common.interrupts import ctrl_c_held, is_stopping
from wiresolve.common.text import counted, printable
from wiresolve.publish.entries import Entry, Given, checked
from wiresolve.publish.plan import BookPlan, check_words, planned
from wiresolve.rules.rules_file import Rules

Order = Literal["difficulty", "given"]
Puzzles = Iterable[Given] | BookPlan
Progress = Callable[[int], object]  # is given the number of puzzles done
Savers = dict[FilePath, Callable[[Path], object]]  # how to write each of a book's files


class Book:
    """Its words are those that are given, or else its plan's."""

    def __init__(
        self,
        puzzles: Puzzles,
        title: str = "",
        author: str = "",
        introduction: str = "",
        order: Order = "difficulty",
        lessons: bool = True,
        hints: bool = True,
    ) -> None:
        if isinstance(puzzles, BookPlan):
            title, author = title or puzzles.title, author or puzzles.author
            introduction = introduction or puzzles.introduction
            lessons, hints = lessons and puzzles.lessons, hints and puzzles.hints
        check_words(title, author, introduction)
        if order not in get_args(Order):
            raise InputError(f"the order is difficulty or given, not {order!r}")
        self.puzzles, self.order, self.lessons, self.hints = puzzles, order, lessons, hints
        self.title, self.author = " ".join(_paragraphs(title)), " ".join(_paragraphs(author))
        self.introduction = _paragraphs(introduction)
        self.entries: list[Entry] = []  # as they came
        self.written: list[Path] = []
        self.pages: int | None = None  # of its PDF, once that is written

    def in_order(self) -> list[Entry]:
        if self.order == "given":
            return self.entries
        return sorted(self.entries, key=lambda entry: entry.difficulty)

    def fill(
        self, rules: Rules | None, marks: str | None, limit: float | None, progress: Progress | None
    ) -> None:
        """Make or read its puzzles, and enter each."""
        given = self.puzzles
        puzzles = planned(given, marks, limit) if isinstance(given, BookPlan) else given
        for entry in checked(puzzles, rules, marks, limit):
            self.entries.append(entry)
            if progress:
                progress(len(self.entries))

    @contextmanager
    def saving(self, savers: Savers) -> Iterator[None]:
        """Save each file as the block ends. In a command, one that fails does not stop another.

        After an early end the entries so far are saved, but never in place of an earlier file.
        Bad input is no such end: nothing is written.
        """
        for path in savers:
            check_writable(path)
        with ctrl_c_held(when=is_stopping):  # a second can come before the saving has begun
            try:
                yield
            except BaseException as error:
                if self.entries and not isinstance(error, InputError):
                    self._save(savers, whole=False)
                raise
            self._save(savers, whole=True)

    def _save(self, savers: Savers, whole: bool) -> None:
        with ctrl_c_held():
            for name, save in savers.items():
                path, spared = Path(name), ""
                if not whole and path.is_file() and path.stat().st_size:
                    path = unused_name(path, f"{path.stem}.partial", path.suffix)
                    spared = f", and {name} is left as it was"
                if outputs.write(path, save):
                    self.written.append(path)
                    if not whole:
                        kept = f"kept {counted(len(self.entries), 'puzzle')} in {path}"
                        warnings.warn(f"stopped early: {kept}{spared}", stacklevel=2)


def _paragraphs(text: str) -> list[str]:
    """Blank lines part them. Within one, a line's end is only a space."""
    blocks = re.split(r"\n\s*\n", "\n".join(text.splitlines()))
    return [words for block in blocks if (words := " ".join(printable(block).split()))]
