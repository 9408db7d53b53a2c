# cython: infer_types=True
"""Thinning: give a route every clue, and take away all that a level can spare.

A clue is taken away only if the techniques still find the whole route. They are sound, so that also
proves that there is no other. And since a clue never loses a deduction, one that is needed once is
needed for good, so each is tried only once.
"""

from wiresolve.logic.clues import Clues, LaidWire
from wiresolve.logic.making.planting_kernel import Chance
from wiresolve.logic.techniques.codes import ALL_SIDES, FREE, HARD, HOUSE, OBSTACLE, give_arrays
from wiresolve.logic.techniques.numbering import ports_of
from wiresolve.logic.techniques.reasoner_kernel import Reasoner

# When each kind of clue has its turn to go. Laid wire has the first round.
ROUND, OBSTACLES_UNTIL, METERS_FROM, HOUSES_FROM = 100, 120, 90, 160
TURNS = HOUSES_FROM + ROUND
HOUSE_PERCENT = 18  # of the route's cells are made houses early on
FULL_METERS_PERCENT = 20  # of puzzles let a meter that fills its line wait for its turn


class Thinner:
    partner: list[int]  # for each place, the one whose clue goes with its own; or itself
    kept: list[int]  # for each place, a clue that must stay as it is
    before: list[int]  # and its clue before the changes on trial
    places: list[int]  # for each booked change, its place
    weaker: list[int]  # and the clue to put there
    next_in_turn: list[int]  # and the next change with the same turn, or 0
    first_in_turn: list[int]
    trying: list[int]  # the booked changes that are on trial

    def __init__(
        self, reasoner: Reasoner, chance: Chance, partners: dict[int, int], kinds: list[bool]
    ) -> None:
        self.houses, self.laid, self.meters, self.obstacles = kinds
        give_arrays(self)
        self.reasoner, self.sheet, self.chance = reasoner, reasoner.sheet, chance
        self.sheet.knows_answer = True
        self.has_partners = len(partners) > 0
        self.past = self.sheet.size + self.sheet.lines
        for place in range(self.past):
            self.partner[place] = partners.get(place, place)

    def keep(self, clues: dict[int, int], meters: list[int]) -> None:
        for cell, clue in clues.items():
            self.kept[cell] = clue
        for line in range(1, self.sheet.lines):
            self.kept[self.sheet.size + line] = meters[line - 1] + 1

    def clue_at(self, place: int) -> int:
        """A cell's clue, or one more than a line's meter: FREE where there is nothing."""
        if place < self.sheet.size:
            return self.sheet.clue[place] if self.sheet.row[place] else FREE
        return self.sheet.meter[place - self.sheet.size] + 1 if place > self.sheet.size else FREE

    def put(self, place: int, clue: int) -> None:
        if place < self.sheet.size:
            self.sheet.set_clue(place, clue)
        else:
            self.sheet.meter[place - self.sheet.size] = clue - 1

    def partner_of(self, place: int) -> int:
        """A terminal is partner enough for any clue."""
        other = self.partner[place]
        return place if other in (self.sheet.start, self.sheet.end) else other

    def result(self) -> tuple[str, Clues, int, int]:
        """The board's word, the clues, and how many straights and curves are laid."""
        sheet, marks, houses, laid, parts = self.sheet, [], [], [], 0
        for cell in range(sheet.width + 2, sheet.size - sheet.width - 1):
            clue, x, y = sheet.clue[cell], sheet.column[cell] - sheet.height, sheet.row[cell]
            if sheet.is_terminal(cell):
                marks.append("S" if cell == sheet.start else "E")
            else:
                marks.append("/" if not y else "#" if clue == OBSTACLE else ".")
            if clue == HOUSE:
                houses.append((x, y))
            elif clue & ALL_SIDES:
                laid.append(LaidWire((x, y), ports_of(clue)))
                parts += not sheet.is_terminal(cell)
        meters = [None if sheet.meter[it] < 0 else sheet.meter[it] for it in range(1, sheet.lines)]
        rows, columns = tuple(meters[: sheet.height]), tuple(meters[sheet.height :])
        clues = Clues(tuple(houses), tuple(laid), rows, columns)
        return "".join(marks), clues, sheet.laid_straights, parts - sheet.laid_straights

    # Giving every clue

    def give_every_clue(self, route: list[int], unlaid: set[int]) -> bool:
        """No wire is laid on the `unlaid` cells. False if a kept clue can have no partner."""
        sheet = self.sheet
        sheet.start, sheet.end = route[0], route[len(route) - 1]
        for place in range(self.past):
            if place > sheet.size:
                self.put(place, self.meters)
            elif place < sheet.size and sheet.row[place]:
                self.put(place, OBSTACLE if self.obstacles else FREE)
            self.sheet.answer[place] = 0
        for at in range(1, len(route)):
            last, cell = route[at - 1], route[at]
            for side in range(4):
                if last + sheet.step_to[side] == cell:
                    sheet.answer[last] |= 1 << side
                    sheet.answer[cell] |= 1 << sheet.opposite[side]
        for cell in route:
            if sheet.is_terminal(cell):
                self.put(cell, FREE)
            elif self.laid and cell not in unlaid:
                self.put(cell, sheet.answer[cell])
            else:
                self.put(cell, HOUSE if self.houses else FREE)
            sheet.meter[sheet.row[cell]] += self.meters
            sheet.meter[sheet.column[cell]] += self.meters
        for place in range(self.past):
            if self.kept[place]:
                self.put(place, self.kept[place])
        for place in range(self.past):
            if self.clue_at(place) and not self.clue_at(self.partner_of(place)):
                if self.kept[place]:
                    return False
                self.put(place, FREE)
        return True

    # Booking each clue's turn to go

    def book_turns(self, only_weak: bool) -> None:
        """Those whose turns come last are the likeliest to stay."""
        self.turns, has_full_meters = 0, self.chance.below(100) < FULL_METERS_PERCENT
        for turn in range(TURNS):
            self.first_in_turn[turn] = 0
        for place in range(self.past):
            clue, other = self.clue_at(place), self.partner_of(place)
            if clue == FREE or self.kept[place]:
                continue
            if only_weak and place < self.sheet.size and HOUSE not in (clue, self.clue_at(other)):
                continue
            may_go = place <= other and not self.kept[self.partner[place]]
            if place < self.sheet.size and clue != OBSTACLE:
                self.book_wire(place, may_go)
            elif may_go and place < self.sheet.size:
                # An odd turn is never the one at which its partner may be made a house.
                self.book(place, FREE, self.chance.below(OBSTACLES_UNTIL) | 1)
            elif may_go and not has_full_meters and (self.is_full(place) or self.is_full(other)):
                self.book(place, FREE, 0)
            elif may_go:
                self.book(place, FREE, METERS_FROM + self.chance.below(ROUND))

    def is_full(self, place: int) -> bool:
        line = place - self.sheet.size
        return self.sheet.meter[line] == self.sheet.line_length[line]

    def book_wire(self, cell: int, may_go: bool) -> None:
        """Laid wire says the most, so it goes first, or it would crowd out the other kinds."""
        leads = cell <= self.partner_of(cell)  # or else its partner's change might clash with it
        if self.houses and leads and self.chance.below(100) < HOUSE_PERCENT:
            self.book(cell, HOUSE, self.chance.below(ROUND // 2))
            if may_go:
                self.book(cell, FREE, HOUSES_FROM + self.chance.below(ROUND))
            return
        if may_go:
            self.book(cell, FREE, self.chance.below(ROUND))
        if self.houses:
            self.book(cell, HOUSE, ROUND)

    def book(self, place: int, clue: int, turn: int) -> None:
        """Add a change of clue to the linked list of its turn."""
        self.turns += 1
        self.places[self.turns], self.weaker[self.turns] = place, clue
        self.next_in_turn[self.turns] = self.first_in_turn[turn]
        self.first_in_turn[turn] = self.turns

    # Trying the changes

    def thin(self, level: int, with_slow: bool, only_weak: bool) -> None:
        """Take away what the level can spare: by its quick techniques, or by all of them.

        With `only_weak`, obstacles and laid wire stay, unless paired with a house.
        """
        self.level, self.with_slow = level, with_slow
        self.book_turns(only_weak)
        self.thin_between(0, ROUND, 6 if 2 * self.turns > self.past else 2)  # of many, most can go
        self.thin_between(ROUND, ROUND + self.has_partners, 2)
        self.thin_between(ROUND + self.has_partners, TURNS, 2)

    def thin_between(self, earliest: int, too_late: int, shares: int) -> None:
        """Try the changes of some turns, among which no place comes twice."""
        count = 0
        for turn in range(earliest, too_late):
            while at := self.first_in_turn[turn]:
                self.first_in_turn[turn], place = self.next_in_turn[at], self.places[at]
                self.before[place] = self.clue_at(place)
                self.before[self.partner_of(place)] = self.clue_at(self.partner_of(place))
                self.trying[count] = at
                count += self.before[place] not in (FREE, self.weaker[at])
        self.change(0, count, True)
        if count:
            self.reasoner.begin(False)
            self.sift(0, count, shares)

    def sift(self, first: int, past: int, shares: int) -> None:
        """These changes have been made. Take back those that leave the techniques stuck.

        That is as if each were tried in turn. But splitting off one of so many `shares`, as in
        Junker's QuickXplain, lets many changes pass in one trial, and lets each trial go on from
        the marks that fewer clues gave. Slow techniques are called in only for a single change.
        """
        if self.are_made_good(first, past, False):
            return
        given, past = past, first
        for at in range(first, given):  # the harmless ones stand untried
            self.trying[past] = self.trying[at]
            past += not self.is_harmless(self.places[self.trying[at]])
        if past - first <= 1:
            if not (self.with_slow and self.are_made_good(first, past, True)):
                self.change(first, past, False)
            return
        middle, marks = past - max(1, (past - first) // shares), self.sheet.marks
        self.change(middle, past, False)
        self.read_clues(middle, past)
        self.sift(first, middle, shares)
        self.reasoner.go_back(marks)
        self.change(middle, past, True)
        self.read_clues(first, middle)
        self.sift(middle, past, shares)

    def is_harmless(self, place: int) -> bool:
        return self.is_marked(place) and self.is_marked(self.partner_of(place))

    def is_marked(self, place: int) -> bool:
        """Whether the marks say all that its clue did. A laid straight also keeps doubles off."""
        sheet, clue = self.sheet, self.before[place]
        if place >= sheet.size:  # a hard technique can use the meter of a decided line
            return self.level < HARD and not sheet.line_undecided[place - sheet.size]
        return sheet.shows(place, clue) and not (sheet.doubles and sheet.is_straight(clue))

    def are_made_good(self, first: int, past: int, with_slow: bool) -> bool:
        """Whether the techniques go on to find what some changes took away, or the whole route."""
        reasoner = self.reasoner
        reasoner.work += self.sheet.size
        while first < past and not reasoner.is_solved():
            if self.is_harmless(self.places[self.trying[first]]):
                first += 1
            elif not reasoner.easy_step() and not reasoner.any_survey(self.level, with_slow):
                return False
        return True

    def change(self, first: int, past: int, is_made: bool) -> None:
        """Make some of the changes on trial, or take them back."""
        for at in range(first, past):
            place, clue = self.places[self.trying[at]], self.weaker[self.trying[at]]
            self.put(place, clue if is_made else self.before[place])
            if clue == FREE and (other := self.partner_of(place)) != place:
                self.put(other, FREE if is_made else self.before[other])

    def read_clues(self, first: int, past: int) -> None:
        """Look again at the places of some changes."""
        for at in range(first, past):
            place = self.places[self.trying[at]]
            self.sheet.read_clue(place)
            if self.has_partners:
                self.sheet.read_clue(self.partner[place])
