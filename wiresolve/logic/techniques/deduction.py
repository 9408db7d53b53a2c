"""Running the techniques on a puzzle, always the easiest first."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from wiresolve.common.limits import Deadline
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import LEVELS, Level, Mark, Step
from wiresolve.logic.techniques import codes, sentences
from wiresolve.logic.techniques.catalogue import TECHNIQUES
from wiresolve.logic.techniques.numbering import (
    Numbering,
    Stock,
    clue_codes,
    is_implied,
    meter_codes,
)
from wiresolve.logic.techniques.reasoner_kernel import Reasoner
from wiresolve.logic.techniques.wording import Facts, line_of, sentence


class Reason(NamedTuple):
    """An entry of a kernel's log. It is cheap to keep, and `step_of` makes sense of it."""

    technique: int  # its index in the catalogue
    place: int
    figures: list[int]
    broken: bool  # it found a contradiction
    cited: list[int]  # cells, negated where one has yet to take the part that it must
    marks: list[int]
    chain: list[Any]  # the log of what followed from a supposition

    @property
    def name(self) -> str:
        return TECHNIQUES[self.technique].name

    @property
    def level(self) -> Level:
        return TECHNIQUES[self.technique].level

    @property
    def is_plain(self) -> bool:
        """Whether it only closes the other sides of a finished cell, which goes without saying."""
        return self.technique == 0 and not self.broken


def marks_of(puzzle: LogicPuzzle, reasons: Iterable[Reason]) -> list[Mark]:
    numbering = Numbering(puzzle.board.width, puzzle.board.height)
    return [numbering.mark(code) for it in reasons for code in it.marks if not is_implied(code)]


def step_of(puzzle: LogicPuzzle, reason: Reason) -> Step:
    technique = TECHNIQUES[reason.technique]
    numbering = Numbering(puzzle.board.width, puzzle.board.height)
    cited = [numbering.cell(abs(number)) for number in reason.cited]
    chain = tuple(step_of(puzzle, Reason(*entry)) for entry in reason.chain)
    marks = marks_of(puzzle, [reason])
    promised = [numbering.cell(-number) for number in reason.cited if number < 0]
    it = Facts(puzzle, reason.broken, reason.figures, cited, promised, marks, chain)
    if technique.tried in (codes.NEAR_CELL, codes.LOOSE_END, codes.EACH_CELL):
        it.cell = numbering.cell(reason.place)
    elif technique.tried in (codes.NEAR_LINE, codes.EACH_LINE, codes.OPEN_METER):
        it.line = line_of(puzzle, reason.place)
    elif technique.tried == codes.EACH_MARK:
        it.supposed = numbering.mark(reason.place)
    look, says, because = getattr(sentences, technique.name.replace("-", "_"))(it)
    look = f"Try supposing something about {look}." if it.supposed else f"Look at {look}."
    cells, name, level = tuple(dict.fromkeys(because)), technique.name, technique.level
    return Step(name, level, sentence(says), cells, tuple(marks), look, it.supposed, chain)


class Deduction:
    """What the techniques make of a puzzle's clues, and of any marks that are taken on trust."""

    def __init__(self, puzzle: LogicPuzzle, deadline: Deadline, given: Iterable[Mark] = ()) -> None:
        board = puzzle.board
        self._numbering = numbering = Numbering(board.width, board.height)
        self._kernel = Reasoner(board.width, board.height, deadline.check)
        self._sheet = sheet = self._kernel.sheet
        self._start = numbering.number(board.start)
        end = numbering.number(board.end)
        sheet.pose(self._start, end, clue_codes(puzzle), meter_codes(puzzle))
        sheet.hold(*Stock.of(puzzle))
        self._kernel.begin(True)
        for mark in given:
            sheet.mark(numbering.code(mark))
        sheet.logging = True

    def reasons(self) -> Iterator[Reason]:
        """Take steps for as long as there are any. The last may be `broken`."""
        while self._kernel.step():
            yield Reason(*self._sheet.log.pop())

    def plain_reasons(self) -> list[Reason]:
        """Close the other sides of every finished cell, which a player takes for granted."""
        reasons = []
        while not self.broken and self._kernel.close_next_cell():
            reasons.append(Reason(*self._sheet.log.pop()))
        return reasons

    def reason_against(self, mark: Mark) -> Reason | None:
        """The supposition that refutes an undecided mark, if there is one."""
        is_refuted = self._kernel.refute(self._numbering.code(mark))
        return Reason(*self._sheet.log.pop()) if is_refuted else None

    def openings(self) -> Iterator[int]:
        """Take the same steps as `reasons`, and say how many were open to choose from at each."""
        self._sheet.logging = False
        while (count := self._kernel.count_open()) and self._kernel.step():
            yield count

    @cached_property
    def level(self) -> Level | None:
        """The puzzle's level, or None if it is not fair. This takes every step that is left."""
        self._sheet.logging = self._kernel.is_choosy = False
        self._kernel.run()
        return LEVELS[self._kernel.hardest] if self._kernel.is_finished() else None

    @property
    def broken(self) -> bool:
        """Whether the marks contradict each other or the clues, so that no route has them."""
        return self._sheet.broken

    @property
    def marks(self) -> list[Mark]:
        """All that is known, what the clues show included."""
        return [self._numbering.mark(code) for code in self.codes]

    @property
    def codes(self) -> list[int]:
        """The same, as the kernels number them."""
        return self._sheet.all_marks(0)

    @property
    def route(self) -> str | None:
        """The route, once every link is decided."""
        if not self._kernel.is_finished():
            return None
        return self._numbering.route(self._sheet.wire_from(self._start))
