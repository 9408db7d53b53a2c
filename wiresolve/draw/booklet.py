"""A booklet of puzzles to print, with an answer key at the back."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from string import ascii_lowercase
from textwrap import wrap
from typing import TYPE_CHECKING, Literal, NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, replacing
from wiresolve.common.limits import MAX_BOOKLET, check_title, within
from wiresolve.draw.artwork import CELL, GREY, INK, RULE, board_picture, hand_picture
from wiresolve.draw.captions import summary
from wiresolve.draw.shapes import Label, Picture, Stroke
from wiresolve.generator.generate import FairPuzzle
from wiresolve.puzzle.hand import Hand
from wiresolve.solver.solve import solve

if TYPE_CHECKING:
    from wiresolve.draw.pdf import Pages

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # points
EDGE, HEAD, GAP = 42, 50, 20
HAND_ZOOM, HAND_ROW, WORD_SIZE, WORD_ROW = 0.4, 23, 7.0, 8.5
HOW_TO_PLAY = (
    "Join S to E with parts from the hand. Parts may turn, but not overlap or cover a cross."
)
END_POINTS = {False: "Parts must cover S and E.", True: "S and E take no part."}

_Entry = tuple[str, FairPuzzle, Hand]  # with its number


class _Slot(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def write_booklet(
    puzzles: Iterable[FairPuzzle],
    path: FilePath,
    *,
    title: str = "",
    paper: Literal["a4", "letter"] = "a4",
) -> None:
    """Write a PDF with several puzzles to a page, and then their answers."""
    from wiresolve.draw.pdf import Pages  # importing reportlab is slow

    check_title(title)
    if paper not in PAPERS:
        raise InputError(f"the paper is a4 or letter, not {paper!r}")
    chosen = list(islice(puzzles, MAX_BOOKLET + 1))
    within("the number of puzzles in a booklet", len(chosen), 1, MAX_BOOKLET)
    title = title or "Earthquake Electrician"
    side = max(max(puzzle.board.width, puzzle.board.height) for puzzle in chosen)
    hands = max(len(puzzle.hands) for puzzle in chosen)
    grid = (1, 1) if side > 16 or hands > 6 else (2, 2) if side > 7 or hands > 1 else (2, 3)
    key_grid = (1, 2) if side > 16 else (2, 3) if side > 7 else (3, 4)
    several = hands > 1
    questions = [(f"{number}", puzzle, puzzle.hand) for number, puzzle in enumerate(chosen, 1)]
    answers = [
        (f"{number}{ascii_lowercase[index] * several}", puzzle, hand)
        for number, puzzle in enumerate(chosen, 1)
        for index, hand in enumerate(puzzle.hands)
    ]
    bare = chosen[0].rules.electrician.bare_end_points
    with replacing(path) as scratch:
        pages = Pages(scratch, PAPERS[paper], title)
        _section(pages, title, f"{HOW_TO_PLAY} {END_POINTS[bare]}", questions, grid, _question)
        _section(pages, title, f"Answers. Seed {chosen[0].seed}.", answers, key_grid, _answer)
        pages.save()


def _section(
    pages: "Pages",
    title: str,
    note: str,
    entries: Sequence[_Entry],
    grid: tuple[int, int],
    draw: Callable[["Pages", _Slot, _Entry], None],
) -> None:
    columns, rows = grid
    inner = pages.width - 2 * EDGE
    width = (inner + GAP) / columns
    height = (pages.height - 2 * EDGE - HEAD + GAP) / rows
    for first in range(0, len(entries), columns * rows):
        pages.write(Label((EDGE, EDGE + 12), title, 18, INK, bold=True), inner)
        pages.write(Label((EDGE, EDGE + 28), note, 9, INK), inner)
        pages.draw(Stroke(((EDGE, EDGE + 36), (EDGE + inner, EDGE + 36)), RULE, 0.8))
        for at, entry in enumerate(entries[first : first + columns * rows]):
            row, column = divmod(at, columns)
            corner = EDGE + column * width, EDGE + HEAD + row * height
            draw(pages, _Slot(*corner, width - GAP, height - GAP), entry)
        pages.turn()


def _question(pages: "Pages", slot: _Slot, entry: _Entry) -> None:
    name, puzzle, _ = entry
    word = wrap(str(puzzle.board), int(slot.width / (0.6 * WORD_SIZE)))
    below = HAND_ROW * len(puzzle.hands) + WORD_ROW * len(word)
    top = _headed_board(
        pages, slot, name, summary(puzzle), board_picture(puzzle.board, numbers=False), below
    )
    indent = 12 * (len(puzzle.hands) > 1)
    for letter, hand in zip(ascii_lowercase, puzzle.hands, strict=False):
        if indent:
            pages.draw(Label((slot.left, top + 13), letter, 10, INK, bold=True))
        picture = hand_picture(hand, long_double=puzzle.rules.electrician.long_double)
        zoom = min(HAND_ZOOM, (slot.width - indent) / picture.width)
        pages.place(picture, slot.left + indent, top, zoom)
        top += HAND_ROW
    for row, line in enumerate(word, 1):
        at = slot.left, top + row * WORD_ROW - 2
        pages.write(Label(at, line, WORD_SIZE, INK), slot.width, "Courier")


def _answer(pages: "Pages", slot: _Slot, entry: _Entry) -> None:
    name, puzzle, hand = entry
    answer = solve(puzzle.board, hand, rules=puzzle.rules, time_limit=None)
    picture = board_picture(puzzle.board, answer.placements, numbers=False)
    _headed_board(pages, slot, name, answer.route or "", picture, 0)


def _headed_board(
    pages: "Pages", slot: _Slot, name: str, note: str, picture: Picture, below: float
) -> float:
    """Draw a board under its number, leaving so much room below. Gives where that room begins."""
    indent = 7.5 * len(name) + 7
    pages.draw(Label((slot.left, slot.top + 10), name, 13, INK, bold=True))
    pages.write(Label((slot.left + indent, slot.top + 10), note, 9, GREY), slot.width - indent)
    room = slot.height - below - 20
    zoom = min(slot.width / picture.width, room / picture.height, 40 / CELL)
    pages.place(picture, slot.left, slot.top + 15, zoom)
    return slot.top + 19 + zoom * picture.height
