"""Every option by name, with its range and its value, and finding one from a typed name."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args, get_origin
from unicodedata import category, normalize

from wiresolve.common.errors import InputError, suggestion
from wiresolve.common.text import listed, quoted
from wiresolve.rules.options import AllOptions, Card, Table

MAX_CARD_NAME = 40  # characters

Key: TypeAlias = tuple[str, ...]  # such as ("electrician", "points", "6")

_GAMES = AllOptions.__struct_fields__
_EFFECTS = Card.__struct_fields__
_games_at_hand: ContextVar[tuple[str, ...]] = ContextVar("games", default=_GAMES)


class Option(NamedTuple):
    """One whole number, switch or choice of words in the rules."""

    key: Key
    value: int | str

    @property
    def game(self) -> str:
        return self.key[0]

    @property
    def name(self) -> str:
        """As `--set` takes it, such as `points.6`."""
        return ".".join(self.key[1:])

    @property
    def takes(self) -> range | tuple[bool, ...] | tuple[str, ...]:
        """Every value that it may have, as its type declares."""
        kind: Any = AllOptions
        for name in self.key:
            kind = get_args(kind)[0] if get_origin(kind) is Table else kind.__annotations__[name]
        if get_origin(kind) is Annotated:
            _, limits = get_args(kind)
            return range(limits.ge, limits.le + 1)
        return (False, True) if kind is bool else get_args(kind)

    def checked(self, value: object) -> int | str:
        """The value as the rules hold it. Raises InputError, saying what the option takes."""
        if isinstance(takes := self.takes, range):
            if isinstance(value, int) and not isinstance(value, bool) and int(value) in takes:
                return int(value)
            wanted = f"a whole number from {takes[0]} to the limit of {takes[-1]}"
        else:
            for choice in takes:
                if isinstance(value, type(choice)) and _fold(str(value)) == _fold(str(choice)):
                    return choice
            wanted = "true or false" if True in takes else listed(list(map(str, takes)), "or")
        raise InputError(f"{self.name} must be {wanted}, not {_shown(value)}")


def changed_options(rules: AllOptions, usual: AllOptions) -> list[Option]:
    """The options of these rules that differ from the usual ones, in the order that they print."""
    before, after = dict(leaves(usual.to_dict())), leaves(rules.to_dict())
    return [Option(key, value) for key, value in after if value != before.get(key, 0)]


def find_option(rules: AllOptions, name: str) -> Option:
    """The option that a person means by this name. Raises InputError if there is none."""
    return Catalogue(rules).find(split_key(name))


@contextmanager
def suggesting_from(game: str) -> Iterator[None]:
    """In this block, a misspelt option is answered with this game's options alone."""
    token = _games_at_hand.set((game,))
    try:
        yield
    finally:
        _games_at_hand.reset(token)


class Catalogue:
    """Finds the options of one set of rules, and those that a new card would have."""

    def __init__(self, rules: AllOptions) -> None:
        self._values = dict(leaves(rules.to_dict()))
        self._keys = {_fold(*name): key for key in self._values for name in (key, key[1:])}
        self._cards = {_fold(name): name for name in rules.electrician.cards}

    def find(self, typed: Key) -> Option:
        key = self._keys.get(_fold(*typed)) or self._card_key(typed)
        if key is None:
            raise InputError(self._complaint(typed))
        return Option(key, self._values.get(key, 0))

    def _card_key(self, typed: Key) -> Key | None:
        table, *rest = typed[1:] if _fold(*typed[:1]) == "electrician" and typed[1:] else typed
        match _fold(table), rest:
            case "eventdeck", [name]:
                return "electrician", "event_deck", self._card_name(name)
            case "cards", [name, *effect]:
                name = self._card_name(name)
                return "electrician", "cards", name, _effect_name(name, tuple(effect))
        return None

    def _card_name(self, typed: str) -> str:
        """One spelling for a card, however it is typed: that of its first mention."""
        name = re.sub(r"[-_\s]+", "-", normalize("NFC", typed).lower())
        if len(name) > MAX_CARD_NAME or not all(map(_is_word, name.split("-"))):
            raise InputError(
                f"{quoted(typed)} cannot name a card: use words of letters and digits, such as "
                f"lucky-find, within the limit of {MAX_CARD_NAME} characters"
            )
        return self._cards.setdefault(_fold(name), name)

    def _complaint(self, typed: Key) -> str:
        name = typed[1:] if typed[0].lower() in _GAMES and typed[1:] else typed
        if key := self._keys.get(_fold(*name)):
            return f"{'.'.join(name)} belongs in the table [{key[0]}]"
        if inside := [key for key in self._values if _fold(*key[1:2]) == _fold(*name)]:
            return f"{name[0]} is a table: set an entry, such as {'.'.join(inside[-1][1:])}"
        if len(name) > 1 and (key := self._keys.get(_fold(*name[-1:]))):
            return f"{name[-1]} belongs directly under [{key[0]}], not under {name[0]}"
        if _fold(name[0]).removesuffix("s") in ("end", "shape", "price"):
            return "several ends, shapes and prices are for solve and check, not for the games"
        word = ".".join(name)
        entries = [key[-1] for key in self._values if _fold(*key[1:-1]) == _fold(*name[:-1])]
        if name[-1].isdigit() and len(name) > 1 and entries:
            return f"there is no option {quoted(word)}; {name[0]} has {', '.join(entries)}"
        games = (typed[0].lower(),) if name != typed else _games_at_hand.get()
        names = [".".join(key[1:]) for key in self._values if key[0] in games]
        return f"there is no option {quoted(word)}; {suggestion(word.lower(), names)}"


def leaves(table: Mapping[Any, Any], key: Key = ()) -> Iterator[tuple[Key, Any]]:
    """Each value of nested tables, with its whole key."""
    for name, value in table.items():
        inner = (*key, *split_key(str(name)))
        if isinstance(value, Mapping) and len(inner) < 4:  # no option lies deeper
            yield from leaves(value, inner)
        else:
            yield inner, value


def split_key(name: str) -> Key:
    return tuple([word.strip() for word in name.split(".")])


def _is_word(word: str) -> bool:
    """Letters and digits, with the marks and joiners that many scripts put between them."""
    return word[:1].isalnum() and all(
        char.isalnum() or category(char).startswith("M") or char in "\u200c\u200d" for char in word
    )


def _fold(*key: str) -> str:
    """An option's name without the differences that people make in typing it."""
    name = re.sub(r"[-_\s]", "", ".".join(key).lower()).replace("i\u0307", "i")  # from İ
    name = name.replace("3way", "threeway").replace("4way", "fourway")
    return name.replace("ranks.10", "ranks.t")


def _effect_name(card: str, typed: Key) -> str:
    if not typed:
        raise InputError(f"cards.{card} is a table of effects: set one, such as cards.{card}.draw")
    for effect in _EFFECTS:
        if _fold(effect) == _fold(*typed):
            return effect
    word = ".".join(typed)
    mend = suggestion(word.lower(), _EFFECTS)
    raise InputError(f"cards.{card}: there is no effect {quoted(word)}; {mend}")


def _shown(value: object) -> str:
    """A refused value, for a message. Python will not print a huge number, even inside a list."""
    if isinstance(value, Mapping | list | tuple):
        return "a table" if isinstance(value, Mapping) else "a list"
    if isinstance(value, int) and abs(value) >= 10**40:
        return "a number of more than 40 digits"
    return f"the text {quoted(value)}" if isinstance(value, str) else quoted(str(value))
