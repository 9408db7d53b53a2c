"""What the lab counts in a game of Parkour."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from wiresolve.common.limits import Deadline
from wiresolve.lab.blame import watching
from wiresolve.lab.bot_names import named_bots
from wiresolve.lab.study import Findings, Measure, Outcome, Row
from wiresolve.parkour.bots import BOTS, AnyBot, play_in_time
from wiresolve.parkour.cards import DECK
from wiresolve.parkour.game import Ending, Game, views_of
from wiresolve.parkour.measures.figures import BotFigures, Simulation
from wiresolve.parkour.moves import Run
from wiresolve.parkour.shortlist import offers_a_choice
from wiresolve.rules.rules_file import Rules

OUT_OF_TIME = "out of time"
ENDINGS = (*get_args(Ending), OUT_OF_TIME)
SCORES = range(len(DECK) + 1)
UNSKILLED = "greedy"  # the bot that skill is measured from


@dataclass(frozen=True, slots=True)
class DealStudy:
    """Each of these bots plays each deal."""

    bots: Mapping[str, AnyBot]
    time_limit: float | None

    game = "parkour"
    headline = ("score", "combos")

    @classmethod
    def of(
        cls, bots: Sequence[AnyBot | str], time_limit: float | None, asked: Sequence[str] = ()
    ) -> "DealStudy":
        """With no bots named, every shipped one plays. To ask for skill brings greedy in."""
        Deadline(time_limit)  # refuses a bad limit now, rather than inside a game
        named = dict(named_bots(bots or list(BOTS), BOTS))
        if "skill" in "".join(asked).lower():
            named.setdefault(UNSKILLED, BOTS[UNSKILLED])
        return cls(named, time_limit)

    def measures(self, rules: Iterable[Rules]) -> list[Measure]:
        """The clairvoyant's figures describe the deal more than the play, so they stand aside."""
        return [
            measure._replace(aside=measure.aside or bot == "clairvoyant")
            for bot in self.bots
            for measure in self._measures_of(bot)
        ]

    def _measures_of(self, bot: str) -> Iterator[Measure]:
        first, worth = next(iter(self.bots)), "Worth playing"
        yield Measure(f"score.{bot}", f"{bot}: score", "Scores")
        if bot != first:
            less = f"score.{first}"
            yield Measure(f"gap.{bot}", f"{bot}: gap", "Scores", less=less, par=0, aside=True)
        if bot != UNSKILLED and UNSKILLED in self.bots:
            less = f"score.{UNSKILLED}"
            yield Measure(f"skill.{bot}", f"{bot}: points over greedy", worth, less=less, par=0)
        yield Measure(f"free_points.{bot}", f"{bot}: score that cost no card", "How often", 1)
        yield Measure(f"nothing_beaten.{bot}", f"{bot}: games beating nothing", "How often", 1)
        yield Measure(f"choices.{bot}", f"{bot}: real choices a game", worth)
        yield Measure(f"combos.{bot}", f"{bot}: combos a game", "Combos")
        yield Measure(
            f"games_with_combo.{bot}", f"{bot}: games with a combo", "How often", 1, aside=True
        )
        for ending in ENDINGS:
            topic = "" if ending == OUT_OF_TIME else "How runs end"
            label = f"{bot}: games ending '{ending}'"
            yield Measure(f"endings.{bot}.{ending}", label, topic, 1, per_game=True, aside=True)
        for score in SCORES:
            yield Measure(f"scores.{bot}.{score}", f"{bot}: {score}", unit=1, per_game=True)

    def describe(self, number: int) -> str:
        return "played by " + ", ".join(self.bots)

    def play(self, number: int, seed: int, rules: Rules, *, with_rows: bool) -> Outcome:
        counts: dict[str, tuple[int, int]] = {}
        rows: list[Row] = []
        for name, bot in self.bots.items():
            with watching([(name, bot)], BOTS) as [watched]:
                game, in_time = play_in_time(watched, seed, rules, Deadline(self.time_limit))
            ending = str(game.ending) if in_time else OUT_OF_TIME
            combos, beaten, choices = _played(game)
            score = counts[f"score.{name}"] = game.score, 1
            counts[f"gap.{name}"] = counts[f"skill.{name}"] = score
            counts[f"free_points.{name}"] = game.score - beaten, game.score
            counts[f"nothing_beaten.{name}"] = beaten == 0, 1
            counts[f"choices.{name}"] = choices, 1
            counts[f"combos.{name}"] = combos, 1
            counts[f"games_with_combo.{name}"] = combos > 0, 1
            counts[f"endings.{name}.{ending}"] = counts[f"scores.{name}.{game.score}"] = 1, 1
            row: Row = {"bot": name, "score": game.score, "combos": combos, "ending": ending}
            rows.append(row | {"obstacles": beaten, "choices": choices})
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


def _played(game: Game) -> tuple[int, int, int]:
    """The game's combos, the obstacles that it beat, and its turns with a real choice."""
    runs = [len(move.payments) for move in game.history if type(move) is Run]
    choices = sum(map(offers_a_choice, views_of(game)[:-1]))
    return sum([beaten > 1 for beaten in runs]), sum(runs), choices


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
        free_points=findings.figures[f"free_points.{bot}"],
        nothing_beaten=sure(f"nothing_beaten.{bot}"),
        choices=sure(f"choices.{bot}"),
        skill=findings.figures.get(f"skill.{bot}"),
    )
