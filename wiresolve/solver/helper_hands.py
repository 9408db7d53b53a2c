"""The helpers who may lend parts, as a caller names them."""

from collections.abc import Mapping

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_NAME_LENGTH
from wiresolve.common.text import quoted
from wiresolve.puzzle.hand import Hand, as_hand

PLAYER = "you"  # the owner of the player's own parts
MAX_HELPERS = 3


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
