"""The one loop in which bots play, for whole games, the terminal, the browser and the lab."""

from collections.abc import Container, Mapping, Sequence
from random import Random
from time import monotonic
from typing import Any

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import quoted
from wiresolve.electrician.bots import BOTS, Bot
from wiresolve.electrician.game import Game, View, state_of
from wiresolve.electrician.legality import check_move
from wiresolve.electrician.moves import Lay
from wiresolve.electrician.state import Chance, State
from wiresolve.electrician.turns import begin, carry_out
from wiresolve.electrician.view import default_name, player_count
from wiresolve.lab.bots import named_bots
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


def play_on(
    game: Game,
    *,
    bots: Mapping[int, Bot | str] | None = None,
    moves: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Game:
    """Let the bots move until a person must, the game is over, or they have made so many moves.

    A seat is played by the bot that `bots` gives it, or else by the one that `game.bots` names.
    However often a game is stopped and played on, it is the one that `play_game` plays.
    """
    deadline, state = Deadline(time_limit), state_of(game).copy()
    last = None if moves is None else len(state.steps) + within("the number of moves", moves, 0)
    if not _let_bots_move(state, game.seed, seated_bots(game, bots or {}), deadline, last):
        raise deadline.error()
    return Game(game.seed, game.bots, state)


def play_in_time(
    bots: Sequence[Bot | str], seed: int, rules: Rules, deadline: Deadline, *, shown: bool = True
) -> Game:
    """A game between bots, as far as it got before the deadline.

    In a game that is only counted and never `shown`, a shipped bot's chain is not put through the
    checker, for it is the solver's own.
    """
    named = named_bots(bots, BOTS)
    player_count(len(named))
    labels, seated = zip(*named, strict=True)
    names = [default_name(seat, label) for seat, label in enumerate(labels, 1)]
    state = begin(names, rules, Chance(seed))
    trusted = () if shown else tuple(BOTS.values())
    _let_bots_move(state, seed, dict(enumerate(seated, 1)), deadline, trusted=trusted)
    return Game(seed, labels, state)


def take_back(game: Game) -> Game:
    """The game before the last move that a person made, and so before the bots' replies."""
    for back, step in enumerate(reversed(game.history), 1):
        if not game.bots[step.seat - 1]:
            return game.undo(back)
    raise IllegalMoveError("there is no move to take back")


def seated_bots(game: Game, given: Mapping[int, Bot | str]) -> dict[int, Bot]:
    """The bot in each seat that is not a person's."""
    chosen: dict[int, Bot | str] = {seat: bot for seat, bot in enumerate(game.bots, 1) if bot}
    for seat, name in chosen.items():
        if seat not in given and str(name).strip().lower() not in BOTS:
            raise InputError(f"seat {seat} needs the bot {quoted(str(name))}, which is not shipped")
    chosen |= {within("a bot's seat", seat, 1, len(game.bots)): bot for seat, bot in given.items()}
    functions = [bot for _, bot in named_bots(list(chosen.values()), BOTS)]
    return dict(zip(chosen, functions, strict=True))


def _let_bots_move(
    state: State,
    seed: int,
    bots: Mapping[int, Bot],
    deadline: Deadline,
    last: int | None = None,
    trusted: Container[Bot] = (),
) -> bool:
    """Play until no bot is to move, or up to the `last` move of the game. False if time ran out."""
    rng, number, ends = BotChance(seed), len(state.steps), monotonic() + deadline.remaining
    while state.questions and (seat := state.questions[0].seat) in bots and number != last:
        if monotonic() >= ends:
            return False
        view, bot, rng.move = state.view(seat, View), bots[seat], number
        move = bot(view, rng)
        if type(move) is not Lay or bot not in trusted:
            check_move(view, move)
        carry_out(state, view, move)
        number += 1
    return True


class BotChance(Random):
    """The bots' `rng`. It is seeded for each move, so a resumed game goes on as if never stopped.

    Seeding takes longer than most moves, and most bots never draw. So the loop only sets `move`,
    and the seeding waits for the first draw.
    """

    def __init__(self, game_seed: int = 0) -> None:
        self._game_seed = game_seed
        self.move = 0  # the number of moves made so far
        self._seeded_for = -1

    def random(self) -> float:
        self._catch_up()
        return super().random()

    def getrandbits(self, bits: int, /) -> int:
        self._catch_up()
        return super().getrandbits(bits)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        self._catch_up()  # it keeps a spare draw, which must not outlast the move
        return super().gauss(mu, sigma)

    def getstate(self) -> tuple[Any, ...]:
        self._catch_up()
        return super().getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._seeded_for = self.move
        super().setstate(state)

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._seeded_for = self.move
        super().seed(a, version)

    def _catch_up(self) -> None:
        if self._seeded_for != self.move:
            self.seed(derive_seed(self._game_seed, "bots", self.move))
