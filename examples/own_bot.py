"""A bot of your own for Earthquake Electrician, measured against the shipped `steady`."""

from wiresolve.electrician import BOTS, Attempt, Decision, Decline, DrawEvent, simulate


def loner(view, rng):
    """Saves up seven parts before each puzzle, and never helps anyone."""
    if view.decision is Decision.ACTION:
        return Attempt() if len(view.hand) >= 7 else DrawEvent()
    if view.decision is Decision.OFFER:
        return Decline()
    return BOTS["steady"](view, rng)


if __name__ == "__main__":
    found = simulate(games=600, bots=[loner, "steady", "steady"], seed=1, workers=2)
    for name, wins in found.wins_by_bot.items():
        print(f"{name} wins {wins.mean:.0%} (95% interval {wins.low:.0%} to {wins.high:.0%})")
