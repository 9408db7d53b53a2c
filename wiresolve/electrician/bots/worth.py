"""What the expert thinks that parts, points and actions are worth, all counted in points."""

from functools import lru_cache, partial

from wiresolve.electrician.bots.estimates import chance_alone, usual_parts_needed
from wiresolve.electrician.effects import EFFECTS, Effect, Scale
from wiresolve.electrician.stakes import Stakes, prospects
from wiresolve.electrician.view import Player, View
from wiresolve.puzzle.parts import Part
from wiresolve.rules.options import ElectricianOptions

# These weights were tuned by play against `steady`, under the default rules.
PART = 0.9  # a part in a hand that has a use for it
PLENTY = 8  # parts past this many count for half
WIN = 12.0  # reaching the target, on top of the points
RIVALRY = 1.0  # how much the rivals' gains, taken together, count against one's own
HELP_CHANCE = 0.85  # that a rival with a full hand saves a puzzle
SURE = 4.0

KINDS = {
    Part.STRAIGHT: 1.0,
    Part.CURVE: 1.0,
    Part.THREE_WAY: 1.3,
    Part.FOUR_WAY: 1.3,
    Part.DOUBLE_STRAIGHT: 1.4,
}


def of_parts(parts: list[Part]) -> float:
    return sum([KINDS[part] for part in parts])


def part_worth(view: View, player: Player) -> float:
    plenty = min(PLENTY, view.rules.electrician.hand_limit or PLENTY)
    return PART / 2 if player.parts > plenty else PART


def spending(view: View, player: Player, parts: float) -> float:
    """The cost of laying so many parts."""
    return 0 if view.rules.electrician.keep_used_parts else parts * part_worth(view, player)


def penalty(view: View, player: Player, cost: int) -> float:
    return min(cost, player.parts) * part_worth(view, player)


def scoring(view: View, player: Player, points: int) -> float:
    """What these points do for a player."""
    return points + WIN * (points > 0 and wins(view, player, points))


def wins(view: View, player: Player, points: int) -> bool:
    return player.score + points >= view.rules.electrician.target


def threat(view: View, rival: Player) -> float:
    """How much this rival's gains count against the player. The leader's count most."""
    strengths = {other.seat: (SURE + other.score + other.parts) ** 2 for other in view.rivals}
    return RIVALRY * strengths[rival.seat] / sum(strengths.values())


def attempt_worth(view: View) -> float:
    puzzles = prospects(view)
    return sum([_puzzle_worth(view, stakes) for stakes in puzzles]) / len(puzzles)


def _puzzle_worth(view: View, stakes: Stakes) -> float:
    me, rules = view.me, view.rules
    alone = chance_alone(view.hand, stakes.side, stakes.obstacle_rolls, rules)
    needed = usual_parts_needed(stakes.side, rules)
    success = scoring(view, me, stakes.points) - spending(view, me, min(needed, me.parts))
    failure = -penalty(view, me, stakes.cost)
    helper = max(view.rivals, key=lambda rival: rival.parts)
    share = stakes.points if me.persuasive else (stakes.points + 1) // 2
    saved = HELP_CHANCE * min(1.0, helper.parts / (needed + 1)) ** 2
    saved *= rules.electrician.helpers > 0
    lent = min(needed, helper.parts)
    helper_gains = stakes.points - share - spending(view, helper, lent)
    helped = (
        scoring(view, me, share)
        - spending(view, me, needed - lent)
        - threat(view, helper) * helper_gains
    )
    with_help = saved * helped + (1 - saved) * failure
    return alone * max(success, with_help) + (1 - alone) * max(failure, with_help)


def event_worth(view: View) -> float:
    """The average worth of a card of the full event deck, each valued by its effects."""
    me, options, rivals = view.me, view.rules.electrician, len(view.players) - 1
    scale = Scale(view, part_worth(view, me), partial(scoring, view, me))
    total = 0.0
    for share, effects in _event_deck(options):
        held = me.parts
        for effect, amount in effects:
            held += effect.parts_gained(amount, held, rivals)
            total += share * effect.worth(amount, scale)
        if options.hand_limit:
            held = min(held, max(options.hand_limit, me.parts))
        total += share * (held - me.parts) * scale.part
    return total


@lru_cache(maxsize=16)
def _event_deck(options: ElectricianOptions) -> list[tuple[float, list[tuple[Effect, int]]]]:
    """Each card's share of the deck, and its effects."""
    size = sum(copies for _, copies in options.event_deck.items())
    return [
        (copies / size, [(EFFECTS[name], n) for name, n in options.cards[card].effects().items()])
        for card, copies in options.event_deck.items()
        if copies
    ]
