"""Bending wire at random, towards a route that fits the clues. `annealer` gives it its orders.

Cells are numbered from 0 in reading order; lines are the rows and then the columns. A cell's shape
is the mask of its linked sides. A bend swaps the links and the gaps round a square of four cells.
That pushes out a bump, pulls one in or flips a corner; or it makes, splits or joins a loop. Loops
are faults, but by way of them the wire can be rejoined in ways that bumps would never reach.
"""

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
DOWN, ACROSS = NORTH | SOUTH, EAST | WEST  # the shapes of a straight
FORBIDDEN = 1000  # the cost of a shape that no cell may take
METER_COST, LOOP_COST = 2, 4  # of each cell by which a meter is out, and of each loop
# Of each part by which the hand is out. Beside an endless kind, a fault shows in only one count.
PART_COST, SCARCE_PART_COST = 1, 3
STEEPEST = 64  # no bend that costs so much is taken
ARRAYS = "shape takes_part costs meter count room odds"
MULTIPLIER, INCREMENT, LOW_64 = 6364136223846793005, 1442695040888963407, 2**64 - 1  # Knuth's


class Bender:
    """Wire from the start to the end, and the cost of all the ways in which it does not fit."""

    shape: list[int]
    takes_part: list[int]  # 1 for each cell that needs a part if the wire passes it
    costs: list[int]
    meter: list[int]
    count: list[int]  # for each line, its cells with wire
    room: list[int]  # and the doubles that fit along it
    odds: list[int]  # for each rise in cost, the luck below which it is allowed

    def __init__(self, width: int, height: int, costs: list[int], meters: list[int]) -> None:
        """`costs` has 16 numbers for each cell, one for each shape. A hidden meter is -1."""
        if hasattr(self, "__dict__"):  # a compiled kernel is born with its arrays
            vars(self).update({name: [0] * (len(costs) + STEEPEST) for name in ARRAYS.split()})
        self.width, self.height, self.chance = width, height, 0
        self.has_hand = self.has_doubles = False
        for at in range(len(costs)):
            self.costs[at] = costs[at]
        for at in range(len(meters)):
            self.meter[at] = meters[at]

    def hold(self, cells: list[int], counts: list[int], endless: list[bool]) -> None:
        """The cells that take a part; the straights, curves, doubles and wild parts to use up."""
        for cell in cells:
            self.takes_part[cell] = 1
        self.hand_straights, self.hand_curves, self.doubles, self.wild = counts
        self.any_straights, self.any_curves, self.any_doubles = endless
        self.part_cost = SCARCE_PART_COST if True in endless else PART_COST
        self.has_hand, self.has_doubles = True, self.doubles > 0 or self.any_doubles

    def lay(self, shapes: list[int]) -> None:
        """Begin again from a route, which need not fit."""
        self.straights = self.curves = self.pairs = self.cost = 0
        for line in range(self.height + self.width):
            self.count[line] = self.room[line] = 0
            self.cost += self.meter_cost(line)
        for cell in range(len(shapes)):
            self.shape[cell] = 0
            self.cost += self.costs[16 * cell]
            self.cost += self.toggle(cell % self.width, cell // self.width, shapes[cell])
        for line in range(self.height + self.width):
            self.measure_room(line)
        self.cost += self.hand_cost()

    def shapes(self) -> list[int]:
        return [self.shape[cell] for cell in range(self.width * self.height)]

    def run(self, tries: int, percent: int) -> int:
        """Try bends until the wire fits. Give the tries left, or -1 if there were too few.

        A bend that costs 1 more is taken `percent` times in 100, and so on for each further 1.
        """
        self.odds[0] = 1 << 24
        for at in range(1, STEEPEST):
            self.odds[at] = self.odds[at - 1] * percent // 100
        while tries:
            tries -= 1
            self.chance = (self.chance * MULTIPLIER + INCREMENT) & LOW_64
            x = ((self.chance >> 52) * (self.width - 1)) >> 12
            y = ((self.chance >> 40 & 4095) * (self.height - 1)) >> 12
            if self.try_bend(x, y, self.chance >> 16 & 16777215) and not self.cost:
                return tries
        return -1

    def try_bend(self, x: int, y: int, luck: int) -> bool:
        """Bend the square with this top left cell, unless it costs more than the luck allows."""
        corner = y * self.width + x
        opposite = corner + self.width + 1
        change = (
            self.shape_change(corner, EAST | SOUTH)
            + self.shape_change(corner + 1, SOUTH | WEST)
            + self.shape_change(opposite - 1, NORTH | EAST)
            + self.shape_change(opposite, NORTH | WEST)
        )
        if change >= STEEPEST:
            return False
        links = self.shape[corner] & (EAST | SOUTH) | self.shape[opposite] & (NORTH | WEST)
        change = self.bend(x, y)
        if links == 0:
            change += LOOP_COST
        elif links == 15:
            change -= LOOP_COST
        elif links in (DOWN, ACROSS) and self.allows(change - LOOP_COST, luck):
            after = self.half_loops(corner, opposite) + self.half_loops(opposite, corner)
            self.bend(x, y)
            before = self.half_loops(corner, opposite) + self.half_loops(opposite, corner)
            change = self.bend(x, y) + LOOP_COST * (after - before) // 2
        if not self.allows(change, luck):
            self.bend(x, y)
            return False
        self.cost += change
        return True

    def allows(self, change: int, luck: int) -> bool:
        return change <= 0 or (change < STEEPEST and luck < self.odds[change])

    def shape_change(self, cell: int, sides: int) -> int:
        at = 16 * cell + self.shape[cell]
        return self.costs[at ^ sides] - self.costs[at]

    def bend(self, x: int, y: int) -> int:
        """Make the bend, or take it back. Give the change in cost, loops aside."""
        change = -self.hand_cost()
        change += self.toggle(x, y, EAST | SOUTH)
        change += self.toggle(x + 1, y, SOUTH | WEST)
        change += self.toggle(x, y + 1, NORTH | EAST)
        change += self.toggle(x + 1, y + 1, NORTH | WEST)
        if self.has_doubles:
            for more in range(2):
                self.measure_room(y + more)
                self.measure_room(self.height + x + more)
        return change + self.hand_cost()

    def toggle(self, x: int, y: int, sides: int) -> int:
        """Change a cell's links on these sides. Give the change in its cost and its meters'."""
        cell, column = y * self.width + x, self.height + x
        change, was = self.shape_change(cell, sides), self.shape[cell]
        now = self.shape[cell] = was ^ sides
        gained = (now != 0) - (was != 0)
        straighter = (now in (DOWN, ACROSS)) - (was in (DOWN, ACROSS))
        self.straights += self.takes_part[cell] * straighter
        self.curves += self.takes_part[cell] * (gained - straighter)
        change -= self.meter_cost(y) + self.meter_cost(column)
        self.count[y] += gained
        self.count[column] += gained
        return change + self.meter_cost(y) + self.meter_cost(column)

    def meter_cost(self, line: int) -> int:
        return METER_COST * abs(self.count[line] - self.meter[line]) * (self.meter[line] >= 0)

    def measure_room(self, line: int) -> None:
        """Count the doubles that would fit along a line."""
        if line < self.height:
            cell, step, length, straight = line * self.width, 1, self.width, ACROSS
        else:
            cell, step, length, straight = line - self.height, self.width, self.height, DOWN
        room = run = 0
        for _ in range(length):
            run = run + 1 if self.shape[cell] == straight and self.takes_part[cell] else 0
            room += run > 0 and run & 1 == 0
            cell += step
        self.pairs += room - self.room[line]
        self.room[line] = room

    def hand_cost(self) -> int:
        """The parts that the wire leaves over, and those that it lacks."""
        if not self.has_hand:
            return 0
        # The cells that are left for wild parts, and for the endless kinds.
        straights = self.straights - self.hand_straights - 2 * self.doubles
        curves = self.curves - self.hand_curves
        if self.any_doubles and not self.any_straights:
            too_many = straights - self.wild + (0 if self.any_curves else min(curves, self.wild))
            straights -= 2 * min(self.pairs, max(too_many + 1, 0) // 2)
        over = max(-straights, 0) + max(-curves, 0) + max(self.doubles - self.pairs, 0)
        straights, curves = max(straights, 0), max(curves, 0)
        over += max(self.wild - straights - curves, 0)
        uncovered = straights * (not self.any_straights) + curves * (not self.any_curves)
        return self.part_cost * (over + max(uncovered - self.wild, 0))

    def half_loops(self, first: int, other: int) -> int:
        """2 if the first cell is on a loop, 1 if it shares that loop with the other, or else 0."""
        cell, halves = first, 2
        side = self.shape[cell] & -self.shape[cell]
        while side:
            if side & DOWN:
                cell += self.width if side == SOUTH else -self.width
            else:
                cell += 1 if side == EAST else -1
            if cell == first:
                return halves
            halves -= cell == other
            side = self.shape[cell] ^ ((side << 2 | side >> 2) & 15)
        return 0
