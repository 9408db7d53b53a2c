"""The words for each technique's reason: where to look, and why.

A sentence names its own cells and numbers, so it can be read with only the marked board at hand.
"""

from collections.abc import Callable
from typing import NamedTuple

from wiresolve.common.text import counted, listed
from wiresolve.logic.clues import reading_order
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.reasoning import codes
from wiresolve.logic.reasoning.numbering import Numbering, is_implied, ports_of
from wiresolve.logic.reasoning.reasons import Reason
from wiresolve.logic.steps import Mark, Step
from wiresolve.puzzle.grid import Cell, beside

COMPASS = {"N": "north", "E": "east", "S": "south", "W": "west"}
MOST_NAMED = 5  # cells, or runs of them, in one list; more are counted instead


class Words(NamedTuple):
    look: str  # what to look at
    says: str
    because: list[Cell]


class Facts:
    """A reason in the puzzle's own terms."""

    def __init__(self, puzzle: LogicPuzzle, reason: Reason) -> None:
        self.puzzle, self.reason = puzzle, reason
        self.numbering = Numbering(puzzle.board.width, puzzle.board.height)
        self.number, self.broken = reason.number, reason.broken
        self.cell = self.numbering.cell(reason.place)  # where the place is a cell
        self.cited = [self.numbering.cell(number) for number in reason.cited]
        self.marks = [self.numbering.mark(code) for code in reason.marks if not is_implied(code)]
        self.marked = [mark.cells[0] for mark in self.marks if len(mark.cells) == 1]

    @property
    def name(self) -> str:
        return name_of(self.puzzle, self.cell)

    @property
    def is_terminal(self) -> bool:
        return self.cell in (self.puzzle.board.start, self.puzzle.board.end)

    @property
    def they_are(self) -> str:
        return "that cell is" if len(self.marked) == 1 else "they are"

    def line(self, number: int = 0) -> tuple[str, list[Cell]]:
        """The name and the cells of a line: by default, the one that is the place."""
        board, line = self.puzzle.board, number or self.reason.place
        if line <= board.height:
            return f"row {line}", [(x, line) for x in range(1, board.width + 1)]
        x = line - board.height
        return f"column {x}", [(x, y) for y in range(1, board.height + 1)]

    def meter(self, number: int = 0) -> str:
        meters = (*self.puzzle.clues.rows, *self.puzzle.clues.columns)
        return counted(meters[(number or self.reason.place) - 1] or 0, "cell")

    def marked_are(self, state: str, rest: str = "") -> str:
        """Such as `(1, 2) and (1, 3) are empty`."""
        if rest and len(self.marked) > MOST_NAMED:
            return f"{rest} is {state}"
        return f"{cells_named(self.marked)} {'is' if len(self.marked) == 1 else 'are'} {state}"

    def owed(self) -> tuple[str, list[Cell]]:
        """What joining the start to the end would leave undone."""
        if self.number < self.numbering.size:
            cell = self.numbering.cell(self.number)
            name = name_of(self.puzzle, cell)
            why = ", though it is on the route" if name.startswith("cell") else ""
            return f"{name} left out{why}", [cell]
        if line := self.number - self.numbering.size:
            name, cells = self.line(line)
            return f"{name} short of its {self.meter(line)}", cells
        return "parts still in the hand", []


def name_of(puzzle: LogicPuzzle, cell: Cell) -> str:
    if cell in (puzzle.board.start, puzzle.board.end):
        return "the start" if cell == puzzle.board.start else "the end"
    if cell in puzzle.clues.houses:
        return f"the house at {cell}"
    if any(wire.cell == cell for wire in puzzle.clues.laid):
        return f"the laid wire at {cell}"
    return f"cell {cell}"


def cells_named(cells: list[Cell], joiner: str = "and") -> str:
    """Such as `(1, 2) and (1, 3)`. In a long list, cells in a line are `(1, 2) to (1, 6)`."""
    ordered = sorted(cells, key=reading_order)
    if len(cells) <= MOST_NAMED:
        return listed([str(cell) for cell in ordered], joiner)
    spans = min(_spans(ordered, "E"), _spans(sorted(cells), "S"), key=len)
    if len(spans) <= MOST_NAMED:
        return listed(spans, joiner)
    return f"{ordered[0]} {joiner} {len(cells) - 1} more cells"


