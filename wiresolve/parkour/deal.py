"""A deal's ceiling, which is its highest score with the deck known, and deals with a high one."""

from dataclasses import dataclass
from typing import Any

from wiresolve.common.errors import LimitError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.common.seeds import choose_seed, derive_seed
from wiresolve.parkour.cards import DECK, DIAMONDS, HEARTS, CardsLike, of_suit
from wiresolve.parkour.combo import NO_DEADLINE
from wiresolve.parkour.game import Game, View, stage
from wiresolve.parkour.kernels.codes import ONE_DIAMOND
from wiresolve.parkour.kernels.deal_kernel import DealSearch
from wiresolve.parkour.kernels.encoding import encoding_of
from wiresolve.parkour.moves import Ahead, Decline, Draw, Move, Payment, Run, Side, Swap
from wiresolve.parkour.rules import obstacles_in
from wiresolve.parkour.shortlist import shortlist
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules

DEAL_CHECKS, ALL_CHECKS = 1000, 40_000  # budgets for one deal, and for all that are tried


@dataclass(frozen=True, slots=True)
class Solution:
    """The best line found, as a finished game, and a score that no line can pass."""

    game: Game
    upper_bound: int

    @property
    def score(self) -> int:
        return self.game.score

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.game.history

    @property
    def optimal(self) -> bool:
        """Whether the score is proved to be the highest."""
        return self.score == self.upper_bound

    def to_dict(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "optimal": self.optimal,
            "upper_bound": self.upper_bound,
            "moves": [move.to_dict() for move in self.moves],
            "deck": " ".join(self.game.deck),
            "seed": self.game.seed,
        }


def solve(
    deck: CardsLike | None = None,
    *,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Solution:
    """The highest score of a deck, top card first, or of the one that the seed shuffles.

    This is a ceiling: a player who cannot see the deck will rarely reach it. If time runs out,
    the solution holds the best line found and is not `optimal`.
    """
    return solve_deal(Game.new(deck, seed=seed, rules=rules), Deadline(time_limit))


def find_deal(
    min_ceiling: int,
    *,
    seed: int | None = None,
    rules: Rules = DEFAULT_RULES,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
) -> Game:
    """A new game in which a line that scores at least `min_ceiling` has been found and played.

    It is the seed's own deal if that will do. Either way, the game's `seed` deals it again.
    Raises LimitError if none is found within a fixed budget of work.
    """
    within("the least ceiling", min_ceiling, 0, len(DECK))
    seed, deadline, spent, deals = choose_seed(seed), Deadline(time_limit), 0, 0
    while spent < ALL_CHECKS:
        game = Game.new(seed=derive_seed(seed, deals) % 10**9 if deals else seed, rules=rules)
        budget = Budget(DEAL_CHECKS, deadline)
        score = _search(game, budget, min_ceiling).score if min_ceiling else 0
        deadline.check()
        if score >= min_ceiling:
            return game
        spent, deals = spent + 1 + budget.checks, deals + 1
    raise LimitError(f"none of {deals:,} deals was found to allow a score of {min_ceiling}")


class Budget(Deadline):
    """A deadline that also runs out after so many checks, and so at the same step everywhere."""

    def __init__(self, most: int, deadline: Deadline) -> None:
        super().__init__(deadline.remaining)
        self.most, self.checks = most, 0

    def check(self) -> None:
        self.checks += 1
        if self.checks > self.most:
            raise LimitError("the budget of work ran out")
        super().check()


def ceiling_of(game: Game, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Solution:
    """The best that could have been done from the game's start."""
    return solve_deal(stage(game, 0), Deadline(time_limit))


def solve_deal(dealt: Game, deadline: Deadline) -> Solution:
    """The best way to go on with a game."""
    view = dealt.view()
    is_plain = len(view.lanes) <= 1 and not view.to_draw
    return _search(dealt, deadline) if is_plain else _best_first_move(dealt, deadline)


def _best_first_move(game: Game, deadline: Deadline) -> Solution:
    """The search starts from one lane with no draw waiting, so try each move until that is so."""
    view = game.view()
    try:
        deadline.check()
        ends = [solve_deal(game.play(move), deadline) for move in shortlist(view, deadline, None)]
    except LimitError:
        return Solution(_finished(game), view.score + view.deck_size + sum(map(len, view.lanes)))
    best = max((end.game for end in ends), key=lambda end: end.score, default=game)
    return Solution(best, max((end.upper_bound for end in ends), default=game.score))


def _search(dealt: Game, deadline: Deadline, least: int = 0) -> Solution:
    """Lines that score under `least` are not sought, so then only the line found means anything."""
    view, encoding = dealt.view(), encoding_of(dealt.rules.parkour)
    search = DealSearch(encoding.options, encoding.codes(dealt.deck), deadline.check)
    lane = sum(1 << dealt.deck.index(card) for cards in view.lanes for card in cards)
    top, hand = len(view.seen), encoding.word(view.hand)
    try:
        search.solve(top, hand, encoding.run_up(view.run_up), lane, max(0, least - view.score))
        further = search.best
    except LimitError:
        further = search.upper_bound(top, hand, lane)
    game, steps = dealt, list[int | str]()
    for step in search.line:
        steps.append(step)
        if step == "stop":
            game, steps = _play_turn(game, steps), []
    return Solution(_finished(game), view.score + further)


def _finished(game: Game) -> Game:
    """A line ends at its last point, but a game only when no move is left."""
    while not game.over:
        game = game.play(shortlist(game.view(), NO_DEADLINE, 1)[0])
    return game


def _play_turn(game: Game, steps: list[int | str]) -> Game:
    """Play the steps up to a run. It takes lane 2 if that lane was restarted, and else lane 1."""
    restart = max((index for index, step in enumerate(steps) if step == "restart"), default=-1)
    lane = 1 if restart < 0 else 2
    for index, step in enumerate(steps):
        view = game.view()
        if step == "stop":
            game = game.play(_run(view, lane, [word for word in steps if isinstance(word, int)]))
        elif step in ("draw", "decline"):
            game = game.play(Draw() if step == "draw" else Decline())
        elif step == "swap":
            lowest = encoding_of(game.rules.parkour).lowest
            game = game.play(Swap(lowest(of_suit(view.hand, HEARTS))))
        elif isinstance(step, str):
            in_the_way = index < restart or step == "bury"
            game = game.play(_scout(view, 3 - lane if in_the_way else lane))
    return game


def _scout(view: View, lane: int) -> Move:
    diamond = of_suit(view.hand, DIAMONDS)[0]
    return Ahead(diamond, lane) if lane <= len(view.lanes) else Side(diamond)


def _run(view: View, lane: int, words: list[int]) -> Run:
    """The search only counts diamonds, so any that is held stands for one that it paid."""
    payment, diamonds = encoding_of(view.rules.parkour).payment, of_suit(view.hand, DIAMONDS)
    obstacles = [obstacle.card for obstacle in obstacles_in(view, view.lanes[lane - 1])]
    payments = [
        Payment(card, (diamonds.pop(),)) if word == ONE_DIAMOND else payment(card, word)
        for card, word in zip(obstacles, words, strict=False)
    ]
    return Run(lane, tuple(payments))
