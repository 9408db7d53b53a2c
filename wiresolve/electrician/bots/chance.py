"""The random source that bots are given."""

from random import Random
from typing import Any

from wiresolve.common.seeds import derive_seed


class BotChance(Random):
    """Seeded anew for each move, so that a resumed game goes on as if it had never stopped.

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
