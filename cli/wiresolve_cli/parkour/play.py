"""A game in the terminal."""

from collections.abc import Callable, Sequence
from functools import partial

from wiresolve.common.seeds import derive_seed
from wiresolve.common.text import counted
from wiresolve.parkour import Game, Move, Solution, advise, sensible_moves, solve
from wiresolve.parkour.combos import find_shortfalls
from wiresolve_cli.output import say
from wiresolve_cli.parkour import reports
from wiresolve_cli.parkour.typed import HELP, read_move
from wiresolve_cli.prompt import ask


class Table:
    """Holds the game, so that it outlasts a player who leaves."""

    def __init__(self, game: Game, time_limit: float) -> None:
        self.game = game
        self.time_limit = time_limit
        self.ceiling: Solution | None = None

    def play(self, keep: Callable[[Game], None]) -> None:
        keep(self.game)
        seed = "" if self.game.seed is None else f", seed {self.game.seed}"
        say(f"Parkour{seed}. Type a number or a move; or hint, undo, help or quit.")
        while not self.game.over:
            self._show()
            menu = sensible_moves(self.game.view(), time_limit=self.time_limit)
            for number, move in enumerate(menu, 1):
                say(f"{number:>3}. {move}")
            before = self.game
            while self.game is before:
                self.game = ask("> ", partial(self._obey, menu))
            keep(self.game)
            undone = len(self.game.history) < len(before.history)
            say(
                f"Took back: {before.history[-1]}"
                if undone
                else reports.last_move(before, self.game)
            )
        self._finish()

    def to_dict(self) -> dict[str, object]:
        return {
            "score": self.game.score,
            "over": self.game.over,
            "ceiling": self.ceiling and self.ceiling.score,
            "optimal": self.ceiling and self.ceiling.optimal,
            "moves": [move.to_dict() for move in self.game.history],
            "seed": self.game.seed,
        }

    def _show(self) -> None:
        view = self.game.view()
        waiting = f", {view.to_draw} to draw or decline" if view.to_draw else ""
        say("", f"Score {view.score}, {counted(view.deck_size, 'card')} in the deck{waiting}")
        reports.show_table(view)

    def _obey(self, menu: Sequence[Move], answer: str) -> Game:
        game = self.game
        if answer in ("undo", "u"):
            return game.undo()
        if answer in ("hint", "h"):
            seed = derive_seed(game.seed or 0, "hint", len(game.history)) % 1_000_000
            reports.show_advice(advise(game.view(), seed=seed, time_limit=self.time_limit))
        elif answer in ("help", "?"):
            say(HELP)
        elif answer:
            return game.play(read_move(answer, game.view(), menu))
        return game

    def _finish(self) -> None:
        game = self.game
        self._show()
        say(f"Game over: {reports.ENDINGS[str(game.ending)]}.")
        for shortfall in find_shortfalls(game.view()):
            say(f"  lane {shortfall.lane}: {shortfall.reason}")
        self.ceiling = best = solve(game.deck, rules=game.rules, time_limit=self.time_limit)
        least = max(best.score, game.score)
        ceiling = least if best.optimal else f"from {least} to {best.upper_bound} (time ran out)"
        say(f"You scored {game.score}. This deal's ceiling is {ceiling}.")
        say(f"That is with the deck known: {reports.CEILING}.")
