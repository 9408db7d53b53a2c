"""The bots, and whole games played by them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Literal, TypeAlias, cast, overload

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.lab.bots import named_bots
from wiresolve.parkour.advice import advisor
from wiresolve.parkour.deal import ceiling_of, solve_deal
from wiresolve.parkour.game import Game, View
from wiresolve.parkour.moves import Move
from wiresolve.parkour.simple_bots import greedy, seeker
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

Bot: TypeAlias = Callable[[View, Random], Move]
Clairvoyant: TypeAlias = Callable[[Game], Game]
AnyBot: TypeAlias = Bot | Clairvoyant


def clairvoyant(game: Game, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Game:
    """Play the game's deal perfectly, from its start. Unlike any other bot, it sees the deck."""
    solution = ceiling_of(game, time_limit)
    if not solution.optimal:
        raise Deadline(time_limit).error()
    return solution.game


class _Bots(Mapping[str, AnyBot]):
    """The type of BOTS, which tells a type checker what kind of bot each name gives."""

    @overload
    def __getitem__(self, name: Literal["greedy", "seeker", "advisor"]) -> Bot: ...
    @overload
    def __getitem__(self, name: Literal["clairvoyant"]) -> Clairvoyant: ...
    @overload
    def __getitem__(self, name: str) -> AnyBot: ...
    @abstractmethod
    def __getitem__(self, name: str) -> AnyBot: ...


_SHIPPED = {"greedy": greedy, "seeker": seeker, "advisor": advisor, "clairvoyant": clairvoyant}
BOTS = cast("_Bots", MappingProxyType(_SHIPPED))


def play_game(
    bot: AnyBot | str = "greedy",
    *,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Game:
    """The finished game of a bot, or of one named in BOTS. A seed deals every bot the same deck.

    Raises LimitError if time runs out: the clock never changes a result.
    """
    [(_, player)], deadline = named_bots([bot], BOTS), Deadline(time_limit)
    game, in_time = play_in_time(player, choose_seed(seed), rules, deadline)
    if not in_time:
        raise deadline.error()
    return game


def play_in_time(bot: AnyBot, seed: int, rules: Rules, deadline: Deadline) -> tuple[Game, bool]:
    """The game as far as it got, and whether the bot had the time that it needed."""
    game = Game.new(seed=seed, rules=rules)
    if bot is clairvoyant:
        solution = solve_deal(game, deadline)
        return solution.game, solution.optimal
    choose, rng = cast("Bot", bot), Random(derive_seed(seed, "bot"))
    while not game.over:
        if not deadline.remaining:
            return game, False
        game = game.play(choose(game.view(), rng))
    return game, True
