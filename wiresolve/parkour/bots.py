"""The bots, and whole games played by them."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import TypeAlias, cast

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.lab.bots import named_bots
from wiresolve.parkour.advice import advisor
from wiresolve.parkour.cards import CLUBS, DIAMONDS, HEARTS, SPADES, of_suit, without
from wiresolve.parkour.combo import NO_DEADLINE, cost, longest_run
from wiresolve.parkour.deal import ceiling_of, solve_deal
from wiresolve.parkour.game import Game, View
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.moves import Ahead, Draw, Move, Run, Swap
from wiresolve.parkour.rules import GAME_OVER, passed_by, scouting_moves
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

Bot: TypeAlias = Callable[[View, Random], Move]
AnyBot: TypeAlias = Bot | Callable[[Game], Game]  # the second is `clairvoyant`


def greedy(view: View, rng: Random | None = None) -> Move:
    """Run past the most cards, most cheaply; else swap the lowest heart; else Side; else Ahead."""
    if view.to_draw:
        return Draw()
    lanes = range(1, len(view.lanes) + 1)
    runs = [run for lane in lanes if (run := longest_run(view, lane, NO_DEADLINE))]
    if len(runs) == 1:
        return runs[0]
    if runs:
        return min(runs, key=lambda run: (-len(passed_by(view, run)), cost(run, view.rules)))
    if view.over:
        raise IllegalMoveError(GAME_OVER)
    lowest = encoding_of(view.rules.parkour).lowest
    if hearts := of_suit(view.hand, HEARTS):
        return Swap(lowest(hearts))
    return scouting_moves(view, lowest(of_suit(view.hand, DIAMONDS)))[0]


def seeker(view: View, rng: Random | None = None) -> Move:
    """As `greedy`, but it seeks combos.

    If it can clear a lane and keep a spade or a club, it first spends a diamond on Ahead.
    """
    move, diamonds = greedy(view), of_suit(view.hand, DIAMONDS)
    if isinstance(move, Run) and move.payments and diamonds and view.deck_size:
        clears = passed_by(view, move) == view.lanes[move.lane - 1]
        if clears and of_suit(without(view.hand, move.cards), SPADES, CLUBS):
            return Ahead(diamonds[0], move.lane)
    return move


def clairvoyant(game: Game, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Game:
    """Play the game's deal perfectly, from its start. Unlike any other bot, it sees the deck."""
    solution = ceiling_of(game, time_limit)
    if not solution.optimal:
        raise Deadline(time_limit).error()
    return solution.game


BOTS: Mapping[str, AnyBot] = MappingProxyType(
    {"greedy": greedy, "seeker": seeker, "advisor": advisor, "clairvoyant": clairvoyant}
)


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
