"""The table game's rules in words, for the kit and the page alike, and whose each rule is."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wiresolve.common.text import counted, listed
from wiresolve.electrician.view import stakes
from wiresolve.grid.dice import FACES
from wiresolve.rules.catalogue import changed_options
from wiresolve.rules.options import ElectricianOptions
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

OURS, CHANGED = "\u2020", "\u2021"
ROLLING = "Rolling a puzzle"  # the heading that the table of stakes goes under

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


class Changes:
    """How the rules in force differ from one game's usual ones."""

    def __init__(self, rules: Rules, game: str) -> None:
        self.options = [o for o in changed_options(rules, DEFAULT_RULES) if o.game == game]

    def sign(self, *names: str, usual: str = "") -> str:
        """The sign for a sentence that rests on these options, or tables of options."""
        return CHANGED if any(option.key[1] in names for option in self.options) else usual


class Rule(NamedTuple):
    """A paragraph, a point of a list, or a numbered step. It may open with a few bold words."""

    kind: Literal["text", "point", "step"]
    text: str
    lead: str = ""


def rules_of_play(rules: Rules) -> dict[str, list[Rule]]:
    """By heading. A sentence that is not the author's ends in its sign."""
    chapters = {
        "Turn summary": _a_turn,
        ROLLING: _rolling,
        "Laying the wire": _laying,
        "Asking for help": _help,
        "Events": _events,
        "Winning": _winning,
    }
    changes = Changes(rules, "electrician")
    return {title: list(chapter(rules.electrician, changes)) for title, chapter in chapters.items()}


def stakes_table(rules: Rules) -> list[list[str]]:
    """A column for each face of the size die."""
    faces, sign = [stakes(d, rules.electrician) for d in FACES], Changes(rules, "electrician").sign
    return [
        ["Size die", *(str(face.die) for face in faces)],
        ["Board", *(f"{face.side}\u00d7{face.side}" for face in faces)],
        ["Points" + sign("points"), *(str(face.points) for face in faces)],
        ["Obstacle rolls" + sign("obstacles"), *(str(face.obstacle_rolls) for face in faces)],
        ["Failure costs" + sign("failure_cost"), *(str(face.cost) for face in faces)],
    ]


def unsigned(text: str) -> str:
    return text.replace(OURS, "").replace(CHANGED, "")


def _a_turn(options: ElectricianOptions, changes: Changes) -> Iterator[Rule]:
    drawn = counted(options.parts_per_turn, "part")
    yield Rule("step", f"{drawn}.{changes.sign('parts_per_turn')}", "Draw")
    lucky = [str(face) for face in FACES if face >= options.two_actions_from]
    actions = f"You have {'two actions' if lucky else 'one action'}, whatever it shows."
    if 0 < len(lucky) < len(FACES):
        actions = f"On {listed(lucky, 'or')} you have two actions, else one."
    yield Rule("step", actions + changes.sign("two_actions_from"), "Roll a die.")
    choice = "draw an event card and obey it, or try a puzzle."
    yield Rule("step", f"{choice} You must take one action; a second is up to you.{OURS}", "Act:")
    if options.hand_limit:
        limit = counted(options.hand_limit, "part")
        yield Rule("step", f"down to {limit}, even after a missed turn.{CHANGED}", "Discard")


def _rolling(options: ElectricianOptions, changes: Changes) -> Iterator[Rule]:
    yield Rule("step", "Roll one die, and take that board.", "Size.")
    ends = "Roll two dice for each: across, then down. A die above the board's size counts as its "
    ends += f"size. If the end lands on the start, roll it again.{OURS}"
    yield Rule("step", ends, "Start, then end.")
    obstacles = "Roll two dice for each. Leave out one that falls off the board, or on another "
    obstacles += f"marker.{OURS} A board that is walled off stands, and is lost.{OURS}"
    yield Rule("step", obstacles, "Obstacles.")


def _laying(options: ElectricianOptions, changes: Changes) -> Iterator[Rule]:
    yield Rule("text", "Join the start to the end with an unbroken chain of parts from your hand.")
    ends = "The start and the end each need a part, of any kind, under their markers."
    overhang = " On the start or the end, it may hang over a free cell behind."
    if options.bare_end_points:
        ends = f"The start and the end take no part, and are open on all sides.{CHANGED}"
        overhang = ""
    double = f"A double straight is two cells long.{overhang}{OURS}"
    if not options.long_double:
        double = f"A double straight is a one-cell crossover, worth a straight.{CHANGED}"
    for point in (
        f"Parts turn freely, but never overlap, leave the board or cover an obstacle.{OURS}",
        f"Spare arms may dangle, so a three-way or four-way can be a straight or a curve.{OURS}",
        ends,
        double,
    ):
        yield Rule("point", point)
    fate, sign = ("keep", CHANGED) if options.keep_used_parts else ("discard", OURS)
    yield Rule("text", f"score the points, and {fate} the parts that you laid.{sign}", "Solved:")
    cost = "lose as many parts as the table says, or all that you have."
    yield Rule("text", cost, "Failed or given up:")


def _help(options: ElectricianOptions, changes: Changes) -> Iterator[Rule]:
    if not options.helpers:
        yield Rule("text", f"Nobody may help, or be made to by a card.{CHANGED}")
        return
    yield Rule("text", "Others may lend you their parts, for a share of the points.")
    for step in (
        "Once the board is rolled, ask. In turn, each declines or names a price: 0 or more.",
        "Accept any whose prices fit in the puzzle's points. You keep the rest.",
        "Only now pool your hands. You lay the chain, and say whose parts.",
        "If it is solved, every helper is paid, used or not.",
    ):
        yield Rule("step", step + OURS)
    yield Rule("text", "If it is failed, each who took part pays the full cost.")
    if sign := changes.sign("helpers"):
        most = f"A puzzle has at most {counted(options.helpers, 'helper')}"
        yield Rule("text", f"{most}, counting one who is made to by a card.{sign}")


def _events(options: ElectricianOptions, changes: Changes) -> Iterator[Rule]:
    for point in (
        "Obey a card in the order of its text and discard it, even if it lasts.",
        "You choose which parts you lose or hand over.",
        "Refill an empty deck with its shuffled discards.",
        "No score, and no board's number of obstacle rolls, goes below 0.",
    ):
        yield Rule("point", point + OURS)
    deck = [card.effects() for name, card in options.cards.items() if options.event_deck[name]]
    for effect, (lead, ruling) in _FINE_PRINT.items():
        if any(effect in effects for effects in deck):
            yield Rule("point", ruling + OURS, lead)
    if sign := changes.sign("cards"):
        yield Rule("point", f"Cards that say \u201chouse rule\u201d are new or changed.{sign}")


def _winning(options: ElectricianOptions, changes: Changes) -> Iterator[Rule]:
    target = counted(options.target, "point") + changes.sign("target")
    ending = f"The first to {target} wins, at once and even as a helper.{OURS} "
    ending += f"If several get there together, the highest score wins.{OURS}"
    if options.finish_round:
        ending = f"Once anyone has {target}, play the round out.{CHANGED} The highest score wins."
    yield Rule("text", ending)
    rounds, sign = counted(options.max_rounds, "round"), changes.sign("max_rounds", usual=OURS)
    tie = f"A tie is shared.{OURS}"
    yield Rule("text", f"{tie} After {rounds}, the game ends with no winner.{sign}")
