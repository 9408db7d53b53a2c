"""What the lab counts in Parkour: `simulate`, `compare` and `balance`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from math import ceil
from typing import Any, get_args

from wiresolve.common.files import FilePath
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve.common.text import counted, listed
from wiresolve.lab.balance import DEFAULT_BUDGET, MOST_TO_CONFIRM, Balance, balanced
from wiresolve.lab.bots import named_bots, watching
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.intervals import Figure, wilson, with_plain_figures
from wiresolve.lab.result import Result
from wiresolve.lab.run import DEFAULT_GAMES, Run, simulated
from wiresolve.lab.study import Findings, Measure, Outcome, Row
from wiresolve.lab.tables import INTERVALS, Line, Report, Table, listing, shown, warnings_of
from wiresolve.lab.variants import Variants
from wiresolve.lab.wishes import read_bands
from wiresolve.lab.workers import Workplace
from wiresolve.parkour import moves
from wiresolve.parkour.bots import BOTS, AnyBot, play_in_time
from wiresolve.parkour.cards import DECK
from wiresolve.parkour.game import Ending, Game, views_of
from wiresolve.parkour.shortlist import offers_a_choice
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules


@dataclass(frozen=True, slots=True)
class BotFigures:
    """One bot's games."""

    bot: str
    score: Figure
    gap: Figure | None  # its score less the first bot's on the same deals; None for the first
    combos: Figure  # runs past two or more obstacles, in a game
    games_with_combo: Figure
    endings: Mapping[str, Figure]  # the share of games that end in each way
    scores: tuple[Figure, ...]  # the share of games with each score, from 0 to the highest seen
    free_points: Figure | None = None  # the share of the score that cost no card
    nothing_beaten: Figure | None = None  # the share of games that beat no obstacle
    choices: Figure | None = None  # turns with more than one sensible move, in a game
    skill: Figure | None = None  # its score less greedy's on the same deals, if greedy played


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Simulation(Result):
    """The figures of a run, each with its 95% interval. Every bot plays the same deals."""

    games: int
    seed: int
    partial: bool  # whether the run was cut short
    timed_out: int  # games that ran out of time, and count with the score that they had reached
    rules: Rules
    bots: tuple[BotFigures, ...]

    @property
    def score(self) -> Figure:
        """The first bot's mean score."""
        return self.bots[0].score

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()["parkour"]
        return {**with_plain_figures(self), "score": self.score.to_dict(), "rules": rules}

    def __repr__(self) -> str:
        deals = counted(self.games, "deal") + " so far" * self.partial
        bots = listed([figures.bot for figures in self.bots])
        return f"<Simulation: {deals} for {bots}, seed {self.seed}>"

    def _report(self) -> Report:
        return Report(
            f"Parkour: {counted(self.games, 'deal')}, seed {self.seed}.",
            [INTERVALS],
            warnings_of(partial=self.partial, timed_out=self.timed_out),
            list(self._tables()),
        )

    def _tables(self) -> Iterator[Table]:
        bots = {figures.bot: figures for figures in self.bots}
        yield listing("Score", [(name, bot.score) for name, bot in bots.items()], in_percent=False)
        if skills := [(name, bot.skill) for name, bot in bots.items() if bot.skill]:
            title = "Skill: points over greedy, on the same deals"
            yield listing(title, skills, in_percent=False, par=0)
        if gaps := [
            (name, bot.gap) for name, bot in bots.items() if bot.gap not in (None, bot.skill)
        ]:
            title = f"Gap to {self.bots[0].bot}, on the same deals"
            yield listing(title, gaps, in_percent=False, par=0)
        free = [(name, bot.free_points) for name, bot in bots.items()]
        yield listing("Score that cost no card", free, in_percent=True)
        stuck = [(name, bot.nothing_beaten) for name, bot in bots.items()]
        yield listing("Games that beat no obstacle", stuck, in_percent=True)
        choices = [(name, bot.choices) for name, bot in bots.items()]
        yield listing("Real choices in a game", choices, in_percent=False)
        combos = [
            Line(name, (shown(bot.combos, False), shown(bot.games_with_combo, True)), bot.combos)
            for name, bot in bots.items()
        ]
        yield Table("Combos", combos, ("in a game", "games with any"), charted="in a game")
        for name, bot in bots.items():
            endings = [(ending, share) for ending, share in bot.endings.items() if share.mean]
            yield listing(f"How {name}'s runs end", endings, in_percent=True)
            yield listing(f"{name}'s scores", _in_groups(bot.scores, self.games), in_percent=True)


