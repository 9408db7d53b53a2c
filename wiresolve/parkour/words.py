"""Games, combos and advice in plain sentences, for the terminal and the browser alike."""

from collections.abc import Iterator
from itertools import zip_longest

from wiresolve.common.text import counted
from wiresolve.lab.intervals import Figure
from wiresolve.parkour.advice import Advice, RatedMove
from wiresolve.parkour.cards import SUIT_NAMES, Cards, of_suit, without
from wiresolve.parkour.combo import Combo, Shortfall, find_shortfalls
from wiresolve.parkour.companion import AnyGame, Awaited, tables_of
from wiresolve.parkour.deal import Solution
from wiresolve.parkour.game import View
from wiresolve.parkour.moves import Ahead, Move, Run, Side
from wiresolve.parkour.review import Review, ReviewedMove
from wiresolve.parkour.rules import picked_up

ENDINGS = {
    "course cleared": "the whole deck has been run",
    "deck empty": "the deck is empty, and the hand beats nothing that is left",
    "wrong suit": "the hand has no card of a suit that is needed",
    "too high": "what lies ahead is too high for the hand",
}
WORST_MISTAKES = 3  # that a review leads with
RARELY_REACHED = "a player who cannot see the deck will rarely reach it"


def status(view: View) -> str:
    waiting = f", {view.to_draw} to draw or decline" if view.to_draw else ""
    run_up = f", run-up {view.run_up}" if view.run_up else ""
    return f"Score {view.score}, {counted(view.deck_size, 'card')} in the deck{waiting}{run_up}"


def unseen(view: View) -> list[str]:
    """The cards that are still in the deck, a line for each suit."""
    return [
        f"{name.title()}s: {' '.join(card.rank for card in of_suit(view.unseen, suit)) or 'none'}"
        for suit, name in SUIT_NAMES.items()
    ]


def question(awaited: Awaited) -> str:
    """What a companion asks for."""
    if awaited.lane:
        return f"Lay the top card in lane {awaited.lane}. Which is it?"
    which = "Which is it?" if awaited.count == 1 else "Which are they?"
    return f"Draw {counted(awaited.count, 'card')}. {which}"


def story(game: AnyGame) -> list[str]:
    """The deal, and then each move with the cards that it turned up."""
    views = tables_of(game)
    return [_dealt(views[0]), *map(_move_made, game.history, views, views[1:])]


def _dealt(view: View) -> str:
    laid = view.seen[:1] + view.seen[1 + view.rules.parkour.hand_size :]
    passed = laid[: view.score]
    hand = without(view.hand, picked_up(passed, view.rules))
    if len(view.seen) > len(hand) + view.score + 1:  # `View.deal` began it part of the way in
        return f"Began with {' '.join(view.hand) or 'no cards'} and a score of {view.score}."
    facing = view.lanes[0][0] if view.lanes else "nothing"
    dealt = f"Dealt {' '.join(hand) or 'no cards'}, facing {facing}."
    if not passed:
        return dealt
    effects = [f"passed {' '.join(passed)} at once", *_hearts_kept(passed, view)]
    return f"{dealt} A heart came first: {', '.join(effects)}, score {view.score}."


def _move_made(move: Move, before: View, after: View) -> str:
    turned = after.seen[len(before.seen) :]
    if isinstance(move, Run):
        return f"{move} -> {', '.join(_run_made(move, turned, before, after))}"
    verb = "laid" if isinstance(move, Side | Ahead) else "drew"
    return f"{move} -> {verb} {' '.join(turned)}" if turned else str(move)


def _run_made(run: Run, turned: Cards, before: View, after: View) -> Iterator[str]:
    lane = before.lanes[run.lane - 1]
    passed = (lane + turned)[: after.score - before.score]
    at_once = passed[len(lane) :]
    if others := without(sum(before.lanes, ()), lane):
        yield f"discarded {' '.join(others)}"
    if at_once:
        yield f"laid and passed {' '.join(at_once)}"
    if laid := without(turned, after.hand + at_once):
        yield f"laid {' '.join(laid)}"
    yield from _hearts_kept(passed, after)
    if drawn := without(turned, at_once + laid):
        yield f"drew {' '.join(drawn)}"
    yield f"score {after.score}"


