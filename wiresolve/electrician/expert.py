"""The bot that weighs the odds: its choices, its deals, its scale of values and its estimates."""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from random import Random

from msgspec.structs import replace

from wiresolve.electrician import moves
from wiresolve.electrician.game import View
from wiresolve.electrician.moves import Accept, Decision, Decline, Move, Offer
from wiresolve.electrician.view import Player, Stakes, affordable_teams, prospects, puzzle_of
from wiresolve.grid.board import Board
from wiresolve.grid.dice import fair_die, roll_board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import PARTS, Part
from wiresolve.rules.options import Card, ElectricianOptions
from wiresolve.rules.rules_file import Rules
from wiresolve.solver.kernels.budget import Stock
from wiresolve.solver.solve import can_solve, count_solved

# These weights were tuned by play against `steady`, under the default rules.
PART = 0.9  # a part in a hand that has a use for it
PLENTY = 8  # parts past this many count for half
WIN = 12.0  # reaching the target, on top of the points
HELP_CHANCE = 0.85  # that a rival with a full hand saves a puzzle
BASE_STRENGTH = 4.0  # so that a rival with no points and no parts is still some threat
GOING_RATE = 0.5  # the share of a puzzle that players can be expected to pay
KINDS = dict(zip(PARTS, (1.0, 1.0, 1.3, 1.3, 1.4), strict=True))  # wild and long parts count more

# The odds are counts over fixed samples, so their cost is bounded and they never vary.
BOARDS = 64  # in each sample of rolled boards
HANDS = 16  # in each sample of unseen hands
MOST_ROLLS = 60  # more obstacle rolls are judged as this many
MOST_UNSEEN = 16  # and a larger unseen hand as one of this size

_PARTS_HELD, _PARTS_THEN_SCORE = attrgetter("parts"), attrgetter("parts", "score")
_EVERY_PART = Hand(four_way=36)


def expert(view: View, rng: Random) -> Move:
    """Weighs the odds, keeps its wild parts, prices its help and does not hand a rival the win."""
    return _CHOICES[view.decision](view)


def _action(view: View) -> Move:
    attempt = _attempt_worth(view)
    event = _event_worth(view.me, len(view.players) - 1, view.rules.electrician)
    if view.actions_taken and max(attempt, event) < 0:
        return moves.EndTurn()
    return moves.Attempt() if attempt > event else moves.DrawEvent()


def _solve(view: View) -> Move:
    if (view.may_ask and _would_rather_borrow(view)) or not (lay := _cheapest_lay(view)):
        return when_stuck(view)
    return moves.GiveUp() if _hands_over_the_win(view) else lay


def when_stuck(view: View) -> Move:
    """Ask for help, unless no hand at all could solve the puzzle."""
    board = puzzle_of(view).board
    if view.may_ask and can_solve(board, _EVERY_PART, rules=view.rules, time_limit=None):
        return moves.AskForHelp()
    return moves.GiveUp()


def fullest_rival(view: View) -> Player:
    return max(view.rivals, key=_PARTS_HELD)


def _would_rather_borrow(view: View) -> bool:
    """Hearing prices is free, and a helper's parts can be cheaper than one's own."""
    puzzle = puzzle_of(view)
    if _wins(view, view.me, puzzle.points):
        return False
    if not view.pooled:
        return _parts_needed(puzzle.board, view.rules) > 0
    lay = _cheapest_lay(view)
    return lay is None or bool(lay.parts_of(view.seat))


def _hands_over_the_win(view: View) -> bool:
    puzzle = puzzle_of(view)
    score = view.me.score + puzzle.points - sum([price for _, price in puzzle.helpers])
    for seat, price in puzzle.helpers:
        helper = view.players[seat - 1]
        if price and helper.score + price > score and _wins(view, helper, price):
            return True
    return False


