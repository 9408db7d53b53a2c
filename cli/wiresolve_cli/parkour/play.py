"""A game in the terminal, with the program's deck or a real one."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from textwrap import fill, indent

from wiresolve import InputError
from wiresolve.parkour import Companion, Game, Move, Solution, View, parse_move, words
from wiresolve.parkour.advice import hint
from wiresolve.parkour.combo import combos_in
from wiresolve.parkour.companion import AnyGame
from wiresolve.parkour.deal import ceiling_of
from wiresolve.parkour.rulebook import HEART_RULES, rulebook
from wiresolve.parkour.shortlist import sensible_moves
from wiresolve.rules.options import OPEN
from wiresolve_cli.output import say
from wiresolve_cli.parkour import reports
from wiresolve_cli.prompt import ask

HELP = """\
Type a number from the list, or:
  run [LANE] [CARDS]   beat obstacles, as in 'run 2 3S 4H 9C': each spade or club
                       meets the next obstacle, with the hearts that follow it.
                       With no cards, go as far as possible, most cheaply
  swap [HEART]         discard a heart and draw a card
  side                 discard a diamond and lay a new lane
  ahead [LANE]         discard a diamond and lay a card at the far end of a lane
  draw, decline        take or leave the cards earned, if the rules give the choice
  hint                 rank the moves by the points to expect
  combo                show the best run on the table as it lies
  deck                 list the cards that have not turned up
  rules                explain the game
  undo, help, quit"""
CARD_HELP = """\
Type each card as it comes off your deck, alone or several in a row: 7S, 10h or
queen of clubs. 'undo' takes back the last card or move, 'deck' lists the cards
that have not turned up, and 'quit' stops."""
COMMANDS = ("hint", "combo", "deck", "rules", "undo", "help", "quit")


@dataclass
class Session:
    """Holds the game, so that it outlasts a player who leaves."""

    game: AnyGame
    time_limit: float
    as_json: bool
    ceiling: Solution | None = None

    def play(self, keep: Callable[[AnyGame], None]) -> None:
        keep(self.game)
        say(_welcome(self.game))
        if (hearts := self.game.rules.parkour.hearts) != OPEN:
            say(fill(". ".join(HEART_RULES[hearts]), 80))
        while (changed := self._next()) is not None:
            before, self.game = self.game, changed
            keep(changed)
            _tell(before, changed)

    def to_dict(self) -> dict[str, object]:
        return {
            "score": self.game.score,
            "over": self.game.over,
            "ceiling": self.ceiling and self.ceiling.score,
            "optimal": self.ceiling and self.ceiling.optimal,
            "moves": [move.to_dict() for move in self.game.history],
            "seed": self.game.seed if isinstance(self.game, Game) else None,
        }

    def _next(self) -> AnyGame | None:
        """The game after the player's next card, move or undo; None once it has ended."""
        game = self.game
        if game.awaited:
            return ask(f"{words.question(game.awaited)} ", partial(self._obey, ()), CARD_HELP)
        say("", words.status(game.view()))
        reports.show_table(game.view())
        if game.over:
            say(*words.ending(game))
            return self._finish(game)
        menu = sensible_moves(game.view(), time_limit=self.time_limit)
        for number, move in enumerate(menu, 1):
            say(f"{number:>3}. {move}")
        return ask("> ", partial(self._obey, menu), HELP)

    def _obey(self, menu: Sequence[Move], answer: str) -> AnyGame | None:
        """The game after the answer, or None if the answer only asks to be shown something."""
        game, view, word = self.game, self.game.view(), answer.lower()
        if word in ("undo", "u"):
            return game.undo()
        if word == "deck":
            say(*words.unseen(view))
        elif word == "rules":
            for heading, section in rulebook(game.rules.parkour).items():
                say(heading, *(indent(fill(" ".join(rule).strip(), 78), "  ") for rule in section))
        elif word in ("hint", "combo") and game.awaited:
            raise InputError("first name the cards that have turned up")
        elif isinstance(game, Companion) and game.awaited:
            return game.turn_up(answer) if answer else None
        elif word in ("hint", "h"):
            reports.show_advice(hint(game, self.time_limit))
        elif word in ("combo", "c"):
            say(*words.combo(combos_in(view, 1, self.time_limit)[0]))
        elif answer:
            return game.play(_read_move(answer, view, menu))
        return None

    def _finish(self, game: AnyGame) -> Companion | None:
        """A real deck's last card may have been mistyped, so it can still be taken back."""
        if isinstance(game, Game):
            self.ceiling = best = ceiling_of(game, self.time_limit)
            say(*words.ceiling(game.score, best.score, best.upper_bound))
        else:
            say(f"You scored {game.score}.")
        offers = ["undo"] if isinstance(game, Companion) else []
        if sys.stdin.isatty() and sys.stdout.isatty() and not self.as_json:
            offers.insert(0, "review")
        else:  # a script is not kept waiting for an answer
            say("To review a saved game: wiresolve parkour review FILE")
        question = f"Press Enter to finish, or type {' or '.join(offers)}. "
        with suppress(EOFError):
            while offers and (word := ask(question, str.lower)) == "review":
                reports.review_game(game, seed=0, time_limit=self.time_limit)
            if isinstance(game, Companion) and word in ("undo", "u"):
                return game.undo()
        return None


def _welcome(game: AnyGame) -> str:
    if isinstance(game, Companion):
        return "Parkour with your own deck. Name each card as it turns up; or undo, help, quit."
    seed = "" if game.seed is None else f", seed {game.seed}"
    return f"Parkour{seed}. Type a number or a move; or hint, undo, rules, help or quit."


def _read_move(answer: str, view: View, menu: Sequence[Move]) -> Move:
    if number := re.fullmatch(r"(\d{1,6})[.)]?", answer):
        if not 1 <= int(number[1]) <= len(menu):
            raise InputError(f"the list runs from 1 to {len(menu)}")
        return menu[int(number[1]) - 1]
    for command in get_close_matches(answer[:40].lower(), COMMANDS, n=1, cutoff=0.7):
        raise InputError(f"that is not a move; did you mean {command}?")
    return parse_move(answer, view)


def _tell(before: AnyGame, after: AnyGame) -> None:
    if len(_steps(after)) < len(_steps(before)):
        say(f"Took back: {_steps(before)[-1]}")
    elif not after.awaited:
        say(words.story(after)[-1])


def _steps(game: AnyGame) -> Sequence[object]:
    return game.steps if isinstance(game, Companion) else game.history
