"""What the expert thinks that parts, points and actions are worth, all counted in points."""

from functools import lru_cache

from wiresolve.electrician.bots.estimates import outlook
from wiresolve.electrician.bots.simple import fullest_rival
from wiresolve.electrician.effects import EFFECTS, Effect
from wiresolve.electrician.game import View
from wiresolve.electrician.view import Player, prospects
from wiresolve.grid.parts import Part
from wiresolve.rules.options import ElectricianOptions

# These weights were tuned by play against `steady`, under the default rules.
PART = 0.9  # a part in a hand that has a use for it
PLENTY = 8  # parts past this many count for half
WIN = 12.0  # reaching the target, on top of the points
HELP_CHANCE = 0.85  # that a rival with a full hand saves a puzzle
BASE_STRENGTH = 4.0  # so that a rival with no points and no parts is still some threat

KINDS = {
    Part.STRAIGHT: 1.0,
    Part.CURVE: 1.0,
    Part.THREE_WAY: 1.3,
    Part.FOUR_WAY: 1.3,
    Part.DOUBLE_STRAIGHT: 1.4,
}


class Standing:
    """What parts and points are worth to one player, as the game stands."""

    __slots__ = ("held", "laid_part", "part", "to_win")

    def __init__(self, player: Player, options: ElectricianOptions) -> None:
        self.held = held = player.parts
        self.part = PART / 2 if held > PLENTY or 0 < options.hand_limit < held else PART
        self.laid_part = 0 if options.keep_used_parts else self.part
        self.to_win = options.target - player.score

    def scoring(self, points: int) -> float:
        return points + WIN if points >= self.to_win and points > 0 else points

    def penalty(self, cost: int) -> float:
        return (cost if cost < self.held else self.held) * self.part


def of_parts(parts: list[Part]) -> float:
    return sum([KINDS[part] for part in parts])


def wins(view: View, player: Player, points: int) -> bool:
    return player.score + points >= view.rules.electrician.target


def threat(view: View, rival: Player) -> float:
    """How much this rival's gains count against the player: 1 for all rivals together."""
    total = 0.0
    for other in view.players:
        if other.seat != view.seat:
            total += (BASE_STRENGTH + other.score + other.parts) ** 2
    return (BASE_STRENGTH + rival.score + rival.parts) ** 2 / total


def attempt_worth(view: View, mine: Standing) -> float:
    """The average over the six puzzles, each tried alone or with the rival who has most parts."""
    options, unpaid = view.rules.electrician, view.me.persuasive
    helper = fullest_rival(view)
    theirs, danger = Standing(helper, options), threat(view, helper)
    help_chance = HELP_CHANCE if options.helpers else 0
    puzzles, total = prospects(view), 0.0
    odds = outlook(view.hand, puzzles, view.rules)
    # This is the expert's innermost loop, where a call of min or max would double the time.
    for (_, _, _, points, cost), (alone, needed) in zip(puzzles, odds, strict=True):
        own = needed if needed < mine.held else mine.held
        lent = needed if needed < theirs.held else theirs.held
        share = points if unpaid else (points + 1) // 2
        success, failure = mine.scoring(points) - own * mine.laid_part, -mine.penalty(cost)
        helped = mine.scoring(share) - (needed - lent) * mine.laid_part
        helped -= danger * (points - share - lent * theirs.laid_part)
        fullness = theirs.held / (needed + 1)
        saved = help_chance * fullness * fullness if fullness < 1 else help_chance
        with_help = saved * helped + (1 - saved) * failure
        total += alone * (success if success > with_help else with_help)
        total += (1 - alone) * (failure if failure > with_help else with_help)
    return total / len(puzzles)


def event_worth(view: View, mine: Standing) -> float:
    """The average worth of a card of the full event deck, each valued by its effects."""
    options = view.rules.electrician
    total = mine.part * _parts_from_a_card(options, mine.held, len(view.players) - 1)
    for share, effect, amount in _other_effects(options):
        total += share * effect.worth(amount, view, mine)
    return total


@lru_cache(maxsize=1024)
def _parts_from_a_card(options: ElectricianOptions, held: int, rivals: int) -> float:
    """How much a card adds to a hand of this size, on average."""
    total = 0.0
    for share, effects in _event_deck(options):
        after = held
        for effect, amount in effects:
            after += effect.parts_gained(amount, after, rivals)
        if options.hand_limit:
            after = min(after, max(options.hand_limit, held))
        total += share * (after - held)
    return total


@lru_cache(maxsize=16)
def _other_effects(options: ElectricianOptions) -> list[tuple[float, Effect, int]]:
    """The deck's effects that are worth something besides the parts, with their cards' shares."""
    return [
        (share, effect, amount)
        for share, effects in _event_deck(options)
        for effect, amount in effects
        if type(effect).worth is not Effect.worth
    ]


def _event_deck(options: ElectricianOptions) -> list[tuple[float, list[tuple[Effect, int]]]]:
    """Each card's share of the deck, and its effects."""
    size = sum(copies for _, copies in options.event_deck.items())
    return [
        (copies / size, [(EFFECTS[name], n) for name, n in options.cards[card].effects().items()])
        for card, copies in options.event_deck.items()
        if copies
    ]
