"""Logic puzzles as a reasoning-gym data set. Importing this module registers it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from wiresolve import logic
from wiresolve.common.errors import needing_extra
from wiresolve.logic.steps import Level

with needing_extra("reasoning", "wiresolve.envs.reasoning_gym"):
    from reasoning_gym.dataset import ProceduralDataset
    from reasoning_gym.factory import register_dataset

NAME = "wiresolve"


@dataclass
class Config:
    """As in all of reasoning-gym, `size` is the number of tasks. The rest is `logic.generate`'s."""

    board_size: int | tuple[int, int] = 6
    level: Level = "medium"
    theme: str = "classic"
    split: Literal["train", "test"] | None = None
    seed: int | None = None
    size: int = 500

    def validate(self) -> None:
        self.puzzles(1, self.seed)

    def puzzles(self, count: int, seed: int | None) -> Iterable[logic.GradedPuzzle]:
        options: dict[str, Any] = {"level": self.level, "theme": self.theme, "split": self.split}
        return logic.generate(self.board_size, count=count, seed=seed, **options)


class Dataset(ProceduralDataset):  # type: ignore[misc]
    """The seed's set of puzzles, which has no repeat. It is made as far as it is asked for."""

    def __init__(self, config: Config) -> None:
        super().__init__(config, seed=config.seed, size=config.size)
        self._made: list[logic.GradedPuzzle] = []

    def __getitem__(self, index: int) -> dict[str, Any]:
        index = range(self.size)[index]
        if index >= len(self._made):  # a list, unlike an iterator, can go to a loader's workers
            self._made = list(self.config.puzzles(min(2 * index + 1, self.size), self.seed))
        facts = self._made[index].to_task() | {"source_dataset": NAME, "source_index": index}
        return {"question": facts.pop("question"), "answer": facts.pop("answer"), "metadata": facts}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return logic.score(entry["metadata"]["id"], answer)


register_dataset(NAME, Dataset, Config)
