"""A book as data for a game: a line of JSON for each puzzle, in the book's order."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from wiresolve.common.files import FilePath, write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.logic import LogicPuzzle
from wiresolve.logic.themes import theme_of
from wiresolve.publish.book import Book, Order
from wiresolve.publish.entries import Entry, Given
from wiresolve.publish.plan import BookPlan
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.count import count_routes
from wiresolve.solver.plain_puzzles.generate import MOST_ROUTES


def write_jsonl_book(
    puzzles: Iterable[Given] | BookPlan,
    path: FilePath,
    *,
    order: Order = "difficulty",
    rules: Rules | None = None,
    marks: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Write a book as JSON lines. It takes, refuses and keeps what `write_booklet` does."""
    book = Book(puzzles, order=order)
    with book.saving({path: partial(save_jsonl, book)}):
        book.fill(rules, marks, time_limit, progress)


def save_jsonl(book: Book, path: FilePath) -> None:
    lines = (_line(number, entry) for number, entry in enumerate(book.in_order(), 1))
    write_text(path, "".join(json.dumps(line) + "\n" for line in lines))


def _line(number: int, entry: Entry) -> dict[str, Any]:
    """As a generator gives it, so with the hand that an easy puzzle's page leaves out."""
    answer = entry.solution or entry.answers[0]
    if entry.solution:
        puzzle = replace(LogicPuzzle.parse(entry.id), title=entry.title)
        line = puzzle.to_dict() | {"id": entry.id, "level": entry.level, "theme": theme_of(puzzle)}
    else:
        hands = [each.hand.to_dict() for each in entry.answers]
        line = {"board": entry.id, "hand": hands[0], "parts": len(answer.placements)}
        found = count_routes(
            entry.board, entry.answers[0].hand, limit=MOST_ROUTES, rules=entry.rules
        )
        routes = None if found.timed_out else min(found.routes, MOST_ROUTES)
        line |= {"routes": routes, "difficulty": entry.level}
        line |= {"hands": hands} if hands[1:] else {}
        line |= {"title": entry.title} if entry.title else {}
    line |= {"route": answer.route, "seed": entry.seed, "number": number, "section": entry.section}
    return line | {"effort": entry.effort, "placements": [it.to_dict() for it in answer.placements]}
