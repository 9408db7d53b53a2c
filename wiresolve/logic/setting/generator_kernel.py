"""Setting one puzzle: plant a route, give every clue, and take away all that the level can spare.

A clue is taken away only if the techniques still find the whole route. They are sound, so that also
proves that there is no other. `codes` explains the numbers.
"""

from collections.abc import Callable

from wiresolve.logic.reasoning.codes import (
    ALL_SIDES,
    EASY,
    EXPERT,
    FREE,
    HARD,
    HIDDEN,
    HOUSE,
    NEVER,
    OBSTACLE,
    give_arrays,
)
from wiresolve.logic.reasoning.techniques_kernel import Reasoner

STRAIGHT, CURVE, WILD, DOUBLE = range(4)  # the part that a cell of the route takes
MULTIPLIER, INCREMENT, LOW_64 = 6364136223846793005, 1442695040888963407, 2**64 - 1  # Knuth's

# How the route wanders: the odds on each next cell.
TURNING, GOING_STRAIGHT, CLEAR_OF_ITSELF = 2, 3, 4

# When each kind of clue has its turn to go. Laid wire has the first round.
ROUND, OBSTACLES_UNTIL, METERS_FROM, HOUSES_FROM = 100, 120, 90, 160
HOUSE_PERCENT = 18  # of the route's cells are made houses early on


