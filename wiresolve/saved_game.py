"""The saved-game file that both games share. Each game says what its setup and steps hold."""

import json
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, convert, parse_json, read_text, write_text
from wiresolve.rules.rules_file import Rules

FORMAT = "wiresolve-game"
VERSION = 1

GameName = Literal["electrician", "parkour"]


class _Contents(msgspec.Struct):
    game: GameName
    rules: dict[str, Any]
    setup: dict[str, Any]
    steps: list[Any]


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game's rules, setup and steps. Steps stay raw, so a replay can name the first bad one."""

    game: GameName
    rules: Rules
    setup: dict[str, Any]
    steps: tuple[Any, ...]

    @classmethod
    def load(cls, path: FilePath, game: GameName | None = None) -> "SavedGame":
        """Read a saved game, and refuse it if it is not of the `game` that is wanted."""
        text = read_text(path)
        with located(path):
            contents = _read_contents(parse_json(text))
            if game not in (None, contents.game):
                raise InputError(f"this is a saved game of {contents.game}, not of {game}")
            rules = Rules.from_dict(contents.rules)
        return cls(contents.game, rules, contents.setup, tuple(contents.steps))

    def save(self, path: FilePath) -> None:
        """Write the file atomically, with a step to a line."""
        head = {"format": FORMAT, "version": VERSION, "game": self.game}
        head |= {"rules": self.rules.to_dict(), "setup": self.setup}
        fields = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in head.items())
        steps = ",\n".join(f"  {json.dumps(step)}" for step in self.steps)
        write_text(path, f'{{\n{fields} "steps": [\n{steps}\n ]\n}}\n')


def _read_contents(data: object) -> _Contents:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(f'this is not a saved game: it lacks "format": "{FORMAT}"')
    if data.get("version") != VERSION:
        raise InputError(
            f"this saved game has format version {data.get('version')!r:.20}, "
            f"and this wiresolve reads version {VERSION}"
        )
    return convert(data, _Contents)
