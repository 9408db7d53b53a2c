"""The helpers who may lend parts, as a caller names them, and how many the rules allow."""

from collections.abc import Collection, Mapping
from itertools import combinations

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_NAME_LENGTH
from wiresolve.common.text import counted, quoted
from wiresolve.puzzle.hand import Hand, as_hand
from wiresolve.rules.options import MAX_HELPERS, ElectricianOptions

PLAYER = "you"  # the owner of the player's own parts


def checked_helpers(helpers: Mapping[str, Hand | str] | None) -> dict[str, Hand]:
    """Each helper's hand, by name."""
    if not helpers:
        return {}
    if len(helpers) > MAX_HELPERS:
        raise InputError(f"{len(helpers)} helpers is past the limit of {MAX_HELPERS}")
    hands = {}
    for name, hand in helpers.items():
        if not name.strip() or name == PLAYER or len(name) > MAX_NAME_LENGTH:
            raise InputError(
                f"{quoted(name)} cannot be a helper's name: it must have 1 to {MAX_NAME_LENGTH} "
                f"characters, and not be {PLAYER!r}"
            )
        with located(f"the helper {quoted(name)}"):
            hands[name] = as_hand(hand)
    return hands


def largest_pools(hand: Hand, lent: Collection[Hand], options: ElectricianOptions) -> list[Hand]:
    """The hand together with each team of as many helpers as the rules allow."""
    return [sum(team, hand) for team in combinations(lent, min(len(lent), options.helpers))]


def too_many_helpers(options: ElectricianOptions) -> str:
    return f"the rules allow {counted(options.helpers, 'helper')} on a puzzle"
