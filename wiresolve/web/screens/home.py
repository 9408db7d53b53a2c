"""The first screen, which says so when the rules are not the usual ones."""

from wiresolve import Rules
from wiresolve.web.calls import Empty, changed_rules


def house_rules(request: Empty, rules: Rules) -> list[str]:
    return changed_rules(rules)


CALLS = (house_rules,)
