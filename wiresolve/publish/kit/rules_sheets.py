"""Each game's rules on one page, as the rules in force have them."""

from itertools import count

from wiresolve.common.text import counted, listed
from wiresolve.electrician.view import MOST_PLAYERS
from wiresolve.grid.drawing import hand_picture
from wiresolve.grid.hand import Hand
from wiresolve.parkour.rulebook import Rule, rulebook
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.shapes import (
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
    zoomed,
)
from wiresolve.publish import ELECTRICIAN_CREDIT
from wiresolve.publish.rulebook import CHANGED, OURS, ROLLING, Changes, rules_of_play, stakes_table
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules

PARKOUR_CREDIT = "Parkour is by Brian Shurtleff (2009)."
GAP, SUIT_ROOM = 20, 26
MOST_LISTED = 24  # changed options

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


def electrician_sheet(page: Column, rules: Rules) -> Picture:
    options, changes = rules.electrician, Changes(rules, "electrician")
    target = counted(options.target, "point") + changes.sign("target")
    aim = f"A quake has cut the city's power. Mend it, and be first to {target}."
    aim += f" For 2 to {MOST_PLAYERS} players, with two dice."
    left, right = _begin(page, "Earthquake Electrician", aim)
    _setting_up(left, options, changes)
    for at, (title, chapter) in enumerate(rules_of_play(rules).items()):
        column, steps = left if at < 3 else right, count(1)
        column.heading(title)
        if title == ROLLING:
            column.table(stakes_table(rules), first=7.5 * page.size)
        for kind, text, lead in chapter:
            if kind == "step":
                column.numbered(next(steps), text, lead)
            else:
                (column.bullet if kind == "point" else column.text)(text, lead=lead)
    page.figure(side_by_side([left.picture(), right.picture()], GAP), gap=12)
    making = "print at actual size, and check a ruler. Cut along the marks, and round the circles."
    page.text(making, lead="To make the kit,", size=8)
    _add_key(page, changes, ELECTRICIAN_CREDIT)
    return page.picture()


def _setting_up(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Setting up")
    parts = Hand.from_dict(dict(options.part_deck.items()))
    events = counted(sum(copies for _, copies in options.event_deck.items()), "event card")
    sheet.text(
        f"Put the {counted(len(parts), 'tile')}{changes.sign('part_deck', usual=OURS)} in a bag, "
        f"as the parts deck. Shuffle the {events}{changes.sign('event_deck', usual=OURS)}."
    )
    if parts:
        sheet.figure(zoomed(hand_picture(parts, long_double=options.long_double), 0.42), gap=7)
    dealt = f"Deal everyone {counted(options.starting_parts, 'part')}.{CHANGED}"
    sheet.text(
        f"Number the seats; seat 1 starts.{OURS} "
        + (dealt if options.starting_parts else f"Hands start empty.{OURS}")
        + f" Hide your parts, but not how many you have.{OURS}"
    )
    extras = [f"{extra} for seat {seat}" for seat, extra in options.head_start.items() if extra]
    if extras:
        sheet.text(f"deal extra parts, {listed(extras)}.{CHANGED}", lead="Head start:")


def parkour_sheet(page: Column, rules: Rules) -> Picture:
    options, changes = rules.parkour, Changes(rules, "parkour")
    aim = "Run as far as you can through a shuffled city. For one player, with 52 cards."
    left, right = _begin(page, "Parkour", aim)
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
    page.text(f"The values of J, Q, K and A are our choice.{OURS}", size=9)
    page.skip(10)
    _add_key(page, changes, PARKOUR_CREDIT)
    return page.picture()


def _begin(page: Column, game: str, aim: str) -> list[Column]:
    """Set the title, and give two columns to fill and put below it."""
    page.text(game, size=24, bold=True)
    page.skip(-10)
    page.text(aim, size=10.5)
    page.skip(8)
    return [Column(page.fonts, (page.width - GAP) / 2, page.size) for _ in range(2)]


def _add_key(page: Column, changes: Changes, credit: str) -> None:
    ours = "marks a ruling of ours, where the author's text is silent or unclear."
    page.text(f"{credit} This wording is wiresolve's.", size=8)
    page.text(f"{ours} Unmarked rules are the author's.", lead=OURS, size=8)
    if settings := [f"{o.name}={str(o.value).lower()}" for o in changes.options]:
        more = len(settings) - MOST_LISTED
        listing = ", ".join(settings[:MOST_LISTED]) + f" and {more} more" * (more > 0)
        page.text(f"marks a house rule or a changed number: {listing}.", lead=CHANGED, size=8)


def _add_rule(column: Column, rule: Rule) -> None:
    name = rule.title.removesuffix(".").lower()
    if name in _SUITS:
        column.legend(Picture(24, 24, _SUITS[name]), rule.title, rule.text, SUIT_ROOM)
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


def _card(rank: str, suit: str) -> Picture:
    face = Box(0, 0, 38, 54, WHITE, INK, 1, 4)
    pip = Placed(Picture(24, 24, _SUITS[suit]), 7, 25)
    return Picture(38, 54, (face, centred((19, 13), rank, 16, bold=True), pip))


def _words(text: str, width: float = 16) -> Picture:
    return Picture(width, 54, (centred((width / 2, 27), text, 13),))
