"""The score track, and places to note the effects that outlast their cards."""

from math import ceil

from wiresolve.common.text import counted
from wiresolve.grid.drawing import wire
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    GREY,
    INK,
    LAMP,
    WHITE,
    Picture,
    Point,
    Run,
    Shape,
    centred,
    disc,
    square,
)
from wiresolve.publish.kit.emblems import MINUS
from wiresolve.publish.kit.tiles import SEATS
from wiresolve.rules.options import ElectricianOptions

LAP = 100  # the most spaces that fit; a higher target is reached in laps
MOST_EXTRA_ROLLS = 5


def score_sheet(fonts: Fonts, width: float, options: ElectricianOptions) -> Picture:
    target = options.target
    page = Column(fonts, width)
    page.heading("Score track")
    laps = f" Each lap of the track is {LAP} points: note your laps below." * (target >= LAP)
    page.text(f"Everyone starts on 0. The target is {counted(target, 'point')}.{laps}")
    page.figure(_track(width, target))
    page.heading("Obstacle rolls")
    page.text("Move the roll marker when a card changes the rolls for every board.")
    page.figure(_roll_track(width))
    page.heading("Effects that last")
    page.text("Pencil these in, since the cards themselves are discarded.")
    seats = [f"Seat {seat}" for seat in range(1, SEATS + 1)]
    effects = ["Turns to miss", "Next puzzle is worth", "May force a helper", "Boards are larger"]
    effects += ["Laps"] * (target >= LAP)
    page.table([["", *seats], *([effect, *[""] * SEATS] for effect in effects)], first=130)
    return page.picture()


def _track(width: float, target: int) -> Picture:
    """A wire that winds through the scores. It runs on past the target, as the last score may."""
    across = 6 if target < 30 else 8 if target < 48 else 10
    spaces = min(LAP, across * max(5, ceil((target + 1) / across)))
    step = width / across
    pitch = min(step, 44 + 1000 / spaces)

    def at(score: int) -> Point:
        row, column = divmod(score, across)
        return step * ((across - 1 - column if row % 2 else column) + 0.5), pitch * (row + 0.5)

    links: list[Run] = [(at(score), at(score + 1)) for score in range(spaces - 1)]
    shapes: list[Shape] = [*wire(links)]
    radius = 0.4 * min(step, pitch)
    for score in range(spaces):
        if score == target % LAP:
            shapes.append(square(at(score), radius, LAMP, INK, 2.5, 5))
        else:
            shapes.append(disc(at(score), radius, WHITE, INK, 1.2))
        colour = GREY if score > target else INK
        shapes.append(centred(at(score), str(score), 0.7 * radius, colour, bold=score % 5 == 0))
    return Picture(width, pitch * spaces / across, tuple(shapes))


def _roll_track(width: float) -> Picture:
    changes = range(-MOST_EXTRA_ROLLS, MOST_EXTRA_ROLLS + 1)
    step = width / len(changes)
    shapes: list[Shape] = []
    for column, change in enumerate(changes):
        at = step * (column + 0.5), step / 2
        name = f"{change:+}".replace("-", MINUS) if change else "0"
        shapes.append(square(at, step / 2, None, INK, 0.8 if change else 2))
        shapes.append(centred(at, name, 14, bold=not change))
    return Picture(width, step, tuple(shapes))
