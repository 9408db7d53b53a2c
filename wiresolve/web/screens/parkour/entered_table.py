"""The Best combo screen's calls, about a table that the player enters and that is in no game."""

from typing import Any

from msgspec import Struct

from wiresolve.common.errors import InputError
from wiresolve.parkour import View, advise
from wiresolve.parkour.cards import parse_cards
from wiresolve.rules.rules_file import Rules
from wiresolve.web.screens.parkour.answers import SECONDS_TO_THINK, advice_answer, combo_answer
from wiresolve.web.screens.parkour.sight import table_of, with_hearts


class TableRequest(Struct):
    """Each place's cards, as they were typed."""

    hand: str
    lanes: list[str]
    seen: str = ""
    run_up: str = ""
    hearts: str = ""


def best(request: TableRequest, rules: Rules) -> dict[str, Any]:
    """The table as it was read, and its best combo. A table that cannot be read is told why."""
    try:
        view = _view(request, rules)
    except InputError as error:
        return {"table": None, "read": {}, "verdicts": [str(error)], "options": []}
    texts = [request.hand, *request.lanes, request.seen, request.run_up]
    read = {text: list(map(str, parse_cards(text))) for text in texts}
    return combo_answer(view) | {"table": table_of(view), "read": read}


def rate(request: TableRequest, rules: Rules) -> dict[str, Any]:
    """Advice. Its seed is fixed, so a link gives the same figures each time."""
    view = _view(request, rules)
    return advice_answer(view, advise(view, seed=0, time_limit=SECONDS_TO_THINK))


def _view(request: TableRequest, rules: Rules) -> View:
    lanes = list(request.lanes)
    while lanes and not lanes[-1].strip():
        lanes.pop()
    return View.parse(
        request.hand,
        lanes,
        seen=request.seen,
        run_up=request.run_up.strip(),
        rules=with_hearts(rules, request.hearts),
    )
