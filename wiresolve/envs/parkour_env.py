"""Parkour as a Gymnasium environment.

There are far too many runs to number, so a run is made in steps: choose the lane, pay one card at
a time, and stop. A step is offered only if the run can still be finished after it.
"""

from typing import Any, SupportsIndex

from gymnasium import Env
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from rich.text import Text

from wiresolve.envs import arrays
from wiresolve.envs.arrays import Fields, Mask, Observation, frame
from wiresolve.parkour import Ahead, Decline, Draw, Game, Move, Payment, Run, Swap, View, words
from wiresolve.parkour.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, of_suit, without
from wiresolve.parkour.drawing import draw_table
from wiresolve.parkour.moves import repaid
from wiresolve.parkour.rules import (
    ANSWERED_BY,
    can_enter,
    card_values,
    is_open,
    most_lanes,
    obstacles_in,
    scouting_moves,
)
from wiresolve.rules.options import RUN_UP, SPRINT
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
        self._paying: Run | None = None  # a run that is still being paid for
        self._choices: dict[str, Move] = {}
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
        move = self._choices.get(name)
        if isinstance(move, Run) and name != "stop":
            self._paying = move
        elif move is not None:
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
        view, run = self.game.view(), self._paying
        self._choices = choices(view, run)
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
        values = card_values(view.rules.parkour.ranks)
        fields["run_up"] = [values[view.run_up] if view.run_up else 0]
    return fields


def _by_card(numbers: dict[Card, int]) -> list[int]:
    return [numbers.get(card, 0) for card in DECK]


def action_names(rules: Rules) -> tuple[str, ...]:
    lanes = range(1, most_lanes(rules) + 1)
    return (
        *(f"pay {card}" for card in of_suit(DECK, SPADES, CLUBS, HEARTS)),
        *(f"swap {heart}" for heart in of_suit(DECK, HEARTS)),
        *("stop", "draw", "decline", "side"),
        *(f"run {lane}" for lane in lanes),
        *(f"ahead {lane}" for lane in lanes),
        *(f"sprint {card}" for card in DECK if rules.parkour.hearts == SPRINT),
    )


def choices(view: View, paying: Run | None) -> dict[str, Move]:
    """What each legal action leads to: a move to make. Only "stop" makes a run."""
    if paying:
        return _payments(view, paying)
    if view.to_draw:
        return {"draw": Draw(), "decline": Decline()}
    open_lanes = [number for number, lane in enumerate(view.lanes, 1) if can_enter(view, lane)]
    found: dict[str, Move] = {f"run {number}": Run(number) for number in open_lanes}
    if view.deck_size:
        found |= {f"swap {heart}": Swap(heart) for heart in of_suit(view.hand, HEARTS)}
        for diamond in of_suit(view.hand, DIAMONDS)[:1]:  # its rank never matters
            for move in scouting_moves(view, diamond):
                found[f"ahead {move.lane}" if isinstance(move, Ahead) else "side"] = move
    return found


def still_owed(view: View, run: Run) -> int:
    """The value that the run's last payment lacks."""
    if not run.payments:
        return 0
    obstacle = obstacles_in(view, view.lanes[run.lane - 1])[len(run.payments) - 1]
    return max(0, obstacle.short_by(run.payments[-1].cards, view.rules))


def _payments(view: View, run: Run) -> dict[str, Move]:
    lane, left = view.lanes[run.lane - 1], without(view.hand, run.cards)
    hearts = of_suit(left, HEARTS)
    found: dict[str, Move] = {}
    if run.payments and run.payments[-1].obstacle.suit != HEARTS:
        paid = run.payments[-1].cards
        found |= {f"pay {heart}": repaid(run, -1, (*paid, heart)) for heart in hearts}
    if still_owed(view, run):
        return found
    if run.payments or is_open(lane[0], view.rules):
        found["stop"] = run
    for obstacle in obstacles_in(view, lane)[len(run.payments) :][:1]:
        verb = "sprint" if obstacle.card.suit == HEARTS else "pay"  # "pay" would add a heart
        for card in of_suit(left, *ANSWERED_BY[obstacle.card.suit]):
            if obstacle.short_by((card, *hearts), view.rules) <= 0:
                payments = (*run.payments, Payment(obstacle.card, (card,)))
                found[f"{verb} {card}"] = Run(run.lane, payments)
    return found
