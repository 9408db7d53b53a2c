"""The options as C numbers. The tables are filled from the plain rules, so none is restated."""

from wiresolve.parkour.cards import Card
from wiresolve.parkour.kernels.codes import MOST_OBSTACLES, NO_RUN_UP
from wiresolve.parkour.rules import cards_earned, is_open, picked_up, run_up_after
from wiresolve.rules.options import RUN_UP, SECOND_WIND, SPRINT, ParkourOptions
from wiresolve.rules.rules_file import Rules


class Options:
    """It never changes, so every search may share one."""

    def __init__(self, options: ParkourOptions, codes: dict[Card, int]) -> None:
        rules = Rules(parkour=options)
        self.side_routes = options.side_routes
        self.may_decline = options.decline_draw
        self.second_wind = options.hearts == SECOND_WIND
        self.run_up = options.hearts == RUN_UP
        self.sprint = options.hearts == SPRINT
        self.draws = [cards_earned(obstacles, rules) for obstacles in range(MOST_OBSTACLES + 1)]
        # By the code of a card on the table:
        self.is_open = [False] * 64
        self.run_up_after = [NO_RUN_UP] * 64
        self.picked_up = [0] * 64  # what passing it adds to the hand's word, once the move is over
        for card, code in codes.items():
            self.is_open[code] = is_open(card, rules)
            self.run_up_after[code] = code if run_up_after(card, rules) else NO_RUN_UP
            self.picked_up[code] = 1 << code if picked_up((card,), rules) else 0
