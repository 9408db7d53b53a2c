"""What `solve`, `hint`, `check` and `generate` return."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, Literal

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import Cell
from wiresolve.grid.parts import Placement
from wiresolve.logic.checker import checked
from wiresolve.logic.layout import parts_on_route
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import LEVELS, Level, Mark, Step
from wiresolve.logic.techniques.deduction import Deduction, Reason, marks_of, step_of
from wiresolve.logic.techniques.wording import sentence

# Pelánek found that people's times at Sudoku follow both how hard the steps are and how few are
# open at once. These weights have not been tried on people.
WEIGHTS = dict(zip(LEVELS, (1, 3, 8, 12), strict=True))
LINK_WEIGHT = 4  # for each step of a chain


@dataclass(frozen=True)
class Solution:
    """No route, one, or two of several; or word that the time limit ran out.

    It is true if there is a route and false if there is none. An unknown one raises instead, so
    that it cannot pass for a no.
    """

    status: Literal["solved", "unsolvable", "unknown"]
    puzzle: LogicPuzzle
    route: str | None = None  # such as "EESS"
    unique: bool | None = None  # None where time ran out
    other: str | None = None  # a second route
    level: Level | None = None  # None unless the techniques alone solve it
    engine: Literal["techniques", "search", "cpsat"] = "techniques"  # which one decided
    conflict: LogicPuzzle | None = None  # the board with a few clues that no route meets
    reason: str | None = None  # why it is unsolvable or unknown
    optimal: bool | None = None  # under a Model's objective: whether the route is proved the best
    _reasons: tuple[Reason, ...] = field(default=(), repr=False, compare=False)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The techniques' steps, which hold on every route. They are worded on first use."""
        return tuple(step_of(self.puzzle, reason) for reason in self._reasons)

    @property
    def techniques(self) -> tuple[str, ...]:
        """The names of those that the steps use, from the easiest."""
        return tuple({reason.name: None for reason in sorted(self._reasons)})

    @property
    def effort(self) -> int:
        """A rough measure of how hard the steps are and how few are open at once, for ordering."""
        total = 0
        for reason, openings in zip(self._reasons, self._openings, strict=False):
            if not reason.is_plain:
                weight = WEIGHTS[reason.level] + LINK_WEIGHT * len(reason.chain)
                total += weight + 2 * weight // openings  # threefold, for the only one open
        return total

    @property
    def sticking_points(self) -> tuple[int, ...]:
        """The places in `steps` where a solver is likeliest to be stuck, in order."""
        reasons = self._reasons
        steps = [at for at, it in enumerate(reasons) if not it.is_plain and it.name != "joined"]
        hardest = max((reasons[at].level for at in steps), key=LEVELS.index, default="easy")
        if hardest != "easy":
            return tuple(at for at in steps if reasons[at].level == hardest)
        # Of easy steps, those with the fewest others open; but not tidying up, or following wire.
        early = [at for at in steps if 4 * at < 3 * len(reasons)]
        steps = [at for at in early if reasons[at].name.startswith("meter")] or early or steps
        fewest = min((self._openings[at] for at in steps), default=0)
        return tuple(at for at in steps if self._openings[at] == fewest)

    @cached_property
    def _openings(self) -> list[int]:
        return list(islice(Deduction(self.puzzle, Deadline(None)).openings(), len(self._reasons)))

    def position(self, step: int) -> tuple[tuple[Mark, ...], Step]:
        """The marks of the steps before `steps[step]`, and that step. No other is worded."""
        earlier = marks_of(self.puzzle, self._reasons[:step])
        return tuple(earlier), step_of(self.puzzle, self._reasons[step])

    @property
    def placements(self) -> tuple[Placement, ...]:
        """The parts along the route. Terminals and laid wire take none."""
        return parts_on_route(self.puzzle, self.route) if self.route else ()

    def to_dict(self, *, steps: bool = False) -> dict[str, Any]:
        data: dict[str, Any] = {
            "status": self.status,
            "id": self.puzzle.id,
            "route": self.route,
            "unique": self.unique,
            "other": self.other,
            "level": self.level,
            "engine": self.engine,
        }
        if self.optimal is not None:
            data["optimal"] = self.optimal
        if self.status != "solved":
            conflict = None if self.conflict is None else self.conflict.to_dict()
            data |= {"reason": self.reason, "conflict": conflict}
        return data | {"steps": [step.to_dict() for step in self.steps]} if steps else data

    def to_svg(self, *, step: int | None = None, title: str = "") -> str:
        """The answer; or `steps[step]`, over the marks of the steps before it."""
        from wiresolve.logic.drawing import logic_svg

        if step is not None:
            earlier, taken = self.position(step)
            return logic_svg(self.puzzle, marks=earlier, step=taken, title=title)
        routes = [route for route in (self.route, self.other) if route]
        caption = sentence(self.reason) if self.reason else ""
        return logic_svg(self.puzzle, routes=routes, title=title, caption=caption)

    _repr_svg_ = to_svg

    def __str__(self) -> str:
        from wiresolve.logic.terminal import draw_logic

        return draw_logic(self.puzzle, route=self.route, ascii_only=False).plain

    def __bool__(self) -> bool:
        if self.status == "unknown":
            raise LimitError(self.reason)
        return self.status == "solved"


