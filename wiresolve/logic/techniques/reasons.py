"""The reason for a step as a kernel recorded it, and the same step in words."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.steps import Level, Mark, Step
from wiresolve.logic.techniques import codes, sentences
from wiresolve.logic.techniques.catalogue import TECHNIQUES
from wiresolve.logic.techniques.numbering import Numbering, is_implied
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
    made = marks_of(puzzle, [reason])
    # A cell may be cited as finished by a link that this very step made.
    linked = {cell for mark in made if mark.wire for cell in mark.cells}
    promised = [
        it for it, code in zip(cited, reason.cited, strict=True) if code < 0 or it in linked
    ]
    it = Facts(puzzle, reason.broken, reason.figures, cited, promised, made, chain)
    if technique.tried in (codes.NEAR_CELL, codes.LOOSE_END, codes.EACH_CELL):
        it.cell = numbering.cell(reason.place)
    elif technique.tried in (codes.NEAR_LINE, codes.EACH_LINE, codes.OPEN_METER):
        it.line = line_of(puzzle, reason.place)
    elif technique.tried == codes.EACH_MARK:
        it.supposed = numbering.mark(reason.place)
    look, says, because = getattr(sentences, technique.name.replace("-", "_"))(it)
    look = f"Try supposing something about {look}." if it.supposed else f"Look at {look}."
    cells, marks = tuple(dict.fromkeys(because)), tuple(it.marks)
    return Step(
        technique.name, technique.level, sentence(says), cells, marks, look, it.supposed, chain
    )
