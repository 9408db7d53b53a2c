"""The rules in force: read from a file, changed an option at a time, and printed back."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.files import FilePath, read_text
from wiresolve.common.text import quoted
from wiresolve.rules.catalogue import Catalogue, Key, leaves
from wiresolve.rules.event_cards import AUTHORS_CARDS, ByCard, Card
from wiresolve.rules.options import AllOptions
from wiresolve.rules.toml_text import line_of, read_toml, write_toml

MAX_CARDS = 100  # kinds of event card


class Rules(AllOptions, frozen=True, cache_hash=True):
    """The options of both games. `Rules()` holds the defaults; `str(rules)` is a rules file."""

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read a rules file's text. Options that it leaves out keep their defaults."""
        return _changed_by_text(cls(), text)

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
        draft = _Draft(self)
        for changes in (*map(_read_setting, settings), options):
            draft.set(leaves(changes))
        return draft.finished()

    def __str__(self) -> str:
        return write_toml(self.to_dict())


DEFAULT_RULES = Rules()


def changed_by_file(rules: Rules, path: FilePath) -> Rules:
    text = read_text(path)
    with located(path):
        return _changed_by_text(rules, text)


def changed_by_tables(rules: Rules, tables: Mapping[str, Any]) -> Rules:
    draft = _Draft(rules)
    draft.set(leaves(tables))
    return draft.finished()


def rules_of(tables: Mapping[str, Any]) -> Rules:
    """The inverse of `Rules.to_dict`, for tables that are known to be sound."""
    plain = dict(tables["electrician"])
    deck, cards = plain.pop("event_deck"), plain.pop("cards")
    # One order, so that rules that are equal print the same and give the same figures.
    names = [name for name in AUTHORS_CARDS if name in cards]
    names += sorted(cards.keys() - names)
    rules = msgspec.convert({**tables, "electrician": plain}, Rules)
    electrician = msgspec.structs.replace(
        rules.electrician,
        event_deck=ByCard({name: deck.get(name, 0) for name in names}),
        cards=ByCard({name: Card(**cards[name]) for name in names}),
    )
    return Rules(electrician, rules.parkour)


class _Draft:
    """Rules that are being changed. Cards are judged last, so changes may come in any order."""

    def __init__(self, rules: Rules, text: str | None = None) -> None:
        self._tables, self._catalogue, self._text = rules.to_dict(), Catalogue(rules), text
        self._mentions: dict[str, Key] = {}  # where each card was last named

    def set(self, changes: Iterable[tuple[Key, Any]]) -> None:
        seen: set[Key] = set()
        for typed, value in changes:
            with self._at(typed):
                option = self._catalogue.find(typed)
                if option.key in seen:
                    raise InputError(f"{option.name} is set twice")
                checked = option.checked(value)
            seen.add(option.key)
            table = self._tables
            for name in option.key[:-1]:
                table = table.setdefault(name, {})
            table[option.key[-1]] = checked
            if option.key[1] in ("cards", "event_deck"):
                self._mentions[option.key[2]] = typed

    def finished(self) -> Rules:
        if len(self._tables["electrician"]["cards"]) > MAX_CARDS:
            raise InputError(f"there are more kinds of card than the limit of {MAX_CARDS}")
        for name, typed in self._mentions.items():
            with self._at(typed):
                self._check_card(name)
        return rules_of(self._tables)

    def _check_card(self, name: str) -> None:
        deck, cards = (self._tables["electrician"][table] for table in ("event_deck", "cards"))
        mend = f"give it one, such as cards.{name}.draw = 1"
        if name not in cards:
            raise InputError(
                f"event_deck.{name}: this card has no effects. If it is new, {mend}; "
                f"if not, {suggestion(name, cards)}"
            )
        if name not in deck:
            warnings.warn(
                f"the new card {name} is not in the deck: set event_deck.{name} to its copies",
                stacklevel=1,
            )
        elif deck[name] and not any(cards[name].values()):
            raise InputError(
                f"cards.{name}: this card is in the deck but has no effects: {mend}, "
                f"or set event_deck.{name} = 0"
            )

    @contextmanager
    def _at(self, typed: Key) -> Iterator[None]:
        """Put the key's line in front of a complaint, where the changes come from a file."""
        try:
            yield
        except InputError as error:
            if self._text is None:
                raise
            raise InputError(f"line {line_of(typed, self._text)}: {error}") from None


def _changed_by_text(rules: Rules, text: str) -> Rules:
    draft = _Draft(rules, text)
    draft.set(leaves(read_toml(text)))
    return draft.finished()


def _read_setting(setting: str) -> dict[str, Any]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f"{quoted(setting)} needs a value: write NAME=VALUE, such as target=30")
    try:
        return {name: read_toml(f"value = {value}")["value"]}
    except InputError:
        return {name: value}  # a bare word, for the option to take or refuse
