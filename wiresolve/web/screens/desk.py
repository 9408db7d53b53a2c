"""The setter's desk: a draft is reviewed at each edit, or designed from the route drawn on it."""

import re
from contextlib import suppress
from typing import Any

from msgspec import Struct

from wiresolve import InputError, Rules, logic
from wiresolve.common.files import convert
from wiresolve.common.limits import Deadline
from wiresolve.common.text import quoted
from wiresolve.logic import LogicPuzzle, Review
from wiresolve.logic.formats.hands import hand_in_words
from wiresolve.logic.review import advice, places
from wiresolve.logic.route_notation import read_picture
from wiresolve.logic.steps import Level

# The page first asks for a glance, and then for a full review if that left something unknown.
SECONDS_TO_GLANCE, SECONDS_TO_REVIEW = 0.5, 20.0
SECONDS_TO_DESIGN = 30.0

Sheet = dict[str, Any]  # a puzzle's JSON form, with its hand in words. See desk/draft.js


class Draft(Struct):
    puzzle: Sheet
    route: str | None = None
    in_full: bool = False


class Pasted(Struct):
    text: str
    on_desk: Sheet | None = None


class Order(Struct):
    puzzle: Sheet
    route: str
    level: Level
    theme: str = "classic"
    symmetry: str | None = None


def review(draft: Draft, rules: Rules) -> dict[str, Any]:
    """A route that breaks a clue is refused, and the puzzle is then reviewed without it."""
    puzzle = _puzzle(draft.puzzle)
    seconds = SECONDS_TO_REVIEW if draft.in_full else SECONDS_TO_GLANCE
    try:
        return _verdict(logic.review(puzzle, route=draft.route, time_limit=seconds))
    except InputError as error:
        return _verdict(logic.review(puzzle, time_limit=seconds)) | {"refusal": str(error)}


def design(order: Order, rules: Rules) -> Sheet:
    own = _puzzle(order.puzzle)
    made = logic.design(
        own,
        order.route,
        level=order.level,
        theme=None if order.theme == "classic" else order.theme,
        symmetry=order.symmetry,
        hand=order.level != "easy" or own.hand is not None,
        time_limit=SECONDS_TO_DESIGN,
    )
    return _sheet(made.puzzle)


def read(given: Pasted, rules: Rules) -> dict[str, Any] | None:
    """A puzzle, or a picture of a route. None if it is the ID of the puzzle on the desk."""
    text = given.text
    with suppress(InputError):
        if given.on_desk and _puzzle(given.on_desk).id == text:
            return None
    if not re.search("[0-9:]", text):  # as in `logic design`
        try:
            puzzle, route = read_picture(text, Deadline(SECONDS_TO_REVIEW))
            if len(route) > 1 + len(puzzle.clues):  # else no wire is drawn
                return {"puzzle": _sheet(puzzle), "route": route}
        except InputError:
            if re.search("[*+<>^@←-↓]", text):  # which no puzzle has
                raise
    return {"puzzle": _sheet(LogicPuzzle.parse(text))}


def forms(draft: Draft, rules: Rules) -> dict[str, str]:
    puzzle = _puzzle(draft.puzzle)
    return {"id": puzzle.id, "file": str(puzzle), "svg": puzzle.to_svg()}


def _verdict(found: Review) -> dict[str, Any]:
    """The advice is apart from the rest of the words, to stand beside its buttons."""
    advised, board = list(advice(found)), found.puzzle.board
    # Shading most of the board would point to nothing.
    shaded = found.open_cells if 2 * len(found.open_cells) <= board.width * board.height else ()
    return {
        "fair": found.fair,
        "level": found.level,
        "says": [words for words in found.says if words not in advised],
        "advice": advised,
        "mends": [_sheet(mend.puzzle) for mend in found.mends],
        "corrects": found.status == "unsolvable",
        "finished": found.status != "unknown" and not found.unknown,
        "shaded": [*shaded, *sorted(places(found.slips))],
    }


def _puzzle(sheet: Sheet) -> LogicPuzzle:
    clues = convert(sheet.get("clues", {}), dict[str, list[Any]])
    for line in ("column", "row"):
        for number, meter in enumerate(clues.get(f"{line}s", []), 1):
            if isinstance(meter, str | float):
                wanted = f"the meter of {line} {number} must be a whole number of cells"
                raise InputError(f"{wanted}, not {quoted(str(meter))}")
    return LogicPuzzle.from_dict(sheet | {"hand": str(sheet.get("hand") or "").strip() or None})


def _sheet(puzzle: LogicPuzzle) -> Sheet:
    hand = "" if puzzle.hand is None else hand_in_words(puzzle.hand, puzzle.endless)
    return puzzle.to_dict() | {"hand": hand, "title": puzzle.title}


CALLS = (review, design, read, forms)
