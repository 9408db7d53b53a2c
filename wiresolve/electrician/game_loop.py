"""Whole games between bots."""

from collections.abc import Sequence
from random import Random

from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.electrician.bots import BOTS, Bot
from wiresolve.electrician.decks import Chance
from wiresolve.electrician.game import Game
from wiresolve.electrician.seats import default_name, player_count
from wiresolve.electrician.turns import begin, make_move
from wiresolve.lab.bot_names import named_bots
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


def play_game(
    bots: Sequence[Bot | str],
    *,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Game:
    """Play one game to its end, with a bot or a shipped bot's name for each seat.

    Raises LimitError if time runs out: the clock never changes a result.
    """
    deadline = Deadline(time_limit)
    game = play_in_time(bots, choose_seed(seed), rules, deadline)
    if not game.over:
        raise deadline.error()
    return game


def play_in_time(bots: Sequence[Bot | str], seed: int, rules: Rules, deadline: Deadline) -> Game:
    """The game as far as it got."""
    named = named_bots(bots, BOTS)
    player_count(len(named))
    labels, seated = zip(*named, strict=True)
    names = [default_name(seat, label) for seat, label in enumerate(labels, 1)]
    table, rng = begin(names, rules, Chance(seed)), Random(derive_seed(seed, "bots"))
    while table.questions and deadline.remaining:
        view = table.view(table.questions[0].seat)
        make_move(table, view, seated[view.seat - 1](view, rng))
    return Game(seed, labels, table)