def _spans(cells: list[Cell], side: str) -> list[str]:
    runs: list[list[Cell]] = []
    for cell in cells:
        if not runs or beside(runs[-1][-1], side) != cell:
            runs.append([])
        runs[-1].append(cell)
    return [f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]


def claim(mark: Mark) -> str:
    """A mark as a clause: `(1, 2) is empty`."""
    if len(mark.cells) == 1:
        return f"{mark.cells[0]} is {'on the route' if mark.wire else 'empty'}"
    return f"{mark.cells[0]} is {'linked' if mark.wire else 'not linked'} to {mark.cells[1]}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _ways(ports: str) -> str:
    return listed([COMPASS[side] for side in ports])


def _links_complete(it: Facts) -> Words:
    links = "one link" if it.is_terminal else "two links"
    if it.broken:
        says = f"{it.name} has {it.number} links, but may have only {links}"
    else:
        says = f"{it.name} already has its {links}, so its other sides are closed"
    return Words(it.name, says, [it.cell])


def _dead_end(it: Facts) -> Words:
    if not it.broken:
        ways = "only one open side" if it.number else "no open side"
        says = f"{it.name} has {ways}, so the wire cannot pass through, and it is empty"
    elif it.number:
        says = f"the route must pass {it.name}, but that is a dead end"
    else:
        says = f"the route must reach {it.name}, but all its sides are closed"
    return Words(it.name, says, [it.cell])


def _only_way(it: Facts) -> Words:
    ports = ports_of(it.number)
    onward = f"{_ways(ports)} to {beside(it.cell, ports[0])}"
    if len(ports) == 2:
        says = (
            f"the route passes {it.name}, which has only two open sides, so it links {_ways(ports)}"
        )
    elif it.is_terminal:
        says = f"{it.name} has only one open side, so it links {onward}"
    else:
        says = f"the wire at {it.cell} has only one way to go on, so it runs {onward}"
    return Words(it.name, says, [it.cell])


def _meter_met(it: Facts) -> Words:
    line, cells = it.line()
    if it.broken:
        says = f"{line} may have {it.meter()} on the route, but has {it.number}"
    elif it.number:
        says = f"{line} already has its {it.meter()}, so the rest of it is empty"
    else:
        says = f"the meter of {line} is 0, so all of it is empty"
    return Words(line, says, cells)


def _meter_needs_all(it: Facts) -> Words:
    line, cells = it.line()
    if it.broken:
        says = f"{line} needs {it.meter()}, but has room for only {it.number}"
    else:
        says = f"{line} needs {it.meter()} and has room for no more, so "
        says += it.marked_are("on the route", "every cell left in it")
    return Words(line, says, cells)


def _no_loop(it: Facts) -> Words:
    if it.broken:
        says = f"the wire through {it.cell} closes a loop"
    else:
        says = (
            f"{it.cited[0]} and {it.cited[-1]} are the two ends of one piece of wire, "
            "so a link between them would close a loop"
        )
    return Words(f"the piece of wire through {it.cell}", says, it.cited)


def _too_soon(it: Facts) -> Words:
    (owed, cells), (one, other) = it.owed(), it.marks[0].cells
    says = f"a link between {one} and {other} would join the start to the end too soon, with {owed}"
    return Words("where the start's wire meets the end's", says, it.cited + cells)


def _joined(it: Facts) -> Words:
    owed, cells = it.owed() if it.broken else ("", [])
    rest = f"with {owed}" if it.broken else "so every other cell is empty"
    return Words("the whole route", f"the start is joined to the end, {rest}", it.cited + cells)


def _length(it: Facts, cells: int) -> str:
    counting = "the start, the end and the laid wire" if it.puzzle.clues.laid else "both ends"
    return f"the hand makes a route of {cells} cells, counting {counting}"


def _length_met(it: Facts) -> Words:
    if it.broken:
        says = f"{_length(it, it.number)}, but {it.reason.place} are on it"
    else:
        says = f"{_length(it, it.number)}, and that many are on it, so the rest are empty"
    return Words("the number of parts in the hand", says, it.cited)


def _length_needs_all(it: Facts) -> Words:
    if it.broken:
        says = f"{_length(it, it.number)}, but there is room for only {it.reason.place}"
    else:
        says = f"{_length(it, it.number)}, and there is room for no more, so "
        says += it.marked_are("on the route", "every cell that is left")
    return Words("the number of parts in the hand", says, it.cited + it.marked)


