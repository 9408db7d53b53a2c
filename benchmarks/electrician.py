"""The table game: the cost of whole games, and the expert's strength."""

from collections.abc import Iterator

from benchmarks.baselines import textbook_cpsat
from benchmarks.harness import Row, mean_seconds, sized, speedup
from benchmarks.last_release import COMMIT, NOISE, on_both
from benchmarks.puzzles import tight_puzzles
from wiresolve.electrician import play_game, simulate

SIMULATE = """
import json, time
from wiresolve.electrician import simulate

started = time.process_time()
found = simulate(games={games}, bots=[{bot!r}], seed=1)
seconds = time.process_time() - started
figures = [found.rounds, found.half_time_leader_wins, *found.wins_by_seat]
for size in found.sizes:
    figures += [size.puzzles, size.solved, size.solved_alone, size.points_per_part]
print(json.dumps([seconds, [[figure.low, figure.high] for figure in figures]]))
"""


def simulation(bot: str, games: int) -> Iterator[Row]:
    """Each side starts cold, so the time includes the tables that `expert` builds as it plays."""
    script = SIMULATE.format(games=games, bot=bot)
    (ours, intervals), (theirs, released) = on_both(script, repeats=sized(3, 1))
    what = f"A three-player `{bot}` game in `simulate` ({games:,} games), against {COMMIT}"
    yield speedup(what, ours / games, theirs / games, NOISE)
    pairs = list(zip(intervals, released, strict=True))
    agreed = sum(low <= top and bottom <= high for (low, high), (bottom, top) in pairs)
    what = f"Figures of that run whose intervals overlap those of {COMMIT}"
    yield Row(what, f"{agreed} of {len(pairs)}", target="all", met=agreed == len(pairs))


def ten_games() -> Row:
    ours = 10 * mean_seconds(
        lambda seed: play_game(["steady"] * 3, seed=seed), range(sized(300, 50)), 5
    )
    theirs = mean_seconds(
        lambda puzzle: textbook_cpsat(*puzzle), tight_puzzles(6, sized(60, 10)), 3
    )
    what = "Ten three-player `steady` games, against the textbook model on one tight 6x6"
    return speedup(what, ours, theirs, 1)


def expert() -> Row:
    found = simulate(games=sized(3000, 500), bots=["expert", "steady", "steady"], seed=1, workers=2)
    wins = found.wins_by_bot["expert"]
    share = f"{wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})"
    what = f"Wins of `expert` against two `steady` ({found.games:,} games)"
    return Row(what, share, target="40%", met=wins.mean >= 0.4)


def rows() -> Iterator[Row]:
    yield from simulation("steady", sized(2000, 1000))
    yield from simulation("expert", sized(2000, 1000))
    yield ten_games()
    yield expert()
