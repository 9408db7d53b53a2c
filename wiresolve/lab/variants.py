"""Changes of rules as a designer types them: variants to compare, and ranges to sweep or search."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_VARIANTS, within
from wiresolve.common.text import printable, quoted
from wiresolve.lab.run import IN_FORCE
from wiresolve.rules.catalogue import find_option, suggesting_from
from wiresolve.rules.rules_file import Rules, changed_by_file

Variants: TypeAlias = Mapping[str, Rules] | Sequence[str]

MAX_VARIED = 12  # options in a search
MAX_SWEPT_VALUES = 200  # of all the ranges together
_RANGE = re.compile(r"\s*(-?\d{1,9})\s*:\s*(-?\d{1,9})\s*(?::\s*(\d{1,9})\s*)?")


@dataclass(frozen=True, slots=True)
class OptionRange:
    """An option and its values. Where it has `choices`, the values are places among those."""

    option: str  # as the rules file spells it
    values: range
    in_force: int
    choices: tuple[bool | str, ...] = ()  # of a switch, or of an option that takes words

    @classmethod
    def parse(cls, text: str, game: str, rules: Rules) -> "OptionRange":
        """Read NAME=LOW:HIGH, NAME=LOW:HIGH:STEP, or the bare name of an option with choices."""
        name, equals, bounds = text.partition("=")
        option = find_option(rules, name)
        if option.game != game:
            raise InputError(f"{option.name} is in the other game's rules")
        if not isinstance(choices := option.takes, range):
            if equals:
                kind = "a switch" if True in choices else "a choice of words"
                raise InputError(f"{option.name} is {kind}, and takes no range: give just its name")
            return cls(option.name, range(len(choices)), choices.index(option.value), choices)
        values = _values(bounds)
        option.checked(values[0])
        option.checked(values[-1])
        return cls(option.name, values, int(option.value))

    def value(self, number: int) -> int | bool | str:
        return self.choices[number] if self.choices else number

    def setting(self, number: int) -> str:
        """Such as `target=40` or `finish_round=true`."""
        return setting(self.option, self.value(number))

    def change(self, number: int) -> float:
        """How far a value is from the one in force, as a share of the whole range."""
        if self.choices:
            return float(number != self.in_force)
        return abs(number - self.in_force) / (self.values[-1] - self.values[0])


def setting(option: str, value: int | bool | str) -> str:
    return f"{option}={str(value).lower()}"


def _values(bounds: str) -> range:
    if not (found := _RANGE.fullmatch(bounds)):
        raise InputError(
            "write a range of whole numbers, as in target=15:70 or, in steps of 5, target=15:70:5"
        )
    low, high, step = (int(number or 1) for number in found.groups())
    if step < 1 or low + step > high:
        raise InputError("a range goes from low to high, and holds two values or more")
    return range(low, high + 1, step)


def each_of(texts: Iterable[str]) -> list[str]:
    """One text may be given in place of a list."""
    return [texts] if isinstance(texts, str) else list(dict.fromkeys(texts))


def read_ranges(vary: Sequence[str], game: str, rules: Rules) -> list[OptionRange]:
    ranges: dict[str, OptionRange] = {}
    for text in each_of(vary):
        with located(f"cannot vary {quoted(text)}"), suggesting_from(game):
            found = OptionRange.parse(text, game, rules)
            if ranges.setdefault(found.option, found) != found:
                raise InputError(f"{found.option} already has a range")
    within("the number of options to vary", len(ranges), 1, MAX_VARIED)
    return list(ranges.values())


class Swept(NamedTuple):
    """A variant with a range in it, which stands for a variant at each value."""

    name: str
    range: OptionRange
    variants: dict[str, Rules]


def read_variants(
    variants: Variants, game: str, rules: Rules
) -> tuple[dict[str, Rules], list[Swept]]:
    """The single variants by their names, and the sweeps."""
    given = each_of(variants)
    within("the number of variants", len(given), 1, MAX_VARIANTS)
    names = set(map(printable, given))
    if IN_FORCE in names or len(names) < len(given):
        raise InputError(f"each variant needs a name of its own, other than {IN_FORCE!r}")
    named: dict[str, Rules] = {}
    sweeps: list[Swept] = []
    for text in given:
        name, settings = printable(text), [text] if "{" in text else text.split(",")
        with suggesting_from(game):
            if isinstance(variants, Mapping):
                named[name] = variants[text]
            elif text.lower().endswith(".toml"):
                named[name] = changed_by_file(rules, text)
            else:
                with located(f"the variant {quoted(text)}"):
                    if any(map(_is_range, settings)):
                        room = MAX_SWEPT_VALUES - sum(len(sweep.variants) for sweep in sweeps)
                        sweeps.append(_swept(name, settings, game, rules, room))
                    else:
                        named[name] = rules.changed(*settings)
    for name, variant in named.items():
        if variant != rules and getattr(variant, game) == getattr(rules, game):
            raise InputError(f"the variant {quoted(name)} changes only the other game's rules")
    return named, sweeps


def _is_range(setting: str) -> bool:
    return ":" in setting.partition("=")[2]


def _swept(name: str, settings: Sequence[str], game: str, rules: Rules, room: int) -> Swept:
    ranged, *more = filter(_is_range, settings)
    if more:
        raise InputError("a variant takes one range. Give each its own, or search with balance")
    fixed = [printable(setting).strip() for setting in settings if not _is_range(setting)]
    swept = OptionRange.parse(ranged, game, rules)
    if len(swept.values) > room:
        raise InputError(
            f"the ranges hold more than the limit of {MAX_SWEPT_VALUES} values: "
            "add a step, as in target=15:70:5"
        )
    each = [[*fixed, swept.setting(value)] for value in swept.values]
    return Swept(name, swept, {",".join(changes): rules.changed(*changes) for changes in each})
