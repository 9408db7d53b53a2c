# cython: infer_types=True
"""Planting a random route: one that wanders, or one that is made of runs of chosen lengths."""

from wiresolve.logic.techniques.codes import ALL_SIDES, give_arrays
from wiresolve.logic.techniques.sheet_kernel import Sheet

MULTIPLIER, INCREMENT, LOW_64 = 6364136223846793005, 1442695040888963407, 2**64 - 1  # Knuth's

# How a route wanders: the odds on each next cell.
TURNING, GOING_STRAIGHT, CLEAR_OF_ITSELF = 2, 3, 4


class Chance:
    """A linear congruential generator, which gives the same numbers compiled or not."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * MULTIPLIER + INCREMENT) & LOW_64
        return (self.state >> 33) % limit


def straight_cells(route: list[int]) -> set[int]:
    inner = range(1, len(route) - 1)
    return {route[at] for at in inner if route[at - 1] + route[at + 1] == 2 * route[at]}


class Planter:
    """The sheet is used only for its geometry. `codes` explains the numbers."""

    route: list[int]
    position: list[int]  # for each cell, its place on the route counted from 1, or else 0
    odds: list[int]  # running totals, over the choices for the next move
    run_to: list[int]  # and for a run, its last cell
    run_by: list[int]  # and the step from each of its cells to the next
    run_odds: list[int]  # for each number of straight cells in a run

    def __init__(self, sheet: Sheet, chance: Chance, run_odds: list[int]) -> None:
        give_arrays(self)
        self.sheet, self.chance, self.length = sheet, chance, 0
        self.may_span = True  # whether a run may go from wall to wall
        for straights in range(len(run_odds)):
            self.run_odds[straights] = run_odds[straights]

    def cells(self) -> list[int]:
        return [self.route[at] for at in range(self.length)]

    def steps(self) -> str:
        sides = []
        for at in range(1, self.length):
            step = self.route[at] - self.route[at - 1]
            sides.append("N" if step < -1 else "W" if step < 0 else "E" if step == 1 else "S")
        return "".join(sides)

    def start_anywhere(self) -> None:
        while self.length:
            self.retreat()
        x, y = 1 + self.chance.below(self.sheet.width), 1 + self.chance.below(self.sheet.height)
        self.advance(y * (self.sheet.width + 1) + x)

    def advance(self, cell: int) -> None:
        self.route[self.length] = cell
        self.length += 1
        self.position[cell] = self.length

    def retreat(self) -> None:
        self.length -= 1
        self.position[self.route[self.length]] = 0

    def reverse_from(self, low: int) -> None:
        high = self.length - 1
        while low < high:
            self.route[low], self.route[high] = self.route[high], self.route[low]
            self.position[self.route[low]], self.position[self.route[high]] = low + 1, high + 1
            low, high = low + 1, high - 1

    def is_free(self, cell: int) -> bool:
        return self.sheet.row[cell] != 0 and self.position[cell] == 0

    def is_straight(self, at: int) -> bool:
        return self.route[at - 1] + self.route[at + 1] == 2 * self.route[at]

    def pick(self, choices: int) -> int:
        """One of so many choices, by their `odds`."""
        drawn, choice = self.chance.below(self.odds[choices - 1]), 0
        while drawn >= self.odds[choice]:
            choice += 1
        return choice

    # Cell by cell

    def wander(self, length: int, apart: bool) -> bool:
        """Let a route wander until it is long enough. An `apart` one never runs beside itself."""
        self.start_anywhere()
        for _ in range(20 * length):
            if cell := self.next_cell(apart):
                self.advance(cell)
                if apart and self.touches(cell) > 1:
                    self.backbite()
                    self.retreat()
            elif self.chance.below(2):
                self.reverse_from(0)
            elif apart:
                for _ in range(min(1 + self.chance.below(4), self.length - 1)):
                    self.retreat()
            else:
                self.backbite()
            if self.length == length:
                return True
        return False

    def touches(self, cell: int) -> int:
        """How many of its neighbours are on the route."""
        count = 0
        for side in range(4):
            count += self.position[cell + self.sheet.step_to[side]] != 0
        return count

    def next_cell(self, apart: bool) -> int:
        head, total = self.route[self.length - 1], 0
        for side in range(4):
            cell = head + self.sheet.step_to[side]
            if self.is_free(cell) and not (apart and self.touches(cell) > 2):
                straight = self.position[2 * head - cell] == self.length - 1
                odds = GOING_STRAIGHT if straight else TURNING
                total += odds * (CLEAR_OF_ITSELF if self.touches(cell) == 1 else 1)
            self.odds[side] = total
        return head + self.sheet.step_to[self.pick(4)] if total else 0

    def backbite(self) -> None:
        """Link the head to an earlier cell beside it, and cut the loop that this makes."""
        head, first = self.route[self.length - 1], self.chance.below(4)
        for side in range(first, first + 4):
            position = self.position[head + self.sheet.step_to[side % 4]]
            if 0 < position < self.length - 1:
                self.reverse_from(position)
                return

    # Run by run

    def stride(self, length: int, most_runs: int, most_straights: int) -> bool:
        """Add runs, with a turn between each two, until the route is at least so long.

        Where it is trapped, or has used up its runs, it takes a few back.
        """
        self.start_anywhere()
        runs = 0
        for _ in range(12 * length):
            straights = self.length - 1 - runs
            if runs < most_runs and self.add_run(most_straights - straights):
                runs += 1
            elif not self.chance.below(3):
                self.reverse_from(0)
            else:
                for _ in range(min(1 + self.chance.below(1 + self.chance.below(8)), runs)):
                    self.take_back_run()
                    runs -= 1
            if self.length >= length:
                return True
        return False

    def add_run(self, most_straights: int) -> bool:
        head, total, choices = self.route[self.length - 1], 0, 0
        for side in range(4):
            step = self.sheet.step_to[side]
            if self.length > 1 and self.route[self.length - 2] == head - step:
                continue
            span = self.sheet.width if side % 2 else self.sheet.height
            longest = min(most_straights, span - 2 if self.may_span else span - 3)
            straights, cell = 0, head + step
            while straights <= longest and self.is_free(cell):
                total += self.run_odds[straights] * (2 if self.touches(cell) <= 1 else 1)
                self.odds[choices], self.run_to[choices], self.run_by[choices] = total, cell, step
                choices, straights, cell = choices + 1, straights + 1, cell + step
        if not total:
            return False
        choice = self.pick(choices)
        while head != self.run_to[choice]:
            head += self.run_by[choice]
            self.advance(head)
        return True

    def take_back_run(self) -> None:
        while self.length > 2 and self.is_straight(self.length - 2):
            self.retreat()
        self.retreat()

    # Judging a route by its looks

    def turns(self, sense: int) -> int:
        """How often it turns right, for a sense of 1, or left, for -1."""
        count, across = 0, self.sheet.width + 1
        for at in range(1, self.length - 1):
            into, out = self.route[at] - self.route[at - 1], self.route[at + 1] - self.route[at]
            count += sense * out == (into * across if abs(into) == 1 else -into // across)
        return count

    def fills_the_board(self) -> bool:
        """Whether it comes to nearly every row and column."""
        missed = 0
        for line in range(1, self.sheet.lines):
            cells = 0
            for at in range(self.sheet.line_length[line]):
                cells += self.position[self.sheet.cell_in[line][at]]
            missed += cells == 0
        return missed <= (self.sheet.lines - 1) // 24 + (self.sheet.lines <= 11)

    def is_plain(self) -> bool:
        """Whether it runs from wall to wall, or keeps to the border: a sketch would soon find it.

        The second is to have most of its cells there, and more than the border's share.
        """
        sheet, run, on_border = self.sheet, 0, 0
        for at in range(self.length):
            on_border += sheet.inward[self.route[at]] != ALL_SIDES
            run = run + 1 if at > 1 and self.is_straight(at - 1) else 2
            is_across = at > 0 and abs(self.route[at] - self.route[at - 1]) == 1
            if run == (sheet.width if is_across else sheet.height):
                return True
        cells, border = sheet.width * sheet.height, 2 * (sheet.width + sheet.height) - 4
        return 2 * on_border > self.length and on_border * cells > border * self.length
