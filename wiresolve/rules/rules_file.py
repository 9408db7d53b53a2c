"""The rules in force: read from TOML, changed an option at a time, and printed back."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from wiresolve.common.errors import InputError, located, suggestion
from wiresolve.common.files import FilePath, read_text
from wiresolve.common.text import quoted
from wiresolve.rules.options import ElectricianOptions, ParkourOptions

_Path = tuple[str, ...]


class Rules(msgspec.Struct, frozen=True, cache_hash=True):
    """The options of both games. `Rules()` holds the defaults; `str(rules)` is a rules file."""

    electrician: ElectricianOptions = ElectricianOptions()
    parkour: ParkourOptions = ParkourOptions()

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read a rules file's text. Options that it leaves out keep their defaults."""
        return cls.from_dict(_parse_toml(text))

    @classmethod
    def load(cls, path: FilePath) -> "Rules":
        return changed_by_file(cls(), path)

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> "Rules":
        return _apply(cls(), options)

    def changed(self, *settings: str, **options: object) -> "Rules":
        """These rules with some options changed: `changed("points.6=10", target=30)`."""
        rules = self
        for setting in settings:
            rules = _apply(rules, _parse_setting(setting))
        return _apply(rules, options)

    def to_dict(self) -> dict[str, Any]:
        tables: dict[str, Any] = msgspec.to_builtins(self)
        return tables

    def __str__(self) -> str:
        return "\n".join(_toml_lines(self.to_dict())).strip() + "\n"


DEFAULT_RULES = Rules()


def changed_by_file(rules: Rules, path: FilePath) -> Rules:
    text = read_text(path)
    with located(path):
        return _apply(rules, _parse_toml(text))


def _toml_lines(table: dict[str, Any], path: _Path = ()) -> Iterator[str]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield f"\n[{'.'.join((*path, name))}]"
            yield from _toml_lines(value, (*path, name))
        else:
            yield f"{name} = {str(value).lower()}"


def _parse_toml(text: str) -> dict[str, Any]:
    import tomllib

    # No option holds text, so letter case never matters: True is as good as true.
    lines = text.removeprefix("\ufeff").lower().splitlines()
    try:
        return tomllib.loads("\n".join(line.replace("\xa0", " ") for line in lines))
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not valid TOML: {error}") from None


def _parse_setting(setting: str) -> dict[str, Any]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise InputError(f"{quoted(setting)} needs a value: write NAME=VALUE, such as target=30")
    try:
        return {name: _parse_toml(f"value = {value}")["value"]}
    except InputError:
        return {name: value}  # refused later as text, by a message that says what the option takes


def _leaves(table: Mapping[Any, Any], path: _Path = ()) -> Iterator[tuple[_Path, Any]]:
    for name, value in table.items():
        inner = (*path, *(word.strip() for word in str(name).split(".")))
        if isinstance(value, Mapping) and len(inner) < 4:
            yield from _leaves(value, inner)
        else:
            yield inner, value


def _fold(path: _Path) -> str:
    """An option's name without the differences that people make in typing it."""
    name = re.sub(r"[-_\s]", "", ".".join(path).lower())
    return (
        name.replace("ranks.10", "ranks.t").replace("3way", "threeway").replace("4way", "fourway")
    )


_PATHS = [path for path, _ in _leaves(DEFAULT_RULES.to_dict())]
_OPTIONS = {_fold(name): path for path in _PATHS for name in (path, path[1:])}


def _find_option(typed: _Path) -> _Path:
    if path := _OPTIONS.get(_fold(typed)):
        return path
    name = typed[1:] if typed[0].lower() in Rules.__struct_fields__ and typed[1:] else typed
    if path := _OPTIONS.get(_fold(name)):
        raise InputError(f"{'.'.join(name)} belongs in the table [{path[0]}]")
    if inside := [path for path in _PATHS if _fold(path[1:2]) == _fold(name)]:
        raise InputError(f"{name[0]} is a table: set an entry, such as {'.'.join(inside[-1][1:])}")
    if len(name) > 1 and (path := _OPTIONS.get(_fold(name[-1:]))):
        raise InputError(f"{name[-1]} belongs directly under [{path[0]}], not under {name[0]}")
    names = [".".join(path[1:]) for path in _PATHS]
    word = ".".join(name)
    raise InputError(f"there is no option {quoted(word)}; {suggestion(word, names)}")


def _apply(rules: Rules, options: Mapping[str, Any]) -> Rules:
    tables = rules.to_dict()
    seen: set[_Path] = set()
    for typed, value in _leaves(options):
        path = _find_option(typed)
        if path in seen:
            raise InputError(f"{'.'.join(path[1:])} is set twice")
        seen.add(path)
        table = tables
        for name in path[:-1]:
            table = table[name]
        table[path[-1]] = value
        try:
            rules = msgspec.convert(tables, Rules)
        except msgspec.ValidationError:
            name, given = (
                ".".join(path[1:]),
                "the text " * isinstance(value, str) + quoted(str(value)),
            )
            raise InputError(f"{name} must be {_takes(path)}, not {given}") from None
    return rules


def _takes(path: _Path) -> str:
    """What an option accepts, in words."""
    kind: Any = msgspec.inspect.type_info(Rules)
    for name in path:
        kind = next(field.type for field in kind.fields if field.encode_name == name)
    if isinstance(kind, msgspec.inspect.BoolType):
        return "true or false"
    return f"a whole number from {kind.ge} to the limit of {kind.le}"
