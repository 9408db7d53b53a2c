"""Every option by name, with its range and its value, and finding one from a typed name."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, NamedTuple, TypeAlias
from unicodedata import category, normalize

from msgspec import inspect

from wiresolve.common.errors import InputError, suggestion
from wiresolve.common.text import listed, quoted
from wiresolve.rules.event_cards import Card
from wiresolve.rules.options import AllOptions, Copies

MAX_CARD_NAME = 40  # characters

Key: TypeAlias = tuple[str, ...]  # such as ("electrician", "points", "6")

_GAMES = AllOptions.__struct_fields__
_EFFECTS = Card.__struct_fields__
_games_at_hand: ContextVar[tuple[str, ...]] = ContextVar("games", default=_GAMES)


class Option(NamedTuple):
    """One whole number, switch or choice of words in the rules."""

    key: Key
    value: int | str
    low: int
    high: int
    is_switch: bool
    words: tuple[str, ...] = ()  # all that it takes, if it is a choice of words

    @property
    def game(self) -> str:
        return self.key[0]

    @property
    def name(self) -> str:
        """As `--set` takes it, such as `points.6`."""
        return ".".join(self.key[1:])

    def checked(self, value: object) -> int | str:
        """The value as the rules hold it. Raises InputError, saying what the option takes."""
        if self.words:
            for word in self.words:
                if isinstance(value, str) and _fold((value,)) == _fold((word,)):
                    return word
            raise InputError(
                f"{self.name} must be {listed([*self.words], 'or')}, not {_shown(value)}"
            )
        right_type = isinstance(value, bool) == self.is_switch
        if isinstance(value, int) and right_type and self.low <= value <= self.high:
            return value if self.is_switch else int(value)
        numbers = f"a whole number from {self.low} to the limit of {self.high}"
        takes = "true or false" if self.is_switch else numbers
        raise InputError(f"{self.name} must be {takes}, not {_shown(value)}")


def list_options(rules: AllOptions) -> list[Option]:
    """The options that these rules print, in that order."""
    return [_option(key, value) for key, value in leaves(rules.to_dict())]


def changed_options(rules: AllOptions, usual: AllOptions) -> list[Option]:
    """The options of these rules that differ from the usual ones."""
    before = dict(leaves(usual.to_dict()))
    return [option for option in list_options(rules) if option.value != before.get(option.key, 0)]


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
        self._keys = {_fold(name): key for key in self._values for name in (key, key[1:])}
        self._cards = {_fold((name,)): name for name in rules.electrician.cards}

    def find(self, typed: Key) -> Option:
        key = self._keys.get(_fold(typed)) or self._card_key(typed)
        if key is None:
            raise InputError(self._complaint(typed))
        return _option(key, self._values.get(key, 0))

    def _card_key(self, typed: Key) -> Key | None:
        table, *rest = typed[1:] if _fold(typed[:1]) == "electrician" and typed[1:] else typed
        match _fold((table,)), rest:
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
        return self._cards.setdefault(_fold((name,)), name)

    def _complaint(self, typed: Key) -> str:
        name = typed[1:] if typed[0].lower() in _GAMES and typed[1:] else typed
        if key := self._keys.get(_fold(name)):
            return f"{'.'.join(name)} belongs in the table [{key[0]}]"
        if inside := [key for key in self._values if _fold(key[1:2]) == _fold(name)]:
            return f"{name[0]} is a table: set an entry, such as {'.'.join(inside[-1][1:])}"
        if len(name) > 1 and (key := self._keys.get(_fold(name[-1:]))):
            return f"{name[-1]} belongs directly under [{key[0]}], not under {name[0]}"
        word = ".".join(name)
        entries = [key[-1] for key in self._values if _fold(key[1:-1]) == _fold(name[:-1])]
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


def _fold(key: Key) -> str:
    """An option's name without the differences that people make in typing it."""
    name = re.sub(r"[-_\s]", "", ".".join(key).lower()).replace("i\u0307", "i")  # from İ
    return (
        name.replace("ranks.10", "ranks.t").replace("3way", "threeway").replace("4way", "fourway")
    )


def _effect_name(card: str, typed: Key) -> str:
    if not typed:
        raise InputError(f"cards.{card} is a table of effects: set one, such as cards.{card}.draw")
    for effect in _EFFECTS:
        if _fold((effect,)) == _fold(typed):
            return effect
    word = ".".join(typed)
    raise InputError(
        f"cards.{card}: there is no effect {quoted(word)}; {suggestion(word.lower(), _EFFECTS)}"
    )


def _option(key: Key, value: int | str) -> Option:
    match key[1]:
        case "event_deck":
            kind = _type_of(Copies)
        case "cards":
            kind = _type_of(Card, key[3])
        case _:
            kind = _type_of(AllOptions, *key)
    if isinstance(kind, inspect.BoolType):
        return Option(key, bool(value), 0, 1, is_switch=True)
    if isinstance(kind, inspect.LiteralType):
        return Option(key, value, 0, 0, is_switch=False, words=tuple(map(str, kind.values)))
    return Option(key, value, kind.ge, kind.le, is_switch=False)


@cache
def _type_of(root: Any, *key: str) -> Any:
    """The declared type of a field, which holds its range."""
    if not key:
        return inspect.type_info(root)
    fields = _type_of(root, *key[:-1]).fields
    return next(field.type for field in fields if field.encode_name == key[-1])


def _shown(value: object) -> str:
    """A refused value, for a message. Python will not print a huge number, even inside a list."""
    if isinstance(value, Mapping | list | tuple):
        return "a table" if isinstance(value, Mapping) else "a list"
    if isinstance(value, int) and abs(value) >= 10**40:
        return "a number of more than 40 digits"
    return "the text " * isinstance(value, str) + quoted(str(value))