def _one_shape(it: Facts) -> Words:
    turning = it.reason.technique == codes.OUT_OF_CURVES
    gone, go = ("turn", "run straight") if turning else ("run straight", "turn")
    look = f"the {'curves' if turning else 'straights'} in the hand"
    if not it.reason.place:
        says = f"the hand lets the wire {gone} in only {counted(it.number, 'cell')}, "
        return Words(look, says + f"but it does so in {len(it.cited)}", it.cited)
    if it.broken:
        so = f"but the wire cannot {go} at {it.cell}"
    elif it.marked:
        so = f"and the wire could not {go} at {it.cell}, so that cell is empty"
    elif it.marks[0].wire:
        so = f"so the wire must {go} at {it.cell}, and links to {_neighbours(it, wire=True)}"
    else:
        so = f"so wire at {it.cell} must {go}, and cannot link to {_neighbours(it, wire=False)}"
    says = f"no part that can {gone} is left in the hand, {so}"
    return Words(f"{look}, and {it.name}", says, [*it.cited, it.cell])


def _neighbours(it: Facts, *, wire: bool) -> str:
    cells = [cell for mark in it.marks if mark.wire == wire for cell in mark.cells]
    return listed([str(cell) for cell in cells if cell != it.cell], "and" if wire else "or")


def _cut_off(it: Facts) -> Words:
    if it.broken:
        return Words(it.name, f"{it.name} is on the route, but cut off from the start", [it.cell])
    says = f"{it.marked_are('cut off from the start')}, and so empty"
    return Words("which cells the start can still reach", says, it.marked)


def _one_to_go(it: Facts) -> Words:
    (line, cells), places = it.line(), cells_named(it.marked, "or")
    says = (
        f"{line} has one cell to go, but wire at {places} would have to go on into a second, "
        f"so {it.they_are} empty"
    )
    return Words(line, says, cells)


def _spoken_for(it: Facts) -> Words:
    (line, cells), cell = it.line(), it.numbering.cell(it.number)
    says = (
        f"{line} has one cell to go, and the route cannot pass {cell} without it, "
        f"so every cell there that is not beside {cell} is empty"
    )
    return Words(line, says, cells)


def _one_to_spare(it: Facts) -> Words:
    (line, cells), cell = it.line(), it.numbering.cell(it.number)
    says = (
        f"{line} can spare only one more cell, and an empty {it.marked[0]} would leave {cell} "
        f"a dead end and empty too, so {it.marked_are('on the route')}"
    )
    return Words(line, says, cells)


def _hidden_meters(it: Facts) -> Words:
    board, clues = it.puzzle.board, it.puzzle.clues
    is_rows = it.reason.place == 1
    kind, meters = ("row", clues.rows) if is_rows else ("column", clues.columns)
    hidden = [at for at, meter in enumerate(meters, 1) if meter is None]
    shown = sum(meter or 0 for meter in meters)
    lines = f"{kind}{'s' * (len(hidden) > 1)} {listed([str(at) for at in hidden])}"
    rest = "every cell left there"
    if it.marks[0].wire:
        so = f"There is room there for no more, so {it.marked_are('on the route', rest)}"
    else:
        so = f"That many are there already, so {it.marked_are('empty', rest)}"
    says = (
        f"{_length(it, shown + it.number)}, and the {kind} meters account for {shown}, "
        f"which leaves {it.number} for {lines}. {so}"
    )
    cells = [cell for at in hidden for cell in it.line(at if is_rows else board.height + at)[1]]
    return Words(f"the {kind} meters and the number of parts together", says, cells)


def _pocket(it: Facts) -> Words:
    says = (
        f"the only way to {cells_named(it.marked)} is through {it.name}, and the wire could not "
        f"come back out, so {it.they_are} empty"
    )
    return Words(f"what lies behind {it.name}", says, [it.cell, *it.marked])


def _bottleneck(it: Facts) -> Words:
    says = f"every way from the start to the end passes {it.cell}, so it is on the route"
    board = it.puzzle.board
    return Words("the ways from the start to the end", says, [board.start, it.cell, board.end])


def _closed_border(it: Facts) -> Words:
    (one, other), ends = it.marks[0].cells, it.number
    area = f"the area made of {cells_named(it.cited)}"
    if len(it.cited) > MOST_NAMED:
        area = f"the area of {len(it.cited)} cells round {it.cell}"
    if ends % 2:
        so = (
            "Ends join in pairs, so one must leave by that gap"
            if ends > 1
            else "It must leave there"
        )
    elif ends:
        so = "Ends join in pairs, so none can leave alone, and that gap is closed"
    else:
        so = "Wire that went in could not come out, so that gap is closed"
    held = counted(ends, "loose end") if ends else "no loose end"
    says = f"{area} holds {held}, and its only way out is between {one} and {other}. {so}"
    return Words(f"the loose ends in {area}", says, it.cited)


