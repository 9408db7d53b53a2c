"""The reason for a step as data, as a technique recorded it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from wiresolve.logic.reasoning import codes
from wiresolve.logic.steps import LEVELS, Level

_FIRST_OF_LEVEL = (codes.LINKS_COMPLETE, codes.NO_LOOP, codes.ONE_TO_GO, codes.SUPPOSE)


class Reason(NamedTuple):
    """What a technique recorded. What `place` and `number` stand for depends on the technique."""

    technique: int
    place: int
    number: int
    broken: bool  # it found a contradiction
    cited: list[int]
    marks: list[int]
    chain: tuple["Reason", ...] = ()  # what followed from a supposition

    @property
    def level(self) -> Level:
        return LEVELS[sum(self.technique >= first for first in _FIRST_OF_LEVEL) - 1]

    @property
    def is_plain(self) -> bool:
        """Whether it only closes the other sides of a finished cell, which goes without saying."""
        return self.technique == codes.LINKS_COMPLETE and not self.broken


def reasons_in(log: Iterable[Any]) -> list[Reason]:
    """The steps of a kernel's log, with each chain inside the step that it supports."""
    reasons: list[Reason] = []
    chain_begins = 0
    for entry in log:
        reason = Reason(*entry)
        if reason.technique == codes.SUPPOSING:
            chain_begins = len(reasons)
        elif reason.technique == codes.SUPPOSE:
            chain = tuple(link for link in reasons[chain_begins:] if not link.is_plain)
            reasons[chain_begins:] = [reason._replace(chain=chain)]
        else:
            reasons.append(reason)
    return reasons
