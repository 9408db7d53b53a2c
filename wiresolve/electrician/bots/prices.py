"""How the expert prices its help, and whose help it takes."""

from wiresolve.electrician.bots import worth
from wiresolve.electrician.bots.estimates import chance_with, parts_needed
from wiresolve.electrician.chains import pooled
from wiresolve.electrician.moves import Accept, Decline, Offer
from wiresolve.electrician.view import View, affordable_teams, puzzle_of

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
    for price in range(lowest, puzzle.points + 1):
        if _helping_worth(view, price) > 0:
            return Offer(price)
    return Decline()


def _helping_worth(view: View, price: int) -> float:
    """Against staying out, when the asker may well get the same help from someone else."""
    puzzle, me = puzzle_of(view), view.me
    asker = view.players[puzzle.seat - 1]
    unseen = sum([view.players[seat - 1].parts for seat in puzzle.team])
    chance = chance_with(puzzle.board, view.hand, unseen, view.rules)
    lent = min(me.parts, parts_needed(puzzle.board, view.rules))
    success = worth.scoring(view, me, price) - worth.spending(view, me, lent)
    if len(view.players) == len(puzzle.team) + 1:
        rescued = (
            puzzle.points
            - price
            + worth.penalty(view, asker, view.rules.electrician.failure_cost[puzzle.die])
        )
        success -= worth.threat(view, asker) * rescued / 2
    return chance * success - (1 - chance) * worth.penalty(
        view, me, view.rules.electrician.failure_cost[puzzle.die]
    )


def choose_team(view: View) -> Accept:
    return max(affordable_teams(view), key=lambda team: _team_worth(view, team))


def _team_worth(view: View, team: Accept) -> float:
    puzzle, me = puzzle_of(view), view.me
    hired = [(view.players[seat - 1], dict(puzzle.offers)[seat]) for seat in team.helpers]
    share = puzzle.points - sum([price for _, price in hired])
    for helper, price in hired:
        ahead = helper.score + price > me.score + share
        if ahead and price and worth.wins(view, helper, price):
            return float("-inf")
    unseen = sum([helper.parts for helper, _ in hired])
    known = pooled(dict(view.pooled))
    chance = chance_with(puzzle.board, view.hand + known, unseen, view.rules)
    needed = max(0, parts_needed(puzzle.board, view.rules) - len(known))
    lent = min(needed, unseen)
    success = worth.scoring(view, me, share) - worth.spending(view, me, needed - lent)
    failure = -worth.penalty(view, me, view.rules.electrician.failure_cost[puzzle.die])
    for helper, price in hired:
        spent = worth.spending(view, helper, lent * helper.parts / (unseen or 1))
        success -= worth.threat(view, helper) * (price - spent)
        failure += worth.threat(view, helper) * worth.penalty(
            view, helper, view.rules.electrician.failure_cost[puzzle.die]
        )
    return chance * success + (1 - chance) * failure
