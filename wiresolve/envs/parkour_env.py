"""Parkour as a Gymnasium environment."""

from typing import Any, SupportsIndex

from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from rich.text import Text

from wiresolve.envs import arrays
from wiresolve.envs.arrays import Fields, Mask, Observation
from wiresolve.envs.frames import frame
from wiresolve.envs.parkour_actions import Paying, action_names, choices, still_owed
from wiresolve.parkour import Card, Game, Move, Run, View, words
from wiresolve.parkour.cards import DECK
from wiresolve.parkour.drawing import draw_table
from wiresolve.parkour.rules import card_values
from wiresolve.rules.options import RUN_UP
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


class ParkourEnv(Env[Observation, Any]):
    """An episode is a deal, and its rewards add up to the score.

    `actions` names each action, and `fields` gives each part of an observation its slice.
    """

    metadata = {"render_modes": arrays.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, *, rules: Rules = DEFAULT_RULES, render_mode: str | None = None) -> None:
        self.rules = rules
        self.render_mode = arrays.checked_render_mode(render_mode)
        self.actions = action_names(rules)
        sample = observed(Game.new(seed=0, rules=rules).view(), None)
        self.fields = arrays.places(sample)
        highest = max(len(DECK), *card_values(rules.parkour.ranks).values())
        self.action_space = Discrete(len(self.actions))
        self.observation_space = Box(0, highest, arrays.flattened(sample).shape)
        self._game: Game | None = None
        self._paying: Paying | None = None
        self._choices: dict[str, Move | Paying] = {}
        self._rewarded = 0

    @property
    def game(self) -> Game:
        """The game so far, to save or to score. It holds the deck, so keep it from the agent."""
        if self._game is None:
            raise ResetNeeded("call reset first")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal. A seed gives the same deck as it does in `Game.new`."""
        super().reset(seed=seed)
        deal = int(self.np_random.integers(2**53)) if seed is None else seed
        self._game, self._paying, self._rewarded = Game.new(seed=deal, rules=self.rules), None, 0
        return self._look()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask rules out changes nothing, and sets `illegal` in the info."""
        name, was_legal = arrays.name_of(action, self.actions), self._legal()
        match self._choices.get(name):
            case Paying() as paying:
                self._paying = paying
            case move if move is not None:
                self._game, self._paying = self.game.play(move), None
        reward, self._rewarded = self.game.score - self._rewarded, self.game.score
        observation, info = self._look()
        info["illegal"] = name not in was_legal
        return observation, float(reward), self.game.over, False, info

    def action_masks(self) -> Mask:
        """1 for each legal action."""
        return arrays.mask(self.actions, self._legal())

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        view = self.game.view()
        screen = Text.assemble(words.status(view), "\n", draw_table(view, ascii_only=False))
        return frame(screen) if self.render_mode == "rgb_array" else screen.plain

    def _legal(self) -> set[str]:
        """A deal may be lost before any move, and an episode still needs a step to end it."""
        return set(self._choices) or {"stop"}

    def _look(self) -> tuple[Observation, dict[str, Any]]:
        view = self.game.view()
        self._choices = choices(view, self._paying)
        run = self._paying.run if self._paying else None
        return arrays.flattened(observed(view, run)), {"action_mask": self.action_masks()}


def observed(view: View, run: Run | None) -> Fields:
    """Made from the player's view alone, so it cannot hold the order of the deck."""
    lanes = list(enumerate(view.lanes, 1))
    payments = enumerate(run.payments if run else (), 1)
    fields = {
        "hand": _by_card(dict.fromkeys(view.hand, 1)),
        "lane": _by_card({card: number for number, lane in lanes for card in lane}),
        "place": _by_card({card: at for lane in view.lanes for at, card in enumerate(lane, 1)}),
        "unseen": _by_card(dict.fromkeys(view.unseen, 1)),
        "paid": _by_card({card: number for number, paid in payments for card in paid.cards}),
        "running": [run.lane if run else 0],
        "owed": [still_owed(view, run) if run else 0],
        "to_draw": [view.to_draw],
        "score": [view.score],
    }
    if view.rules.parkour.hearts == RUN_UP:
        fields["run_up"] = [
            card_values(view.rules.parkour.ranks)[view.run_up] if view.run_up else 0
        ]
    return fields


def _by_card(numbers: dict[Card, int]) -> list[int]:
    return [numbers.get(card, 0) for card in DECK]
