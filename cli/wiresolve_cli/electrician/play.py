"""A game at one keyboard, between any mix of people and bots."""

import sys
from collections import Counter
from collections.abc import Callable, Mapping

from wiresolve import InputError
from wiresolve.electrician import BOTS, Bot, Game, parse_move, play_on, words
from wiresolve.electrician.game_loop import take_back
from wiresolve.electrician.hints import hints
from wiresolve.electrician.story import outcome, story
from wiresolve.lab.bots import watching
from wiresolve_cli.electrician import screen
from wiresolve_cli.output import console, say
from wiresolve_cli.prompt import ask

SECONDS_FOR_ODDS = 2.0  # on each size of board, before they are estimated instead
LONG_GAME = 500  # moves

HELP = """\
At any time:
  hint    what the expert bot would do; on a puzzle the next part, and then the whole route
  odds    your chances on the next puzzle, or on this one
  undo    take back the last move that a person made
  quit    stop; a game played with --save can be resumed
On a puzzle:
  2 east, 2 south               lay this route, from the start S to the end E
  EESS                          the same, by first letters
  EESS borrow                   the same, spending your helpers' parts before yours
  EESS with 2S C; X from Ann    the same, with only these parts of yours and of Ann's
  hint EE                       the next part after these steps
  auto                          lay the best route
  ask                           ask the others for help
  give up                       fail the puzzle
Parts are words or letters: S straight, C curve, T three-way, X four-way, D double straight.
Players are names or seat numbers."""


class Keyboard:
    """Asks the people for their moves. It holds the game, so that it outlasts one who leaves."""

    def __init__(self, game: Game, bots: Mapping[int, Bot], time_limit: float) -> None:
        self.game, self.bots, self.time_limit = game, bots, time_limit
        self.people = [player.seat for player in game.players if player.seat not in bots]
        self.holder = self.people[0] if len(self.people) == 1 else None
        self.hides_hands = len(self.people) > 1 and sys.stdin.isatty() and console.is_terminal
        self.untold = 0  # the number of the first move whose story is not on the screen
        self.unread = dict.fromkeys(self.people, 0)  # and of the first that each has not read
        self.hints_given: Counter[str] = Counter()  # on this decision, by the steps begun

    def play(self, keep: Callable[[Game], None]) -> None:
        keep(self.game)
        say(f"Earthquake Electrician, seed {self.game.seed}.")
        if self.people:
            say("At any question you can type hint, odds, undo, help or quit.")
        try:
            while (seat := self.game.to_move) is not None:
                self._tell()
                if seat in self.bots:
                    self._let_bot_move(seat)
                else:
                    self._hear(seat)
                keep(self.game)
        except (EOFError, KeyboardInterrupt):
            self._hide_hand()  # the game may be resumed
            raise
        self._tell()
        say("", outcome(self.game))

    def _tell(self) -> None:
        shown = [self.holder or 0] if self.people else list(self.bots)
        screen.tell(story(self.game, shown, self.untold))
        self.untold = len(self.game.history) + 1

    def _let_bot_move(self, seat: int) -> None:
        """Each call copies the game's past, so in a long game shipped bots make several moves."""
        shipped = all(bot in BOTS.values() for bot in self.bots.values())
        moves = 1 + self.untold // LONG_GAME if shipped else 1
        with watching([(self.game.bots[seat - 1] or "", self.bots[seat])], BOTS) as [bot]:
            bots = {**self.bots, seat: bot}
            self.game = play_on(self.game, bots=bots, moves=moves, time_limit=None)

    def _hear(self, seat: int) -> None:
        view, before = self.game.view(), self.game
        if seat != self.holder:
            self._pass_keyboard(seat)
        if self.game is before:
            say(*screen.table_for(view), words.question(view))
            self.hints_given.clear()
            self.game = ask(f"{view.me.name}> ", self._obey, f"{HELP}\n{words.question(view)}")
        if len(self.game.history) < len(before.history):
            say("Took back the last move.")
            self.untold = len(self.game.history) + 1
        self.unread = {person: min(move, self.untold) for person, move in self.unread.items()}
        if self.holder:
            self.unread[self.holder] = self.untold

    def _pass_keyboard(self, seat: int) -> None:
        if self.hides_hands:
            self._hide_hand()
            question = f"\nPass the keyboard to {self.game.view().me.name}, then press Enter. "
            if (game := ask(question, self._ready)) is not self.game:
                self.game = game
                return
            screen.wipe()
            self.untold = self.unread[seat]
        self.holder = seat
        self._tell()

    def _hide_hand(self) -> None:
        """Wipe what the last person saw, and tell it again as anyone may hear it."""
        if self.hides_hands and self.holder:
            screen.wipe()
            self.untold, self.holder = self.unread[self.holder], None
            self._tell()

    def _ready(self, answer: str) -> Game:
        if answer.lower() not in ("", "undo"):
            raise InputError("press Enter alone, or type undo or quit")
        return take_back(self.game) if answer else self.game

    def _obey(self, answer: str) -> Game | None:
        view = self.game.view()
        match answer.lower().split():
            case ["undo"]:
                return take_back(self.game)
            case ["hint", *steps]:
                asked = "".join(steps)
                known = hints(view, self.time_limit, answer.partition(" ")[2])
                say(*screen.hint_for(view, known, self.hints_given[asked]))
                self.hints_given[asked] += 1
            case ["odds"]:
                say(*words.odds(view, min(self.time_limit, SECONDS_FOR_ODDS)))
            case [_, *_]:
                return self.game.play(parse_move(answer, view))
        return None
