"""Who sits at the table."""

from collections.abc import Sequence

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_NAME_LENGTH, within
from wiresolve.common.text import printable, quoted

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4


def player_count(count: int) -> int:
    return within("the number of players", count, FEWEST_PLAYERS, MOST_PLAYERS)


def default_name(seat: int, bot: str | None = None) -> str:
    return f"{(bot or 'player').capitalize()} {seat}"


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """The names, made safe to print. They must tell the players apart."""
    player_count(len(names))
    tidy = tuple([" ".join(printable(name).split()) for name in names])
    folded = [name.casefold() for name in tidy]
    for name in tidy:
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise InputError(f"a name has from 1 to the limit of {MAX_NAME_LENGTH} characters")
        if folded.count(name.casefold()) > 1:
            raise InputError(f"two players are called {quoted(name)}")
    return tidy
