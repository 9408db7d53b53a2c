"""The numbers by which the kernels and the Python round them speak to each other.

A cell (x, y) is the number y * (width + 1) + x, which leaves a frame of unused cells round the
board. Sides are 0 to 3 in the order NESW, and a set of sides is a mask with bit 1 << side. Row y is
line y, and column x is line height + x. A mark is 16 * cell + 2 * what + wire, where `what` is a
side, for the link on that side, or else CELL or LINKED_CELL.
"""

EASY, MEDIUM, HARD, EXPERT = range(4)
UNDECIDED, ON, EMPTY = range(3)  # what is known of a cell
CELL, LINKED_CELL = 4, 5  # the second is on the route only because a link came to it
FREE, HOUSE, OBSTACLE = 0, 16, 32  # a cell's clue, unless it is the mask of a laid wire's sides
NORTH_SOUTH, EAST_WEST, ALL_SIDES = 5, 10, 15
NEVER = 1 << 30  # a count that is not reached
HIDDEN = -1  # a meter that is not shown

# The techniques, from the easiest.
LINKS_COMPLETE, DEAD_END, ONLY_WAY, METER_MET, METER_NEEDS_ALL = range(5)
NO_LOOP, TOO_SOON, JOINED, LENGTH_MET, LENGTH_NEEDS_ALL = range(5, 10)
OUT_OF_CURVES, OUT_OF_STRAIGHTS, CUT_OFF = range(10, 13)
ONE_TO_GO, SPOKEN_FOR, ONE_TO_SPARE, HIDDEN_METERS, POCKET, BOTTLENECK = range(13, 19)
CLOSED_BORDER, TOO_FAR, ROOM_FOR_DOUBLES = range(19, 22)
SUPPOSE = 22
SUPPOSING = 23  # no technique: in a log, it opens the chain that a SUPPOSE closes

ROOM = 6000  # more than the cells and links of the largest board


def give_arrays(kernel: object, names: str) -> None:
    """Make an interpreted kernel's arrays. A compiled one is born with them, full of zeros."""
    if hasattr(kernel, "__dict__"):
        vars(kernel).update({name: [0] * ROOM for name in names.split()})