def _hearts_kept(passed: Cards, after: View) -> Iterator[str]:
    """What a house rule made of the hearts that were just passed."""
    if gained := picked_up(passed, after.rules):
        yield f"picked up {' '.join(gained)}"
    if after.run_up:
        yield f"run-up {after.run_up}"


def ending(game: AnyGame) -> list[str]:
    """Why a finished game is over, and then what the hand lacked in each lane."""
    return [f"Game over: {ENDINGS[str(game.ending)]}.", *map(_lack, find_shortfalls(game.view()))]


def _lack(shortfall: Shortfall) -> str:
    return f"  lane {shortfall.lane}: {shortfall.reason}"


def ceiling(score: int, found: int, upper_bound: int) -> list[str]:
    """A player's score beside the most that the deal allowed."""
    least = max(found, score)
    most = least if least == upper_bound else f"from {least} to {upper_bound} (not settled)"
    return [
        f"You scored {score}. This deal's ceiling is {most}.",
        f"That is with the deck known: {RARELY_REACHED}.",
    ]


def verdict(solution: Solution) -> str:
    if solution.optimal:
        return f"highest score {solution.score}, proved"
    return f"time ran out; the best found is {solution.score}, of at most {solution.upper_bound}"


def combo(best: Combo) -> list[str]:
    """A headline, and then the payments or what is lacking."""
    if best.obstacles:
        gained = f"pick up {' '.join(best.picked_up)}, " if best.picked_up else ""
        return [
            f"Best combo: lane {best.lane}, {gains(best)}.",
            *(
                f"  beat {payment}" + (f", after the run-up of {heart}" if heart else "")
                for payment, heart in zip_longest(best.payments, best.run_ups)
            ),
            f"Keep {' '.join(best.kept) or 'nothing'}, {gained}and draw {best.draws}.",
        ]
    if best:
        hearts = counted(best.rows, "heart")
        headline = f"No obstacle can be beaten, but lane {best.lane} passes {hearts}."
    else:
        headline = "No combo: no obstacle can be beaten."
    return [headline, *map(_lack, best.shortfalls)]


def gains(combo: Combo) -> str:
    return f"{counted(combo.obstacles, 'obstacle')}, {counted(combo.rows, 'card')} passed"


def too_close(advice: Advice, rated: RatedMove) -> bool:
    """Whether a move that is ranked below the best might really be as good."""
    return rated != advice.moves[0] and rated.behind.low <= 0


def combo_verdict(advice: Advice) -> str | None:
    if (gain := advice.combo_gain) is None:
        return None
    answer = "Yes" if gain.low > 0 else "No" if gain.high < 0 else "It hardly matters"
    change = f"{gain.mean:+.2f} points ({gain.low:+.2f} to {gain.high:+.2f})"
    if isinstance(advice.moves[0].move, Side):
        change += ". The diamond does better on a side route"
    return f"Look ahead for a combo? {answer}: {change}."


def advice_basis(advice: Advice) -> str:
    cut = "" if advice.complete else " Time ran out before the rest."
    return f"From {advice.playouts:,} shuffles of the unseen cards (seed {advice.seed}).{cut}"


def points(figure: Figure, noun: str = "") -> str:
    return f"{figure.mean:.2f}{noun} ({figure.low:.2f} to {figure.high:.2f})"


def review_summary(review: Review) -> list[str]:
    """What the player's choices cost, and what was the deal's doing."""
    mistakes = counted(len(review.mistakes), "clear mistake")
    moves = counted(len(review.moves), "move")
    figures = f"{mistakes} in {moves}. Points lost: {points(review.lost)}."
    lost = figures if review.moves else "No move was made, so no points were lost."
    if review.ceiling is None or review.upper_bound is None:
        return [lost, f"You scored {review.score}. A real deck's ceiling is unknown."]
    rest = "The rest is luck." if review.over else "The game is not over yet."
    luck = f"The points lost are an average over all decks: that is skill. {rest}"
    return [lost, ceiling(review.score, review.ceiling, review.upper_bound)[0], luck]


def mistake(move: ReviewedMove) -> list[str]:
    return [
        f"Move {move.number} lost {points(move.lost, ' points')}.",
        f'You played "{move.played}": {move.reasons[0]}.',
        f'Best was "{move.best}": {move.reasons[1]}.',
    ]


def rated_move(move: ReviewedMove) -> str:
    if move.best == move.played:
        return f"{move.played} (best)"
    return f"{move.played} lost {points(move.lost)}; best was {move.best}"
