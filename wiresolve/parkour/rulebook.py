"""The rules in force in a player's words, for the printed sheet, the terminal and the page."""

from collections.abc import Callable
from typing import NamedTuple

from wiresolve.common.text import counted
from wiresolve.rules.options import OPEN, RUN_UP, SECOND_WIND, SPRINT, Hearts, ParkourOptions


class Rule(NamedTuple):
    title: str  # may be blank
    text: str


_FREE = "A heart on the table costs nothing to pass"
HEART_RULES: dict[Hearts, Rule] = {
    OPEN: Rule("Open ground", f"{_FREE}, and earns no card."),
    SECOND_WIND: Rule("Second wind", f"{_FREE}, and joins your hand when the move is over."),
    RUN_UP: Rule(
        "Run-up",
        f"{_FREE}. While it is the last card that you passed, "
        "it adds its value to your spade or club against the next obstacle.",
    ),
    SPRINT: Rule(
        "Sprint",
        "A heart on the table is an obstacle like any other, and exactly one card beats it, "
        "of any suit and rank.",
    ),
}


def puzzle_rule(options: ParkourOptions) -> str:
    return (
        "Give each obstacle one card of its suit, or a spade or a club for a diamond. "
        "Add any hearts, to reach at least its value. Each card serves once."
    ) + ("" if options.hearts == OPEN else f" {HEART_RULES[options.hearts].text}")


def rulebook(
    options: ParkourOptions, ours: str = "", sign: Callable[[str], str] = lambda option: ""
) -> dict[str, list[Rule]]:
    """The rules under their headings.

    `ours` follows each ruling of ours, and `sign(option)` each sentence that rests on that option.
    """
    first_heart = f"scores, and you lay on as after a run.{ours}"
    stop = f"but never before a heart.{ours}"
    lay = "cards until one is not a heart, and pass the hearts."
    if options.hearts == SPRINT:
        first_heart, stop, lay = (
            text + sign("hearts") for text in ("is an obstacle too.", "a heart too.", "one card.")
        )
    hand = counted(options.hand_size, "card") + sign("hand_size")
    deal = f"Shuffle. Lay the top card as the first obstacle, and then deal yourself {hand}."
    heart = HEART_RULES[options.hearts].text + sign("hearts")
    beat = (
        "Play one spade or club that can beat it, and add hearts until their values together are "
        f"at least the obstacle's. Any number may join, but hearts alone beat nothing.{ours}"
    )
    most = counted(options.side_routes, "such lane")
    side = f"Discard a diamond, and lay the top card as a new lane, a side route. At most {most}."
    side = (side if options.side_routes else "Not allowed.") + (sign("side_routes") or ours)
    run = "Go down one lane, beating each obstacle with cards of its own. Two or more are a combo."
    bonus = f"{options.combo_bonus or 'no'} more for each further one.{sign('combo_bonus')}"
    choice = "You may decline the draw." if options.decline_draw else "You must draw."
    choice += sign("decline_draw") or ours
    end = (
        "The game ends when you have no move. Score 1 for each card that you passed, hearts too. "
        f"The deck is never reshuffled: once it is empty, only runs are left.{ours}"
    )
    return {
        "Setting up": [Rule("", f"{deal} A heart that is laid first {first_heart}")],
        "The suits": [
            Rule("Spade.", "On the table, a gap to jump. In hand, it beats a spade or a diamond."),
            Rule("Club.", "On the table, a wall to climb. In hand, it beats a club or a diamond."),
            Rule("Diamond.", "On the table, an obstacle to take either way. In hand, it scouts."),
            Rule("Heart.", f"{heart} In hand, it is a boost or a swap."),
        ],
        "Beating an obstacle": [Rule("", beat)],
        "Your move": [
            Rule("", "The cards in front of you lie in lanes, at first just one. Do any of these:"),
            Rule("Swap.", "Discard a heart, and draw a card."),
            Rule("Scout aside.", side),
            Rule("Scout ahead.", "Discard a diamond, and lay the top card at a lane's far end."),
            Rule("Run.", f"{run} You may stop before any obstacle, {stop}"),
        ],
        "After a run": [
            Rule("1.", f"Discard the other lanes. What is left of yours stays.{ours}"),
            Rule("2.", f"If nothing is left, lay {lay}"),
            Rule("3.", f"If you beat an obstacle, draw 1 card, and {bonus} {choice}"),
        ],
        "The end": [Rule("", end)],
    }
