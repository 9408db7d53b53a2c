"""What `review` returns, and that in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from wiresolve.common.text import counted, listed
from wiresolve.logic.clue_edits import THE_HAND, Clue, clues_of, in_few_words
from wiresolve.logic.forms.hand_form import hand_in_words
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning.wording import sentence
from wiresolve.logic.search import conflict
from wiresolve.logic.steps import LEVELS, Level, Mark, Step
from wiresolve.puzzle.grid import Cell

MOST_COUNTED = 100  # routes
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
    suggestion: LogicPuzzle | None = None  # a fair puzzle, where this one is not
    suggested_level: Level | None = None
    added: tuple[Clue, ...] = ()  # by the suggestion; a clue that it changes is also removed
    removed: tuple[Clue, ...] = ()
    unknown: tuple[str, ...] = ()
    reason: str | None = None  # why anything is unknown

    @property
    def compares_routes(self) -> bool:
        """Whether `marks` and `open_cells` come from all the routes, and not from reasoning."""
        return self.status == "several" and self.routes is not None

    @property
    def says(self) -> tuple[str, ...]:
        """The verdict, and then the advice."""
        cut_short = [_UNKNOWN[name] for name in self.unknown if self.fair is not None]
        unknown = [f"Unknown, since {self.reason}: {listed(cut_short)}."] if cut_short else []
        return (_verdict(self), *_findings(self), *_advice(self), *unknown)

    def to_dict(self) -> dict[str, Any]:
        spare = self.spare and [clue.to_dict() | {"level": level} for clue, level in self.spare]
        fair = self.suggestion
        return {
            "id": self.puzzle.id,
            "status": self.status,
            "fair": self.fair,
            "level": self.level,
            "routes": self.routes,
            "at_least": self.at_least,
            "route": self.route,
            "marks": [mark.to_dict() for mark in self.marks],
            "open_cells": [list(cell) for cell in self.open_cells],
            "sticking_points": [step.to_dict() for step in self.sticking_points],
            "spare": None if spare is None else list(spare),
            "conflict": self.conflict and self.conflict.to_dict(),
            "culprits": [clue.to_dict() for clue in self.culprits],
            "suggestion": fair and fair.to_dict() | {"id": fair.id},
            "suggested_level": self.suggested_level,
            "added": [clue.to_dict() for clue in self.added],
            "removed": [clue.to_dict() for clue in self.removed],
            "unknown": list(self.unknown),
            "says": list(self.says),
        }

    def to_svg(self) -> str:
        """The puzzle with what was found shaded, and the suggestion beside it."""
        from wiresolve.draw.review_pictures import review_svg

        return review_svg(self)

    def _repr_svg_(self) -> str:
        return self.to_svg()


_UNKNOWN = {
    "routes": "the number of routes",
    "spare": "which clues could go",
    "culprits": "which clue is the slip",
    "conflict": "which clues conflict",
    "suggestion": "how to make it fair",
}


def _verdict(review: Review) -> str:
    if review.status == "several":
        many = f"more than {MOST_COUNTED}" if review.at_least > MOST_COUNTED else None
        return (
            f"Not fair: there are {review.routes or many or f'at least {review.at_least}'} routes."
        )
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
    for level in LEVELS:
        if clues := [it.clue for it in review.spare or () if it.level == level]:
            then = "and the level would stay" if level == review.level else f"making it {level}"
            which = "Any one of these" if clues[1:] else "This"
            yield f"{which} could go, {then}: {in_few_words(clues)}."
    if review.open_cells:
        cells = counted(len(review.open_cells), "cell")
        yield (
            f"They differ in {cells}."
            if review.compares_routes
            else f"Reasoning stops with {cells} open."
        )
    if review.conflict and (len(clues_of(review.conflict)) <= MOST_NAMED or not review.culprits):
        yield sentence(conflict.in_words(review.conflict, review.puzzle))
    if names := [str(clue) for clue in review.culprits[:MOST_NAMED]]:
        yield f"There is a route if you change or take away {listed(names, 'or')}."


def _advice(review: Review) -> Iterator[str]:
    if (fair := review.suggestion) is None:
        return
    was = {clue.cell: clue for clue in review.removed}
    edits, new, hand = [], [], hand_in_words(fair.hand, fair.endless)
    for clue in review.added:
        if clue.cell in was and was[clue.cell].kind == clue.kind:
            value = hand if clue == THE_HAND else clue.value
            edits.append(f"change {was.pop(clue.cell)} to {value}")
        else:
            new.append(clue)
    if was:
        edits.append(f"take away {in_few_words(list(was.values()))}")
    if new:
        names = listed([_as_new(clue) for clue in new])
        edits.append(f"add {names if len(new) <= MOST_NAMED else counted(len(new), 'clue')}")
    yield f"To make it fair, {', and '.join(edits)}. The level is then {review.suggested_level}."
    if fair.hand != review.puzzle.hand and THE_HAND not in review.removed:
        yield f"Laid wire takes no part, so the hand is then {hand}."


def _as_new(clue: Clue) -> str:
    if clue.kind in ("row", "column"):
        return f"a meter of {clue.value} for {clue.kind} {clue.x or clue.y}"
    things = {"house": "a house", "obstacle": "an obstacle", "laid": f"laid wire {clue.value}"}
    return f"{things[clue.kind]} at {clue.cell}"
