"""An exhaustive solver that lays real parts, one rotation at a time. It shares no product logic."""

from collections import Counter
from functools import cache
from itertools import combinations

from wiresolve import Hand, Part, Rules

N, E, S, W = WAYS = (0, -1), (1, 0), (0, 1), (-1, 0)
SHAPES = {
    Part.STRAIGHT: [{N, S}, {E, W}],
    Part.CURVE: [{N, E}, {E, S}, {S, W}, {W, N}],
    Part.THREE_WAY: [set(WAYS) - {closed} for closed in WAYS],
    Part.FOUR_WAY: [set(WAYS)],
    Part.DOUBLE_STRAIGHT: [{N, S}, {E, W}],
}
DEFAULTS = Rules()


def step(cell, way, times=1):
    return cell[0] + times * way[0], cell[1] + times * way[1]


@cache
def exits(part, heading):
    """The ways out of a part, in any rotation that takes a wire coming in on this heading."""
    back = heading and (-heading[0], -heading[1])
    return {way for ports in SHAPES[part] if back in (None, *ports) for way in ports - {back}}


def layouts(board, hand, rules=DEFAULTS):
    """Every route that the hand can cover, with every set of parts that covers it."""
    options, left, found = rules.electrician, Counter(hand), set()

    def open_cell(cell, covered):
        return board.is_free(cell) and cell not in covered

    def enter(cell, heading, route, covered, used):
        if not open_cell(cell, covered):
            return
        route, covered = (*route, cell), covered | {cell}
        if cell == board.end and options.bare_end_points:
            found.add((route, tuple(sorted(used))))
            return
        for part in [part for part in left if left[part]]:
            left[part] -= 1
            for way in exits(part, heading):
                if part is Part.DOUBLE_STRAIGHT and options.long_double:
                    lay_double(cell, way, route, covered, (*used, part))
                elif cell == board.end:
                    found.add((route, tuple(sorted((*used, part)))))
                else:
                    enter(step(cell, way), way, route, covered, (*used, part))
            left[part] += 1

    def lay_double(cell, way, route, covered, used):
        ahead, behind = step(cell, way), step(cell, way, -1)
        if cell == board.start and open_cell(behind, covered) and behind != board.end:
            enter(ahead, way, route, covered | {behind}, used)
        if not open_cell(ahead, covered):
            return
        if cell == board.end:
            found.add((route, tuple(sorted(used))))
        elif ahead != board.end:
            enter(step(ahead, way), way, (*route, ahead), covered | {ahead}, used)
        elif not options.bare_end_points:
            found.add(((*route, ahead), tuple(sorted(used))))

    if options.bare_end_points:
        for way in WAYS:
            enter(step(board.start, way), way, (board.start,), {board.start}, ())
    else:
        enter(board.start, None, (), set(), ())
    return {(route, Hand.of(parts)) for route, parts in found}


def cost(parts):
    return len(parts), parts.three_way + parts.four_way


def begun_layouts(board, hand, rules, begun):
    """The parts of each layout whose route begins with these steps."""
    cells = [board.start]
    for side in begun:
        cells.append(step(cells[-1], WAYS["NESW".index(side)]))
    found = layouts(board, hand, rules)
    return [parts for route, parts in found if list(route[: len(cells)]) == cells]


def best(board, hand, rules=DEFAULTS, begun=""):
    """The fewest parts and then the fewest wild ones, or None."""
    return min(map(cost, begun_layouts(board, hand, rules, begun)), default=None)


def routes(board, hand, rules=DEFAULTS):
    return {route for route, _ in layouts(board, hand, rules)}


def best_loan(board, hand, helpers, rules=DEFAULTS, begun=""):
    """The fewest helpers and then the fewest borrowed parts, or None."""
    for size in range(len(helpers) + 1):
        loans = [
            (Counter(parts) - Counter(hand)).total()
            for team in combinations(helpers.values(), size)
            for parts in begun_layouts(board, sum(team, hand), rules, begun)
        ]
        if loans:
            return size, min(loans)
    return None


def turned_copies(board):
    """The words of a board's rotations, mirror images and reversals."""
    rows, words = str(board).split("/"), set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        words |= {"/".join(rows), "/".join(rows[::-1])}
    return words | {word.translate(str.maketrans("SE", "ES")) for word in words}
