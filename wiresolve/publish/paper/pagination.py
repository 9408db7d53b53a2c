"""How many panels go on each page, and where, so that cells are large and pages evenly full."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from wiresolve.pictures.shapes import CELL, Picture

GAP = 18
HEADING = 19
ID_SIZE, ID_LINE = 7.01, 8.4
WELL_FILLED = 0.75  # a section that fills less of its pages shares them with the next


class Panel(NamedTuple):
    """A picture under its heading: one puzzle, or one answer."""

    picture: Picture
    name: str = ""  # its number, and for one hand of a race a letter
    section: str = ""
    title: str = ""
    level: str = ""
    needs: Collection[str] = ()  # the names of its lessons
    id: str = ""
    id_width: float = 0
    board: tuple[int, int] | None = None  # its size
    overhang: float = 0  # how far enlarged numbers may stand out on each side


class Fit(NamedTuple):
    """What is asked of one kind of page. Sizes are in points."""

    width: float
    height: float
    counts: Sequence[int]  # how many a page may hold, most first
    smallest_cell: float  # below this, a page takes fewer
    largest_cell: float


class Page(NamedTuple):
    panels: Sequence[Panel]
    columns: int
    rows: int
    zoom: float

    @property
    def cell(self) -> float:
        return CELL * self.zoom


class Slot(NamedTuple):
    width: float
    height: float

    @classmethod
    def of(cls, fit: Fit, columns: int, rows: int) -> "Slot":
        return cls((fit.width + GAP) / columns - GAP, (fit.height + GAP) / rows - GAP)

    def words_height(self, panel: Panel) -> float:
        """An ID is cut between any two letters, so each of its lines is full but for one letter."""
        return HEADING + ID_LINE * ceil(panel.id_width / (self.width - ID_SIZE))

    def zoom(self, panel: Panel) -> float:
        room = self.height - self.words_height(panel)
        across = self.width - 2 * panel.overhang
        return min(across / panel.picture.width, room / panel.picture.height)


class _Run(NamedTuple):
    """Panels that start on a new page, and are spread evenly over as few pages as hold them."""

    panels: list[Panel]
    capacity: int

    @property
    def pages(self) -> int:
        return ceil(len(self.panels) / self.capacity)

    @property
    def well_filled(self) -> bool:
        return len(self.panels) >= WELL_FILLED * self.pages * self.capacity


def paginate(panels: Sequence[Panel], fit: Fit) -> list[Page]:
    slots = {count: [Slot.of(fit, *grid) for grid in _grids(count)] for count in fit.counts}
    capacities: dict[tuple[float, float, float], int] = {}

    def capacity(panel: Panel) -> int:
        if (size := _size(panel)) not in capacities:
            cells = {n: CELL * max(slot.zoom(panel) for slot in slots[n]) for n in slots}
            capacities[size] = next((n for n in cells if cells[n] >= fit.smallest_cell), 1)
        return capacities[size]

    # Boards of one size go so many to a page, though some have more meters or parts than others.
    fitted: list[tuple[int, Panel]] = []
    for _, group in groupby(panels, lambda panel: (panel.section, panel.board or _size(panel))):
        fewest = min(map(capacity, same := list(group)))
        fitted += [(fewest, panel) for panel in same]
    runs: list[_Run] = []
    for (most, section), alike in groupby(fitted, lambda it: (it[0], it[1].section)):
        runs_on = bool(runs) and (
            runs[-1].panels[-1].section == section or not runs[-1].well_filled
        )
        runs.append(_Run([panel for _, panel in alike], most))
        if runs_on:
            _join_the_last_two(runs)
    while len(runs) > 1 and not runs[-1].well_filled and _join_the_last_two(runs):
        pass
    return [page for run in runs for page in _spread(run, fit)]


def _join_the_last_two(runs: list[_Run]) -> bool:
    """Unless that would take more pages, as it may where one holds larger boards."""
    one, other = runs[-2:]
    joined = _Run(one.panels + other.panels, min(one.capacity, other.capacity))
    if worth_it := joined.pages <= one.pages + other.pages:
        runs[-2:] = [joined]
    return worth_it


def _spread(run: _Run, fit: Fit) -> Iterator[Page]:
    each, extra = divmod(len(run.panels), run.pages)
    first = 0
    for page in range(run.pages):
        count = each + (page < extra)
        panels = run.panels[first : first + count]
        whole = _arranged(panels, fit)
        if count > 1 and whole.cell < fit.smallest_cell:
            # A wide board and a tall one can each suit a page's grids, and yet share none.
            yield from _spread(_Run(panels, count - 1), fit)
        else:
            yield whole
        first += count


def _arranged(panels: Sequence[Panel], fit: Fit) -> Page:
    """In the grid that gives the largest cells. All the cells of a page are of one size."""
    sizes = {_size(panel): panel for panel in panels}.values()
    pages = (
        Page(panels, *grid, min(fit.largest_cell / CELL, *map(Slot.of(fit, *grid).zoom, sizes)))
        for grid in _grids(len(panels))
    )
    return max(pages, key=lambda page: page.zoom)


@cache
def _grids(count: int) -> list[tuple[int, int]]:
    """The columns and rows that hold so many, those most like an upright page first."""
    grids = {(ceil(count / rows), rows) for rows in range(1, count + 1)}
    snug = [(columns, rows) for columns, rows in grids if columns * (rows - 1) < count]
    return sorted(snug, key=lambda grid: (abs(grid[1] - 1.3 * grid[0]), grid))


def _size(panel: Panel) -> tuple[float, float, float]:
    return panel.picture.width, panel.picture.height, panel.id_width