class Setter:
    route: list[int]
    position: list[int]  # for each cell, its place on the route counted from 1, or else 0
    part: list[int]
    parts: list[int]  # the hand: for each kind of part, the cells that it covers
    odds: list[int]
    places: list[int]  # where the changes are booked: cells, and lines as size + line
    weaker: list[int]  # for each booked change, the clue to put there
    turn: list[int]  # and when
    was: list[int]  # and the clue that it replaced
    trying: list[int]  # the booked changes that are on trial

    def __init__(self, width: int, height: int, seed: int, check: Callable[[], None]) -> None:
        give_arrays(self, "route position part parts odds places weaker turn was trying")
        self.sheet = Reasoner(width, height, check)
        self.chance, self.length = seed, 0

    def allow(self, houses: bool, laid: bool, meters: bool, obstacles: bool) -> None:
        self.houses, self.laid, self.meters, self.obstacles = houses, laid, meters, obstacles

    def deal(self, has_hand: bool, wild: int, doubles: int) -> None:
        self.has_hand, self.wild, self.doubles = has_hand, wild, doubles

    def below(self, limit: int) -> int:
        self.chance = (self.chance * MULTIPLIER + INCREMENT) & LOW_64
        return (self.chance >> 33) % limit

    def attempt(self, level: int, uses: int, shortest: int, longest: int, apart: bool) -> bool:
        """Try for a puzzle that needs its level so many times. `apart` routes never touch."""
        self.sheet.work += 8 * self.sheet.size
        if not self.plant(shortest + self.below(longest - shortest + 1), apart):
            return False
        if not self.is_shapely() or not self.choose_parts():
            return False
        self.give_every_clue()
        if not self.solves(min(level, HARD)):
            return False
        self.thin(min(level, HARD))
        if level == EASY:  # there, no puzzle gets easier for losing a clue
            return True
        if level == EXPERT:  # with few chains, though the houses and meters may then add more
            self.sheet.most_chains = 2 * uses
            self.thin(level)
            self.sheet.most_chains = NEVER
        if not self.solves(level) or self.sheet.uses[level] < uses:
            return False
        self.drop_idle_clues(level)
        return self.solves(level) and self.sheet.uses[level] >= uses and self.needs_hand(level)

    # Planting the route

    def plant(self, length: int, apart: bool) -> bool:
        """Let a route wander until it is long enough. Where it is trapped, it bites itself."""
        while self.length:
            self.retreat()
        x, y = 1 + self.below(self.sheet.width), 1 + self.below(self.sheet.height)
        self.advance(y * (self.sheet.width + 1) + x)
        for _ in range(20 * length):
            if cell := self.next_cell(apart):
                self.advance(cell)
                if apart and self.touches(cell) > 1:
                    self.bite()
                    self.retreat()
            elif self.below(2):
                self.reverse_from(0)
            elif apart:
                for _ in range(min(1 + self.below(4), self.length - 1)):
                    self.retreat()
            else:
                self.bite()
            if self.length == length:
                return True
        return False

    def advance(self, cell: int) -> None:
        self.route[self.length] = cell
        self.length += 1
        self.position[cell] = self.length

    def retreat(self) -> None:
        self.length -= 1
        self.position[self.route[self.length]] = 0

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
            is_free = self.sheet.row[cell] != 0 and self.position[cell] == 0
            if is_free and not (apart and self.touches(cell) > 2):
                straight = self.position[2 * head - cell] == self.length - 1
                odds = GOING_STRAIGHT if straight else TURNING
                total += odds * (CLEAR_OF_ITSELF if self.touches(cell) == 1 else 1)
            self.odds[side] = total
        pick = self.below(total) if total else 0
        for side in range(4):
            if pick < self.odds[side]:
                return head + self.sheet.step_to[side]
        return 0

    def bite(self) -> None:
        """Link the head to an earlier cell beside it, and cut the loop that this makes."""
        head, first = self.route[self.length - 1], self.below(4)
        for side in range(first, first + 4):
            position = self.position[head + self.sheet.step_to[side & 3]]
            if 0 < position < self.length - 1:
                self.reverse_from(position)
                return

    def reverse_from(self, low: int) -> None:
        high = self.length - 1
        while low < high:
            self.route[low], self.route[high] = self.route[high], self.route[low]
            self.position[self.route[low]], self.position[self.route[high]] = low + 1, high + 1
            low, high = low + 1, high - 1

    def is_straight(self, at: int) -> bool:
        return self.route[at - 1] + self.route[at + 1] == 2 * self.route[at]

    def is_shapely(self) -> bool:
        """Whether the route turns neither too little nor too much, and comes to every edge."""
        turns = 0
        for at in range(1, self.length - 1):
            turns += not self.is_straight(at)
        # The bounds hold whether or not the terminals are counted among the cells.
        if 5 * turns < self.length or 5 * turns > 4 * (self.length - 2):
            return False
        missed = 0
        for line in range(1, self.sheet.lines):
            missed += self.cells_in(line) == 0
        return missed <= (self.sheet.lines - 1) // 24 + (self.sheet.lines <= 11)

    def cells_in(self, line: int) -> int:
        count = 0
        for at in range(self.sheet.line_length[line]):
            count += self.position[self.sheet.cell_in(line, at)] != 0
        return count

    # Dealing the hand

    def choose_parts(self) -> bool:
        """Say which part each cell takes when it is not laid. False if the doubles do not fit."""
        inner = self.length - 2
        for at in range(1, inner + 1):
            self.part[self.route[at]] = STRAIGHT if self.is_straight(at) else CURVE
            self.places[at - 1] = at
        self.shuffle(inner)
        doubles, wild = self.doubles, self.wild
        for pick in range(inner):
            cell, onward = self.route[self.places[pick]], self.route[self.places[pick] + 1]
            fits = self.part[cell] == STRAIGHT and self.part[onward] == STRAIGHT
            if doubles and fits and self.places[pick] < inner:
                self.part[cell] = self.part[onward] = DOUBLE
                doubles -= 1
        for pick in range(inner):
            cell = self.route[self.places[pick]]
            if wild and self.part[cell] != DOUBLE:
                self.part[cell] = WILD
                wild -= 1
        return doubles == 0 and wild == 0

    def shuffle(self, count: int) -> None:
        for at in range(count - 1, 0, -1):
            other = self.below(at + 1)
            self.places[at], self.places[other] = self.places[other], self.places[at]

    def count_parts(self) -> None:
        for kind in range(4):
            self.parts[kind] = 0
        for at in range(1, self.length - 1):
            cell = self.route[at]
            self.parts[self.part[cell]] += self.sheet.clue[cell] & ALL_SIDES == 0

    def solves(self, level: int) -> bool:
        """Whether the clues as they stand, with the parts that are not laid, are fair."""
        self.count_parts()
        self.sheet.hold(
            self.has_hand, self.parts[STRAIGHT], self.parts[CURVE], self.wild, self.doubles
        )
        return self.sheet.solves(level)

    def needs_hand(self, level: int) -> bool:
        self.sheet.hold(False, 0, 0, 0, 0)
        return not self.has_hand or not self.sheet.solves(level)

    # Giving clues, and taking them away

    def give_every_clue(self) -> None:
        sheet = self.sheet
        sheet.start, sheet.end = self.route[0], self.route[self.length - 1]
        for cell in range(sheet.size):
            if sheet.row[cell]:
                sheet.clue[cell] = OBSTACLE if self.obstacles and not self.position[cell] else FREE
        for at in range(1, self.length - 1):
            cell = self.route[at]
            if self.laid and self.part[cell] <= CURVE:
                sheet.clue[cell] = self.side_to(at, at - 1) | self.side_to(at, at + 1)
            elif self.houses:
                sheet.clue[cell] = HOUSE
        for line in range(1, sheet.lines):
            sheet.meter[line] = self.cells_in(line) if self.meters else HIDDEN

    def side_to(self, at: int, other: int) -> int:
        side = 0
        while self.route[at] + self.sheet.step_to[side] != self.route[other]:
            side += 1
        return 1 << side

    def clue_at(self, place: int) -> int:
        """A cell's clue, or one more than a line's meter: FREE where there is nothing."""
        if place < self.sheet.size:
            return self.sheet.clue[place] if self.sheet.row[place] else FREE
        return self.sheet.meter[place - self.sheet.size] + 1 if place > self.sheet.size else FREE

    def put(self, place: int, clue: int) -> None:
        if place < self.sheet.size:
            self.sheet.clue[place] = clue
        else:
            self.sheet.meter[place - self.sheet.size] = clue - 1

    def weaken(self, place: int, clue: int, level: int) -> bool:
        """Change a clue, if the puzzle stays fair."""
        was = self.clue_at(place)
        if was in (FREE, clue):
            return False
        self.put(place, clue)
        if self.solves(level):
            return True
        self.put(place, was)
        return False

    def thin(self, level: int) -> None:
        """Give every clue its turn to go. Those whose turns come last are the likeliest to stay."""
        self.turns = 0
        for place in range(self.sheet.size + self.sheet.lines):
            if self.clue_at(place) != FREE:
                self.book_turns(place)
        if level == EXPERT:  # its chains are counted, so each trial must start afresh
            for at in range(self.turns):
                self.weaken(self.places[at], self.weaker[at], level)
        else:
            self.thin_between(0, ROUND, level)
            self.thin_between(ROUND, ROUND + 1, level)
            self.thin_between(ROUND + 1, NEVER, level)

    def thin_between(self, earliest: int, too_late: int, level: int) -> None:
        """Try the changes of some turns, among which no place comes twice."""
        count = 0
        for at in range(self.turns):
            place, clue = self.places[at], self.weaker[at]
            if earliest <= self.turn[at] < too_late and self.clue_at(place) not in (FREE, clue):
                self.trying[count], self.was[at] = at, self.clue_at(place)
                self.put(place, clue)
                count += 1
        if count and not self.solves(level):
            self.sift(0, count, level)

    def sift(self, first: int, past: int, level: int) -> None:
        """These changes have left the techniques stuck. Take back those that must be.

        That is as if each were tried in turn. But halving lets every trial carry on from the marks
        that fewer clues gave, and lets many changes pass in one trial.
        """
        if past - first == 1:
            self.put(self.places[self.trying[first]], self.was[self.trying[first]])
            return
        middle, marks = (first + past) // 2, self.sheet.marks
        for at in range(middle, past):
            self.put(self.places[self.trying[at]], self.was[self.trying[at]])
        if not self.solves_with(middle, past, level):
            self.sift(first, middle, level)
        self.sheet.go_back(marks)
        for at in range(middle, past):
            self.put(self.places[self.trying[at]], self.weaker[self.trying[at]])
        if not self.solves_with(first, middle, level):
            self.sift(middle, past, level)

    def solves_with(self, first: int, past: int, level: int) -> bool:
        """Carry on, having looked again at the places of some changes."""
        for at in range(first, past):
            self.sheet.read_clue(self.places[self.trying[at]])
        return self.sheet.carry_on(level)

    def book_turns(self, place: int) -> None:
        """Laid wire says the most, so it goes first, or it would crowd out the other kinds."""
        if place > self.sheet.size:
            self.book(place, FREE, METERS_FROM + self.below(ROUND))
        elif self.clue_at(place) == OBSTACLE:
            self.book(place, FREE, self.below(OBSTACLES_UNTIL))
        else:
            is_early_house = self.houses and self.below(100) < HOUSE_PERCENT
            self.book(place, HOUSE if is_early_house else FREE, self.below(ROUND >> is_early_house))
            if self.houses and not is_early_house:
                self.book(place, HOUSE, ROUND)
            if self.houses:
                self.book(place, FREE, HOUSES_FROM + self.below(ROUND))

    def book(self, place: int, clue: int, turn: int) -> None:
        """Add a change of clue to the list, which is kept in the order of their turns."""
        at = self.turns
        while at and self.turn[at - 1] > turn:
            self.turn[at], self.places[at] = self.turn[at - 1], self.places[at - 1]
            self.weaker[at] = self.weaker[at - 1]
            at -= 1
        self.turn[at], self.places[at], self.weaker[at] = turn, place, clue
        self.turns += 1

    def drop_idle_clues(self, level: int) -> None:
        """Go round the houses and meters until none can go.

        One round is not always enough: a house can hide that a cell is too far, and a mark can
        lengthen a chain, so now and then a puzzle gets easier for losing a clue.
        """
        places = self.sheet.size + self.sheet.lines
        place, unchanged = 0, 0
        while unchanged < places:
            clue = self.clue_at(place)
            may_go = clue != FREE if place > self.sheet.size else clue == HOUSE
            unchanged = 0 if may_go and self.weaken(place, FREE, level) else unchanged + 1
            place = (place + 1) % places

    def result(self) -> tuple[list[int], dict[int, int], list[int], int, int]:
        """The route's cells, the cells' clues, the meters, and the hand's straights and curves."""
        sheet = self.sheet
        self.count_parts()
        return (
            [self.route[at] for at in range(self.length)],
            {cell: sheet.clue[cell] for cell in range(sheet.size) if self.clue_at(cell)},
            [sheet.meter[line] for line in range(1, sheet.lines)],
            self.parts[STRAIGHT],
            self.parts[CURVE],
        )
