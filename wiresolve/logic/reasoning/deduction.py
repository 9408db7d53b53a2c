"""Running the techniques on a puzzle, always the easiest first."""

from collections.abc import Iterable, Iterator

from wiresolve.common.limits import Deadline
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning import codes
from wiresolve.logic.reasoning.numbering import Numbering, mask_of
from wiresolve.logic.reasoning.reasons import Reason, reasons_in
from wiresolve.logic.reasoning.techniques_kernel import Reasoner
from wiresolve.logic.steps import Mark


class Deduction:
    """What the techniques make of a puzzle's clues, and of any marks that are taken on trust."""

    def __init__(self, puzzle: LogicPuzzle, deadline: Deadline, given: Iterable[Mark] = ()) -> None:
        board, hand, clues = puzzle.board, puzzle.hand, puzzle.clues
        self._numbering = numbering = Numbering(board.width, board.height)
        self._kernel = kernel = Reasoner(board.width, board.height, deadline.check)
        self._start = numbering.number(board.start)
        shown = dict.fromkeys(board.obstacles, codes.OBSTACLE)
        shown |= dict.fromkeys(clues.houses, codes.HOUSE)
        shown |= {cell: mask_of(ports) for cell, ports in clues.laid}
        kernel.pose(
            self._start,
            numbering.number(board.end),
            {numbering.number(cell): clue for cell, clue in shown.items()},
            [codes.HIDDEN if meter is None else meter for meter in (*clues.rows, *clues.columns)],
        )
        if hand is not None:
            wild = hand.three_way + hand.four_way
            kernel.hold(True, hand.straight, hand.curve, wild, hand.double_straight)
        kernel.begin(True)
        for mark in given:
            kernel.give(numbering.code(mark))

    def reasons(self) -> Iterator[Reason]:
        """Take steps for as long as there are any. The last may be `broken`."""
        while self._kernel.step(codes.EXPERT):
            yield from reasons_in(self._take_log())

    def plain_reasons(self) -> list[Reason]:
        """Close the other sides of every finished cell, which a player takes for granted."""
        self._kernel.close_cells()
        return reasons_in(self._take_log())

    def chain_against(self, mark: Mark) -> tuple[Reason, ...]:
        """A few steps from an undecided mark to a contradiction, if there are such."""
        self._kernel.explain(self._numbering.code(mark))
        return tuple(reason for reason in reasons_in(self._take_log()) if not reason.is_plain)

    def _take_log(self) -> list[object]:
        log = self._kernel.log.copy()
        self._kernel.log.clear()
        return log

    @property
    def broken(self) -> bool:
        """Whether the marks contradict each other or the clues, so that no route has them."""
        return self._kernel.broken

    @property
    def marks(self) -> list[Mark]:
        """All that is known, what the clues show included."""
        return [self._numbering.mark(code) for code in self._kernel.all_marks(0)]

    @property
    def route(self) -> str | None:
        """The route, once every link is decided."""
        if not self._kernel.is_finished():
            return None
        return self._numbering.route(self._kernel.wire_from(self._start))
