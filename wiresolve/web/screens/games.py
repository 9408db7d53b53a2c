"""What the calls of both games share. The page keeps a game as the text of its saved file."""

import re

from msgspec import Struct

from wiresolve.common.errors import InputError
from wiresolve.common.text import quoted
from wiresolve.rules.catalogue import changed_options
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.saved_game import GameName


class NoRequest(Struct):
    pass


class GameRequest(Struct):
    save: str


def read_seed(text: str) -> int | None:
    """Seeds travel as text, since JavaScript would round a long one. A blank asks for any."""
    if not (digits := text.strip()):
        return None
    if not re.fullmatch(r"\d{1,30}", digits):
        raise InputError(f"a seed is a whole number such as 42, not {quoted(digits)}")
    return int(digits)


def changed_rules(rules: Rules, game: GameName) -> list[str]:
    """Each of a game's options that is not at its default, such as `target = 40`."""
    return [
        f"{option.name} = {str(option.value).lower()}"
        for option in changed_options(rules, DEFAULT_RULES)
        if option.game == game
    ]
