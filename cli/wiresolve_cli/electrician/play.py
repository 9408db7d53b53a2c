"""A game at one keyboard, between any mix of people and bots."""

import sys
from collections.abc import Callable, Sequence
from random import Random

from wiresolve import IllegalMoveError, InputError, Rules
from wiresolve.common.seeds import derive_seed
from wiresolve.common.text import counted
from wiresolve.electrician import Game
from wiresolve.electrician.bots import BOTS, DEFAULT_BOT
from wiresolve.electrician.game import notes_of
from wiresolve.electrician.seats import MOST_PLAYERS, default_name, player_count
from wiresolve.lab.bot_names import shipped_name
from wiresolve.electrician import hints
from wiresolve_cli.electrician import screen
from wiresolve.electrician.story import Storyteller, outcome
from wiresolve_cli.electrician.typed import HELP, read_move
from wiresolve_cli.output import console, say
from wiresolve_cli.prompt import ask

SECONDS_FOR_ODDS = 2.0  # on each size of board, before they are estimated instead
PERSON = "human"  # in place of a bot's name, to choose a person's seat


def new_game(
    players: int | None, bots: Sequence[str], names: Sequence[str], seed: int | None, rules: Rules
) -> Game:
    """People take the first seats and bots the rest, in the order given."""
    seats = [None if bot.strip().lower() == PERSON else shipped_name(bot, BOTS) for bot in bots]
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


class Table:
    """Holds the game, so that it outlasts a player who leaves."""

    def __init__(self, game: Game, time_limit: float) -> None:
        self.game = game
        self.time_limit = time_limit
        self.bots = {
            seat: BOTS[shipped_name(bot, BOTS)] for seat, bot in enumerate(game.bots, 1) if bot
        }
        self.people = [seat for seat, bot in enumerate(game.bots, 1) if not bot]
        self.at_keyboard = self.people[0] if len(self.people) == 1 else None
        self.told = 0  # how many of the game's notes are on the screen
        self.seen = dict.fromkeys(self.people, 0)  # and how many each person has read

    def play(self, keep: Callable[[Game], None]) -> None:
        keep(self.game)
        say(f"Earthquake Electrician, seed {self.game.seed}.")
        if self.people:
            say("At any question you can type hint, odds, undo, help or quit.")
        while (seat := self.game.to_move) is not None:
            self._tell()
            if seat in self.bots:
                # A source for each move, so that a resumed game goes on as it would have.
                rng = Random(derive_seed(self.game.seed, "bots", len(self.game.history)))
                self.game = self.game.play(self.bots[seat](self.game.view(), rng))
            else:
                self._hear(seat)
            keep(self.game)
        self._tell()
        say("", outcome(self.game))

    def _tell(self) -> None:
        notes = notes_of(self.game)
        shown = [self.at_keyboard or 0] if self.people else self.bots
        for line in Storyteller(self.game, shown).tell(notes[self.told :]):
            say(line)
        self.told = len(notes)

    def _hear(self, seat: int) -> None:
        view, before = self.game.view(), self.game
        if seat != self.at_keyboard:
            self._pass_keyboard(seat)
        if self.game is before:
            say(*screen.table_for(view), screen.question_for(view))
        while self.game is before:
            self.game = ask(f"{view.me.name}> ", self._obey)
        if len(self.game.history) < len(before.history):
            say("Took back the last move.")
            self.told = len(notes_of(self.game))
        self.seen = {person: min(read, self.told) for person, read in self.seen.items()}
        self.seen[self.at_keyboard or seat] = self.told

    def _pass_keyboard(self, seat: int) -> None:
        """On a terminal, clear away one person's hand before the next person looks."""
        if sys.stdin.isatty() and console.is_terminal:
            question = f"\nPass the keyboard to {self.game.view().me.name}, then press Enter. "
            if undone := ask(question, self._ready):
                self.game = undone
                return
            console.clear()
            self.told = self.seen[seat]
        self.at_keyboard = seat
        self._tell()

    def _ready(self, answer: str) -> Game | None:
        if answer not in ("", "undo"):
            raise InputError("press Enter alone, or type undo or quit")
        return self._undone() if answer else None

    def _obey(self, answer: str) -> Game:
        view = self.game.view()
        if answer == "undo":
            return self._undone()
        if answer == "hint":
            say(*hints.hint(view, self.time_limit))
        elif answer == "odds":
            say(*hints.odds(view, min(self.time_limit, SECONDS_FOR_ODDS)))
        elif answer in ("help", "?"):
            say(HELP, screen.question_for(view))
        elif answer:
            return self.game.play(read_move(answer, view))
        return self.game

    def _undone(self) -> Game:
        for back, step in enumerate(reversed(self.game.history), 1):
            if step.seat in self.people:
                return self.game.undo(back)
        raise IllegalMoveError("there is no move to take back")
