"""Who sits at the table."""

from collections.abc import Sequence

from wiresolve.common.errors import InputError
from wiresolve.common.limits import MAX_NAME_LENGTH, within
from wiresolve.common.text import printable, quoted

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4

_PRONOUNS = {"me": ("I", "me", "my"), "i": ("I", "me", "my"), "you": ("You", "you", "your")}
_IRREGULAR = {"have": "has", "do": "does"}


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


class Name:
    """A player's name in a sentence. People do call themselves Me or You."""

    def __init__(self, name: str) -> None:
        forms = _PRONOUNS.get(name.lower())
        self._is_pronoun = forms is not None
        self.subject, self.object, self.owning = forms or (name, name, f"{name}'s")

    def verb(self, verb: str) -> str:
        return verb if self._is_pronoun else _IRREGULAR.get(verb, f"{verb}s")

    def does(self, verb: str) -> str:
        """Such as 'Ann draws' or 'You draw'."""
        return f"{self.subject} {self.verb(verb)}"
