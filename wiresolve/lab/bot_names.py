"""Names for bots in a report."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import TypeVar

from wiresolve.common.errors import InputError, suggestion
from wiresolve.common.text import printable, quoted

B = TypeVar("B")

LONGEST_NAME = 40


def shipped_name(typed: str, shipped: Mapping[str, object]) -> str:
    """A shipped bot's name, as the game spells it."""
    name = typed.strip().lower()
    if name not in shipped:
        raise InputError(f"there is no bot {quoted(typed)}; {suggestion(name, shipped)}")
    return name


def named_bots(bots: Sequence[B | str], shipped: Mapping[str, B]) -> list[tuple[str, B]]:
    """Each bot with its name. A user's goes by its function's, numbered if two are alike."""
    names = {id(bot): name for name, bot in shipped.items()}  # a bot need not be hashable
    named: list[tuple[str, B]] = []
    for given in [bots] if isinstance(bots, str) else bots:
        bot = shipped[shipped_name(given, shipped)] if isinstance(given, str) else given
        is_function: bool = callable(bot)
        if not is_function:
            raise InputError(f"a bot is a name or a function, not {quoted(repr(bot))}")
        if id(bot) not in names:
            own = printable(getattr(bot, "__name__", type(bot).__name__))[:LONGEST_NAME]
            choices = (f"{own} {number}" if number > 1 else own for number in count(1))
            names[id(bot)] = next(name for name in choices if name not in names.values())
        named.append((names[id(bot)], bot))
    return named
