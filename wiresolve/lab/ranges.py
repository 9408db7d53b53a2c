"""The values that an option may take in a sweep or a search: `target=15:70`, or a switch."""

import re
from dataclasses import dataclass

from wiresolve.common.errors import InputError
from wiresolve.rules.catalogue import find_option
from wiresolve.rules.rules_file import Rules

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
        choices: tuple[bool | str, ...] = (False, True) if option.is_switch else option.words
        if choices and equals:
            kind = "a switch" if option.is_switch else "a choice of words"
            raise InputError(f"{option.name} is {kind}, and takes no range: give just its name")
        if choices:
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


def is_range(setting: str) -> bool:
    return ":" in setting.partition("=")[2]


def _values(bounds: str) -> range:
    if not (found := _RANGE.fullmatch(bounds)):
        raise InputError(
            "write a range of whole numbers, as in target=15:70 or, in steps of 5, target=15:70:5"
        )
    low, high, step = (int(number or 1) for number in found.groups())
    if step < 1 or low + step > high:
        raise InputError("a range goes from low to high, and holds two values or more")
    return range(low, high + 1, step)
