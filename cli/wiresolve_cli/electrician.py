"""The table game in the terminal: who sits where, their moves, the screen and replaying."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.text import Text

from wiresolve import Hand, InputError, Rules
from wiresolve.common.text import counted, quoted
from wiresolve.electrician import BOTS, Bot, Game, View, parse_move, play_on, words
from wiresolve.electrician.bots import DEFAULT_BOT, seated_bots, take_back
from wiresolve.electrician.game import replay_steps, state_of
from wiresolve.electrician.hints import Hint, Plan, hints_for
from wiresolve.electrician.view import MOST_PLAYERS, default_name, player_count
from wiresolve.electrician.words import Line, outcome, story
from wiresolve.grid.terminal import draw_board, draw_hand
from wiresolve.lab.bots import load_bots, named_bots, watching
from wiresolve_cli.output import console, plain_only, say
from wiresolve_cli.prompt import ask

PERSON = "human"  # in place of a bot's name, to choose a person's seat
_ERASE_SCROLLBACK = "\x1b[3J"
SECONDS_FOR_ODDS = 2.0  # on each size of board, before they are estimated instead
LONG_GAME = 300  # moves
STRIDES = 10  # such a game's length, over the moves that the bots make at once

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
        people = max(len(names), 1 if len(seats) < MOST_PLAYERS else 0)
        seats = [None] * (people - seats.count(None)) + seats
        if len(seats) == 1:
            seats.append(DEFAULT_BOT)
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
                self._catch_up()
                if seat in self.bots:
                    self._let_bots_move()
                else:
                    self._hear(seat)
                keep(self.game)
        except (EOFError, KeyboardInterrupt):
            self._hide_hand()  # the game may be resumed
            raise
        self._catch_up()
        say("", outcome(self.game))

    def _catch_up(self) -> None:
        shown = [self.holder or 0] if self.people else list(self.bots)
        _tell(story(self.game, shown, self.untold))
        self.untold = len(self.game.history) + 1

    def _let_bots_move(self) -> None:
        """Each call copies and saves the game's past, so a long game takes ever larger strides."""
        moves = 1 if self.untold < LONG_GAME else 1 + self.untold // STRIDES
        seated = [(self.game.bots[seat - 1] or "", bot) for seat, bot in self.bots.items()]
        with watching(seated, BOTS) as watched:
            bots = dict(zip(self.bots, watched, strict=True))
            self.game = play_on(self.game, bots=bots, moves=moves, time_limit=None)

    def _hear(self, seat: int) -> None:
        view, before = self.game.view(), self.game
        if seat != self.holder:
            self._pass_keyboard(seat)
        if self.game is before:
            say(*_table_for(view), words.question(view))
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
            _wipe()
            self.untold = self.unread[seat]
        self.holder = seat
        self._catch_up()

    def _hide_hand(self) -> None:
        """Wipe what the last person saw, and tell it again as anyone may hear it."""
        if self.hides_hands and self.holder:
            _wipe()
            self.untold, self.holder = self.unread[self.holder], None
            self._catch_up()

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
                known = hints_for(view, Plan(answer.partition(" ")[2]), self.time_limit)
                say(*_hint_for(view, known, self.hints_given[asked]))
                self.hints_given[asked] += 1
            case ["odds"]:
                say(*words.odds(view, min(self.time_limit, SECONDS_FOR_ODDS)))
            case [_, *_]:
                return self.game.play(parse_move(answer, view))
        return None


def _tell(story: Iterable[Line]) -> None:
    for line in story:
        if line.board:
            say(draw_board(line.board, line.placements, ascii_only=plain_only()))
        say(f"\n{line.text}" if line.kind == "turn" else f"  {line.text}")


def _wipe() -> None:
    """Clear the screen, what has scrolled off it, and the typed lines that Up would recall."""
    console.clear()
    console.file.write(_ERASE_SCROLLBACK)
    console.file.flush()
    if readline := sys.modules.get("readline"):
        readline.clear_history()


def _table_for(view: View) -> Iterator[RenderableType]:
    """The scores, the lasting effects, the puzzle and the hands that this player may see."""
    yield ""
    yield words.heading(view)
    width = max(cell_len(player.name) for player in view.players)
    for player in view.players:
        mine = player.seat == view.seat
        line = (
            f"{'>' if mine else ' '} {player.seat}. {set_cell_size(player.name, width)}"
            f"{counted(player.score, 'point'):>11}{counted(player.parts, 'part'):>10}"
            f"  {', '.join(words.lasting_effects(player, view.rules))}"
        )
        yield Text(line.rstrip(), "bold" if mine else "")
    if puzzle := view.puzzle:
        yield from ("", words.stakes(view))
        yield draw_board(puzzle.board, ascii_only=plain_only())
    yield _hand_line("Your hand", view.hand)
    for seat, hand in view.pooled:
        yield _hand_line(f"{words.owning(view, seat)} hand", hand)


def _hint_for(view: View, hints: Sequence[Hint], given: int) -> Iterator[RenderableType]:
    """The next of the hints, when so many have been given."""
    hint, *later = hints[min(given, len(hints) - 1) :]
    if view.puzzle and hint.placements:
        yield draw_board(view.puzzle.board, hint.placements, ascii_only=plain_only())
    yield f"{hint.text} Ask again for the whole route." if later else hint.text


def _hand_line(label: str, hand: Hand) -> Text:
    return Text.assemble(f"{label}: ", draw_hand(hand, ascii_only=plain_only()))


# This and what follows are for `wiresolve replay`.
stages, summary = replay_steps, Game.to_dict


def show_step(game: Game, number: int) -> None:
    """With all hands open."""
    if number:
        step = state_of(game).steps[-1]
        say(f"Step {number}: {game.players[step.seat - 1].name}, {step.move.to_dict()['move']}")
    else:
        say(f"Earthquake Electrician, seed {game.seed}.")
    _tell(story(game, range(1, MOST_PLAYERS + 1), since=number))


def ending(game: Game, steps: int) -> list[str]:
    return [f"Valid: {counted(steps, 'step')}.", outcome(game)]