def _cheapest_lay(view: View) -> moves.Lay | None:
    """Helpers' parts go first, and a chain is made one part longer to save three wild ones."""
    lay = view.best_lay(borrow_first=True)
    if lay is None or view.pooled:
        return lay
    spent = lay.parts_of(view.seat)
    if _worth_of(spent) <= len(spent) + 1 and Part.DOUBLE_STRAIGHT not in spent:
        return lay  # a chain of plain parts alone would be longer, and so no cheaper
    thrifty = replace(view, hand=Hand(view.hand.straight, view.hand.curve)).best_lay()
    return min(lay, thrifty or lay, key=lambda way: _worth_of(way.parts_of(view.seat)))


def _pick(view: View) -> Move:
    return moves.Scavenge(max(view.to_scavenge, key=lambda part: _gain(view, view.hand, part)))


def _spare_parts(view: View) -> tuple[Part, ...]:
    """One by one, the parts whose loss hurts least."""
    hand, spare = view.hand, []
    for _ in range(view.to_lose):
        held = [part for part in PARTS if hand[part]]
        spare.append(min(held, key=lambda part: _gain(view, hand - part, part)))
        hand -= spare[-1]
    return tuple(spare)


def _gain(view: View, hand: Hand, part: Part) -> float:
    """What one more part adds: a little for its kind, and more for the boards that it opens."""
    gain = KINDS[part] - hand[part] / 100
    if len(hand) <= 2 * PLENTY:
        puzzles = prospects(view)
        less, more = _outlook(hand, puzzles, view.rules), _outlook(hand + part, puzzles, view.rules)
        for stakes, (before, _), (after, _) in zip(puzzles, less, more, strict=True):
            gain += stakes.points * (after - before) / len(puzzles)
    return gain


def _name_price(view: View) -> Offer | Decline:
    """The going rate or more, if that pays. Never a price that leaves the rival enough to win.

    It is weighed against staying out, when the asker may get the same help from someone else.
    """
    if not view.me.parts:
        return Decline()
    puzzle, options = puzzle_of(view), view.rules.electrician
    asker, team = view.players[puzzle.seat - 1], puzzle.team
    mine, cost = _Standing(view.me, options), options.failure_cost[puzzle.die]
    lowest = int(GOING_RATE * puzzle.points)
    ahead = view.me.score + lowest >= asker.score + puzzle.points - lowest
    if not (0 < mine.to_win <= lowest and ahead):
        # Unless the going rate wins the game for us, ask enough to keep the asker short of it.
        lowest = max(lowest, asker.score + puzzle.points - options.target + 1)
    unseen = sum([view.players[seat - 1].parts for seat in team])
    chance = _chance_with(puzzle.board, view.hand, unseen, view.rules)
    spent = min(mine.held, _parts_needed(puzzle.board, view.rules)) * mine.laid_part
    risked = (1 - chance) * mine.penalty(cost)
    rivalry = at_stake = 0.0
    if len(view.players) == len(team) + 1:  # nobody else can rescue the asker
        rivalry = _threat(view, asker) / 2
        at_stake = puzzle.points + _Standing(asker, options).penalty(cost)
    for price in range(lowest, puzzle.points + 1):
        if chance * (mine.scoring(price) - spent - rivalry * (at_stake - price)) > risked:
            return Offer(price)
    return Decline()


def _hire(view: View) -> Accept:
    puzzle, options = puzzle_of(view), view.rules.electrician
    mine, cost = _Standing(view.me, options), options.failure_cost[puzzle.die]
    pool, needed = view.hand, _parts_needed(puzzle.board, view.rules)
    for _, hand in view.pooled:
        pool, needed = pool + hand, max(0, needed - len(hand))
    offers = {}
    for seat, price in puzzle.offers:
        helper = view.players[seat - 1]
        offers[seat] = price, _Standing(helper, options), _threat(view, helper)

    def worth(team: Accept) -> float:
        hired, share, unseen = [offers[seat] for seat in team.helpers], puzzle.points, 0
        for price, theirs, _ in hired:
            share, unseen = share - price, unseen + theirs.held
        lent, failure = min(needed, unseen), -mine.penalty(cost)
        success = mine.scoring(share) - (needed - lent) * mine.laid_part
        for price, theirs, danger in hired:
            beyond_the_target = price - theirs.to_win
            if price and beyond_the_target >= 0 and beyond_the_target > share - mine.to_win:
                return float("-inf")  # the helper would win
            success -= danger * (price - lent * theirs.held / (unseen or 1) * theirs.laid_part)
            failure += danger * theirs.penalty(cost)
        chance = _chance_with(puzzle.board, pool, unseen, view.rules)
        return chance * success + (1 - chance) * failure

    return max(affordable_teams(view), key=worth)


