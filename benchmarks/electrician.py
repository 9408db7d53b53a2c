"""The table game: the cost of whole games, and the expert's strength."""

from collections.abc import Iterator

from benchmarks.baselines import textbook_cpsat
from benchmarks.harness import Row, mean_seconds, speedup
from benchmarks.puzzles import tight_puzzles
from wiresolve.electrician import play_game, simulate


def ten_games() -> Row:
    ours = 10 * mean_seconds(lambda seed: play_game(["steady"] * 3, seed=seed), range(300), 5)
    theirs = mean_seconds(lambda puzzle: textbook_cpsat(*puzzle), tight_puzzles(6, 60), 3)
    what = "Ten three-player `steady` games, against the textbook model on one tight 6x6"
    return speedup(what, ours, theirs, 1)


def expert() -> Row:
    found = simulate(games=3000, bots=["expert", "steady", "steady"], seed=1, workers=2)
    wins = found.wins_by_bot["expert"]
    share = f"{wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})"
    what = "Wins of `expert` against two `steady` (3,000 games)"
    return Row(what, share, target="40%", met=wins.mean >= 0.4)


def rows() -> Iterator[Row]:
    yield ten_games()
    yield expert()
