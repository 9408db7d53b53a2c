"""A candidate of `balance`: rules on trial, and what its games so far say of them.

A figure that lies just inside its band would fail the confirmation, where the whole interval must
fit. So the search aims at the band's core: what is left after a margin at each edge.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot, isfinite, sqrt
from typing import NamedTuple

from wiresolve.lab.experiment import Tally
from wiresolve.lab.intervals import Figure
from wiresolve.lab.wishes import Band
from wiresolve.rules.rules_file import Rules

# These are multiples of an interval's reach: the way from its mean to one of its ends.
LUCK = 0.8  # what a margin allows for the search's luck and the confirmation's together
DOUBT = 1.1  # a candidate is dropped if it misses a core even with this much benefit
SECOND_CHANCE = 1.8  # the same, once every candidate has been dropped
HOPE = 0.5  # the benefit that it gets in the choice of whom to play next
WARY = -0.5  # and in the choice of the nearest, where none has passed

WIDEST_MARGIN = 3 / 8  # of the band, so that a core is always left
LONGEST_YARDSTICK = 1.0  # a miss by a whole round or point matters, however wide the band
PRICE_OF_CHANGE = 0.05  # a change across a whole range weighs as a miss by this many yardsticks
FEWEST_TO_PASS = 96  # games: on fewer, a skewed figure's interval is not to be trusted
GAMES_TO_SEE_ANYTHING = 384
UNSEEN_MISS = 1000.0  # for a figure that nothing has counted towards


class Edge(NamedTuple):
    """How a figure stands to one edge of its band, in yardsticks: as a rule, the band's width."""

    room: float  # from the mean to the edge; below 0 if the mean is outside
    margin: float  # the room that the confirmation needs
    unsure: float  # the room that it needs besides, for having played so few games
    drift: float  # how far the games still to come may move the mean

    def miss(self, benefit: float) -> float:
        return max(0.0, self.margin - self.room - benefit * self.drift)


@dataclass(slots=True)
class Candidate:
    values: tuple[int, ...]  # one for each option that may vary
    name: str
    rules: Rules
    change: float  # how far it is from the rules in force
    tally: Tally | None = None
    figures: list[Figure | None] = field(default_factory=list)  # one for each band
    edges: list[Edge] = field(default_factory=list)
    passed: bool = False

    def add(self, more: Tally, bands: Sequence[Band], most_games: int) -> None:
        """Count some more games, and judge it anew."""
        self.tally = tally = self.tally + more if self.tally else more
        self.figures = [tally.figure(self.name, band.measure) for band in bands]
        self.edges = [
            edge
            for figure, band in zip(self.figures, bands, strict=True)
            for edge in _edges(figure, band, tally.games, most_games)
        ]
        clear = all(edge.room >= edge.margin + edge.unsure for edge in self.edges)
        self.passed = clear and tally.games >= min(FEWEST_TO_PASS, most_games)

    @property
    def games(self) -> int:
        return self.tally.games if self.tally else 0

    def dropped(self, doubt: float) -> bool:
        return any(edge.miss(doubt) for edge in self.edges)

    @property
    def out_of_band(self) -> bool:
        """Whether it misses not just a core, but the band itself."""
        return any(edge.room + HOPE * edge.drift < 0 for edge in self.edges)

    def cost(self, benefit: float = 0) -> float:
        """What the search makes small: the misses first, and then the change."""
        return sum(edge.miss(benefit) for edge in self.edges) + PRICE_OF_CHANGE * self.change


def _edges(figure: Figure | None, band: Band, games: int, most_games: int) -> list[Edge]:
    if figure is None or not isfinite(figure.high):
        may_yet_be_seen = games < min(GAMES_TO_SEE_ANYTHING, most_games)
        return [Edge(-UNSEEN_MISS, 0, 0, drift=UNSEEN_MISS * may_yet_be_seen)]
    width, done = band.high - band.low, games / most_games
    yardstick = min(width, LONGEST_YARDSTICK)

    def edge(room: float, reach_towards: float, reach_away: float) -> Edge:
        last = reach_towards * sqrt(done)  # the reach that the confirmation will have
        margin = min(last + LUCK * hypot(last, last), WIDEST_MARGIN * width)
        unsure = LUCK * (hypot(last, reach_towards) - hypot(last, last))
        drift = reach_away * sqrt(1 - done)
        return Edge(*(length / yardstick for length in (room, margin, unsure, drift)))

    down, up = figure.mean - figure.low, figure.high - figure.mean
    least, most = band.measure.bounds  # an edge that no figure can cross needs no margin
    lower, upper = edge(figure.mean - band.low, down, up), edge(band.high - figure.mean, up, down)
    return [lower] * (band.low > least) + [upper] * (band.high < most)
