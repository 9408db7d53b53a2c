"""Who sits where, from the flags of `electrician play`."""

from collections.abc import Sequence

from wiresolve import InputError, Rules
from wiresolve.common.text import counted, quoted
from wiresolve.electrician import BOTS, Bot, Game
from wiresolve.electrician.bots import DEFAULT_BOT
from wiresolve.electrician.game_loop import seated_bots
from wiresolve.electrician.view import MOST_PLAYERS, default_name, player_count
from wiresolve.lab.bots import load_bots, named_bots

PERSON = "human"  # in place of a bot's name, to choose a person's seat


def chosen_bots(typed: Sequence[str]) -> tuple[list[str | None], dict[str, Bot]]:
    """The name of each `--bot`, None for a person, and the bots by those names."""
    is_person = [bot.strip().lower() == PERSON for bot in typed]
    bots = [bot for bot, person in zip(typed, is_person, strict=True) if not person]
    named = named_bots(load_bots(bots), BOTS)
    names = iter(name for name, _ in named)
    return [None if person else next(names) for person in is_person], dict(named)


def new_game(
    players: int | None,
    seats: list[str | None],
    names: Sequence[str],
    seed: int | None,
    rules: Rules,
) -> Game:
    """People take the first seats and bots the rest, in the order given."""
    if players is None:
        unseated = max(len(names), len(seats) < MOST_PLAYERS) - seats.count(None)
        seats = [None] * unseated + seats
        seats += [DEFAULT_BOT] * (len(seats) == 1)
    elif len(seats) > player_count(players):
        raise InputError(f"{counted(len(seats), 'bot')} do not fit in {players} seats")
    else:
        seats = [None] * (players - len(seats)) + seats
    if len(names) > seats.count(None):
        raise InputError(f"there are more names than the {seats.count(None)} seats for people")
    given = iter(names)
    everyone = [
        default_name(seat, bot) if bot else next(given, default_name(seat))
        for seat, bot in enumerate(seats, 1)
    ]
    return Game.new(everyone, bots=seats, seed=seed, rules=rules)


def bots_by_seat(game: Game, loaded: dict[str, Bot]) -> dict[int, Bot]:
    """A saved game holds only a bot's name, so one of the user's own must be given again."""
    for name in loaded:
        if name not in game.bots:
            raise InputError(f"no seat is played by {quoted(name)}: the saved game settles that")
    given = {seat: loaded[name] for seat, name in enumerate(game.bots, 1) if name in loaded}
    try:
        return seated_bots(game, given)
    except InputError as error:
        raise InputError(f"{error}: give it with --bot FILE.py:FUNCTION") from None
