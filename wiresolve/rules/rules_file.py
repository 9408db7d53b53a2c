"""The rules in force: read from a file, changed an option at a time, and printed back."""

import warnings
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.files import FilePath, read_text
from wiresolve.common.text import quoted
from wiresolve.rules.catalogue import Catalogue, Key, leaves
from wiresolve.rules.options import (
    AUTHORS_CARDS,
    AllOptions,
    Card,
    ElectricianOptions,
    ParkourOptions,
    Table,
)
from wiresolve.rules.toml_text import read_toml

MAX_CARDS = 100  # kinds of event card


class Rules(AllOptions, frozen=True, cache_hash=True):
    """The options of both games. `Rules()` holds the defaults; `str(rules)` is a rules file."""

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read a rules file's text. Options that it leaves out keep their defaults."""
        return changed_by_tables(cls(), read_toml(text), text=text)

    @classmethod
    def load(cls, path: FilePath) -> "Rules":
        return changed_by_file(cls(), path)

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> "Rules":
        return changed_by_tables(cls(), options)

    def changed(self, *settings: str, **options: object) -> "Rules":
        """These rules with some options changed: `changed("points.6=10", target=30)`."""
        if not settings and not options:
            return self
        return changed_by_tables(self, *map(_read_setting, settings), options)

    def __str__(self) -> str:
        import tomli_w

        return tomli_w.dumps(self.to_dict())


DEFAULT_RULES = Rules()


def changed_by_file(rules: Rules, path: FilePath) -> Rules:
    text = read_text(path)
    with located(path):
        return changed_by_tables(rules, read_toml(text), text=text)


def changed_by_tables(rules: Rules, *changes: Mapping[str, Any], text: str = "") -> Rules:
    """Each set of changes in turn. If they come from a file's `text`, a complaint has its line.

    Cards are judged last, so that a card's copies and its effects may come in either order.
    """
    tables, catalogue = rules.to_dict(), Catalogue(rules)
    cards: dict[str, Key] = {}  # where each card was last named
    for change in changes:
        seen: set[Key] = set()
        for typed, value in leaves(change):
            with _at(typed, text):
                option = catalogue.find(typed)
                if option.key in seen:
                    raise InputError(f"{option.name} is set twice")
                table = tables
                for name in option.key[:-1]:
                    table = table.setdefault(name, {})
                table[option.key[-1]] = option.checked(value)
            seen.add(option.key)
            if option.key[1] in ("cards", "event_deck"):
                cards[option.key[2]] = typed
    if len(tables["electrician"]["cards"]) > MAX_CARDS:
        raise InputError(f"there are more kinds of card than the limit of {MAX_CARDS}")
    for name, typed in cards.items():
        with _at(typed, text):
            _check_card(name, tables["electrician"]["event_deck"], tables["electrician"]["cards"])
    return rules_of(tables)


def rules_of(tables: Mapping[str, Any]) -> Rules:
    """The inverse of `Rules.to_dict`, for tables that are known to be sound."""
    electrician, parkour = _frozen(tables["electrician"]), _frozen(tables["parkour"])
    deck, cards = electrician["event_deck"], electrician["cards"]
    # One order, so that rules that are equal print the same and give the same figures.
    names = [name for name in AUTHORS_CARDS if name in cards]
    names += sorted(cards.keys() - names)
    electrician["event_deck"] = Table({name: deck.get(name, 0) for name in names})
    electrician["cards"] = Table({name: Card(**cards[name]) for name in names})
    return Rules(ElectricianOptions(**electrician), ParkourOptions(**parkour))


def _frozen(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: Table(one) if isinstance(one, dict) else one for name, one in options.items()}


def _check_card(name: str, deck: Mapping[str, int], cards: Mapping[str, Any]) -> None:
    mend = f"give it one, such as cards.{name}.draw = 1"
    if name not in cards:
        raise InputError(
            f"event_deck.{name}: this card has no effects. If it is new, {mend}; "
            f"if not, {suggestion(name, cards)}"
        )
    if name not in deck:
        warning = f"the new card {name} is not in the deck: set event_deck.{name} to its copies"
        warnings.warn(warning, stacklevel=1)
    elif deck[name] and not any(cards[name].values()):
        raise InputError(
            f"cards.{name}: this card is in the deck but has no effects: {mend}, "
            f"or set event_deck.{name} = 0"
        )


@contextmanager
def _at(key: Key, text: str) -> Iterator[None]:
    """Put the key's line in front of a complaint. tomllib keeps no places, so we search for it."""

    def is_set_within(count: int) -> bool:
        with suppress(InputError):
            return key in dict(leaves(read_toml("\n".join(lines[:count]))))
        return True  # these lines end inside a list or a long text, which no option takes

    try:
        yield
    except InputError as error:
        if not (lines := text.splitlines()):
            raise
        line = bisect_left(range(len(lines)), True, key=is_set_within)
        raise InputError(f"line {line}: {error}") from None


def _read_setting(setting: str) -> dict[str, Any]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f"{quoted(setting)} needs a value: write NAME=VALUE, such as target=30")
    try:
        return {name: read_toml(f"value = {value}")["value"]}
    except InputError:
        return {name: value}  # a bare word, for the option to take or refuse
