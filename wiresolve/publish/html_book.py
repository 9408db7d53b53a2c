"""A book of puzzles as one HTML file, which needs no server and no network."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from html import escape
from importlib.resources import files
from string import ascii_lowercase
from typing import Any, NamedTuple

from wiresolve.common.files import FilePath, write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import printable
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.logic.themes import THEMES
from wiresolve.publish.entries import Entry, LogicEntry, Order, check_order, difficulty
from wiresolve.publish.front import check_front, paragraphs
from wiresolve.publish.lessons import lessons_for
from wiresolve.publish.plan import BookPlan, unfolded
from wiresolve.publish.playable import (
    Playable,
    logic_lesson,
    logic_playable,
    plain_lesson,
    plain_playable,
    technique_lesson,
    theme_lesson,
)
from wiresolve.publish.sources import Given
from wiresolve.publish.writing import write_book
from wiresolve.rules.rules_file import Rules

DEFAULT_TITLE = "Earthquake Electrician puzzles"
DEFAULT_TITLE_OF_ONE = "Earthquake Electrician"
FIRST_MODULE = "book/book.js"
STYLES = ("shared/style.css", "board/board.css", "player/player.css", "book/book.css")

_IMPORT = re.compile(r'(?<= from ")\.[^"]+(?=";$)', re.MULTILINE)
_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:">
<title>{title}</title>
<link rel="icon" href="{icon}">
<style>{styles}</style>
<script type="importmap">{modules}</script>
<script type="module">import "{first}";</script>
</head>
<body>
<noscript>This book needs JavaScript. If this is a preview, open the file in a browser.</noscript>
<script type="application/json" id="book">{book}</script>
</body>
</html>
"""  # noqa: E501


def write_html_book(
    puzzles: Iterable[Given] | BookPlan,
    path: FilePath,
    *,
    title: str = "",
    author: str = "",
    introduction: str = "",
    order: Order = "difficulty",
    rules: Rules | None = None,
    marks: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Write a book to play in a browser. It takes, refuses and keeps what `write_booklet` does."""
    front = {"title": title, "author": author, "introduction": introduction}
    given, front = unfolded(puzzles, time_limit, **front)
    write_book(HtmlBook(**front, order=order), path, given, rules, marks, time_limit, progress)


class _Leaf(NamedTuple):
    """All that is kept of an entry."""

    difficulty: tuple[int, ...]
    section: str
    needs: frozenset[str]  # the names of its techniques and its theme
    puzzles: list[str]  # as JSON, with one for each hand of a race


class HtmlBook:
    """Each puzzle is spelt out as it comes, so that the book can be finished at once."""

    def __init__(
        self,
        *,
        title: str = "",
        author: str = "",
        introduction: str = "",
        order: Order = "difficulty",
    ) -> None:
        check_front(title, author, introduction)
        check_order(order)
        self._title, self._order = printable(title).strip(), order
        self._author, self._introduction = printable(author).strip(), paragraphs(introduction)
        self._leaves: list[_Leaf] = []
        self._lessons: dict[str, Playable] = {}  # one for each kind of puzzle, and each theme

    def __len__(self) -> int:
        return len(self._leaves)

    def add(self, entry: Entry) -> None:
        if isinstance(entry, LogicEntry):
            puzzles = [{**logic_playable(entry.solution), "id": entry.id}]
        else:
            rules = entry.rules
            puzzles = [plain_playable(a, rules, entry.level, entry.title) for a in entry.answers]
        if entry.kind not in self._lessons:
            is_logic = isinstance(entry, LogicEntry)
            self._lessons[entry.kind] = logic_lesson() if is_logic else plain_lesson(rules)
        if (theme := puzzles[0].get("theme")) and theme["name"] not in self._lessons:
            self._lessons[theme["name"]] = theme_lesson(THEMES[theme["name"]])
        spelt = list(map(_script_json, puzzles))
        self._leaves.append(_Leaf(difficulty(entry), entry.section, lessons_for(entry), spelt))

    def save(self, path: FilePath) -> None:
        leaves = self._leaves
        if self._order == "difficulty":
            leaves.sort(key=lambda leaf: leaf.difficulty)
        title = self._title or (DEFAULT_TITLE if len(leaves) > 1 else DEFAULT_TITLE_OF_ONE)
        front = {
            "title": title,
            "author": self._author,
            "introduction": self._introduction,
            "lessons": self._lessons,
            "techniques": _techniques(leaves),
        }
        pages = ",".join(page for at, leaf in enumerate(leaves, 1) for page in _pages(at, leaf))
        page = _PAGE.format(
            title=escape(title),
            icon=_data_url("image/svg+xml", _static("shell/icon.svg")),
            styles="".join(map(_static, STYLES)),
            modules=_script_json({"imports": _modules(FIRST_MODULE)}),
            first=FIRST_MODULE,
            book=_extended(front, "pages", f"[{pages}]"),
        )
        write_text(path, page)


def _techniques(leaves: list[_Leaf]) -> list[dict[str, Any]]:
    """Those that the book needs, from the easiest, each with the first puzzle to need it."""
    first: dict[str, str] = {}
    for number, leaf in enumerate(leaves, 1):
        first = dict.fromkeys(leaf.needs, str(number)) | first
    return [technique_lesson(name) | {"first": first[name]} for name in BY_NAME if name in first]


def _pages(number: int, leaf: _Leaf) -> Iterator[str]:
    for at, puzzle in enumerate(leaf.puzzles):
        letter = ascii_lowercase[at] if len(leaf.puzzles) > 1 else ""
        yield _extended({"number": f"{number}{letter}", "section": leaf.section}, "puzzle", puzzle)


def _extended(fields: dict[str, Any], key: str, spelt: str) -> str:
    """A JSON object with one more field, whose value is JSON already."""
    return f'{_script_json(fields).removesuffix("}")},"{key}":{spelt}}}'


def _modules(first: str) -> dict[str, str]:
    """An import map of a module and all that it imports, each as a data URL.

    A data URL has no folder to be relative to, so each import is renamed to its key in the map.
    """
    urls, wanted = {}, [first]

    def renamed(relative: re.Match[str]) -> str:
        wanted.append(posixpath.normpath(f"{name}/../{relative[0]}"))
        return wanted[-1]

    while wanted:
        if (name := wanted.pop()) not in urls:
            urls[name] = _data_url("text/javascript", _IMPORT.sub(renamed, _static(name)))
    return urls


def _static(name: str) -> str:
    return (files("wiresolve") / "web" / "static" / name).read_text(encoding="utf-8")


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"


def _script_json(value: object) -> str:
    """With no `<`, so that no title can close the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
