"""The bots, and whole games played by them."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import TypeAlias, cast

from wiresolve.errors import InputError, suggestion
from wiresolve.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.parkour.advice import advisor
from wiresolve.parkour.deals import solve_deal
from wiresolve.parkour.game import Game
from wiresolve.parkour.greedy_bot import greedy
from wiresolve.parkour.moves import Move
from wiresolve.parkour.view import View
from wiresolve.rules import DEFAULT_RULES, Rules
from wiresolve.seeds import choose_seed, derive_seed
from wiresolve.text import quoted

Bot: TypeAlias = Callable[[View, Random], Move]


def clairvoyant(game: Game, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Game:
    """Play the game's deal perfectly, from its start. Unlike any other bot, it sees the deck."""
    deadline = Deadline(time_limit)
    while game.history:
        game = game.undo()
    solution = solve_deal(game, deadline)
    if not solution.optimal:
        raise deadline.error()
    return solution.game


BOTS: Mapping[str, Bot | Callable[[Game], Game]] = MappingProxyType(
    {"greedy": greedy, "advisor": advisor, "clairvoyant": clairvoyant}
)


def play_game(
    bot: Bot | Callable[[Game], Game] | str = "greedy",
    *,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Game:
    """The finished game of a bot, or of one named in BOTS. A seed deals every bot the same deck.

    Raises LimitError if time runs out: the clock never changes a result.
    """
    if isinstance(bot, str):
        if (name := bot.strip().lower()) not in BOTS:
            raise InputError(f"there is no bot {quoted(bot)}; {suggestion(name, BOTS)}")
        bot = BOTS[name]
    seed = choose_seed(seed)
    game = Game.new(seed=seed, rules=rules)
    if bot is clairvoyant:
        return clairvoyant(game, time_limit=time_limit)
    choose, rng, deadline = cast("Bot", bot), Random(derive_seed(seed, "bot")), Deadline(time_limit)
    while not game.over:
        deadline.check()
        game = game.play(choose(game.view(), rng))
    return game
