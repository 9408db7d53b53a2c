"""The numbers that the kernels share. They are plain integers, so that C can hold them."""

from array import array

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

NONE = -1  # no cell, arc or label
FAR = 1_000_000_000  # the distance of what cannot be reached, and a bound that nothing meets

# A weighting prices a straight, a curve and a double straight. The cheapest way from a node to the
# sink under any weighting is a lower bound on what the rest of a layout costs, and a budget can
# only pay so much: see `Graph.allow`. With the prices (1, 1, 2), this says that the parts left must
# span the distance left.
WEIGHTINGS = (
    (1, 1, 2),
    (1, 1, 1),
    (1, 0, 0),
    (0, 1, 0),
    (1, 1, 0),
    (0, 0, 1),
    (1, 0, 2),
    (2, 1, 2),
    (1, 2, 2),
    (3, 1, 3),
    (2, 1, 1),
    (1, 2, 1),
    (3, 1, 6),
    (2, 1, 4),
    (1, 4, 2),
)
CELLS_AND_STRAIGHTS = WEIGHTINGS.index((2, 1, 2))  # it prices each cell, and each straight again
# The price of each kind of arc, at weighting * KINDS + kind.
PRICES = array("i", [p for s, c, d in WEIGHTINGS for p in (s, c, min(s, c), d, d, 0)])