class _Standing:
    """What parts and points are worth to one player, as the game stands."""

    def __init__(self, player: Player, options: ElectricianOptions) -> None:
        self.held = held = player.parts
        self.part = PART / 2 if held > PLENTY or 0 < options.hand_limit < held else PART
        self.laid_part = 0 if options.keep_used_parts else self.part
        self.to_win = options.target - player.score

    def scoring(self, points: int) -> float:
        return points + WIN if points >= self.to_win and points > 0 else points

    def penalty(self, cost: int) -> float:
        return (cost if cost < self.held else self.held) * self.part


def _worth_of(parts: list[Part]) -> float:
    return sum([KINDS[part] for part in parts])


def _wins(view: View, player: Player, points: int) -> bool:
    return player.score + points >= view.rules.electrician.target


def _threat(view: View, rival: Player) -> float:
    """How much this rival's gains count against the player: 1 for all rivals together."""
    total = 0.0
    for other in view.players:
        if other.seat != view.seat:
            total += (BASE_STRENGTH + other.score + other.parts) ** 2
    return (BASE_STRENGTH + rival.score + rival.parts) ** 2 / total


def _attempt_worth(view: View) -> float:
    """The average over the six puzzles, each tried alone or with the rival who has most parts."""
    options, unpaid = view.rules.electrician, view.me.persuasive
    mine, helper = _Standing(view.me, options), fullest_rival(view)
    theirs, danger = _Standing(helper, options), _threat(view, helper)
    help_chance = HELP_CHANCE if options.helpers else 0
    puzzles, total = prospects(view), 0.0
    odds = _outlook(view.hand, puzzles, view.rules)
    # This is the expert's innermost loop, where a call of min or max would double the time.
    for (_, _, _, points, cost), (alone, needed) in zip(puzzles, odds, strict=True):
        own = needed if needed < mine.held else mine.held
        lent = needed if needed < theirs.held else theirs.held
        share = points if unpaid else (points + 1) // 2
        success, failure = mine.scoring(points) - own * mine.laid_part, -mine.penalty(cost)
        helped = mine.scoring(share) - (needed - lent) * mine.laid_part
        helped -= danger * (points - share - lent * theirs.laid_part)
        fullness = theirs.held / (needed + 1)
        saved = help_chance * fullness * fullness if fullness < 1 else help_chance
        with_help = saved * helped + (1 - saved) * failure
        total += alone * (success if success > with_help else with_help)
        total += (1 - alone) * (failure if failure > with_help else with_help)
    return total / len(puzzles)


@lru_cache(maxsize=1 << 14)
def _event_worth(me: Player, rivals: int, options: ElectricianOptions) -> float:
    """The average worth of a card of the full event deck, each valued by its effects."""
    mine, size = _Standing(me, options), sum(options.event_deck.values())
    parts = total = 0.0
    for name, copies in options.event_deck.items():
        card, share = options.cards[name], copies / (size or 1)
        held = max(0, me.parts + card.draw + card.pick + card.steal * rivals - card.lose)
        held -= held * card.lose_percent // 100
        if options.hand_limit:
            held = min(held, max(options.hand_limit, me.parts))
        parts += share * (held - me.parts)
        total += share * _besides_parts(card, me, mine, options)
    return mine.part * parts + total


