"""The first screen, which says so when the rules are not the usual ones."""

from wiresolve import Rules
from wiresolve.rules.catalogue import list_options
from wiresolve.web.calls import Empty


def house_rules(request: Empty, rules: Rules) -> list[str]:
    """Each changed option, as `--set` takes it."""
    usual = {option.name: option.value for option in list_options(Rules())}
    changed = (option for option in list_options(rules) if option.value != usual.get(option.name))
    return [f"{option.name}={str(option.value).lower()}" for option in changed]


CALLS = (house_rules,)
