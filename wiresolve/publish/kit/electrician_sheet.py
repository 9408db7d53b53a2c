"""The table game's rules on one page, as the rules in force have them."""

from wiresolve.common.text import counted, listed
from wiresolve.electrician.view import stakes
from wiresolve.grid.dice import FACES
from wiresolve.grid.drawing import hand_picture
from wiresolve.grid.hand import Hand
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts
from wiresolve.pictures.shapes import Picture, side_by_side, zoomed
from wiresolve.publish.kit.tiles import SEATS
from wiresolve.publish.rulebook import CHANGED, ELECTRICIAN_CREDIT, OURS, Changes
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import Rules

GAP, SIZE = 20, 9.6

# What a card has no room to say, by its effect.
_FINE_PRINT = {
    "pick": ("Picking a part:", "if the deck is empty, pick from its discards."),
    "skip_turns": ("Missed turns", "add up, and you miss their draw too. You may still help."),
    "tremor": (
        "A larger board",
        "has its own obstacle rolls, and a 6\u00d76 gets one more instead. Points and cost still "
        "follow the die. Two such cards do no more than one.",
    ),
    "next_puzzle_points": (
        "A puzzle's new worth",
        "is used up on your next try, solved or not. Of two, the higher counts.",
    ),
    "persuade": (
        "A forced helper",
        "is chosen once the board is rolled, and shares a failure. Others may still join. "
        "Two such cards do no more than one.",
    ),
}


def electrician_sheet(fonts: Fonts, width: float, rules: Rules) -> Picture:
    options, changes = rules.electrician, Changes(rules, "electrician")
    page = Column(fonts, width, SIZE)
    page.text("Earthquake Electrician", size=24, bold=True)
    page.skip(-10)
    target = counted(options.target, "point") + changes.sign("target")
    aim = f"A quake has cut the city's power. Mend it, and be first to {target}."
    page.text(f"{aim} For 2 to {SEATS} players, with two dice.", size=10.5)
    page.skip(8)
    left, right = (Column(fonts, (width - GAP) / 2, SIZE) for _ in range(2))
    for section in (_setting_up, _a_turn, _rolling, _laying):
        section(left, options, changes)
    for section in (_help, _events, _winning):
        section(right, options, changes)
    page.figure(side_by_side([left.picture(), right.picture()], GAP), gap=12)
    page.text(
        "print at actual size, and check a ruler. Cut along the marks, and round the circles.",
        lead="To make the kit,",
        size=8,
    )
    changes.add_key(page, ELECTRICIAN_CREDIT)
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