def _too_far(it: Facts) -> Words:
    says = (
        f"the hand can add only {counted(it.number, 'more cell')} to the {len(it.cited)} on the "
        f"route, too few for a way through {cells_named(it.marked, 'or')}, "
        f"so {it.they_are} empty"
    )
    return Words("how far the parts that are left can reach", says, it.cited)


def _room_for_doubles(it: Facts) -> Words:
    doubles = it.puzzle.hand.double_straight if it.puzzle.hand else 0
    held = counted(doubles, "double straight")
    if it.broken:
        says = f"the hand has {held}, but there is room for {it.number or 'none'}"
    else:
        says = (
            f"the board has only just room for the {held} in the hand, "
            f"so the wire runs straight along {it.line()[0]} through {cells_named(it.cited)}"
        )
    return Words("where a double straight could lie", says, it.cited)


TECHNIQUES: dict[int, tuple[str, Callable[[Facts], Words]]] = {
    codes.LINKS_COMPLETE: ("links-complete", _links_complete),
    codes.DEAD_END: ("dead-end", _dead_end),
    codes.ONLY_WAY: ("only-way", _only_way),
    codes.METER_MET: ("meter-met", _meter_met),
    codes.METER_NEEDS_ALL: ("meter-needs-all", _meter_needs_all),
    codes.NO_LOOP: ("no-loop", _no_loop),
    codes.TOO_SOON: ("too-soon", _too_soon),
    codes.JOINED: ("joined", _joined),
    codes.LENGTH_MET: ("length-met", _length_met),
    codes.LENGTH_NEEDS_ALL: ("length-needs-all", _length_needs_all),
    codes.OUT_OF_CURVES: ("out-of-curves", _one_shape),
    codes.OUT_OF_STRAIGHTS: ("out-of-straights", _one_shape),
    codes.CUT_OFF: ("cut-off", _cut_off),
    codes.ONE_TO_GO: ("one-to-go", _one_to_go),
    codes.SPOKEN_FOR: ("spoken-for", _spoken_for),
    codes.ONE_TO_SPARE: ("one-to-spare", _one_to_spare),
    codes.HIDDEN_METERS: ("hidden-meters", _hidden_meters),
    codes.POCKET: ("pocket", _pocket),
    codes.BOTTLENECK: ("bottleneck", _bottleneck),
    codes.CLOSED_BORDER: ("closed-border", _closed_border),
    codes.TOO_FAR: ("too-far", _too_far),
    codes.ROOM_FOR_DOUBLES: ("room-for-doubles", _room_for_doubles),
}


def step_of(puzzle: LogicPuzzle, reason: Reason) -> Step:
    it = Facts(puzzle, reason)
    if reason.technique == codes.SUPPOSE:
        return supposition(puzzle, it.numbering.mark(reason.place), reason.chain, tuple(it.marks))
    technique, in_words = TECHNIQUES[reason.technique]
    look, says, because = in_words(it)
    cells = tuple(dict.fromkeys(because))
    return Step(technique, reason.level, sentence(says), cells, tuple(it.marks), f"Look at {look}.")


def supposition(
    puzzle: LogicPuzzle, supposed: Mark, reasons: tuple[Reason, ...], marks: tuple[Mark, ...]
) -> Step:
    """The step that refutes a mark by a chain of easier ones."""
    *followed, last = chain = tuple(step_of(puzzle, reason) for reason in reasons)
    said = [step.says for step in followed]
    if said:
        said[0] = f"Then {_as_clause(said[0])}"
    says = [
        f"Suppose that {claim(supposed)}.",
        *said,
        f"{'Now' if said else 'Then'} {_as_clause(last.says)}",
        f"That cannot be, so {claim(Mark(supposed.cells, not supposed.wire))}.",
    ]
    cells = dict.fromkeys([*supposed.cells, *(cell for step in chain for cell in step.because)])
    look = f"Try supposing something about {cells_named(list(supposed.cells))}."
    return Step("suppose", "expert", " ".join(says), tuple(cells), marks, look, supposed, chain)


def _as_clause(says: str) -> str:
    return says[0].lower() + says[1:]
