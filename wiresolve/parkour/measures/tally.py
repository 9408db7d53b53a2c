"""What the lab counts in a game of Parkour."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import get_args

from wiresolve.common.limits import Deadline
from wiresolve.lab.experiment import Findings, Measure, Outcome, Row
from wiresolve.parkour.bots import AnyBot, play_in_time
from wiresolve.parkour.cards import DECK
from wiresolve.parkour.game import Ending
from wiresolve.parkour.measures.figures import BotFigures, Simulation
from wiresolve.parkour.moves import Run
from wiresolve.rules.rules_file import Rules

OUT_OF_TIME = "out of time"
ENDINGS = (*get_args(Ending), OUT_OF_TIME)
SCORES = range(len(DECK) + 1)


@dataclass(frozen=True, slots=True)
class DealStudy:
    """Each of these bots plays each deal."""

    bots: Mapping[str, AnyBot]
    time_limit: float | None

    def measures(self) -> list[Measure]:
        return [measure for bot in self.bots for measure in self._measures_of(bot)]

    def _measures_of(self, bot: str) -> Iterator[Measure]:
        first = next(iter(self.bots))
        yield Measure(f"score.{bot}", f"{bot}: score")
        if bot != first:
            yield Measure(f"gap.{bot}", f"{bot}: gap", compared=False, less=f"score.{first}")
        yield Measure(f"combos.{bot}", f"{bot}: combos a game")
        yield Measure(f"games_with_combo.{bot}", f"{bot}: games with a combo", 1)
        for ending in ENDINGS:
            shown = ending != OUT_OF_TIME
            yield Measure(f"endings.{bot}.{ending}", f"{bot}: {ending}", 1, shown, per_game=True)
        for score in SCORES:
            yield Measure(f"scores.{bot}.{score}", f"{bot}: {score}", 1, False, per_game=True)

    def describe(self, number: int) -> str:
        return "played by " + ", ".join(self.bots)

    def play(self, number: int, seed: int, rules: Rules) -> Outcome:
        counts: dict[str, tuple[int, int]] = {}
        rows: list[Row] = []
        for name, bot in self.bots.items():
            game, in_time = play_in_time(bot, seed, rules, Deadline(self.time_limit))
            ending = str(game.ending) if in_time else OUT_OF_TIME
            combos = sum(isinstance(move, Run) and len(move.payments) > 1 for move in game.history)
            counts[f"score.{name}"] = counts[f"gap.{name}"] = game.score, 1
            counts[f"combos.{name}"] = combos, 1
            counts[f"games_with_combo.{name}"] = combos > 0, 1
            counts[f"endings.{name}.{ending}"] = counts[f"scores.{name}.{game.score}"] = 1, 1
            rows.append({"bot": name, "score": game.score, "combos": combos, "ending": ending})
        return Outcome(counts, rows, sum(row["ending"] == OUT_OF_TIME for row in rows))

    def result(self, findings: Findings) -> Simulation:
        return Simulation(
            games=findings.games,
            seed=findings.seed,
            partial=findings.partial,
            timed_out=findings.timed_out,
            rules=findings.rules,
            bots=tuple(_figures_of(bot, findings) for bot in self.bots),
        )


def _figures_of(bot: str, findings: Findings) -> BotFigures:
    sure = findings.sure
    shares = [sure(f"scores.{bot}.{score}") for score in SCORES]
    highest = max(score for score in SCORES if shares[score].mean)
    return BotFigures(
        bot,
        score=sure(f"score.{bot}"),
        gap=findings.figures.get(f"gap.{bot}"),
        combos=sure(f"combos.{bot}"),
        games_with_combo=sure(f"games_with_combo.{bot}"),
        endings={ending: sure(f"endings.{bot}.{ending}") for ending in ENDINGS},
        scores=tuple(shares[: highest + 1]),
    )
