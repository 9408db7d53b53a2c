"""A book of puzzles as one HTML file, which needs no server and no network."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from html import escape
from importlib.resources import files

import msgspec

from wiresolve.common.files import FilePath, write_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.logic.themes import THEMES
from wiresolve.publish import playable
from wiresolve.publish.book import Book, Order
from wiresolve.publish.entries import Entry, Given
from wiresolve.publish.lessons import lessons_for
from wiresolve.publish.plan import BookPlan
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
    lessons: bool = True,
    hints: bool = True,
    rules: Rules | None = None,
    marks: str | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Write a book to play in a browser. It takes, refuses and keeps what `write_booklet` does."""
    book = Book(puzzles, title, author, introduction, order, lessons, hints)
    with book.saving({path: partial(save_html, book)}):
        book.fill(rules, marks, time_limit, progress)


def save_html(book: Book, path: FilePath) -> None:
    entries = book.in_order()
    title = book.title or (DEFAULT_TITLE if len(entries) > 1 else DEFAULT_TITLE_OF_ONE)
    pages = [page for at, entry in enumerate(entries, 1) for page in _pages(at, entry)]
    first: dict[str, str] = {}  # for each theme and technique, the first puzzle to need it
    for number, entry in enumerate(entries if book.lessons else (), 1):
        first = dict.fromkeys(lessons_for(entry), str(number)) | first
    themes = {name: playable.theme_lesson(THEMES[name]) for name in THEMES if name in first}
    techniques = [playable.technique_lesson(name, first[name]) for name in BY_NAME if name in first]
    data = {
        "title": title,
        "author": book.author,
        "introduction": book.introduction,
        "hints": book.hints,
        "lessons": themes | _rules_lessons(entries),
        "techniques": techniques,
        "pages": pages,
    }
    page = _PAGE.format(
        title=escape(title),
        icon=_data_url("image/svg+xml", _static("shell/icon.svg")),
        styles="".join(map(_static, STYLES)),
        modules=_script_json({"imports": _modules(FIRST_MODULE)}),
        first=FIRST_MODULE,
        book=_script_json(data),
    )
    write_text(path, page)


def _pages(number: int, entry: Entry) -> Iterator[msgspec.Raw]:
    """One for each hand of a race. Steps are large, so they are worded on a copy and encoded."""
    puzzles = [
        playable.plain_playable(a, entry.rules, entry.level, entry.title) for a in entry.answers
    ]
    if entry.solution:
        puzzles = [playable.logic_playable(replace(entry.solution)) | {"id": entry.id}]
    for name, puzzle in zip(entry.names(number), puzzles, strict=True):
        page = {"number": name, "section": entry.section, "puzzle": puzzle}
        yield msgspec.Raw(msgspec.json.encode(page))


def _rules_lessons(entries: list[Entry]) -> dict[str, playable.Playable]:
    lessons = {}
    if any(entry.solution for entry in entries):
        lessons["logic"] = playable.logic_lesson()
    if plain := next((entry for entry in entries if entry.answers), None):
        lessons["plain"] = playable.plain_lesson(plain.rules)
    return lessons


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
    return msgspec.json.encode(value).decode().replace("<", "\\u003c")
