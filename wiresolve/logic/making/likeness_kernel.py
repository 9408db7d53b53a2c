# cython: infer_types=True
"""Knowing a puzzle, or a route much like another, when it is turned, mirrored or reversed.

Both are drawn as pictures at twice the scale, so that a link is the point between its two cells.
A picture has eight images, whose numbers are made of the bits FLIP_X, FLIP_Y and SWAP_AXES.
"""

from wiresolve.logic.techniques.codes import ALL_SIDES, HIDDEN, give_arrays
from wiresolve.logic.techniques.sheet_kernel import Sheet

FLIP_X, FLIP_Y, SWAP_AXES = 1, 2, 4
LINK, METER, SIGNS = 2, 64, 128  # what a point of a puzzle shows, besides its cell's clue
REMEMBERED, WORDS = 100, 12  # routes, and 64-bit words for the links of each
NEAR_PERCENT = 80  # of their links that near twins share
PATIENCE = 600  # twins that a set may turn away; each route that it takes earns one back
ONE, LOW_64, GOLDEN = 1, 2**64 - 1, 0x9E3779B97F4A7C15  # the last is for Fibonacci hashing
PAIRS, FOURS, BYTES, EACH_BYTE = LOW_64 // 3, LOW_64 // 5, LOW_64 // 17, LOW_64 // 255


def point(x: int, y: int, across: int, down: int, image: int) -> int:
    """The place of a point in reading order, in an image of a picture of that size."""
    x, y = across - 1 - x if image & FLIP_X else x, down - 1 - y if image & FLIP_Y else y
    return x * down + y if image & SWAP_AXES else y * across + x


def likeness_of(sheet: Sheet) -> int:
    """A Zobrist hash of the board and clues, summed over their images."""
    across, down, total = 2 * sheet.width + 3, 2 * sheet.height + 3, 0
    for image in range(8):
        picture = across * down + (down if image & SWAP_AXES else across)
        for cell in range(sheet.size):
            clue = sheet.clue[cell]
            if sheet.row[cell] and (clue or sheet.is_terminal(cell)):
                x, y = 2 * (sheet.column[cell] - sheet.height), 2 * sheet.row[cell]
                sign = (clue & ~ALL_SIDES) + sheet.is_terminal(cell)
                picture += shown(point(x, y, across, down, image), sign)
                for side in range(4):
                    if clue & 1 << side:
                        dx, dy = (2 - side, 0) if side % 2 else (0, side - 1)
                        picture += shown(point(x + dx, y + dy, across, down, image), LINK)
        for line in range(1, sheet.lines):
            for end in range(2 if sheet.meter[line] != HIDDEN else 0):
                x = end * (across - 1) if line <= sheet.height else 2 * (line - sheet.height)
                y = 2 * line if line <= sheet.height else end * (down - 1)
                picture += shown(point(x, y, across, down, image), METER + sheet.meter[line])
        total += scrambled(picture & LOW_64)
    return total & LOW_64


def shown(place: int, sign: int) -> int:
    return scrambled(SIGNS * place + sign + 1)


def scrambled(number: int) -> int:
    number = (number * GOLDEN) & LOW_64
    return ((number ^ number >> 32) * GOLDEN) & LOW_64


class Twins:
    """The latest routes of a set, as bitsets of their links. A ring holds them."""

    links: list[int]  # WORDS for each route
    length: list[int]
    drawn: list[int]  # WORDS for the route in hand

    def __init__(self, width: int, height: int) -> None:
        give_arrays(self)
        self.width, self.across, self.down = width, 2 * width - 1, 2 * height - 1
        self.words, self.count, self.patience = self.across * self.down // 128 + 1, 0, PATIENCE

    def admit(self, route: list[int]) -> bool:
        """Take in a route unless it has a twin. As patience runs out, it looks less far back."""
        if self.has_twin(route, self.patience // 2):
            self.patience -= 1
            return False
        self.draw(route, 0)
        slot = self.count % REMEMBERED
        for word in range(self.words):
            self.links[WORDS * slot + word] = self.drawn[word]
        self.length[slot], self.count = len(route) - 1, self.count + 1
        self.patience = min(self.patience + 1, PATIENCE)
        return True

    def has_twin(self, route: list[int], latest: int) -> bool:
        """Whether the route is a near twin of one of so many of the latest."""
        for image in range(8 if self.across == self.down else SWAP_AXES):
            self.draw(route, image)
            for slot in range(min(self.count, REMEMBERED)):
                shared = 0
                for word in range(self.words):
                    shared += popcount(self.links[WORDS * slot + word] & self.drawn[word])
                is_near = 200 * shared >= NEAR_PERCENT * (self.length[slot] + len(route) - 1)
                if is_near and (self.count - 1 - slot) % REMEMBERED < latest:
                    return True
        return False

    def draw(self, route: list[int], image: int) -> None:
        for word in range(self.words):
            self.drawn[word] = 0
        x = y = 0
        for cell in route:
            last_x, last_y = x, y
            x, y = cell % (self.width + 1), cell // (self.width + 1)
            if last_x:  # links lie at every other point
                link = point(x + last_x - 2, y + last_y - 2, self.across, self.down, image) // 2
                self.drawn[link // 64] |= ONE << link % 64


def popcount(bits: int) -> int:
    """The number of set bits, by adding them in pairs, then fours, then bytes."""
    bits -= bits >> 1 & PAIRS
    bits = (bits & FOURS) + (bits >> 2 & FOURS)
    return ((bits + (bits >> 4) & BYTES) * EACH_BYTE & LOW_64) >> 56
