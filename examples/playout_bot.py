"""A Parkour bot that tries each move on games dealt out from what it has seen.

wiresolve parkour simulate --bot greedy --bot examples/playout_bot.py:sampler
"""

from wiresolve import parkour

DEALS = 20


def sampler(view, rng):
    deals = [view.deal(seed=rng.getrandbits(32)) for _ in range(DEALS)]

    def total(move):
        return sum(final_score(game.play(move)) for game in deals)

    return max(parkour.sensible_moves(view), key=total)


def final_score(game):
    while not game.over:
        game = game.play(parkour.greedy(game.view()))
    return game.score


if __name__ == "__main__":
    print(f"On deal 7 it scores {parkour.play_game(sampler, seed=7).score}.")
