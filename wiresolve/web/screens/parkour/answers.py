"""The best combo and advice, as the page shows them: some sentences, and some moves."""

from typing import Any

from wiresolve.parkour import Advice, View, best_combo, words
from wiresolve.web.screens.parkour.options import option

SECONDS_TO_THINK = 30.0  # well within a call's limit, so that a partial answer still arrives


def combo_answer(view: View) -> dict[str, Any]:
    best = best_combo(
        view.hand, view.lanes, run_up=view.run_up, rules=view.rules, time_limit=SECONDS_TO_THINK
    )
    headline, *details = [line.strip() for line in words.combo(best)]
    # The move itself shows the payments, so of a combo's details only the hand kept is left.
    return {
        "verdicts": [headline, *(details[-1:] if best.obstacles else details)],
        "options": [option(best.move, view)] if best.move else [],
    }


def advice_answer(view: View, advice: Advice) -> dict[str, Any]:
    """The sensible moves, best first, each with the further points to expect."""
    if not advice.moves:
        return {"verdicts": ["No move is legal, so the game is over."], "options": []}
    most = advice.moves[0].expected.mean or 1
    options = []
    for rated in advice.moves:
        points = rated.expected
        expected = f"Expect {points.mean:.2f} more ({points.low:.2f} to {points.high:.2f})"
        close = ", too close to call" * words.too_close(advice, rated)
        options.append(
            option(rated.move, view) | {"expected": expected + close, "share": points.mean / most}
        )
    verdicts = ["Best first, by the points still to come.", words.combo_verdict(advice)]
    basis = f"{words.advice_basis(advice)} The ranges are 95% intervals."
    return {"verdicts": list(filter(None, verdicts)), "options": options, "basis": basis}
