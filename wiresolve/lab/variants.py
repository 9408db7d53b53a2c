"""The variants that `compare` is given: changes, ranges, rules files, or whole rules by name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from wiresolve.common.errors import InputError, located
from wiresolve.common.limits import MAX_VARIANTS, within
from wiresolve.common.text import printable, quoted
from wiresolve.lab.experiment import IN_FORCE
from wiresolve.lab.ranges import OptionRange, is_range
from wiresolve.rules.rules_file import Rules, changed_by_file

Variants: TypeAlias = Mapping[str, Rules] | Sequence[str]

MAX_SWEPT_VALUES = 200  # of all the ranges together


class Swept(NamedTuple):
    """A variant with a range in it, which stands for a variant at each value."""

    name: str
    range: OptionRange
    variants: dict[str, Rules]


def read_variants(
    variants: Variants, game: str, rules: Rules
) -> tuple[dict[str, Rules], list[Swept]]:
    """The single variants by their names, and the sweeps."""
    given = [variants] if isinstance(variants, str) else list(dict.fromkeys(variants))
    within("the number of variants", len(given), 1, MAX_VARIANTS)
    names = set(map(printable, given))
    if IN_FORCE in names or len(names) < len(given):
        raise InputError(f"each variant needs a name of its own, other than {IN_FORCE!r}")
    named: dict[str, Rules] = {}
    sweeps: list[Swept] = []
    for text in given:
        if isinstance(variants, Mapping):
            named[printable(text)] = variants[text]
        elif text.lower().endswith(".toml"):
            named[printable(text)] = changed_by_file(rules, text)
        else:
            settings = [text] if "{" in text else text.split(",")
            with located(f"the variant {quoted(text)}"):
                if any(map(is_range, settings)):
                    room = MAX_SWEPT_VALUES - sum(len(sweep.variants) for sweep in sweeps)
                    sweeps.append(_swept(printable(text), settings, game, rules, room))
                else:
                    named[printable(text)] = rules.changed(*settings)
    for name, variant in named.items():
        if variant != rules and getattr(variant, game) == getattr(rules, game):
            raise InputError(f"the variant {quoted(name)} changes only the other game's rules")
    return named, sweeps


def _swept(name: str, settings: Sequence[str], game: str, rules: Rules, room: int) -> Swept:
    ranged, *more = filter(is_range, settings)
    if more:
        raise InputError("a variant takes one range. Give each its own, or search with balance")
    fixed = [printable(setting).strip() for setting in settings if not is_range(setting)]
    swept = OptionRange.parse(ranged, game, rules)
    if len(swept.values) > room:
        raise InputError(
            f"the ranges hold more than the limit of {MAX_SWEPT_VALUES} values: "
            "add a step, as in target=15:70:5"
        )
    each = [[*fixed, swept.setting(value)] for value in swept.values]
    return Swept(name, swept, {",".join(changes): rules.changed(*changes) for changes in each})