def _besides_parts(card: Card, me: Player, mine: _Standing, options: ElectricianOptions) -> float:
    """What treats everyone alike, as obstacles and tremors do, is worth nothing."""
    parts = 0.4 * card.pick  # a chosen part is better than a drawn one
    parts += card.steal  # for what the rivals lose
    parts -= card.skip_turns * (options.parts_per_turn + 1)  # a draw and an action
    if card.persuade and options.helpers and not me.persuasive:
        parts += 3
    points = mine.scoring(max(card.score, -me.score))
    if card.next_puzzle_points and me.next_puzzle_points:
        points += max(0, card.next_puzzle_points - me.next_puzzle_points)
    elif card.next_puzzle_points:
        points += card.next_puzzle_points - options.points[4]  # a middling puzzle
    return parts * mine.part + points


@lru_cache(maxsize=1 << 16)
def _chance_alone(hand: Hand, side: int, obstacle_rolls: int, rules: Rules) -> float:
    """The chance that the hand solves a board that is yet to be rolled."""
    boards = _rolled_boards(side, min(obstacle_rolls, MOST_ROLLS))
    return count_solved(boards, hand, (Stock(),), rules.electrician) / BOARDS


@lru_cache(maxsize=1 << 14)
def _outlook(hand: Hand, puzzles: tuple[Stakes, ...], rules: Rules) -> list[tuple[float, float]]:
    """For each puzzle, the chance that the hand solves it, and the parts that it usually takes."""
    wilds = hand.three_way + hand.four_way  # the two kinds solve the same boards
    hand = Hand(hand.straight, hand.curve, wilds, 0, hand.double_straight)
    return [
        (_chance_alone(hand, side, rolls, rules), _usual_parts_needed(side, rules))
        for _, side, rolls, _, _ in puzzles
    ]


def _chance_with(board: Board, hand: Hand, unseen: int, rules: Rules) -> float:
    """The chance that the hand solves the board, once so many unseen parts are added."""
    if (solved := can_solve(board, hand, rules=rules, time_limit=None)) or not unseen:
        return solved  # more parts never hurt
    others = _dealt_hands(min(unseen, MOST_UNSEEN), rules)
    return count_solved((board,), hand, others, rules.electrician) / HANDS


def _parts_needed(board: Board, rules: Rules) -> int:
    """About how many parts a chain takes, if it need not go round anything."""
    (x, y), (end_x, end_y) = board.start, board.end
    cells = abs(x - end_x) + abs(y - end_y) + 1
    return cells - 2 if rules.electrician.bare_end_points else cells


@lru_cache(maxsize=64)
def _usual_parts_needed(side: int, rules: Rules) -> float:
    return sum([_parts_needed(board, rules) for board in _rolled_boards(side, 0)]) / BOARDS


@lru_cache(maxsize=256)
def _rolled_boards(side: int, obstacle_rolls: int) -> tuple[Board, ...]:
    die = fair_die(Random(side))
    return tuple([roll_board(die, side, obstacle_rolls) for _ in range(BOARDS)])


@lru_cache(maxsize=256)
def _dealt_hands(size: int, rules: Rules) -> tuple[Stock, ...]:
    deck = [part for part in PARTS for _ in range(rules.electrician.part_deck[part])]
    rng = Random(size)
    hands = [Hand.of(rng.sample(deck, min(size, len(deck)))) for _ in range(HANDS)]
    return tuple([Stock.of(hand, rules.electrician) for hand in hands])


_CHOICES: dict[Decision | None, Callable[[View], Move]] = {
    Decision.ACTION: _action,
    Decision.PERSUADE: lambda view: moves.Persuade(max(view.rivals, key=_PARTS_THEN_SCORE).seat),
    Decision.SOLVE: _solve,
    Decision.OFFER: _name_price,
    Decision.ACCEPT: _hire,
    Decision.DISCARD: lambda view: moves.Discard(_spare_parts(view)),
    Decision.HAND_OVER: lambda view: moves.HandOver(_spare_parts(view)[0]),
    Decision.SCAVENGE: _pick,
}