@dataclass(frozen=True, slots=True)
class Hint:
    """Help in three stages: `look` is where, `says` is why, and `marks` is what to pencil in.

    For a mistake, `marks` holds the player's marks to rub out. Where no technique applies the
    status is "stuck", and where the puzzle has no route it is "unsolvable".
    """

    status: Literal["step", "mistake", "solved", "stuck", "unsolvable"]
    puzzle: LogicPuzzle
    given: tuple[Mark, ...]  # the player's marks
    look: str
    says: str
    because: tuple[Cell, ...] = ()
    marks: tuple[Mark, ...] = ()
    step: Step | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "look": self.look,
            "says": self.says,
            "because": [list(cell) for cell in self.because],
            "marks": [mark.to_dict() for mark in self.marks],
            "step": None if self.step is None else self.step.to_dict(),
        }

    def to_svg(self, *, show: Literal["look", "why", "marks"] = "marks") -> str:
        """The player's marks, with the hint as far as one of its stages."""
        from wiresolve.logic.drawing import logic_svg

        step = self.step if show == "marks" and self.status == "step" else None
        caption = self.look if show == "look" else self.says
        return logic_svg(
            self.puzzle, marks=self.given, step=step, focus=self.because, caption=caption
        )

    _repr_svg_ = to_svg


@dataclass(frozen=True, slots=True)
class GradedPuzzle:
    """A fair puzzle from the generator, with its level, its one route, and its set's seed."""

    puzzle: LogicPuzzle
    level: Level
    route: str
    seed: int
    theme: str = "classic"

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def effort(self) -> int:
        """That of its solution, which is worked out on each use."""
        reasons = Deduction(self.puzzle, Deadline(None)).reasons()
        return Solution("solved", self.puzzle, _reasons=tuple(reasons)).effort

    @property
    def placements(self) -> tuple[Placement, ...]:
        """The parts along the route. Terminals and laid wire take none."""
        return parts_on_route(self.puzzle, self.route)

    def to_task(self) -> dict[str, str | int]:
        """A question and its answer, as a flat row of a data set."""
        from wiresolve.logic.tasks import prompt

        return {
            "question": prompt(self.puzzle),
            "answer": self.route,
            "id": self.id,
            "level": self.level,
            "theme": self.theme,
            "width": self.puzzle.board.width,
            "height": self.puzzle.board.height,
            "effort": self.effort,
        }

    def to_dict(self) -> dict[str, Any]:
        known = {"id": self.id, "level": self.level, "route": self.route, "seed": self.seed}
        return self.puzzle.to_dict() | known | {"theme": self.theme}

    def to_svg(self, *, title: str = "") -> str:
        """The puzzle, without its answer."""
        from wiresolve.logic.drawing import logic_svg

        return logic_svg(self.puzzle, title=title, caption=self.level.capitalize())

    _repr_svg_ = to_svg


def with_routes(so_far: Solution, found: Iterator[str]) -> Solution:
    """The verdict that the first two of all a puzzle's routes give."""
    routes = (checked(so_far.puzzle, route) for route in found)
    try:
        if (route := next(routes, None)) is None:
            return replace(so_far, status="unsolvable", unique=False)
        so_far = replace(so_far, status="solved", route=route)
        other = next(routes, None)
    except LimitError as error:
        return replace(so_far, reason=str(error))
    return replace(so_far, unique=other is None, other=other)
