"""Judging a person's own puzzle, and saying what to do about it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from itertools import islice
from typing import Any, Literal, NamedTuple

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.text import counted, listed
from wiresolve.grid.cells import Cell, GivenRoute
from wiresolve.logic.checker import checked
from wiresolve.logic.clue_edits import Clue, all_clues, clues_of, in_few_words, taken_away, without
from wiresolve.logic.drawing import hand_rows, logic_picture
from wiresolve.logic.mends import Mend, made_fair, slips_mended
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle
from wiresolve.logic.route_notation import read_route
from wiresolve.logic.search import conflict
from wiresolve.logic.search.routes import Search
from wiresolve.logic.solve import decide
from wiresolve.logic.steps import LEVELS, Level, Mark, Step, as_json, compared, links_along
from wiresolve.logic.techniques.deduction import Deduction
from wiresolve.logic.techniques.wording import sentence
from wiresolve.pictures.shapes import GREY, Picture, side_by_side, stacked, zoomed
from wiresolve.pictures.svg import figure_svg, text_line

MOST_COUNTED = 100  # routes
OUT_OF_WORK = "counting used up its share of the time limit"
MOST_NAMED = 6  # clues in a sentence


class Spare(NamedTuple):
    """A clue without which the puzzle is still fair, and the level that it then has."""

    clue: Clue
    level: Level


@dataclass(frozen=True)
class Review:
    """A verdict on a puzzle, and what to do about it. `says` is all of it in sentences.

    A puzzle is "beyond" if it has one route, which the techniques do not find. `unknown` names the
    fields that the time limit cut short; `fair` can be False while the status is still unknown.
    """

    puzzle: LogicPuzzle
    status: Literal["fair", "several", "beyond", "unsolvable", "unknown"] = "unknown"
    fair: bool | None = None
    level: Level | None = None
    routes: int | None = None  # None above 100
    at_least: int = 0  # the routes that were found; counting stops at 101
    route: str | None = None  # the answer of the puzzle, or of the suggestion
    marks: tuple[Mark, ...] = ()  # the links of every route, or else all that reasoning finds
    open_cells: tuple[Cell, ...] = ()  # where the routes differ, or else what reasoning leaves
    sticking_points: tuple[Step, ...] = ()
    spare: tuple[Spare, ...] | None = ()  # each could go, though perhaps no two of them
    conflict: LogicPuzzle | None = None  # the board with some clues that no route meets
    culprits: tuple[Clue, ...] = ()  # changing or removing any one of these gives a route
    mends: tuple[Mend, ...] = ()  # each makes it fair; nothing can tell which one was meant
    suggestion: LogicPuzzle | None = None  # the first mend's puzzle; the next three are its too
    suggested_level: Level | None = None
    added: tuple[Clue, ...] = ()
    removed: tuple[Clue, ...] = ()
    unknown: tuple[str, ...] = ()
    reason: str | None = None  # why anything is unknown

    @property
    def slips(self) -> tuple[Clue, ...]:
        """With no route, the culprits and any two meters that may have been swapped."""
        mended = [it for mend in self.mends for it in mend.removed if it.kind != "hand"]
        return tuple(dict.fromkeys([*self.culprits, *mended])) if self.routes == 0 else ()

    @property
    def compares_routes(self) -> bool:
        """Whether `marks` and `open_cells` come from all the routes, and not from reasoning."""
        return self.status == "several" and self.routes is not None

    @property
    def says(self) -> tuple[str, ...]:
        """The verdict, and then the advice."""
        cut_short = [_UNKNOWN[name] for name in self.unknown if self.fair is not None]
        unknown = [f"Unknown, since {self.reason}: {listed(cut_short)}."] if cut_short else []
        return (_verdict(self), *_findings(self), *advice(self), *unknown)

    def to_dict(self) -> dict[str, Any]:
        names = [it.name for it in fields(self) if it.name not in ("puzzle", "reason")]
        data, puzzle, unmended = as_json(self, *names, "says"), self.puzzle, _unmended(self)
        if self.spare:
            data["spare"] = [taken_away(puzzle, clue) | {"level": it} for clue, it in self.spare]
        if self.suggestion:
            data["suggestion"]["id"] = self.suggestion.id
        culprits = [taken_away(puzzle, c) if c in unmended else c.to_dict() for c in self.culprits]
        return {"id": puzzle.id} | data | {"culprits": culprits}

    def to_svg(self) -> str:
        """The puzzle with what was found shaded, and beside it any mend that is the only one."""
        boards = side_by_side([_picture(panel) for panel in panels(self)], gap=24)
        caption = " ".join([self.says[0], *advice(self)])
        return figure_svg(boards, [], self.puzzle.title, caption, name=self.puzzle.id)

    _repr_svg_ = to_svg


def _unmended(review: Review) -> list[Clue]:
    """The culprits that no mend changes. Taking one away gives a route."""
    return [it for it in review.culprits if not any(it in mend.removed for mend in review.mends)]


_UNKNOWN = {
    "routes": "the number of routes",
    "spare": "which clues could go",
    "culprits": "which clue is the slip",
    "conflict": "which clues conflict",
    "suggestion": "how to make it fair",
}


def _verdict(review: Review) -> str:
    if review.status == "several":
        is_cut_short = "routes" in review.unknown
        many = f"at least {review.at_least}" if is_cut_short else f"more than {MOST_COUNTED}"
        return f"Not fair: there are {review.routes or many} routes."
    return {
        "fair": f"Fair: one route, found by reasoning alone. The level is {review.level}.",
        "beyond": "Not fair: there is one route, but the techniques do not find it.",
        "unsolvable": "Not fair: there is no route.",
        "unknown": "Not fair: the techniques do not find a route."
        if review.fair is False
        else f"Unknown: {review.reason}.",
    }[review.status]


def _findings(review: Review) -> Iterator[str]:
    for technique in dict.fromkeys(step.technique for step in review.sticking_points):
        first, *more = (step for step in review.sticking_points if step.technique == technique)
        times = f", first of {len(more) + 1}" if more else ""
        yield f"Sticking point ({technique}{times}): {first.says}"
    if review.fair and review.spare == ():
        yield "No clue could go."
    spare: dict[tuple[Level, str], list[Clue]] = {}
    for clue, level in sorted(review.spare or (), key=lambda it: LEVELS.index(it.level)):
        spare.setdefault((level, clue.proviso(review.puzzle)), []).append(clue)
    for (level, gain), clues in spare.items():
        then = "and the level would stay" if level == review.level else f"making it {level}"
        which = "Any one of these" if clues[1:] else "This"
        yield f"{which} could go{gain}, {then}: {in_few_words(clues)}."
    if review.open_cells:
        cells, differ = counted(len(review.open_cells), "cell"), review.compares_routes
        yield f"They differ in {cells}." if differ else f"Reasoning stops with {cells} open."
    if review.conflict and (len(clues_of(review.conflict)) <= MOST_NAMED or not review.mends):
        yield sentence(conflict.in_words(review.conflict, review.puzzle))
    provisos = {str(clue): clue.proviso(review.puzzle) for clue in _unmended(review)}
    for gain in sorted({*provisos.values()}):
        names = [name for name in provisos if provisos[name] == gain]
        yield f"There is also a route without {listed(names, 'or')}{gain}."


def advice(review: Review) -> Iterator[str]:
    """A sentence for each mend, after one that says to choose if there are several."""
    if several := review.mends[1:]:
        yield f"Each of these {len(review.mends)} mends gives a fair puzzle. Choose the one meant."
    for number, mend in enumerate(review.mends, 1):
        how = f"{number}. {sentence(mend.edits)}" if several else f"To make it fair, {mend.edits}."
        yield f"{how} The level is then {mend.level}."


class Panel(NamedTuple):
    puzzle: LogicPuzzle
    marks: tuple[Mark, ...]
    focus: set[Cell]  # a meter is at (x, 0) or (0, y)
    meaning: str  # of what is in focus


def panels(review: Review) -> Iterator[Panel]:
    puzzle = review.puzzle
    if review.fair:
        wire = tuple(links_along(puzzle.board.start, review.route or ""))
        yield Panel(puzzle, wire, places(it.clue for it in review.spare or ()), "what could go")
    elif review.status == "unsolvable":
        yield Panel(puzzle, (), places(review.slips), "what could be the slip")
    else:
        meaning = "where the routes differ" if review.compares_routes else "what reasoning leaves"
        yield Panel(puzzle, review.marks, set(review.open_cells), meaning)
    if len(review.mends) == 1:
        fair, _, _, added, removed = review.mends[0]
        changed = places([*added, *(clue for clue in removed if clue.x and clue.y)])
        yield Panel(fair, (), changed, "the changes that make it fair")


def places(clues: Iterable[Clue]) -> set[Cell]:
    return {clue.cell for clue in clues if clue.kind != "hand"}


def _picture(panel: Panel) -> Picture:
    puzzle, legend = panel.puzzle, f"Shaded: {panel.meaning}" if panel.focus else ""
    board = logic_picture(puzzle, marks=panel.marks, focus=panel.focus)
    hand = [zoomed(row, 0.62) for row in hand_rows(puzzle)]
    return stacked([board, *hand, text_line(legend, 14, GREY)], gap=8)


def review(
    puzzle: GivenPuzzle,
    *,
    route: GivenRoute | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Review:
    """Whether the puzzle is fair; if so what it can spare, and if not how to make it so.

    `route` is the answer that was meant, as steps or a picture. If it does not fit the puzzle, that
    is an InputError. When time runs out the review has what was found by then, and its `unknown`
    names the rest.
    """
    puzzle, deadline = as_puzzle(puzzle), Deadline(time_limit)
    meant = None if route is None else read_route(puzzle, route, deadline)
    stages = [Review(puzzle, route=meant, unknown=("routes", "spare", "suggestion"), spare=None)]
    try:
        stages.extend(_stages(puzzle, meant, deadline))
    except LimitError as error:
        return replace(stages[-1], reason=str(error))
    return stages[-1]


def _stages(puzzle: LogicPuzzle, meant: str | None, deadline: Deadline) -> Iterator[Review]:
    """Ever fuller reviews, each of them true."""
    deadline.check()
    deduction = Deduction(puzzle, deadline)
    if deduction.level:
        yield from _fair(puzzle, deadline)
        return
    search = Search(puzzle, deadline)
    if deduction.broken:
        yield from _unsolvable(search)
        return
    marks = tuple(mark for mark in deduction.marks if all(map(puzzle.board.is_free, mark.cells)))
    search.pose(search.clues, puzzle.hand, deduction.codes)
    open_cells = tuple(sorted(search.open_cells()))
    stuck = Review(puzzle, fair=False, route=meant, marks=marks, open_cells=open_cells)
    yield replace(stuck, unknown=("routes", "suggestion"))
    yield from _unfair(stuck, search)


def _fair(puzzle: LogicPuzzle, deadline: Deadline) -> Iterator[Review]:
    solution = decide(puzzle, deadline)
    if solution.level is None:
        raise deadline.error()
    hardest = tuple(solution.position(at)[1] for at in solution.sticking_points)
    fair = Review(puzzle, "fair", fair=True, level=solution.level, routes=1, at_least=1)
    fair = replace(fair, route=solution.route, sticking_points=hardest)
    yield replace(fair, spare=None, unknown=("spare",))
    spare = []
    for clue in all_clues(puzzle):
        deadline.check()
        if level := Deduction(without(puzzle, [clue]), deadline).level:
            spare.append(Spare(clue, level))
    yield replace(fair, spare=tuple(spare))


def _unfair(stuck: Review, search: Search) -> Iterator[Review]:
    """Counting may take at most half of the time that is left, so that there is some for advice."""
    puzzle, deadline = stuck.puzzle, search.deadline
    counter = Search(puzzle, deadline)
    others = counter.counted_routes(stuck.marks, deadline.seconds)
    if not (first := stuck.route or next(others, None)):
        yield from _unsolvable(search)
        return
    found, counter.deadline = [checked(puzzle, first)], Deadline(deadline.remaining / 2)
    try:
        found.extend(islice((checked(puzzle, it) for it in others if it != first), MOST_COUNTED))
    except LimitError:
        stuck = replace(stuck, unknown=("routes",), reason=OUT_OF_WORK)
    counted = replace(stuck, at_least=len(found), route=first)
    if len(found) > 1:
        counted = replace(counted, status="several")
    if not counted.unknown and len(found) <= MOST_COUNTED:
        found = [first, *sorted(found[1:])] if stuck.route else sorted(found)
        counted = replace(counted, routes=len(found), route=found[0])
        if len(found) == 1:
            counted = replace(counted, status="beyond")
        else:
            shared, differing = compared(puzzle.board.start, found)
            counted = replace(counted, marks=shared, open_cells=tuple(sorted(differing)))
    yield replace(counted, unknown=(*counted.unknown, "suggestion"))
    yield _mended(counted, [made_fair(search, puzzle, found, is_meant=bool(stuck.route))])


def _unsolvable(search: Search) -> Iterator[Review]:
    none = Review(search.puzzle, "unsolvable", fair=False, routes=0)
    yield replace(none, unknown=("conflict", "culprits", "suggestion"))
    few = conflict.narrowed(search)
    yield replace(none, conflict=few, unknown=("culprits", "suggestion"))
    culprits, mends = slips_mended(search, few)
    yield _mended(replace(none, conflict=few, culprits=culprits), mends)


def _mended(so_far: Review, mends: list[Mend]) -> Review:
    fair, level, route, added, removed = mends[0]
    so_far = replace(so_far, mends=tuple(mends), route=route, added=added, removed=removed)
    return replace(so_far, suggestion=fair, suggested_level=level)
