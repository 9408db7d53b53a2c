"""A book of puzzles as one HTML file, which needs no server and no network."""

import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from string import ascii_lowercase
from typing import Any

from wiresolve.common.files import FilePath, write_text
from wiresolve.common.limits import check_title
from wiresolve.common.text import printable
from wiresolve.draw.book.entries import Entry, LogicEntry
from wiresolve.web.lessons import logic_lesson, plain_lesson
from wiresolve.web.playable import logic_playable, plain_playable

DEFAULT_TITLE = "Earthquake Electrician puzzles"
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


def write_html(entries: Sequence[Entry], path: FilePath, *, title: str = "") -> None:
    check_title(title)
    title = printable(title).strip() or DEFAULT_TITLE
    plain = [entry for entry in entries if not isinstance(entry, LogicEntry)]
    book = {
        "title": title,
        "lesson": plain_lesson(plain[0].rules) if len(plain) == len(entries) else logic_lesson(),
        "pages": [page for at, entry in enumerate(entries, 1) for page in _pages(at, entry)],
    }
    page = _PAGE.format(
        title=escape(title),
        icon=_data_url("image/svg+xml", _static("shell/icon.svg")),
        styles="".join(map(_static, STYLES)),
        modules=_script_json({"imports": _modules(FIRST_MODULE)}),
        first=FIRST_MODULE,
        book=_script_json(book),
    )
    write_text(path, page)


def _pages(number: int, entry: Entry) -> Iterator[dict[str, Any]]:
    """A race has a page for each hand."""
    if isinstance(entry, LogicEntry):
        puzzles = [logic_playable(entry.solution)]
    else:
        puzzles = [plain_playable(a, entry.rules, entry.level, entry.title) for a in entry.answers]
    for at, puzzle in enumerate(puzzles):
        letter = ascii_lowercase[at] if len(puzzles) > 1 else ""
        yield {"number": f"{number}{letter}", "section": entry.section, "puzzle": puzzle}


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
    return (files("wiresolve.web") / "static" / name).read_text(encoding="utf-8")


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"


def _script_json(value: object) -> str:
    """With no `<`, so that no title can close the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
