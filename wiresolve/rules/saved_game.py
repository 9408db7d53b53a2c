"""The saved-game file that both games share. Each game says what its setup and steps hold."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self, TypeVar

import msgspec

from wiresolve.common.errors import InputError, located
from wiresolve.common.files import FilePath, convert, parse_json, read_text, write_text
from wiresolve.rules.rules_file import Rules, changed_by_tables, rules_of

# These are the rules as they were played before each option could be written down. They are kept
# apart from the defaults, so that a new default or a new card cannot change an old game. Add each
# new option here, and never change a value.
_FIRST_PARTS = ("straight", "curve", "three-way", "four-way", "double-straight")
_FIRST_CARDS = {
    "scavenger": (5, {"draw": 2}),
    "super-scavenger": (5, {"draw": 3}),
    "selective-scavenger": (5, {"pick": 1}),
    "foreign-objects": (3, {"obstacles": 1}),
    "cleaner-wires": (3, {"obstacles": -1}),
    "theft": (3, {"steal": 1}),
    "bumpy-roads": (3, {"lose": 2}),
    "road-block": (3, {"skip_turns": 1}),
    "easy-wire": (3, {"score": 4}),
    "car-crash": (2, {"lose_percent": 50}),
    "tremor": (2, {"tremor": True}),
    "persuasive": (2, {"persuade": True}),
    "wiremaster": (1, {"next_puzzle_points": 12}),
}
ABSENT_OPTIONS: dict[str, Any] = {
    "electrician": {
        # Format 1
        "long_double": True,
        "bare_end_points": False,
        "target": 25,
        "starting_parts": 0,
        "parts_per_turn": 2,
        "two_actions_from": 5,
        "finish_round": False,
        "max_rounds": 200,
        "keep_used_parts": False,
        "points": {"3": 4, "4": 6, "5": 8, "6": 12},
        "obstacles": {"3": 1, "4": 2, "5": 3, "6": 4},
        "part_deck": dict(zip(_FIRST_PARTS, (32, 24, 12, 6, 6), strict=True)),
        "event_deck": {name: copies for name, (copies, _) in _FIRST_CARDS.items()},
        # Format 2
        "helpers": 3,
        "hand_limit": 0,
        "head_start": {"1": 0, "2": 0, "3": 0, "4": 0},
        "failure_cost": {"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6},
        "cards": {name: effects for name, (_, effects) in _FIRST_CARDS.items()},
    },
    "parkour": {
        # Format 1
        "hand_size": 5,
        "side_routes": 2,
        "combo_bonus": 1,
        "decline_draw": False,
        "ranks": dict(zip("23456789TJQKA", range(2, 15), strict=True)),
        # Format 2
        "hearts": "open",
    },
}


FORMAT = "wiresolve-game"
VERSION = 2  # version 1 is the same, without the house rules

GameName = Literal["electrician", "parkour"]
T = TypeVar("T")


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
        text = read_text(path, unlimited_mark=FORMAT.encode())  # house rules allow any length
        with located(path):
            return cls.parse(text, game)

    @classmethod
    def parse(cls, text: str, game: GameName | None = None) -> "SavedGame":
        return cls.from_dict(parse_json(text), game)

    @classmethod
    def from_dict(cls, data: object, game: GameName | None = None) -> "SavedGame":
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError(f'this is not a saved game: it lacks "format": "{FORMAT}"')
        if (version := data.get("version")) not in range(1, VERSION + 1):
            known = f"this wiresolve reads the whole numbers 1 to {VERSION}"
            raise InputError(f"this saved game has format version {version!r:.20}, and {known}")
        contents = convert(data, _Contents)
        if game not in (None, contents.game):
            raise InputError(f"this is a saved game of {contents.game}, not of {game}")
        with located("rules"):
            rules = changed_by_tables(rules_of(ABSENT_OPTIONS), contents.rules)
        return cls(contents.game, rules, contents.setup, tuple(contents.steps))

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game,
            "rules": self.rules.to_dict(),
            "setup": self.setup,
            "steps": list(self.steps),
        }

    def follow(self, game: T, play: Callable[[T, Any], T]) -> Iterator[T]:
        """The game at its start, and after each step. The first bad one raises, with its number."""
        yield game
        for number, step in enumerate(self.steps, 1):
            with located(f"step {number}"):
                game = play(game, step)
            yield game


class Savable:
    """How a game is saved and loaded. Each kind of game supplies the first three members."""

    __slots__ = ()

    _GAME: ClassVar[GameName]

    def _saved(self) -> SavedGame:
        raise NotImplementedError

    @classmethod
    def _resumed(cls, saved: SavedGame) -> Self:
        raise NotImplementedError

    def to_json(self) -> str:
        """The text that `save` writes. It gives every hidden card away."""
        data = self._saved().to_dict()
        steps = ",\n".join(f"  {json.dumps(step)}" for step in data.pop("steps"))
        fields = "".join(f' "{key}": {json.dumps(value)},\n' for key, value in data.items())
        return f'{{\n{fields} "steps": [\n{steps}\n ]\n}}\n'

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Read a saved game's text, checking each step against the rules."""
        return cls._resumed(SavedGame.parse(text, cls._GAME))

    def save(self, path: FilePath) -> None:
        write_text(path, self.to_json())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Read a saved game, checking each step against the rules."""
        saved = SavedGame.load(path, cls._GAME)
        with located(path):
            return cls._resumed(saved)
