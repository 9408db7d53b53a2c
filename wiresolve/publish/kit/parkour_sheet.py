"""Parkour's rules on one page, as the rules in force have them."""

from wiresolve.parkour.rulebook import Rule, rulebook
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import (
    GREY,
    INK,
    START,
    WHITE,
    Box,
    Picture,
    Placed,
    Polygon,
    Shape,
    centred,
    disc,
    side_by_side,
)
from wiresolve.publish.rulebook import OURS, PARKOUR_CREDIT, Changes
from wiresolve.rules.rules_file import Rules

GAP, SIZE = 22, 11.2
SUIT_ROOM = 26

_STEM = Polygon(((12, 12), (8, 23), (16, 23)), INK)
_SUITS: dict[str, tuple[Shape, ...]] = {
    "spade": (
        Polygon(((12, 1), (20.6, 10.6), (12, 15), (3.4, 10.6)), INK),
        *(disc((x, 14), 5, INK) for x in (7.1, 16.9)),
        _STEM,
    ),
    "club": (*(disc(at, 5, INK) for at in ((12, 6.5), (6.5, 14), (17.5, 14), (12, 12))), _STEM),
    "heart": (
        Polygon(((12, 22), (2.7, 11.5), (12, 7), (21.3, 11.5)), START),
        *(disc((x, 8), 5.5, START) for x in (7, 17)),
    ),
    "diamond": (Polygon(((12, 1), (20.5, 12), (12, 23), (3.5, 12)), START),),
}


def parkour_sheet(fonts: Fonts, width: float, rules: Rules) -> Picture:
    options, changes = rules.parkour, Changes(rules, "parkour")
    page = Column(fonts, width, SIZE)
    page.text("Parkour", size=24, bold=True)
    page.skip(-10)
    page.text("Run as far as you can through a shuffled city. For one player, with 52 cards.")
    page.skip(8)
    left, right = (Column(fonts, (width - GAP) / 2, SIZE) for _ in range(2))
    column = left
    for heading, section in rulebook(options, OURS, changes.sign).items():
        column.heading(heading)
        for rule in section:
            _add_rule(column, rule)
        if heading == "Beating an obstacle":
            _add_example(column, changes.sign("ranks"))
            column = right
    page.figure(side_by_side([left.picture(), right.picture()], GAP), gap=0)
    page.heading("What the cards are worth" + changes.sign("ranks"))
    ranks, values = zip(*options.ranks.items(), strict=True)
    names = [rank.replace("T", "10") for rank in ranks]
    page.table([["Card", *names], ["Value", *map(str, values)]], first=50)
    page.text(f"The values of J, Q, K and A are our choice.{OURS}", size=9, colour=GREY)
    page.skip(10)
    changes.add_key(page, PARKOUR_CREDIT)
    return page.picture()


def _add_rule(column: Column, rule: Rule) -> None:
    name = rule.title.removesuffix(".").lower()
    if name in _SUITS:
        column.legend(_suit(name), rule.title, rule.text, SUIT_ROOM)
    elif name.isdigit():
        column.numbered(int(name), rule.text)
    elif name:
        column.bullet(rule.text, rule.title)
    else:
        column.text(rule.text)


def _add_example(column: Column, ranks_changed: str) -> None:
    if ranks_changed:
        column.text(f"The values are those in the table below.{ranks_changed}")
    else:
        example = [_card("6", "club"), _words("+"), _card("3", "heart"), _words("beats", 44)]
        column.figure(side_by_side([*example, _card("9", "diamond")], 4))


def _suit(name: str) -> Picture:
    return Picture(24, 24, _SUITS[name])


def _card(rank: str, suit: str) -> Picture:
    face = Box(0, 0, 38, 54, WHITE, INK, 1, 4)
    return Picture(
        38, 54, (face, centred((19, 13), rank, 16, bold=True), Placed(_suit(suit), 7, 25))
    )


def _words(text: str, width: float = 16) -> Picture:
    return Picture(width, 54, (centred((width / 2, 27), text, 13),))