def _in_groups(scores: tuple[Figure, ...], games: int) -> Iterator[tuple[str, Figure]]:
    """Groups of one width, so that their shares can be compared, and a dozen at most."""
    width = max(3, ceil(len(scores) / 12))
    for low in range(0, len(scores), width):
        hits = round(games * sum(share.mean for share in scores[low : low + width]))
        yield f"{low} to {low + width - 1}", wilson(hits, games)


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
    runs = [len(move.payments) for move in game.history if type(move) is moves.Run]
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


def simulate(
    *,
    games: int = DEFAULT_GAMES,
    bots: Sequence[AnyBot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Have each bot, by default every shipped one, play the same deals, and measure them.

    The time limit is for each game. The result is the same in this process, with `workers` local
    ones, on a Dask `scheduler` or on any `executor`. `csv` gets a row for each game, and
    `progress` the number of deals done.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return simulated(DealStudy.of(bots, time_limit), rules, run)


def compare(
    variants: Variants,
    *,
    games: int = DEFAULT_GAMES,
    bots: Sequence[AnyBot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
    figures: Sequence[str] = (),
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same deals. The options are `simulate`'s.

    The variants are changes such as `["combo_bonus=2"]`, ranges to sweep such as
    `["hand_size=3:9"]`, rules files, or whole rules by name. `figures` picks what to show, such as
    `["score.*"]`.
    """
    run = Run(games, seed, Workplace(workers, scheduler, executor), csv, progress)
    return compared(DealStudy.of(bots, time_limit, figures), rules, variants, figures, run)


def balance(
    vary: Sequence[str],
    want: Sequence[str],
    *,
    games: int | None = None,
    budget: int = DEFAULT_BUDGET,
    bots: Sequence[AnyBot | str] = (),
    rules: Rules = DEFAULT_RULES,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_TIME_LIMIT,
    workers: int = 1,
    scheduler: str | None = None,
    executor: Executor | None = None,
    csv: FilePath | None = None,
    progress: Callable[[int], object] | None = None,
) -> Balance[Simulation]:
    """Find the smallest change of rules that puts figures in bands. It needs the `balance` extra.

    `vary` is such as `["hand_size=3:12"]`, and `want` such as `["score.greedy=9:10"]`.
    The search plays `budget` games at most. Its winner then plays `games` fresh ones, by default
    as many as the bands need, and `csv` gets those. The other options are `simulate`'s, but by
    default only the bots that the wishes name play.
    """
    study = DealStudy.of(bots, time_limit, want)
    if not bots:
        study = DealStudy.of(_bots_wished_about(study, want, rules), time_limit)
    place = Workplace(workers, scheduler, executor)
    run = Run(MOST_TO_CONFIRM if games is None else games, seed, place, csv, progress)
    return balanced(study, rules, vary, want, run, budget=budget, may_shorten=games is None)


def _bots_wished_about(study: DealStudy, want: Sequence[str], rules: Rules) -> list[str]:
    """The second word of each figure's name is its bot."""
    measures = [band.measure for band in read_bands(want, study.measures([rules]))]
    named = {name.split(".")[1] for one in measures for name in (one.name, one.less) if name}
    return [bot for bot in study.bots if bot in named]
