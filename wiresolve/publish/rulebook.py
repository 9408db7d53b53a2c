"""The table game's rules in words, and whose each rule is."""

from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.shapes import GREY
from wiresolve.rules.catalogue import changed_options
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

ELECTRICIAN_CREDIT = (
    "Earthquake Electrician is by the author of the game-design blog post "
    "\u201cThe Common Uncommon\u201d (March 2012)."
)
PARKOUR_CREDIT = "Parkour is by Brian Shurtleff (2009)."


OURS, CHANGED = "\u2020", "\u2021"
MOST_LISTED = 24


class Changes:
    """How the rules in force differ from one game's usual ones."""

    def __init__(self, rules: Rules, game: str) -> None:
        self._options = [o for o in changed_options(rules, DEFAULT_RULES) if o.game == game]

    def sign(self, *names: str, usual: str = "") -> str:
        """The sign for a sentence that rests on these options, or tables of options."""
        return CHANGED if any(option.key[1] in names for option in self._options) else usual

    def add_key(self, page: Column, credit: str) -> None:
        ours = "marks a ruling of ours, where the author's text is silent or unclear."
        page.text(f"{credit} This wording is wiresolve's.", size=8, colour=GREY)
        page.text(f"{ours} Unmarked rules are the author's.", lead=OURS, size=8)
        if self._options:
            settings = [f"{o.name}={str(o.value).lower()}" for o in self._options[:MOST_LISTED]]
            more = len(self._options) - MOST_LISTED
            listing = ", ".join(settings) + f" and {more} more" * (more > 0)
            page.text(f"marks a house rule or a changed number: {listing}.", lead=CHANGED, size=8)
