"""The numbers that the kernels share. They are plain integers, so that C can hold them."""

FOUND = 0  # a layout
IMPOSSIBLE = 1  # a proof that there is none
UNDECIDED = 2  # neither: the question goes to the next engine

# The kinds of arc in the placement graph.
STRAIGHT = 0
CURVE = 1
END_PART = 2  # any one-cell part, on an end point
DOUBLE = 3
OVERHANG = 4  # a double straight on an end point, with its other cell off the route
BARE = 5  # a bare end point, which takes no part
KINDS = 6

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8  # a bit for each side of a cell

NONE = -1  # no cell, arc or label
FAR = 1_000_000_000  # the distance of what cannot be reached, and a bound that nothing meets
