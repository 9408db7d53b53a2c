"""How the rules in force differ from the usual ones."""

from wiresolve.rules.catalogue import changed_options
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


def changed_rules(rules: Rules, *tables: str) -> list[str]:
    """Each changed option, as `--set` takes it.

    `tables` are the games, tables or single options to look at; by default, all.
    """
    return [
        f"{option.name}={str(option.value).lower()}"
        for option in changed_options(rules, DEFAULT_RULES)
        if not tables or set(tables) & set(option.key[:2])
    ]
