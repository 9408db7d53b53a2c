"""Parkour's three questions, and a bot of your own against the shipped ones."""

from statistics import fmean

from wiresolve import parkour

combo = parkour.best_combo("3S 4H 9C KS 2D", ["7S 5H 8D", "QC"])
print(f"The best combo is {combo.move}; it draws {combo.draws}.")

solution = parkour.solve(seed=7)
print(f"With the deck known, deal 7 is worth {solution.score} points.")

best = parkour.advise(parkour.Game.new(seed=7).view(), seed=1).moves[0]
print(f"With it hidden, {best.move} and expect {best.expected.mean:.1f} more.")


def dabbler(view, rng):
    """Any move that wastes no card."""
    return rng.choice(parkour.sensible_moves(view))


for name, bot in {"dabbler": dabbler, **parkour.BOTS}.items():
    scores = [parkour.play_game(bot, seed=seed).score for seed in range(50)]
    print(f"{name:>12}: {fmean(scores):5.2f} points a game over 50 deals")
