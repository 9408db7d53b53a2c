"""The shipped bots. A bot is any function from a view and a random source to a move."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import TypeAlias

from wiresolve.electrician.bots.expert import expert
from wiresolve.electrician.bots.simple import at_random, steady
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Move

Bot: TypeAlias = Callable[[View, Random], Move]

BOTS: Mapping[str, Bot] = MappingProxyType(
    {"random": at_random, "steady": steady, "expert": expert}
)
DEFAULT_BOT = "steady"
