"""Every technique, from the easiest.

The order in which they are tried, the levels, the docs' table and the books' lessons all follow
from this list. Each one's sentence is the function of the same name in `sentences`.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from functools import partial

from wiresolve.logic.steps import LEVELS, Level
from wiresolve.logic.techniques import (
    chains_kernel,
    codes,
    hand_kernel,
    lines_kernel,
    shape_kernel,
    thrift_kernel,
    wire_kernel,
)
from wiresolve.logic.techniques.sheet_kernel import Rule


class Need(StrEnum):
    """Something that a puzzle must have for a technique to be of any use."""

    METERS = "meters"
    LENGTH = "a hand that fixes the length"
    CURVES = "a counted number of curves"
    STRAIGHTS = "a counted number of straights"
    COUNT = "a counted part"
    DOUBLES = "a counted number of doubles"
    ONLY_DOUBLES = "doubles"


@dataclass(frozen=True)
class Technique:
    level: Level
    name: str
    tried: int  # where, as in `codes`
    kernel: Callable[[], Rule]
    teaches: str
    example: str  # the ID of a small puzzle whose steps use it
    _: KW_ONLY
    needs: tuple[Need, ...] = ()
    is_slow: bool = False  # so thinning tries it only when the rest are stuck

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()


_easy, _medium, _hard, _expert = (partial(Technique, level) for level in LEVELS)
TECHNIQUES = (
    _easy(
        "links-complete",
        codes.NEAR_CELL,
        wire_kernel.LinksComplete,
        "A cell on the route has two links, and S or E one. Once it has them, its other sides "
        "are closed.",
        "logic1-5x5-6s2c-xxxxx-xxxxx-F4E3I9I1S3",
    ),
    _easy(
        "dead-end",
        codes.NEAR_CELL,
        wire_kernel.DeadEnd,
        "A cell with fewer than two open sides is empty.",
        "logic1-5x5-6s6c-x4.2.2x-5xx4x-E2B3S17",
    ),
    _easy(
        "only-way",
        codes.NEAR_CELL,
        wire_kernel.OnlyWay,
        "A cell on the route that needs all its open sides takes them.",
        "logic1-5x5-5s7c-x3.1x2-x3xxx-9S5H3B4E",
    ),
    _easy(
        "meter-met",
        codes.NEAR_LINE,
        lines_kernel.MeterMet,
        "Once a line has its cells, the rest of it is empty.",
        "logic1-5x5-5s6c-xx3.1x-3.4xx2-13E2H4S3",
        needs=(Need.METERS,),
    ),
    _easy(
        "meter-needs-all",
        codes.NEAR_LINE,
        lines_kernel.MeterNeedsAll,
        "A line with just enough room left uses all of it.",
        "logic1-5x5-6s8c-x5.2.3x-1x3xx-2H2S2E12H3",
        needs=(Need.METERS,),
    ),
    _medium(
        "no-loop",
        codes.LOOSE_END,
        wire_kernel.NoLoop,
        "The two ends of one piece of wire are not linked.",
        "logic1-5x5-4s6c-xxxxx-xxxxx-3HEL3H11HS2",
    ),
    _medium(
        "joined",
        codes.WHOLE_BOARD,
        wire_kernel.Joined,
        "Once the start is joined to the end, the rest is empty.",
        "logic1-5x5-3s7c-xxxxx-xxxxx-S3T2B4B1B9E",
    ),
    _medium(
        "too-soon",
        codes.WHOLE_BOARD,
        wire_kernel.TooSoon,
        "The start's wire does not meet the end's while a house, a piece of wire, a meter or a "
        "part is owed.",
        "logic1-5x5-5s9c-xxx2.4-3xx2x-13SE10",
    ),
    _medium(
        "length-met",
        codes.WHOLE_BOARD,
        hand_kernel.LengthMet,
        "The route's length is the cells that the hand covers, plus the laid wire and S "
        "and E. Once it has that many, the rest is empty.",
        "logic1-5x5-4s7c-xxxxx-xxxxx-8E3HH2SHH1H1H1H",
        needs=(Need.LENGTH,),
    ),
    _medium(
        "length-needs-all",
        codes.WHOLE_BOARD,
        hand_kernel.LengthNeedsAll,
        "With just enough room left for the length that its hand gives it, the route uses all.",
        "logic1-5x5-7s8c-xxxxx-xxxxx-3B2B1B6B1S5EB",
        needs=(Need.LENGTH,),
    ),
    _medium(
        "out-of-curves",
        codes.EACH_CELL,
        partial(hand_kernel.OutOf, codes.CURVE, False),
        "With no part left that can turn, the wire runs straight.",
        "logic1-5x5-8s3c-xxxxx-xxxxx-H3H5S11E1H",
        needs=(Need.CURVES,),
    ),
    _medium(
        "out-of-straights",
        codes.EACH_CELL,
        partial(hand_kernel.OutOf, codes.STRAIGHT, False),
        "With no part left that can run straight, the wire turns in every cell.",
        "logic1-5x5-2s6c-xxxxx-xxxxx-4E4IS2B6L1Z2",
        needs=(Need.STRAIGHTS,),
    ),
    _medium(
        "curves-spoken-for",
        codes.EACH_CELL,
        partial(hand_kernel.OutOf, codes.CURVE, True),
        "A cell on the route that can only turn has taken a curve, finished or not. Once such "
        "cells take them all, the rest runs straight.",
        "logic2-5x5-ns4c-xxxx4-xxxx1-xx-7S1E15",
        needs=(Need.CURVES,),
    ),
    _medium(
        "even-runs",
        codes.EACH_LINE,
        hand_kernel.EvenRuns,
        "Once doubles are the only straights left, the wire has an even number of straight cells "
        "between two turns. So an odd run goes on, and none begins where it cannot end even.",
        "logic2-5x5-ncnd-x2xxx-4xxx1-xx-1S16B5E",
        needs=(Need.ONLY_DOUBLES,),
    ),
    _medium(
        "cut-off",
        codes.WHOLE_BOARD,
        shape_kernel.CutOff,
        "Cells that the start cannot reach are empty.",
        "logic1-5x5-3s9c-xx1x4-xxxxx-HE9H12S",
        is_slow=True,
    ),
    _medium(
        "odd-or-even",
        codes.WHOLE_BOARD,
        hand_kernel.OddOrEven,
        "Each curve swaps across for up or down. So with an even number of curves the wire runs "
        "the same way at S and at E, and with an odd number it does not.",
        "logic2-5x5-ns4c-xxxx1-xxxx3-xx-18S1E4",
        needs=(Need.CURVES,),
    ),
    _medium(
        "too-dear",
        codes.LOOSE_END,
        thrift_kernel.TooDear,
        "With at most three of a scarce part to spare, wire does not go on in a way from which it "
        "would take more of them to reach S or E.",
        "logic2-5x5-ns4c-xxxx3-4xxxx-xx-3E18S1H",
        needs=(Need.COUNT,),
        is_slow=True,
    ),
    _hard(
        "one-to-go",
        codes.OPEN_METER,
        lines_kernel.OneToGo,
        "In a line with one cell to go, a cell that would bring a neighbour with it is empty.",
        "logic1-5x5-5s8c-2xxx3-x3.3.3.2-13S5E2HH1",
        needs=(Need.METERS,),
    ),
    _hard(
        "spoken-for",
        codes.OPEN_METER,
        lines_kernel.SpokenFor,
        "In a line with one cell to go, where a cell on the route needs a neighbour in the line, "
        "all the other cells are empty.",
        "logic1-5x5-7s8c-3.4.4x3-4x3xx-11S3E5H1H1",
        needs=(Need.METERS,),
    ),
    _hard(
        "one-to-spare",
        codes.OPEN_METER,
        lines_kernel.OneToSpare,
        "In a line with one cell to spare, a cell is on the route if leaving it empty would empty "
        "a neighbour too.",
        "logic1-5x5-7s5c-4x2.3.4-3xxxx-1E8S4H9",
        needs=(Need.METERS,),
    ),
    _hard(
        "crossings",
        codes.EACH_LINE,
        lines_kernel.Crossings,
        "The wire crosses a line an odd number of times if S and E lie on opposite sides of "
        "it, and otherwise an even number. Each crossing takes a cell, so a small meter shows "
        "whether it can cross, and whether it has a cell over to run along the line.",
        "logic1-5x5-9s6c-xxxxx-x2.2.3x-10E9S4",
        needs=(Need.METERS,),
    ),
    _hard(
        "stretches",
        codes.EACH_LINE,
        thrift_kernel.Stretches,
        "A stretch of wire along a row has a curve, S or E at each end. Add up the curves "
        "that the rows already need: what is left limits the stretches in each. So for columns.",
        "logic2-5x5-ns5c-xxxxx-x4xxx-xx-4H7E1S1H4H3",
        needs=(Need.CURVES,),
    ),
    _hard(
        "odd-meter",
        codes.EACH_CELL,
        thrift_kernel.OddMeter,
        "Curves pair up along a line, so one with an odd meter and no S or E holds an odd number "
        "of straights. Once such lines take all the straights, the wire turns in the others.",
        "logic2-5x5-1snc-x3xxx-xx3xx-xx-5H8SE9",
        needs=(Need.METERS, Need.STRAIGHTS),
    ),
    _hard(
        "hidden-meters",
        codes.EACH_LINE,
        lines_kernel.HiddenMeters,
        "The rows with no meter share what the other rows leave of the route's length. So do the "
        "columns.",
        "logic1-5x5-4s7c-x3.3.2.3-3xxxx-3HS7E4H7",
        needs=(Need.LENGTH,),
    ),
    _hard(
        "pocket",
        codes.WHOLE_BOARD,
        shape_kernel.Pocket,
        "An area that has one cell for its door, and no S or E inside, is empty.",
        "logic1-6x6-10s7c-xxxxxx-xxxxxx-5H2HB4E3I1F1Z2S1B5B2",
        is_slow=True,
    ),
    _hard(
        "bottleneck",
        codes.WHOLE_BOARD,
        shape_kernel.Bottleneck,
        "A cell that every way from the start to the end passes is on the route.",
        "logic1-5x5-5s6c-xxxxx-xx2.2x-1SH20E1",
        is_slow=True,
    ),
    _hard(
        "closed-border",
        codes.WHOLE_BOARD,
        shape_kernel.ClosedBorder,
        "Unfinished ends of wire join in pairs. So an area with one gap in its border uses the gap "
        "just if it holds an odd number of them. S or E with no link counts as one.",
        "logic1-5x5-6s5c-xxxxx-xxxxx-7BB1HB4E7S",
        is_slow=True,
    ),
    _hard(
        "too-far",
        codes.WHOLE_BOARD,
        shape_kernel.TooFar,
        "A cell is empty if the shortest way through it, from the start to the end, takes more "
        "parts than are left.",
        "logic1-5x5-8s3c-xxxxx-xxxxx-3H2BBH4HH4HE2HS",
        needs=(Need.LENGTH,),
        is_slow=True,
    ),
    _hard(
        "room-for-doubles",
        codes.WHOLE_BOARD,
        hand_kernel.RoomForDoubles,
        "Where the board has only just room for the doubles, a stretch that they must fill runs "
        "straight.",
        "logic1-5x5-10c2d-4x3.3.2-4xx3.2-1E4S2H1B4H8",
        needs=(Need.DOUBLES,),
        is_slow=True,
    ),
    _hard(
        "glance",
        codes.EACH_MARK,
        chains_kernel.Glance,
        "A mark is wrong if it would at once break a meter or the hand.",
        "logic1-5x5-4s8c-xxx4x-x2.2xx-6S6E11",
        is_slow=True,
    ),
    _expert(
        "suppose",
        codes.EACH_MARK,
        chains_kernel.Suppose,
        "A mark is wrong if easier steps lead from it to a contradiction. The chain has at most "
        "four steps, of which the contradiction is the last, and never supposes again.",
        "logic1-5x5-5s10c-x1xxx-2.3.3xx-1E19S3",
        is_slow=True,
    ),
)
BY_NAME = {technique.name: technique for technique in TECHNIQUES}
IN_CHAINS = TECHNIQUES[1 : list(BY_NAME).index("cut-off")]  # those that may follow a supposition


def linked_rules() -> tuple[Rule, Rule, Rule, Rule]:
    """New kernels: the one that closes cells, the easy ones for cells and lines, and the rest."""
    # Chains have kernels of their own. Sharing would make a cycle, which keeps its memory for long.
    in_chains = [_new_rule(number) for number in range(1, 1 + len(IN_CHAINS))]
    firsts: dict[int | None, Rule] = {}
    for number in reversed(range(1, len(TECHNIQUES))):
        kind = TECHNIQUES[number].tried if TECHNIQUES[number].level == "easy" else None
        rule = firsts[kind] = _new_rule(number, firsts.get(kind))
        if isinstance(rule, chains_kernel.Suppose):
            rule.rules = in_chains
    return _new_rule(0), firsts[codes.NEAR_CELL], firsts[codes.NEAR_LINE], firsts[None]


def _new_rule(number: int, after: Rule | None = None) -> Rule:
    it = TECHNIQUES[number]
    rule = it.kernel()
    rule.enrol(number, LEVELS.index(it.level), it.tried, it.is_slow, after)
    return rule
