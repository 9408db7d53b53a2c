"""What a designer asks of the generator, and what can be seen at once to be impossible."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from wiresolve.common.errors import ImpossibleError, InputError
from wiresolve.common.limits import MAX_PARTS, within
from wiresolve.common.text import counted, quoted
from wiresolve.odds.draw_odds import checked_draw, full_deck
from wiresolve.puzzle.dice import SIZES
from wiresolve.puzzle.hand import Hand, as_hand
from wiresolve.rules.options import ElectricianOptions
from wiresolve.solver.grade import DIFFICULTIES, Difficulty

SMALLEST, LARGEST = 3, 30
FEWEST_PARTS = 3  # that any puzzle takes
MAX_HANDS = 16
DEFAULT_SPARE = 1  # of a dealt hand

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


def make_request(
    size: int | tuple[int, int],
    obstacles: int | None,
    hands: Sequence[Hand | str] | Hand | str,
    spare: int | None,
    min_parts: int,
    unique: bool,
    difficulty: Difficulty | None,
    draw: int | None,
    odds: tuple[Share, Share] | None,
    options: ElectricianOptions,
) -> Request:
    sides = (size, size) if isinstance(size, int) else size
    width, height = (within("a generated board's side", side, SMALLEST, LARGEST) for side in sides)
    hands = [hands] if isinstance(hands, Hand | str) else hands
    within("the number of hands", len(hands), 0, MAX_HANDS)
    if difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"the difficulty is easy, medium or hard, not {difficulty!r}")
    if obstacles is None:
        obstacles = _usual_obstacles(width, height, options)
    if spare is None and not hands:
        spare = DEFAULT_SPARE
    return Request(
        width,
        height,
        within("the number of obstacles", obstacles, 0),
        tuple(map(as_hand, hands)),
        None if spare is None else within("the number of spare parts", spare, 0, MAX_PARTS),
        max(FEWEST_PARTS, within("the least number of parts", min_parts, 0, MAX_PARTS)),
        unique,
        difficulty,
        None if draw is None else checked_draw(draw, options),
        None if odds is None else (_share(odds[0]), _share(odds[1])),
        options,
    )


def _usual_obstacles(width: int, height: int, options: ElectricianOptions) -> int:
    """As many as the game rolls for a square, and the share of the nearest square for the rest."""
    side = min(SIZES, key=lambda side: abs(side * side - width * height))
    return round(options.obstacles[side] * width * height / side**2)


def _share(value: Share) -> Fraction:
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
