"""The table game as a PettingZoo AEC environment."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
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
from wiresolve.electrician import Decision, Game, Move, View, moves, words
from wiresolve.electrician.words import story
from wiresolve.envs import arrays
from wiresolve.envs.arrays import Fields, frame
from wiresolve.grid.board import Board
from wiresolve.grid.cells import Cell
from wiresolve.grid.dice import SIZES
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part
from wiresolve.grid.terminal import draw_board
from wiresolve.rules.rules_file import Rules

Chosen = tuple[Part, ...]  # the parts picked so far for a discard
_CELLS = [(x, y) for y, x in product(range(1, SIZES[-1] + 1), repeat=2)]
_OF_A_PLAYER = ("score", "parts", "road_blocks", "tremor", "persuasive", "next_puzzle_points")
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
        sample = _observed(Game.new(players, seed=0, rules=rules).view(), ())
        self.rules = rules
        self.render_mode = arrays.checked_render_mode(render_mode)
        self.actions = _action_names(players, rules)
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
            "observation": arrays.flattened(_observed(view, chosen)),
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
            return frame(_screen(self.game))
        return "\n".join(line.text for line in story(self.game, shown=()))

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self, game: Game, chosen: Chosen) -> None:
        self._game, self._chosen = game, chosen
        self._choices = _choices(game.view(), chosen)
        self.terminations = dict.fromkeys(self.agents, game.over)
        if game.to_move:
            self.agent_selection = self.possible_agents[game.to_move - 1]
        for seat in game.winners:
            self.rewards[self.possible_agents[seat - 1]] = 1 / len(game.winners)
        self._accumulate_rewards()


def _screen(game: Game) -> Text:
    """The scores, and the puzzle if one is being played."""
    view = game.view()
    lines = [Text(f"Round {game.round}. {words.heading(view)}")]
    for player in view.players:
        line = f"{player.name}: {counted(player.score, 'point')}, {counted(player.parts, 'part')}"
        lines.append(Text(line, "green" if player.seat in (game.to_move, *game.winners) else ""))
    if view.puzzle:
        lines += [Text(), draw_board(view.puzzle.board, ascii_only=False)]
    return Text("\n").join(lines)


def _action_names(players: int, rules: Rules) -> tuple[str, ...]:
    """A rival is named by how many seats on it sits, so an action means the same from any seat.

    Parts are lost one at a time, and a chain is laid by the solver.
    """
    rivals = range(1, players)
    teams = [team for size in range(players) for team in combinations(rivals, size)]
    return (
        *("draw-event", "attempt", "end-turn"),
        *("lay", "lay-borrowing", "ask-for-help", "give-up", "decline"),
        *(f"{verb} {part}" for verb in ("discard", "hand-over", "scavenge") for part in PARTS),
        *(f"persuade +{rival}" for rival in rivals),
        *map(_accepting, teams),
        *(f"offer {price}" for price in range(_most_points(rules) + 1)),
    )


def _most_points(rules: Rules) -> int:
    options = rules.electrician
    return max(*options.points.values(), *(c.next_puzzle_points for c in options.cards.values()))


def _choices(view: View, chosen: Chosen) -> dict[str, Move | Chosen]:
    """What each legal action leads to: a move to make, or one more part picked for a discard."""
    if view.decision is Decision.DISCARD:
        picks = [(*chosen, part) for part in PARTS if view.hand[part] > chosen.count(part)]
        done = len(chosen) + 1 == view.to_lose
        return {f"discard {pick[-1]}": moves.Discard(pick) if done else pick for pick in picks}
    found: dict[str, Move | Chosen] = {_name(move, view): move for move in view.legal_moves()}
    if "lay" in found and view.pooled and (lay := view.best_lay(borrow_first=True)):
        found["lay-borrowing"] = lay
    return found


def _seats_on(view: View, seat: int) -> int:
    return (seat - view.seat) % len(view.players)


def _name(move: Move, view: View) -> str:
    verb = str(move.__struct_config__.tag)
    match move:
        case moves.HandOver(part) | moves.Scavenge(part):
            return f"{verb} {part}"
        case moves.Offer(price):
            return f"{verb} {price}"
        case moves.Persuade(helper):
            return f"{verb} +{_seats_on(view, helper)}"
        case moves.Accept(helpers):
            return _accepting(tuple(sorted(_seats_on(view, seat) for seat in helpers)))
    return verb


def _accepting(team: tuple[int, ...]) -> str:
    return "accept " + (" ".join(f"+{rival}" for rival in team) or "nobody")


def _observed(view: View, chosen: Sequence[Part]) -> Fields:
    """What an agent sees. It is made from a `View`, so it holds no hidden card.

    A field with a number for each player starts with this one, and goes on in order of play.
    """
    seated, puzzle, pooled = (view.me, *view.rivals), view.puzzle, dict(view.pooled)
    offers, helpers = (dict(puzzle.offers), dict(puzzle.helpers)) if puzzle else ({}, {})

    def plane(holds: Callable[[Board, Cell], bool]) -> list[int]:
        return [puzzle is not None and holds(puzzle.board, cell) for cell in _CELLS]

    return {
        "decision": [view.decision is decision for decision in Decision],
        "seat": [view.seat],
        "hand": _counts(view.hand),
        "to_lose": [view.to_lose - len(chosen)],
        "chosen": [chosen.count(part) for part in PARTS],
        "seen_discards": [view.seen_discards.count(part) for part in PARTS],
        "round": [view.round],
        "turn": [player.seat == view.turn for player in seated],
        "actions": [view.actions_taken, view.actions_left],
        **{name: [getattr(player, name) for player in seated] for name in _OF_A_PLAYER},
        "extra_obstacles": [view.extra_obstacles],
        "decks": [view.parts_in_deck, view.events_in_deck],
        "event_discards": [
            view.event_discards.count(card) for card in view.rules.electrician.cards
        ],
        "puzzle": [puzzle.die, puzzle.points, puzzle.asked] if puzzle else [0, 0, 0],
        "free": plane(Board.is_free),
        "start": plane(lambda board, cell: cell == board.start),
        "end": plane(lambda board, cell: cell == board.end),
        "offers": [offers.get(player.seat, -1) for player in seated],
        "helpers": [helpers.get(player.seat, -1) for player in seated],
        "pooled": [n for rival in view.rivals for n in _counts(pooled.get(rival.seat, Hand()))],
    }


def _counts(hand: Hand) -> list[int]:
    return [hand[part] for part in PARTS]
