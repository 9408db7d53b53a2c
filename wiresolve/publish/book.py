"""A book, whatever form it is written in: its words, its entries, and how it is filled."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

from wiresolve.common.errors import ImpossibleError, InputError, LimitError
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.interrupts import ctrl_c_held
from wiresolve.common.text import printable
from wiresolve.publish.entries import Entry, Given, checked
from wiresolve.publish.plan import BookPlan, check_words, planned
from wiresolve.rules.rules_file import Rules

Order = Literal["difficulty", "given"]


class Book:
    """Its words are those that are given, or else its plan's."""

    def __init__(
        self,
        puzzles: Iterable[Given] | BookPlan,
        title: str = "",
        author: str = "",
        introduction: str = "",
        order: Order = "difficulty",
    ) -> None:
        if isinstance(puzzles, BookPlan):
            title, author = title or puzzles.title, author or puzzles.author
            introduction = introduction or puzzles.introduction
        check_words(title, author, introduction)
        if order not in get_args(Order):
            raise InputError(f"the order is difficulty or given, not {order!r}")
        self.puzzles, self.order = puzzles, order
        self.title, self.author = " ".join(_paragraphs(title)), " ".join(_paragraphs(author))
        self.introduction = _paragraphs(introduction)
        self.entries: list[Entry] = []  # as they came

    def in_order(self) -> list[Entry]:
        if self.order == "given":
            return self.entries
        return sorted(self.entries, key=lambda entry: entry.difficulty)

    def fill(
        self,
        rules: Rules | None,
        marks: str | None,
        time_limit: float | None,
        progress: Callable[[int], object] | None,
    ) -> None:
        """Make or read its puzzles, and enter each."""
        given = self.puzzles
        puzzles = planned(given, time_limit) if isinstance(given, BookPlan) else given
        for entry in checked(puzzles, rules, marks, time_limit):
            self.entries.append(entry)
            if progress:
                progress(len(self.entries))

    @contextmanager
    def saving(self, save: Callable[[], object], *paths: FilePath) -> Iterator[None]:
        """Save at the end of the block, even an early one, or new puzzles would be lost.

        Stored puzzles cannot be lost, so part of a book of them never replaces an earlier file.
        """
        for path in paths:
            check_writable(path)
        stored, wanted = not isinstance(self.puzzles, Iterator | BookPlan), False
        try:
            yield
            wanted = True
        except KeyboardInterrupt:
            earlier = [path for path in paths if stored and Path(path).is_file()]
            wanted = not earlier
            for path in earlier:
                warnings.warn(f"stopped early, so {path} is left as it was", stacklevel=3)
            raise
        except (ImpossibleError, LimitError):
            wanted = not stored
            raise
        finally:
            if wanted and self.entries:
                with ctrl_c_held():
                    save()


def _paragraphs(text: str) -> list[str]:
    """Blank lines part them. Within one, a line's end is only a space."""
    blocks = re.split(r"\n\s*\n", "\n".join(text.splitlines()))
    return [words for block in blocks if (words := " ".join(printable(block).split()))]
