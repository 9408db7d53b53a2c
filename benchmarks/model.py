"""Several ends: `solve` and the open model, beside the textbook flow model.

Times are the processor's, with ortools already imported and one CP-SAT worker on each side.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median
from time import process_time

from ortools.sat.python import cp_model

from benchmarks.harness import Row, duration, sized, speedup
from benchmarks.puzzles import network_puzzles
from wiresolve import Answer, Board, Hand, Model, solve
from wiresolve.common.limits import DEFAULT_TIME_LIMIT

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
ROTATIONS = {
    "straight": ["NS", "EW"],
    "curve": ["NE", "ES", "SW", "NW"],
    "three-way": ["NES", "ESW", "NSW", "NEW"],
    "four-way": ["NESW"],
    "double-straight": ["NS", "EW"],
}


def textbook_flow(board: Board, hand: Hand, seconds: float) -> tuple[bool, int | None]:
    """Whether it finished, and the fewest parts, by one flow with a unit for each end."""
    model, graph = cp_model.CpModel(), board.to_graph()
    on_cell, opening, of_kind = defaultdict(list), defaultdict(list), defaultdict(list)
    for x, y in graph:
        for part in hand.to_dict():
            for sides in ROTATIONS[part]:
                second = (x + 1, y) if sides == "EW" else (x, y + 1)
                cells = [(x, y), second] if part == "double-straight" else [(x, y)]
                if cells[-1] not in graph:
                    continue
                of_kind[part].append(laid := model.new_bool_var(""))
                for u, v in cells:
                    on_cell[u, v].append(laid)
                    for dx, dy in map(STEPS.get, sides):
                        opening[(u, v), (u + dx, v + dy)].append(laid)
    units = len(board.ends)
    flow = {(a, b): model.new_int_var(0, units, "") for a in graph for b in graph[a]}
    for a, b in flow:
        model.add(flow[a, b] + flow[b, a] <= units * sum(opening[a, b]))
    for a in graph:
        model.add_at_most_one(on_cell[a])
        supply = units if a == board.start else -(a in board.ends)
        model.add(sum(flow[a, b] - flow[b, a] for b in graph[a]) == supply)
    for part, held in hand.to_dict().items():
        model.add(sum(of_kind[part]) <= held)
    model.minimize(sum(laid for ways in of_kind.values() for laid in ways))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = seconds, 1
    status = solver.solve(model)
    parts = round(solver.objective_value) if status == cp_model.OPTIMAL else None
    return status in (cp_model.OPTIMAL, cp_model.INFEASIBLE), parts


def proved(ask: Callable[..., Answer], puzzles: list) -> tuple[list[float], list[int | None]]:
    """The time and the fewest parts for each puzzle."""
    times, parts = [], []
    for puzzle in puzzles:
        started = process_time()
        answer = ask(*puzzle)
        times.append(process_time() - started)
        parts.append(answer.parts)
        assert answer.optimal or answer.status == "unsolvable"
    return times, parts


def by_the_open_model(board: Board, hand: Hand) -> Answer:
    return Model(board, hand).solve()


def against_the_textbook(side: int) -> Iterator[Row]:
    """A cut-off run counts as its limit, so the true ratio is larger."""
    puzzles, patience = network_puzzles(side, (3, 4), sized(12, 2)), sized(20, 3)
    times, parts = proved(solve, puzzles)
    theirs, cut_off = 0.0, 0
    for puzzle, fewest in zip(puzzles, parts, strict=True):
        started = process_time()
        finished, found = textbook_flow(*puzzle, patience)
        theirs, cut_off = theirs + process_time() - started, cut_off + (not finished)
        assert not finished or found == fewest
    open_times, open_parts = proved(by_the_open_model, puzzles)
    assert open_parts == parts
    what = (
        f"on {side}x{side} with 3 or 4 ends, mean, against the textbook flow model "
        f"({cut_off} of {len(puzzles)} cut off at {patience} s)"
    )
    count = len(puzzles)
    yield speedup(f"`solve` {what}", sum(times) / count, theirs / count, 20)
    yield speedup(f"`Model(...).solve()` {what}", sum(open_times) / count, theirs / count, 20)


def larger(side: int, ends: int) -> Row:
    times, _ = proved(solve, network_puzzles(side, (ends,), sized(24, 4)))
    figures = f"{duration(median(times))}, {duration(max(times))}"
    what = f"`solve` on {side}x{side} with {ends} ends: median, slowest"
    return Row(what, figures, target="60 s", met=max(times) < DEFAULT_TIME_LIMIT)


def rows() -> Iterator[Row]:
    solve("SEE", "3S")  # so that no late import is timed
    yield from against_the_textbook(6)
    yield from against_the_textbook(8)
    for side, ends in ((8, 4), (12, 4), (12, 8), (30, 4)):
        yield larger(side, ends)
