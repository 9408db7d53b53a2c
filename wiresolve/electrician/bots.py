"""The shipped bots, and the one loop in which bots play: in games, on screens and in the lab."""

from collections.abc import Callable, Container, Mapping, Sequence
from random import Random
from time import monotonic
from types import MappingProxyType
from typing import Any, TypeAlias

from wiresolve.common.errors import IllegalMoveError, InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.common.text import quoted
from wiresolve.electrician import moves
from wiresolve.electrician.expert import expert, fullest_rival, when_stuck
from wiresolve.electrician.game import Game, View, state_of
from wiresolve.electrician.legality import check_move
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.state import Chance, State
from wiresolve.electrician.turns import begin, carry_out
from wiresolve.electrician.view import default_name, player_count, puzzle_of
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import CURVE, STRAIGHT, Part
from wiresolve.lab.bots import named_bots
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

Bot: TypeAlias = Callable[[View, Random], Move]

DEFAULT_BOT = "steady"
BIG_ENOUGH = 5  # parts in hand, before `steady` tries a puzzle
_BEST_FIRST = (Part.FOUR_WAY, Part.THREE_WAY, Part.DOUBLE_STRAIGHT, Part.CURVE, Part.STRAIGHT)
_RARE_PARTS = (Part.DOUBLE_STRAIGHT, Part.THREE_WAY, Part.FOUR_WAY)  # in the order to lose them


def at_random(view: View, rng: Random) -> Move:
    """Any legal move."""
    if view.decision is Decision.DISCARD:  # a large hand has too many ways to list
        return moves.Discard(tuple(rng.sample(list(view.hand), view.to_lose)))
    return rng.choice(list(view.legal_moves()))


def steady(view: View, rng: Random) -> Move:
    """Draws events until its hand is big enough, then attempts. Asks for help when stuck."""
    return _CHOICES[view.decision](view)


BOTS: Mapping[str, Bot] = MappingProxyType(
    {"random": at_random, "steady": steady, "expert": expert}
)


def _action(view: View) -> Move:
    held, limit = view.me.parts, view.rules.electrician.hand_limit
    no_more_to_come = not view.parts_in_deck and held >= fullest_rival(view).parts
    ready = held >= BIG_ENOUGH or 0 < limit <= held or no_more_to_come
    return moves.Attempt() if ready else moves.DrawEvent()


def _half_the_points(view: View) -> Move:
    return moves.Offer(puzzle_of(view).points // 2) if view.me.parts else moves.Decline()


def _fullest_hand(view: View) -> moves.Accept:
    """The one helper with the most parts, of those who leave the player at least half."""
    puzzle = puzzle_of(view)
    fair = [
        (view.players[seat - 1].parts, -price, seat)
        for seat, price in puzzle.offers
        if view.players[seat - 1].parts and 2 * price <= puzzle.points
    ]
    return moves.Accept((max(fair)[2],) if fair else ())


def _spare_parts(hand: Hand, count: int) -> tuple[Part, ...]:
    """Straights and curves, whichever there are more of, before the rarer parts."""
    pairs, surplus = min(hand.straight, hand.curve), hand.straight - hand.curve
    spare = [STRAIGHT if surplus > 0 else CURVE] * abs(surplus) + [STRAIGHT, CURVE] * pairs
    for part in _RARE_PARTS:
        spare += [part] * hand[part]
    return tuple(spare[:count])


_CHOICES: dict[Decision | None, Callable[[View], Move]] = {
    Decision.ACTION: _action,
    Decision.PERSUADE: lambda view: moves.Persuade(fullest_rival(view).seat),
    Decision.SOLVE: lambda view: view.best_lay() or when_stuck(view),
    Decision.OFFER: _half_the_points,
    Decision.ACCEPT: _fullest_hand,
    Decision.DISCARD: lambda view: moves.Discard(_spare_parts(view.hand, view.to_lose)),
    Decision.HAND_OVER: lambda view: moves.HandOver(_spare_parts(view.hand, 1)[0]),
    Decision.SCAVENGE: lambda view: moves.Scavenge(min(view.to_scavenge, key=_BEST_FIRST.index)),
}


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

    In a game that is only counted and never `shown`, the shipped bots' moves are not checked.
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
        if bot not in trusted:
            check_move(view, move)
        carry_out(state, view, move)
        number += 1
    return True


def _once_seeded(method: Callable[..., Any]) -> Any:
    """A method of `Random`, for `BotChance`: it first does any seeding that is due."""

    def call(rng: "BotChance", *arguments: object, **keywords: object) -> Any:
        if rng.seeded_for != rng.move:
            rng.seeded_for = rng.move
            Random.seed(rng, derive_seed(rng.game_seed, "bots", rng.move))
        return method(rng, *arguments, **keywords)

    return call


class BotChance(Random):
    """The bots' `rng`. It is seeded for each move, so a resumed game goes on as if never stopped.

    Seeding takes longer than most moves, and most bots never draw. So the loop only sets `move`,
    and the seeding waits for the first use.
    """

    def __init__(self, game_seed: int = 0) -> None:
        self.game_seed, self.seeded_for = game_seed, -1
        self.move = 0  # the number of moves made so far

    random = _once_seeded(Random.random)
    getrandbits = _once_seeded(Random.getrandbits)
    gauss = _once_seeded(Random.gauss)  # it keeps a spare draw, which must not outlast the move
    getstate = _once_seeded(Random.getstate)
    setstate = _once_seeded(Random.setstate)
    seed = _once_seeded(Random.seed)