def _a_turn(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Turn summary")
    drawn = counted(options.parts_per_turn, "part")
    sheet.numbered(1, f"{drawn}.{changes.sign('parts_per_turn')}", "Draw")
    sheet.numbered(2, _actions(options) + changes.sign("two_actions_from"), "Roll a die.")
    choice = "draw an event card and obey it, or try a puzzle."
    sheet.numbered(3, f"{choice} You must take one action; a second is up to you.{OURS}", "Act:")
    if options.hand_limit:
        limit = counted(options.hand_limit, "part")
        sheet.numbered(4, f"down to {limit}, even after a missed turn.{CHANGED}", "Discard")


def _actions(options: ElectricianOptions) -> str:
    lucky = [str(face) for face in FACES if face >= options.two_actions_from]
    if 0 < len(lucky) < len(FACES):
        return f"On {listed(lucky, 'or')} you have two actions, else one."
    return f"You have {'two actions' if lucky else 'one action'}, whatever it shows."


def _rolling(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Rolling a puzzle")
    faces = [stakes(die, options) for die in FACES]
    rows: dict[str, list[object]] = {
        "Size die": [face.die for face in faces],
        "Board": [f"{face.side}\u00d7{face.side}" for face in faces],
        "Points" + changes.sign("points"): [face.points for face in faces],
        "Obstacle rolls" + changes.sign("obstacles"): [face.obstacle_rolls for face in faces],
        "Failure costs" + changes.sign("failure_cost"): [face.cost for face in faces],
    }
    sheet.table([[name, *map(str, values)] for name, values in rows.items()], first=72)
    sheet.numbered(1, "Roll one die, and take that board.", "Size.")
    sheet.numbered(
        2,
        "Roll two dice for each: across, then down. A die above the board's size counts as its "
        f"size. If the end lands on the start, roll it again.{OURS}",
        "Start, then end.",
    )
    sheet.numbered(
        3,
        "Roll two dice for each. Leave out one that falls off the board, or on another "
        f"marker.{OURS} A board that is walled off stands, and is lost.{OURS}",
        "Obstacles.",
    )


def _events(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Events")
    sheet.bullet(f"Obey a card in the order of its text and discard it, even if it lasts.{OURS}")
    sheet.bullet(f"You choose which parts you lose or hand over.{OURS}")
    sheet.bullet(f"Refill an empty deck with its shuffled discards.{OURS}")
    sheet.bullet(f"No score, and no board's number of obstacle rolls, goes below 0.{OURS}")
    held = {
        effect
        for name, card in options.cards.items()
        if options.event_deck[name]
        for effect in card.effects()
    }
    for effect, (lead, ruling) in _FINE_PRINT.items():
        if effect in held:
            sheet.bullet(ruling + OURS, lead)
    if sign := changes.sign("cards"):
        sheet.bullet(f"Cards that say \u201chouse rule\u201d are new or changed.{sign}")


def _laying(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Laying the wire")
    sheet.text("Join the start to the end with an unbroken chain of parts from your hand.")
    sheet.bullet(
        f"Parts turn freely, but never overlap, leave the board or cover an obstacle.{OURS}"
    )
    sheet.bullet(
        f"Spare arms may dangle, so a three-way or four-way can be a straight or a curve.{OURS}"
    )
    if options.bare_end_points:
        sheet.bullet(f"The start and the end take no part, and are open on all sides.{CHANGED}")
    else:
        sheet.bullet("The start and the end each need a part, of any kind, under their markers.")
    if not options.long_double:
        sheet.bullet(f"A double straight is a one-cell crossover, worth a straight.{CHANGED}")
    else:
        overhang = " On the start or the end, it may hang over a free cell behind."
        overhang *= not options.bare_end_points
        sheet.bullet(f"A double straight is two cells long.{overhang}{OURS}")
    kept = f"keep the parts that you laid.{CHANGED}"
    used = kept if options.keep_used_parts else f"discard the parts that you laid.{OURS}"
    sheet.text(f"score the points, and {used}", lead="Solved:")
    cost = "lose as many parts as the table says, or all that you have."
    sheet.text(cost, lead="Failed or given up:")


def _help(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Asking for help")
    if not options.helpers:
        sheet.text(f"Nobody may help, or be made to by a card.{CHANGED}")
        return
    sheet.text("Others may lend you their parts, for a share of the points.")
    sheet.numbered(
        1,
        f"Once the board is rolled, ask. In turn, each declines or names a price: 0 or more.{OURS}",
    )
    sheet.numbered(
        2, f"Accept any whose prices fit in the puzzle's points. You keep the rest.{OURS}"
    )
    sheet.numbered(3, f"Only now pool your hands. You lay the chain, and say whose parts.{OURS}")
    sheet.numbered(4, f"If it is solved, every helper is paid, used or not.{OURS}")
    sheet.text("If it is failed, each who took part pays the full cost.")
    if sign := changes.sign("helpers"):
        most = counted(options.helpers, "helper")
        sheet.text(f"A puzzle has at most {most}, counting one who is made to by a card.{sign}")


def _winning(sheet: Column, options: ElectricianOptions, changes: Changes) -> None:
    sheet.heading("Winning")
    target = counted(options.target, "point") + changes.sign("target")
    if options.finish_round:
        sheet.text(
            f"Once anyone has {target}, play the round out.{CHANGED} The highest score wins."
        )
    else:
        sheet.text(
            f"The first to {target} wins, at once and even as a helper.{OURS} "
            f"If several get there together, the highest score wins.{OURS}"
        )
    rounds = counted(options.max_rounds, "round")
    sign = changes.sign("max_rounds", usual=OURS)
    sheet.text(f"A tie is shared.{OURS} After {rounds}, the game ends with no winner.{sign}")
