"""Parkour's rules on one page, as the rules in force have them."""

from wiresolve.common.text import counted
from wiresolve.parkour.words import HEART_RULES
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
from wiresolve.publish.rulebook import CHANGED, OURS, PARKOUR_CREDIT, Changes
from wiresolve.rules.options import OPEN, SPRINT, ParkourOptions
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
    for section in (_setting_up, _suits, _beating):
        section(left, options, changes)
    for section in (_moves, _after_a_run, _ending):
        section(right, options, changes)
    page.figure(side_by_side([left.picture(), right.picture()], GAP), gap=0)
    page.heading("What the cards are worth" + changes.sign("ranks"))
    ranks, values = zip(*options.ranks.items(), strict=True)
    names = [rank.replace("T", "10") for rank in ranks]
    page.table([["Card", *names], ["Value", *map(str, values)]], first=50)
    page.text(f"The values of J, Q, K and A are our choice.{OURS}", size=9, colour=GREY)
    page.skip(10)
    changes.add_key(page, PARKOUR_CREDIT)
    return page.picture()


def _suit(name: str) -> Picture:
    return Picture(24, 24, _SUITS[name])


def _setting_up(sheet: Column, options: ParkourOptions, changes: Changes) -> None:
    sheet.heading("Setting up")
    hand = counted(options.hand_size, "card") + changes.sign("hand_size")
    heart = f"scores, and you lay on as after a run.{OURS}"
    if options.hearts == SPRINT:
        heart = f"is an obstacle too.{CHANGED}"
    sheet.text(
        f"Shuffle. Lay the top card as the first obstacle, and then deal yourself {hand}. "
        f"A heart that is laid first {heart}"
    )


def _suits(sheet: Column, options: ParkourOptions, changes: Changes) -> None:
    sheet.heading("The suits")
    heart = "On the table, open ground that costs nothing."
    if options.hearts != OPEN:
        heart = HEART_RULES[options.hearts].sentence + CHANGED
    for name, words in (
        ("spade", "On the table, a gap to jump. In your hand, it beats a spade or a diamond."),
        ("club", "On the table, a wall to climb. In your hand, it beats a club or a diamond."),
        ("diamond", "On the table, an obstacle to take either way. In your hand, it scouts."),
        ("heart", f"{heart} In your hand, a boost or a swap."),
    ):
        sheet.legend(_suit(name), f"{name.capitalize()}.", words, SUIT_ROOM)


def _beating(sheet: Column, options: ParkourOptions, changes: Changes) -> None:
    sheet.heading("Beating an obstacle")
    sheet.text(
        "Play one spade or club that can beat it, and add hearts until their values together are "
        f"at least the obstacle's. Any number may join, but hearts alone beat nothing.{OURS}"
        + f" A heart on the table takes any one card instead.{CHANGED}"
        * (options.hearts == SPRINT)
    )
    if sign := changes.sign("ranks"):
        sheet.text(f"The values are those in the table below.{sign}")
        return
    example = [_card("6", "club"), _words("+"), _card("3", "heart"), _words("beats", 44)]
    sheet.figure(side_by_side([*example, _card("9", "diamond")], 4))


def _card(rank: str, suit: str) -> Picture:
    face = Box(0, 0, 38, 54, WHITE, INK, 1, 4)
    return Picture(
        38, 54, (face, centred((19, 13), rank, 16, bold=True), Placed(_suit(suit), 7, 25))
    )


def _words(text: str, width: float = 16) -> Picture:
    return Picture(width, 54, (centred((width / 2, 27), text, 13),))


def _moves(sheet: Column, options: ParkourOptions, changes: Changes) -> None:
    sheet.heading("Your move")
    sheet.text("The cards in front of you lie in lanes, at first just one. Do any of these:")
    sheet.bullet("Discard a heart, and draw a card.", "Swap.")
    sign, most = changes.sign("side_routes", usual=OURS), counted(options.side_routes, "such lane")
    side = f"Discard a diamond, and lay the top card as a new lane. At most {most}.{sign}"
    sheet.bullet(side if options.side_routes else f"Not allowed.{sign}", "Scout aside.")
    ahead = "Discard a diamond, and lay the top card at the far end of a lane."
    sheet.bullet(ahead, "Scout ahead.")
    heart = (
        f"a heart too.{CHANGED}" if options.hearts == SPRINT else f"but never before a heart.{OURS}"
    )
    sheet.bullet(
        "Go down one lane, beating each obstacle that you pass. Two or more are a combo. "
        f"You may stop before any obstacle, {heart}",
        "Run.",
    )


def _after_a_run(sheet: Column, options: ParkourOptions, changes: Changes) -> None:
    sheet.heading("After a run")
    sheet.numbered(1, f"Discard the other lanes. What is left of yours stays.{OURS}")
    laying = "cards until one is not a heart, and pass the hearts."
    if options.hearts == SPRINT:
        laying = f"one card.{CHANGED}"
    sheet.numbered(2, f"If nothing is left, lay {laying}")
    bonus = f"{options.combo_bonus or 'no'} more for each further one.{changes.sign('combo_bonus')}"
    choice = (
        f"You may decline the draw.{CHANGED}" if options.decline_draw else f"You must draw.{OURS}"
    )
    sheet.numbered(3, f"If you beat an obstacle, draw 1 card, and {bonus} {choice}")


def _ending(sheet: Column, options: ParkourOptions, changes: Changes) -> None:
    sheet.heading("The end")
    sheet.text(
        "The game ends when you have no move. Score 1 for each card that you passed, hearts too. "
        f"The deck is never reshuffled: once it is empty, only runs are left.{OURS}"
    )
