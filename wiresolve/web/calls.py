"""Answering one call from the page: JSON in, a library function, JSON out.

A call is a function `(request, rules) -> reply` in the `CALLS` of a module of `screens`. Its
request is decoded by its annotation. Calls keep no state and touch no file. What the
library warns of meanwhile is added to the reply, as "warnings".
"""

import re
import warnings
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from importlib import import_module
from typing import Any, NamedTuple, get_type_hints

import msgspec

from wiresolve.common.errors import InputError, LimitError, WiresolveError
from wiresolve.common.files import convert, decode, parse_json
from wiresolve.common.text import quoted
from wiresolve.rules.catalogue import changed_options
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

SCREENS = ("home", "check", "logic", "desk", "parkour", "table")

Call = Callable[[Any, Rules], object]


class Empty(msgspec.Struct):
    """The request of a call that needs none."""


class GameRequest(msgspec.Struct):
    """The page keeps a game as the text of its saved file."""

    save: str


class MoveRequest(GameRequest):
    move: dict[str, Any]


class Reply(NamedTuple):
    status: int
    body: bytes


def refusal(status: HTTPStatus, message: str) -> Reply:
    """A reply that the page shows as it stands."""
    return Reply(status.value, msgspec.json.encode({"error": message}))


def answer(screen: str, name: str, body: bytes, rules: Rules) -> Reply:
    if screen not in SCREENS or name not in calls_of(screen):
        return refusal(HTTPStatus.NOT_FOUND, "this page is out of date: reload it")
    call, request_type = calls_of(screen)[name]
    try:
        with warnings.catch_warnings(record=True, action="always", category=UserWarning) as caught:
            reply = call(convert(parse_json(decode(body)), request_type), rules)
    except LimitError as error:
        return refusal(HTTPStatus.SERVICE_UNAVAILABLE, f"{error}, so the answer is unknown")
    except WiresolveError as error:
        return refusal(HTTPStatus.BAD_REQUEST, str(error))
    if said := [str(warning.message) for warning in caught if warning.category is UserWarning]:
        reply = msgspec.to_builtins(reply) | {"warnings": list(dict.fromkeys(said))}
    return Reply(HTTPStatus.OK.value, msgspec.json.encode(reply))


@cache
def calls_of(screen: str) -> dict[str, tuple[Call, type]]:
    """A screen's calls by name, each with the type of its request."""
    calls = import_module(f"wiresolve.web.screens.{screen}").CALLS
    return {call.__name__: (call, next(iter(get_type_hints(call).values()))) for call in calls}


def changed_rules(rules: Rules, *tables: str) -> list[str]:
    """Each changed option, as `--set` takes it.

    `tables` are the games, tables or single options to look at; by default, all.
    """
    return [
        f"{option.name}={str(option.value).lower()}"
        for option in changed_options(rules, DEFAULT_RULES)
        if not tables or set(tables) & set(option.key[:2])
    ]


def read_seed(text: str) -> int | None:
    """Seeds travel as text, since JavaScript would round a long one. A blank asks for any."""
    if not (digits := text.strip()):
        return None
    if not re.fullmatch(r"\d{1,30}", digits):
        raise InputError(f"a seed is a whole number such as 42, not {quoted(digits)}")
    return int(digits)
