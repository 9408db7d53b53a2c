"""Logic puzzles as a reasoning-gym data set. Importing this module registers it."""

from dataclasses import dataclass
from typing import Any, Literal

from wiresolve import logic
from wiresolve.common.errors import needing_extra
from wiresolve.common.seeds import derive_seed
from wiresolve.logic.steps import Level
from wiresolve.logic.themes import MIXED, THEMES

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
        logic.generate(self.board_size, level=self.level, theme=self.theme, split=self.split)


class Dataset(ProceduralDataset):  # type: ignore[misc]
    """Each task depends only on the seed and its index, so they can be drawn in any order."""

    def __init__(self, config: Config) -> None:
        super().__init__(config, seed=config.seed, size=config.size)

    def __getitem__(self, index: int) -> dict[str, Any]:
        config, index = self.config, range(self.size)[index]
        *_, made = logic.generate(
            config.board_size,
            level=config.level,
            count=index % len(THEMES) + 1 if config.theme == MIXED else 1,  # the themes take turns
            theme=config.theme,
            split=config.split,
            seed=derive_seed(self.seed, index),
        )
        facts = made.to_task() | {"source_dataset": NAME, "source_index": index}
        return {"question": facts.pop("question"), "answer": facts.pop("answer"), "metadata": facts}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        return logic.score(entry["metadata"]["id"], answer)


register_dataset(NAME, Dataset, Config)
