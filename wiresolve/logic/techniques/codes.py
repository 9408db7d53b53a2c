"""The numbers that stand for cells, sides, lines and marks in the kernels.

A cell (x, y) is the number y * (width + 1) + x, which leaves a frame of unused cells round the
board, so 0 can mean no cell. Sides are 0 to 3 in the order NESW, and a set of sides is a mask with
bit 1 << side. Row y is line y, and column x is line height + x. A place is a cell, or size + a
line. A mark is 16 * cell + 2 * what + wire, where `what` is a side, for the link on that side, or
else CELL or LINKED_CELL. So `mark ^ 1` is its opposite.

The kernels let Cython infer the C types of their local variables. It cannot for one that holds a
comparison, so the .pxd file declares those.
"""

from typing import get_type_hints

EASY, MEDIUM, HARD, EXPERT = range(4)
UNDECIDED, ON, EMPTY = range(3)  # what is known of a cell
CELL, LINKED_CELL = 4, 5  # the second is on the route only because a link came to it
FREE, HOUSE, OBSTACLE = 0, 16, 32  # a cell's clue, unless it is the mask of a laid wire's sides
EAST, SOUTH = 1, 2
NORTH_SOUTH, EAST_WEST, ALL_SIDES = 5, 10, 15
NEVER = 1 << 24  # stands for infinity; a few dozen of them can be added without overflow
HIDDEN = -1  # a meter that is not shown

# The shape of a cell on the route. One that is unfinished, but has only one shape left, is that
# shape + SPOKEN_FOR. Every other cell has NO_SHAPE.
STRAIGHT, CURVE, SPOKEN_FOR, NO_SHAPE = 0, 1, 2, 4

# Where a technique is tried. The first three see only their own cell, line or piece of wire, so
# they need be tried only near a change. An open meter is a shown one with undecided cells.
NEAR_CELL, NEAR_LINE, LOOSE_END, EACH_CELL, EACH_LINE, OPEN_METER, EACH_MARK, WHOLE_BOARD = range(8)

ROOM, TABLE_SIDE = 32_000, 164  # enough for any array, and for any table


def give_arrays(kernel: object) -> None:
    """Make the arrays that an interpreted kernel's class declares. A compiled one has them."""
    if hasattr(kernel, "__dict__"):
        for name, kind in get_type_hints(type(kernel)).items():
            if kind == list[int]:
                setattr(kernel, name, [0] * ROOM)
            elif kind == list[list[int]]:
                setattr(kernel, name, [[0] * TABLE_SIDE for _ in range(TABLE_SIDE)])
