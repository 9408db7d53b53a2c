"""The table game as a PettingZoo AEC environment."""

from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from rich.text import Text

from wiresolve.common.errors import IllegalMoveError
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import counted
from wiresolve.electrician import Game, Move, words
from wiresolve.electrician.story import story
from wiresolve.envs import arrays
from wiresolve.envs.arrays import frame
from wiresolve.envs.electrician_actions import Chosen, action_names, choices
from wiresolve.envs.electrician_observation import observed
from wiresolve.grid.terminal import draw_board
from wiresolve.rules.rules_file import Rules

_LARGEST = 2**24  # far above any count in a game, and still exact in 32 bits


class ElectricianEnv(AECEnv):  # type: ignore[misc]
    """The agents are `seat_1`, `seat_2` and so on. At the end, the winners share a reward of 1.

    `actions` names each action, and `fields` gives each part of an observation its slice.
    """

    metadata = {  # noqa: RUF012
        "name": "wiresolve_electrician_v0",
        "render_modes": arrays.RENDER_MODES,
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        sample = observed(Game.new(players, seed=0, rules=rules).view(), ())
        self.rules = rules
        self.render_mode = arrays.checked_render_mode(render_mode)
        self.actions = action_names(players, rules)
        self.fields = arrays.places(sample)
        self._seats = {f"seat_{seat}": seat for seat in range(1, players + 1)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(-_LARGEST, _LARGEST, arrays.flattened(sample).shape),
                action_mask=Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }
        self._seeds = Random(choose_seed(None))
        self._game: Game | None = None
        self._chosen: Chosen = ()
        self._choices: dict[str, Move | Chosen] = {}

    @property
    def game(self) -> Game:
        """The game so far, to save or to score. It holds every hand, so keep it from the agents."""
        if self._game is None:
            raise ResetNeeded("call reset first")
        return self._game

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. A seed gives the same one as in `Game.new`, and settles those after it."""
        if seed is None:
            seed = self._seeds.getrandbits(53)
        else:
            self._seeds.seed(seed := index(seed))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(Game.new(len(self.agents), seed=seed, rules=self.rules), ())

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self._seats[agent])
        # The parts picked for a discard, and the mask, would tell a rival what the hand holds.
        chosen, legal = (self._chosen, self._choices) if view.decision else ((), {})
        return {
            "observation": arrays.flattened(observed(view, chosen)),
            "action_mask": arrays.mask(self.actions, legal),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Raises IllegalMoveError, and changes nothing, for an action that the mask rules out."""
        if self.game.over:
            self._was_dead_step(action)
            return
        name = "None" if action is None else arrays.name_of(action, self.actions)
        if (choice := self._choices.get(name)) is None:
            raise IllegalMoveError(
                f"{self.agent_selection} cannot play {name} now, only {', '.join(self._choices)}"
            )
        if isinstance(choice, tuple):
            self._go_on(self.game, choice)
        else:
            self._go_on(self.game.play(choice), ())

    def render(self) -> Any:
        """What an onlooker who sees no hand knows: the story in words, or the table as pixels."""
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return frame(_table(self.game))
        return "\n".join(line.text for line in story(self.game, shown=()))

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self, game: Game, chosen: Chosen) -> None:
        self._game, self._chosen = game, chosen
        self._choices = choices(game.view(), chosen)
        self.terminations = dict.fromkeys(self.agents, game.over)
        if game.to_move:
            self.agent_selection = self.possible_agents[game.to_move - 1]
        for seat in game.winners:
            self.rewards[self.possible_agents[seat - 1]] = 1 / len(game.winners)
        self._accumulate_rewards()


def _table(game: Game) -> Text:
    """The scores, and the puzzle if one is being played."""
    view = game.view()
    lines = [Text(f"Round {game.round}. {words.heading(view)}")]
    for player in view.players:
        line = f"{player.name}: {counted(player.score, 'point')}, {counted(player.parts, 'part')}"
        lines.append(Text(line, "green" if player.seat in (game.to_move, *game.winners) else ""))
    if view.puzzle:
        lines += [Text(), draw_board(view.puzzle.board, ascii_only=False)]
    return Text("\n").join(lines)
