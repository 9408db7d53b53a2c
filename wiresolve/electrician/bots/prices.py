"""How the expert prices its help, and whose help it takes."""

from wiresolve.electrician.bots.estimates import chance_with, parts_needed
from wiresolve.electrician.bots.worth import Standing, threat
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Accept, Decline, Offer
from wiresolve.electrician.view import affordable_teams, puzzle_of

GOING_RATE = 0.5  # the share of a puzzle that players can be expected to pay


def name_price(view: View) -> Offer | Decline:
    """The going rate or more, if that pays. Never a price that leaves the rival enough to win."""
    puzzle, me = puzzle_of(view), view.me
    if not me.parts:
        return Decline()
    asker = view.players[puzzle.seat - 1]
    target = view.rules.electrician.target
    to_win = target - me.score
    to_deny = asker.score + puzzle.points - target + 1
    usual = int(GOING_RATE * puzzle.points)
    lowest = max(usual, to_deny, 0)
    if 0 < to_win <= usual and me.score + usual >= asker.score + puzzle.points - usual:
        lowest = usual  # both may pass the target, and the higher score wins
    return _lowest_price_that_pays(view, lowest)


def _lowest_price_that_pays(view: View, lowest: int) -> Offer | Decline:
    """Against staying out, when the asker may well get the same help from someone else."""
    puzzle, options = puzzle_of(view), view.rules.electrician
    asker, team = view.players[puzzle.seat - 1], puzzle.team
    mine, cost = Standing(view.me, options), options.failure_cost[puzzle.die]
    unseen = sum([view.players[seat - 1].parts for seat in team])
    chance = chance_with(puzzle.board, view.hand, unseen, view.rules)
    spent = min(mine.held, parts_needed(puzzle.board, view.rules)) * mine.laid_part
    risked = (1 - chance) * mine.penalty(cost)
    rivalry = at_stake = 0.0
    if len(view.players) == len(team) + 1:  # nobody else can rescue the asker
        rivalry = threat(view, asker) / 2
        at_stake = puzzle.points + Standing(asker, options).penalty(cost)
    for price in range(lowest, puzzle.points + 1):
        if chance * (mine.scoring(price) - spent - rivalry * (at_stake - price)) > risked:
            return Offer(price)
    return Decline()


def choose_team(view: View) -> Accept:
    return max(affordable_teams(view), key=_Hiring(view).worth)


class _Hiring:
    """The offers on the table, weighed once for all the teams that they can make."""

    def __init__(self, view: View) -> None:
        self.view, self.puzzle, options = view, puzzle_of(view), view.rules.electrician
        self.mine, self.cost = Standing(view.me, options), options.failure_cost[self.puzzle.die]
        self.hand, self.needed = view.hand, parts_needed(self.puzzle.board, view.rules)
        for _, hand in view.pooled:
            self.hand, self.needed = self.hand + hand, max(0, self.needed - len(hand))
        self.offers = {}
        for seat, price in self.puzzle.offers:
            helper = view.players[seat - 1]
            self.offers[seat] = price, Standing(helper, options), threat(view, helper)

    def worth(self, team: Accept) -> float:
        mine, hired = self.mine, [self.offers[seat] for seat in team.helpers]
        share, unseen = self.puzzle.points, 0
        for price, theirs, _ in hired:
            share, unseen = share - price, unseen + theirs.held
        lent = min(self.needed, unseen)
        success = mine.scoring(share) - (self.needed - lent) * mine.laid_part
        failure = -mine.penalty(self.cost)
        for price, theirs, danger in hired:
            beyond_the_target = price - theirs.to_win
            if price and beyond_the_target >= 0 and beyond_the_target > share - mine.to_win:
                return float("-inf")  # the helper would win
            success -= danger * (price - lent * theirs.held / (unseen or 1) * theirs.laid_part)
            failure += danger * theirs.penalty(self.cost)
        chance = chance_with(self.puzzle.board, self.hand, unseen, self.view.rules)
        return chance * success + (1 - chance) * failure
