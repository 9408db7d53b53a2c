"""Every layout of a tiny puzzle, by trying each part in each place. It shares no product logic."""

from collections import Counter
from itertools import product

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
BACK = dict(zip("NESW", "SWNE", strict=True))
GAME = {"straight": "NS", "curve": "NE", "three-way": "NES", "four-way": "NESW"}


def wired(cells, texts):
    """A laid part, as a set of (cell, the sides of one wire)."""
    pairs = zip(cells, texts, strict=True)
    return frozenset((cell, frozenset(wire)) for cell, text in pairs for wire in text.split("+"))


def key(placements):
    """A layout of the product's, in the form that `layouts` gives."""
    return frozenset(
        (str(laid.part), wired(laid.cells, laid.wires or [laid.ports] * len(laid.cells)))
        for laid in placements
    )


def ways(picture, board, bare):
    rows = [row.split() for row in picture.split("/")]
    cells = {(x, y): text for y, row in enumerate(rows) for x, text in enumerate(row)}
    cells, points = {at: text for at, text in cells.items() if text != "."}, end_points(board)
    for _ in range(4):
        turn = str.maketrans("NESW", "WNES")
        cells = {(y, -x): text.translate(turn) for (x, y), text in cells.items()}
        for right, down in product(range(-3, board.width + 5), range(-3, board.height + 5)):
            moved = {(x + right, y + down): text for (x, y), text in cells.items()}
            if all(
                board.is_free(cell) and not (cell in points and (bare or "+" in text))
                for cell, text in moved.items()
            ):
                yield wired(moved, moved.values())


def end_points(board):
    return {board.start, *board.ends}


def arrangements(board, hand, shapes, options):
    """Every way to put some of the hand's parts on the board, right or wrong."""
    pictures = GAME | {"double-straight": "NS/NS" if options.long_double else "NS"} | shapes
    choices = [
        (name, wires)
        for name in hand
        for wires in set(ways(pictures[name], board, options.bare_end_points))
    ]
    cells = [{cell for cell, _ in wires} for _, wires in choices]

    def extend(laid, covered, first):
        yield frozenset(laid)
        used = Counter(name for name, _ in laid)
        for at in range(first, len(choices)):
            if used[choices[at][0]] < hand[choices[at][0]] and not covered & cells[at]:
                yield from extend([*laid, choices[at]], covered | cells[at], at + 1)

    return extend([], set(), 0)


def is_right(board, layout, bare):
    wires = {wire for _, part in layout for wire in part}
    if bare:
        wires |= {(cell, frozenset("NESW")) for cell in end_points(board)}
    live = [wire for wire in wires if wire[0] == board.start]
    for (x, y), sides in live:
        for side in sides:
            onward = x + STEPS[side][0], y + STEPS[side][1]
            live += [
                wire
                for wire in wires
                if wire[0] == onward and BACK[side] in wire[1] and wire not in live
            ]
    powered = {cell for cell, _ in live}
    return end_points(board) <= powered and all(part & {*live} for _, part in layout)


def layouts(board, hand, shapes, options):
    """The layouts in which wire joins every end, and every part, to the start."""
    found = arrangements(board, hand, shapes, options)
    return {layout for layout in found if is_right(board, layout, options.bare_end_points)}


def rank(layout, prices):
    names = [name for name, _ in layout]
    wilds = names.count("three-way") + names.count("four-way")
    return sum(prices.get(name, 1) for name in names), len(names), wilds
