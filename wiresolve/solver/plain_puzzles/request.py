"""What a designer asks of the generator, and holding each candidate puzzle to all of it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from wiresolve.common.errors import ImpossibleError, InputError
from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import Route, follow
from wiresolve.grid.dice import SIZES
from wiresolve.grid.hand import Hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.grade import DIFFICULTIES, Difficulty, graded, obvious_routes
from wiresolve.solver.kernels.budget import PLENTY, Budget, Stock
from wiresolve.solver.odds import DrawChances, full_deck
from wiresolve.solver.search import Cover, Finder, UndecidedError

MAX_HANDS = 16

Share = Fraction | float | str


@dataclass(frozen=True, slots=True)
class Request:
    """Checked conditions. With no `hands`, one is dealt for each puzzle."""

    width: int
    height: int
    obstacles: int
    hands: tuple[Hand, ...]
    spare: int | None
    min_parts: int
    unique: bool
    difficulty: Difficulty | None
    draw: int | None
    band: tuple[Fraction, Fraction] | None
    options: ElectricianOptions

    @property
    def most_parts(self) -> int:
        """The most parts that the board has room for."""
        return self.width * self.height - self.obstacles - 2 * self.options.bare_end_points


def usual_obstacles(width: int, height: int, options: ElectricianOptions) -> int:
    """As many as the game rolls for a square, and the share of the nearest square for the rest."""
    side = min(SIZES, key=lambda side: abs(side * side - width * height))
    return round(options.obstacles[side] * width * height / side**2)


def read_share(value: Share) -> Fraction:
    """A chance such as 0.4, "40%" or "2/5", as the exact number that was written."""
    text = str(value).strip().replace(",", ".")
    if number := re.fullmatch(r"([0-9./]{1,400}(?:e-[0-9]{1,3})?) ?(%?)", text):
        with suppress(ValueError, ZeroDivisionError):
            if (share := Fraction(number[1]) / (100 if number[2] else 1)) <= 1:
                return share
    raise InputError(f"odds run from 0 to 1, such as 0.4 or 40%, and {quoted(text)} does not")


def refuse_the_impossible(request: Request) -> None:
    """Raise ImpossibleError for a request that counting alone rules out."""
    board = f"a {request.width}x{request.height} board"
    if request.most_parts < request.min_parts:
        raise ImpossibleError(
            f"{board} with {counted(request.obstacles, 'obstacle')} has no room "
            f"for the {request.min_parts} parts that every puzzle takes"
        )
    if request.band and request.band[0] > request.band[1]:
        low, high = map(float, request.band)
        raise ImpossibleError(f"the band of odds is empty: {low:g} is above {high:g}")
    hands = request.hands or (full_deck(request.options),)
    smallest, largest = min(map(len, hands)), max(map(len, hands))
    if smallest < request.min_parts:
        holder = "a hand" if request.hands else "the deck"
        raise ImpossibleError(
            f"every puzzle takes {request.min_parts} parts, and {holder} has {smallest}"
        )
    most = min(request.most_parts, smallest + 1)
    if request.hands and request.spare is not None and largest - request.spare > most:
        cause = f"{board} has room for" if most == request.most_parts else "an even match allows"
        raise ImpossibleError(
            f"a hand of {largest} parts must lay {largest - request.spare}, and {cause} {most}"
        )


COUNTING_WORK = 2_000_000  # steps; some tens of milliseconds
STEPS_IN_A_SEARCH = 5000  # about as much work

# The conditions, as a failed request names them. A board is blamed on the last that a hand broke.
SOLVABLE = "that the hand solves the board"
LONG_ENOUGH = "the least number of parts"
EVEN = "that the hands need within one part of each other"
DIFFICULTY = "the difficulty"
SPARE = "the limit on spare parts"
UNIQUE = "a unique route"
ODDS = "the band of odds"
UNPROVED = "a proof within the budget of work"
CONDITIONS = (SOLVABLE, LONG_ENOUGH, EVEN, SPARE, DIFFICULTY, UNIQUE, ODDS, UNPROVED)


class Flaw(NamedTuple):
    """A broken condition. Blocking any one of the `rivals` would be a step towards mending it."""

    condition: str
    rivals: tuple[Route, ...] = ()


class Passed(NamedTuple):
    """What was learned of a puzzle that meets every condition."""

    parts: int
    difficulty: Difficulty
    draw: int | None
    odds: Fraction | None


class Judge:
    """Judges hands on one board, without CP-SAT: its tie-breaks must not shape a puzzle."""

    def __init__(self, board: Board, request: Request, deadline: Deadline) -> None:
        self._request = request
        self.finder = Finder(board, request.options, deadline, "search")
        self.shortest = Finder(board, request.options, deadline, "search", direct=True)

    @property
    def searches(self) -> int:
        return self.finder.searches + self.shortest.searches

    def verdict(self, hands: tuple[Hand, ...]) -> Passed | Flaw:
        try:
            return self._verdict(hands)
        except UndecidedError:
            return Flaw(UNPROVED)

    def hopeless(self) -> str | None:
        """A condition that this board breaks whatever the hand, if it is quick to see."""
        with suppress(UndecidedError):
            if not self.finder.fits(Stock(wilds=PLENTY).budget()):
                return SOLVABLE
            if isinstance(self._odds, Flaw):
                return ODDS
        return None

    def _verdict(self, hands: tuple[Hand, ...]) -> Passed | Flaw:
        request = self._request
        budgets = [Stock.of(hand, request.options).budget() for hand in hands]
        covers = [cover for budget in budgets if (cover := self.finder.fewest(budget))]
        if len(covers) < len(hands):
            return Flaw(SOLVABLE)
        quickest = min(covers, key=lambda cover: cover.used.parts)
        if quickest.used.parts < request.min_parts:
            return Flaw(LONG_ENOUGH, (quickest.route,))
        if any(cover.used.parts > quickest.used.parts + 1 for cover in covers):
            return Flaw(EVEN, (quickest.route,))
        for hand, budget, cover in zip(hands, budgets, covers, strict=True):
            if flaw := self._hand_flaw(len(hand) - cover.used.parts, budget, cover):
                return flaw
        if isinstance(odds := self._odds, Flaw):
            return odds
        parts = covers[0].used.parts
        routes = obvious_routes(self.shortest, budgets[0])
        return Passed(parts, graded(*routes, len(hands[0]) - parts).difficulty, *odds)

    def _hand_flaw(self, spare: int, budget: Budget, cover: Cover) -> Flaw | None:
        request = self._request
        if request.difficulty == "hard" and (direct := self.shortest.any_route(budget)):
            return Flaw(DIFFICULTY, (follow(cover.start, direct),))
        if request.spare is not None and spare > request.spare:
            return Flaw(SPARE, (cover.route,))
        if request.difficulty:
            direct, plain = obvious_routes(self.shortest, budget)
            found = graded(direct, plain, spare).difficulty
            if found != request.difficulty:
                too_easy = DIFFICULTIES.index(found) < DIFFICULTIES.index(request.difficulty)
                rival = follow(cover.start, plain or cover.steps)
                return Flaw(DIFFICULTY, (rival,) if too_easy else ())
        if request.unique:
            counter = self.finder.lister(budget)
            only_one = counter.run(2, COUNTING_WORK, 2)
            self.finder.searches += 1 + counter.work // STEPS_IN_A_SEARCH
            if not only_one:
                rivals = tuple(map(tuple, counter.examples))
                return Flaw(UNIQUE, rivals) if len(rivals) > 1 else Flaw(UNPROVED)
        return None

    @cached_property
    def _odds(self) -> tuple[int | None, Fraction | None] | Flaw:
        """The draw and its chance, where either was asked for."""
        request = self._request
        if request.draw is None and request.band is None:
            return None, None
        low, high = request.band or (0, 1)
        deck = len(full_deck(request.options))
        draws = range(1, deck + 1) if request.draw is None else [request.draw]
        chances = DrawChances(self.finder)
        for draw in draws:  # the chance only grows with the draw
            if (chance := chances.exact(draw)) >= low:
                return (draw, chance) if chance <= high else Flaw(ODDS, chances.routes(draw))
        return Flaw(ODDS)
