"""The weightings that give the search its lower bounds.

A weighting prices a straight, a curve and a double straight. The cheapest way from a node to the
sink under any weighting is a lower bound on what the rest of a layout costs, and a budget can only
pay so much: see `Graph.allow`. With the prices (1, 1, 2), this says that the parts left must span
the distance left.
"""

from array import array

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
