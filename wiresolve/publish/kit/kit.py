"""`write_kit`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from wiresolve.common.errors import InputError
from wiresolve.common.files import FilePath, check_writable
from wiresolve.common.text import listed
from wiresolve.pictures.pdf.document import Document
from wiresolve.pictures.shapes import Picture
from wiresolve.publish.kit.boards import SHEETS, board_sheet
from wiresolve.publish.kit.electrician_sheet import electrician_sheet
from wiresolve.publish.kit.event_cards import CARDS, cards
from wiresolve.publish.kit.parkour_sheet import parkour_sheet
from wiresolve.publish.kit.score_track import score_sheet
from wiresolve.publish.kit.sheets import CUT_HEIGHT, SIDE_MARGIN, draw_pieces, finish_sheet
from wiresolve.publish.kit.tiles import TILES, markers, tiles
from wiresolve.publish.rulebook import ELECTRICIAN_CREDIT
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


class _Sheet(NamedTuple):
    name: str
    draw: Callable[[], None]
    credit: str = ELECTRICIAN_CREDIT
    to_scale: bool = True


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
    for done, sheet in enumerate(sheets, 1):
        sheet.draw()
        document.bookmark(sheet.name)
        finish_sheet(document, sheet.name, sheet.credit, ruler=sheet.to_scale)
        if progress:
            progress(done, len(sheets))
    document.save(path)
    return len(sheets)


def _sheets(document: Document, rules: Rules) -> Iterator[_Sheet]:
    fonts, options = document.fonts, rules.electrician
    width, top = document.width - 2 * SIDE_MARGIN, (document.height - CUT_HEIGHT) / 2 + 8

    def whole(picture: Picture) -> Callable[[], None]:
        spare = max(0, document.height - 2 * top - picture.height)
        return partial(document.fit, picture, top + spare / 3, document.height - top)

    yield _Sheet("Rules", whole(electrician_sheet(fonts, width, rules)), "", to_scale=False)
    for sizes in SHEETS:
        name = "Board" + "s" * (len(sizes) > 1) + " " + listed([f"{n}x{n}" for n in sizes])
        yield _Sheet(name, whole(board_sheet(fonts, sizes, options)))
    yield _Sheet("Scores", whole(score_sheet(fonts, width, options)), to_scale=False)
    for name, grid, pieces in (
        ("Tiles and markers", TILES, tiles(document, options) + markers(document, options)),
        ("Event cards", CARDS, cards(document, rules)),
    ):
        laid_out = grid.sheets(pieces)
        for number, rows in enumerate(laid_out, 1):
            draw = partial(draw_pieces, document, grid, rows)
            yield _Sheet(f"{name}, {number} of {len(laid_out)}", draw)
    yield _Sheet("Rules of Parkour", whole(parkour_sheet(fonts, width, rules)), "", to_scale=False)
