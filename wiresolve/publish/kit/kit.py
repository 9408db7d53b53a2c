"""The table game as a PDF to print and cut out: its sheets in order, and the one of its rules."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Literal

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.text import counted, listed
from wiresolve.electrician.view import MOST_PLAYERS
from wiresolve.grid.drawing import hand_picture
from wiresolve.grid.hand import Hand
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.document import MM, Document
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    INK,
    Label,
    Picture,
    Placed,
    Shape,
    Stroke,
    side_by_side,
    zoomed,
)
from wiresolve.publish import ELECTRICIAN_CREDIT, rulebook
from wiresolve.publish.kit.boards import board_sheet, score_sheet
from wiresolve.publish.kit.parkour_sheet import parkour_sheet
from wiresolve.publish.kit.pieces import CARDS, MARK_REACH, TILES, cards, markers, tiles
from wiresolve.publish.rulebook import CHANGED, OURS, Changes
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

CUT_HEIGHT = 254 * MM  # what Letter leaves for pieces, between the head and the ruler
SIDE_MARGIN = 18 * MM
RULER = 100  # millimetres
GAP, SIZE = 20, 9.6  # on the sheet of rules


def write_kit(
    path: FilePath,
    *,
    rules: Rules = DEFAULT_RULES,
    paper: Literal["a4", "letter"] = "a4",
    font: FilePath | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> int:
    """Write the table game as a PDF to print and cut out, and give the number of its pages.

    It has a rules sheet, the boards, a score track, the tiles and markers, the event cards, and a
    rules sheet for Parkour. `progress` is given the pages done and the pages in all.
    """
    if paper not in ("a4", "letter"):
        raise InputError(
            f"the kit's pieces are to scale, so its paper is a4 or letter, not {paper!r}"
        )
    document = Document(paper, "Earthquake Electrician: a kit to print", font)
    check_writable(path)
    sheets = list(_sheets(document, rules))
    for number, (name, shapes) in enumerate(sheets, 1):
        document.add_page([*shapes, *_head_and_foot(document, name, number)], [name])
        if progress:
            progress(number, len(sheets))
    document.save(path)
    return len(sheets)


def _sheets(document: Document, rules: Rules) -> Iterator[tuple[str, Sequence[Shape]]]:
    fonts, options = document.fonts, rules.electrician
    width, room = document.width - 2 * SIDE_MARGIN, CUT_HEIGHT - 16

    def whole(picture: Picture) -> list[Shape]:
        zoom = min(1, room / picture.height)
        top = (document.height - room) / 2 + (room - zoom * picture.height) / 3
        return [Placed(picture, (document.width - zoom * picture.width) / 2, top, zoom)]

    yield "Rules", whole(_rules_sheet(fonts, width, rules))
    for name, sizes in (("Boards 3x3 and 4x4", (3, 4)), ("Board 5x5", (5,)), ("Board 6x6", (6,))):
        yield name, whole(board_sheet(fonts, sizes, options))
    yield "Scores", whole(score_sheet(fonts, width, options))
    for name, grid, pieces in (
        ("Tiles and markers", TILES, tiles(options) + markers(options)),
        ("Event cards", CARDS, cards(fonts, rules)),
    ):
        sheets = list(grid.sheets(pieces, document.width, document.height))
        for number, shapes in enumerate(sheets, 1):
            yield f"{name}, {number} of {len(sheets)}", shapes
    yield "Rules of Parkour", whole(parkour_sheet(fonts, width, rules))


def _head_and_foot(document: Document, name: str, number: int) -> Iterator[Shape]:
    """Sheets of rules credit their authors themselves. Those that are to scale have a ruler."""
    clear = (document.height - CUT_HEIGHT) / 2 - MARK_REACH
    left, right = SIDE_MARGIN, document.width - SIDE_MARGIN
    head, foot = clear - 3, document.height - clear + 9
    yield Label((left, head), name, 8, bold=True)
    yield Label((right, foot), str(number), 9, anchor="end", bold=True)
    if not name.startswith("Rules"):
        yield Label((right, head), ELECTRICIAN_CREDIT, 7, anchor="end")
    if not name.startswith(("Rules", "Scores")):
        marks = [(mm * MM, 2 if mm % 5 else 3.5 if mm % 10 else 6) for mm in range(RULER + 1)]
        ticks = [((left + x, foot), (left + x, foot - length)) for x, length in marks]
        yield Stroke((((left, foot), (left + RULER * MM, foot)), *ticks), INK, 0.4)
        note = f"This ruler is {RULER} mm ({RULER / 25.4:.2f} in) at actual size."
        yield Label((left + RULER * MM + 7, foot), note, 7)


def _rules_sheet(fonts: Fonts, width: float, rules: Rules) -> Picture:
    options, changes = rules.electrician, Changes(rules, "electrician")
    page = Column(fonts, width, SIZE)
    page.text("Earthquake Electrician", size=24, bold=True)
    page.skip(-10)
    target = counted(options.target, "point") + changes.sign("target")
    aim = f"A quake has cut the city's power. Mend it, and be first to {target}."
    page.text(f"{aim} For 2 to {MOST_PLAYERS} players, with two dice.", size=10.5)
    page.skip(8)
    left, right = (Column(fonts, (width - GAP) / 2, SIZE) for _ in range(2))
    _setting_up(left, options, changes)
    for at, (title, chapter) in enumerate(rulebook.rules_of_play(rules).items()):
        column, steps = left if at < 3 else right, count(1)
        column.heading(title)
        if title == rulebook.ROLLING:
            column.table(rulebook.stakes_table(rules), first=72)
        for kind, text, lead in chapter:
            if kind == "step":
                column.numbered(next(steps), text, lead)
            else:
                (column.bullet if kind == "point" else column.text)(text, lead=lead)
    page.figure(side_by_side([left.picture(), right.picture()], GAP), gap=12)
    making = "print at actual size, and check a ruler. Cut along the marks, and round the circles."
    page.text(making, lead="To make the kit,", size=8)
    changes.add_key(page, ELECTRICIAN_CREDIT)
    return page.picture()


def _setting_up(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Setting up")
    parts = Hand.from_dict(dict(options.part_deck.items()))
    events = counted(sum(copies for _, copies in options.event_deck.items()), "event card")
    sheet.text(
        f"Put the {counted(len(parts), 'tile')}{changes.sign('part_deck', usual=OURS)} in a bag, "
        f"as the parts deck. Shuffle the {events}{changes.sign('event_deck', usual=OURS)}."
    )
    if parts:
        sheet.figure(zoomed(hand_picture(parts, long_double=options.long_double), 0.42), gap=7)
    dealt = f"Deal everyone {counted(options.starting_parts, 'part')}.{CHANGED}"
    sheet.text(
        f"Number the seats; seat 1 starts.{OURS} "
        + (dealt if options.starting_parts else f"Hands start empty.{OURS}")
        + f" Hide your parts, but not how many you have.{OURS}"
    )
    extras = [f"{extra} for seat {seat}" for seat, extra in options.head_start.items() if extra]
    if extras:
        sheet.text(f"deal extra parts, {listed(extras)}.{CHANGED}", lead="Head start:")
