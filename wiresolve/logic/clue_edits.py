"""One clue of any kind, and a puzzle with some clues taken away or added."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from wiresolve.common.text import listed
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE, SIDES, Cell, follow
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import Part
from wiresolve.grid.symmetry import cells_of
from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.formats.hands import hand_in_words
from wiresolve.logic.puzzle import LogicPuzzle
from wiresolve.logic.techniques.wording import ways_named


class Clue(NamedTuple):
    """One thing that a puzzle shows. A row has no x, a column no y, and the hand neither."""

    kind: Literal["hand", "row", "column", "house", "laid", "obstacle"]
    x: int = 0
    y: int = 0
    value: int | str | None = None  # a meter's number, laid wire's sides, or a new hand in words

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    def to_dict(self) -> dict[str, Any]:
        places = {"hand": {}, "row": {"row": self.y}, "column": {"column": self.x}}
        place = places.get(self.kind, {"cell": list(self.cell)})
        return {"kind": self.kind, **place, "value": self.value, "name": str(self)}

    def proviso(self, puzzle: LogicPuzzle) -> str:
        """What must be said of the hand if the clue is taken away."""
        is_gained = hand_without(puzzle, [self]) not in (None, puzzle.hand)
        part = _part_under(self)
        return f" if the hand gains 1 {part.value}" if is_gained and part else ""

    def __str__(self) -> str:
        if self.kind == "hand":
            return "the hand"
        if self.kind in ("row", "column"):
            return f"the {self.value} of {self.kind} {self.x or self.y}"
        return f"the {'wire laid' if self.kind == 'laid' else self.kind} at {self.cell}"


THE_HAND = Clue("hand")


def clues_of(puzzle: LogicPuzzle) -> list[Clue]:
    """The hand, houses, laid wire and meters."""
    clues = puzzle.clues
    return [
        *([] if puzzle.hand is None else [THE_HAND]),
        *(Clue("house", *cell) for cell in clues.houses),
        *(Clue("laid", *cell, ports) for cell, ports in clues.laid),
        *(Clue("row", 0, y, it) for y, it in enumerate(clues.rows, 1) if it is not None),
        *(Clue("column", x, 0, it) for x, it in enumerate(clues.columns, 1) if it is not None),
    ]


def all_clues(puzzle: LogicPuzzle) -> list[Clue]:
    return clues_of(puzzle) + [Clue("obstacle", *cell) for cell in sorted(puzzle.board.obstacles)]


def clues_along(board: Board, route: str) -> list[Clue]:
    """Every clue that is true of a route: its meters, houses, laid wire and then obstacles."""
    cells = follow(board.start, route)
    xs, ys = zip(*cells, strict=True)
    sides = zip(["", *map(OPPOSITE.get, route)], [*route, ""], strict=True)
    ports = ["".join(side for side in SIDES if side in pair) for pair in sides]
    bare = sorted(set(cells_of(board.width, board.height)).difference(cells))
    return [
        *(Clue("row", 0, y, ys.count(y)) for y in range(1, board.height + 1)),
        *(Clue("column", x, 0, xs.count(x)) for x in range(1, board.width + 1)),
        *(Clue("house", *cell) for cell in cells[1:-1]),
        *(Clue("laid", *cell, it) for cell, it in zip(cells, ports, strict=True)),
        *(Clue("obstacle", *cell) for cell in bare),
    ]


def showing(puzzle: LogicPuzzle, clues: Iterable[Clue]) -> LogicPuzzle:
    """The puzzle with just these obstacles, houses, laid wire and meters, and the same hand."""
    board, shown = puzzle.board, list(clues)
    obstacles = frozenset(it.cell for it in shown if it.kind == "obstacle")
    meters = {it.cell: it.value for it in shown if isinstance(it.value, int)}
    rest = Clues(
        tuple(it.cell for it in shown if it.kind == "house"),
        tuple(LaidWire(it.cell, it.value) for it in shown if isinstance(it.value, str)),
        tuple(meters.get((0, y)) for y in range(1, board.height + 1)),
        tuple(meters.get((x, 0)) for x in range(1, board.width + 1)),
    )
    return replace(puzzle, board=replace(board, obstacles=obstacles), clues=rest)


def without(puzzle: LogicPuzzle, clues: Iterable[Clue]) -> LogicPuzzle:
    """The puzzle less some of its clues. Every route that it had is still right."""
    gone = set(clues)
    kept = [clue for clue in all_clues(puzzle) if clue not in gone]
    return replace(showing(puzzle, kept), hand=hand_without(puzzle, gone))


def hand_without(puzzle: LogicPuzzle, gone: Collection[Clue]) -> Hand | None:
    """Wire that is taken up goes into the hand, or the route would have to change its length."""
    if puzzle.hand is None or THE_HAND in gone:
        return None
    parts = [part for part in map(_part_under, gone) if part and part not in puzzle.endless]
    return puzzle.hand + Hand.of(parts) if parts else puzzle.hand


def _part_under(clue: Clue) -> Part | None:
    """The part that laid wire saves. On a terminal it saves none."""
    if not isinstance(clue.value, str) or len(clue.value) == 1:
        return None
    return Part.STRAIGHT if clue.value in ("NS", "EW") else Part.CURVE


def changes(puzzle: LogicPuzzle, other: LogicPuzzle) -> tuple[tuple[Clue, ...], tuple[Clue, ...]]:
    """The clues to take from one puzzle, and those to add, that make it the other."""
    was, now = all_clues(puzzle), all_clues(other)
    removed, added = [it for it in was if it not in now], [it for it in now if it not in was]
    if other.hand not in (None, puzzle.hand):
        removed.append(THE_HAND)
        added.append(Clue("hand", value=hand_in_words(other.hand, other.endless)))
    return tuple(removed), tuple(added)


def taken_away(puzzle: LogicPuzzle, clue: Clue) -> dict[str, Any]:
    """The JSON of a clue to take away, with the hand and the ID that the puzzle then has."""
    fewer = without(puzzle, [clue])
    edits = edits_in_words(*changes(puzzle, fewer))
    return clue.to_dict() | {"edits": edits, "hand": fewer.to_dict()["hand"], "id": fewer.id}


def edits_in_words(removed: Sequence[Clue], added: Sequence[Clue]) -> str:
    """Such as `take away the house at (1, 2), and change the 4 of row 2 to 5`."""
    now = {(clue.kind, clue.cell): clue.value for clue in added}
    changed = {clue: now.pop(it) for clue in removed if (it := (clue.kind, clue.cell)) in now}
    gone = [clue for clue in removed if clue not in changed]
    new = [_as_new(clue) for clue in added if (clue.kind, clue.cell) in now]
    edits = [f"take away {listed([str(clue) for clue in gone])}"] if gone else []
    if new:
        edits.append(f"add {listed(new)}")
    for clue, value in changed.items():
        edits.append(f"change {clue} to {_sides(value) if clue.kind == 'laid' else value}")
    return ", and ".join(edits)


def _as_new(clue: Clue) -> str:
    if clue.kind in ("row", "column"):
        return f"a meter of {clue.value} for {clue.kind} {clue.x or clue.y}"
    if clue.kind == "laid":
        return f"laid wire {_sides(clue.value)} at {clue.cell}"
    return f"{'a house' if clue.kind == 'house' else 'an obstacle'} at {clue.cell}"


def _sides(ports: object) -> str:
    """As a file has them, and as they look: `NE (up and right)`."""
    return f"{ports} ({ways_named(str(ports))})"


def in_few_words(clues: Sequence[Clue]) -> str:
    """Such as `the houses at (1, 2) and (2, 2); the 5 of row 2`."""
    kinds = dict.fromkeys(clue.kind for clue in clues)
    return "; ".join(_names([clue for clue in clues if clue.kind == kind]) for kind in kinds)


def _names(clues: list[Clue]) -> str:
    if len(clues) == 1:
        return str(clues[0])
    if (kind := clues[0].kind) in ("row", "column"):
        return f"the meters of {kind}s {listed([str(clue.x or clue.y) for clue in clues])}"
    cells = listed([str(clue.cell) for clue in clues])
    return f"the {'wire laid' if kind == 'laid' else f'{kind}s'} at {cells}"
