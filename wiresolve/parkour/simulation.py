"""What the lab counts in Parkour: `simulate`, `compare` and `balance`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, ClassVar, Unpack, get_args

from wiresolve.common.limits import Deadline
from wiresolve.common.text import counted, listed
from wiresolve.lab import DEFAULT_BUDGET, DEFAULT_GAMES
from wiresolve.lab.balance import Balance, balanced
from wiresolve.lab.bots import named_bots, watching
from wiresolve.lab.compare import Comparison, compared
from wiresolve.lab.intervals import Figure, wilson
from wiresolve.lab.report import Line, Report, Table, listing, shown
from wiresolve.lab.run import Run, RunOptions, simulated
from wiresolve.lab.study import BaseSimulation, Count, Measure, Outcome, Row, plain_fields
from wiresolve.lab.variants import Variants
from wiresolve.lab.wishes import read_bands
from wiresolve.parkour import moves
from wiresolve.parkour.bots import BOTS, AnyBot, play_in_time
from wiresolve.parkour.cards import DECK
from wiresolve.parkour.game import Ending, views_of
from wiresolve.parkour.shortlist import offers_a_choice
from wiresolve.rules.rules_file import Rules

OUT_OF_TIME = "out of time"
ENDINGS = (*get_args(Ending), OUT_OF_TIME)
SCORES = range(len(DECK) + 1)
UNSKILLED = "greedy"  # the bot that skill is measured from

_BY_BOT = (
    Measure("score", "{}: score", "Scores"),
    Measure("gap", "{}: gap", "Scores", par=0, aside=True),
    Measure("skill", "{}: points over greedy", "Worth playing", par=0),
    Measure("free_points", "{}: score that cost no card", "How often", 1),
    Measure("nothing_beaten", "{}: games beating nothing", "How often", 1),
    Measure("choices", "{}: real choices a game", "Worth playing"),
    Measure("combos", "{}: combos a game", "Combos"),
    Measure("games_with_combo", "{}: games with a combo", "How often", 1, aside=True),
)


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
    free_points: Figure | None  # the share of the score that cost no card
    nothing_beaten: Figure  # the share of games that beat no obstacle
    choices: Figure  # turns with more than one sensible move, in a game
    skill: Figure | None  # its score less greedy's on the same deals, if greedy played


@dataclass(frozen=True, kw_only=True, repr=False)
class Simulation(BaseSimulation):
    """The figures of a run, each with its 95% interval. Every bot plays the same deals."""

    bots: tuple[BotFigures, ...]

    @property
    def score(self) -> Figure:
        """The first bot's mean score."""
        return self.bots[0].score

    def to_dict(self) -> dict[str, Any]:
        rules = self.rules.to_dict()["parkour"]
        return plain_fields(self) | {"score": self.score.to_dict(), "rules": rules}

    def __repr__(self) -> str:
        deals = counted(self.games, "deal") + (" so far" if self.partial else "")
        bots = listed([figures.bot for figures in self.bots])
        return f"<Simulation: {deals} for {bots}, seed {self.seed}>"

    def _report(self) -> Report:
        title = f"Parkour: {counted(self.games, 'deal')}, seed {self.seed}."
        return Report(title, list(self._tables()), self.partial, self.timed_out)

    def _tables(self) -> Iterator[Table]:
        def each(figure: str) -> dict[str, Figure | None]:
            return {bot.bot: getattr(bot, figure) for bot in self.bots}

        yield listing("Score", each("score"), in_percent=False)
        if skills := {bot.bot: bot.skill for bot in self.bots if bot.skill}:
            yield listing("Skill: points over greedy, on the same deals", skills, False, par=0)
        if gaps := {bot.bot: bot.gap for bot in self.bots if bot.gap not in (None, bot.skill)}:
            yield listing(f"Gap to {self.bots[0].bot}, on the same deals", gaps, False, par=0)
        yield listing("Score that cost no card", each("free_points"), in_percent=True)
        yield listing("Games that beat no obstacle", each("nothing_beaten"), in_percent=True)
        yield listing("Real choices in a game", each("choices"), in_percent=False)
        combos = [
            Line(bot.bot, (shown(bot.combos, False), shown(bot.games_with_combo, True)), bot.combos)
            for bot in self.bots
        ]
        yield Table("Combos", combos, ("in a game", "games with any"), charted="in a game")
        for bot in self.bots:
            endings = {ending: share for ending, share in bot.endings.items() if share.mean}
            yield listing(f"How {bot.bot}'s runs end", endings, in_percent=True)
            scores = dict(_in_groups(bot.scores, self.games))
            yield listing(f"{bot.bot}'s scores", scores, in_percent=True)


def _in_groups(scores: tuple[Figure, ...], games: int) -> Iterator[tuple[str, Figure]]:
    """Groups of one width, so that their shares can be compared, and a dozen at most."""
    width = max(3, ceil(len(scores) / 12))
    for low in range(0, len(scores), width):
        hits = round(games * sum(share.mean for share in scores[low : low + width]))
        yield f"{low} to {low + width - 1}", wilson(hits, games)


@dataclass(frozen=True, slots=True)
class DealStudy:
    """Each of these bots plays each deal."""

    bots: Mapping[str, AnyBot]

    game: ClassVar[str] = "parkour"
    headline: ClassVar[Sequence[str]] = ("score", "combos")

    @classmethod
    def of(cls, bots: Sequence[AnyBot | str], asked: Sequence[str] = ()) -> "DealStudy":
        """With no bots named, every shipped one plays. To ask for skill brings greedy in."""
        named = dict(named_bots(bots or list(BOTS), BOTS))
        if "skill" in "".join(asked).lower():
            named.setdefault(UNSKILLED, BOTS[UNSKILLED])
        return cls(named)

    def measures(self, rules: Iterable[Rules]) -> list[Measure]:
        """The clairvoyant's figures describe the deal more than the play, so they stand aside."""
        return [
            measure._replace(aside=measure.aside or bot == "clairvoyant")
            for bot in self.bots
            for measure in self._measures_of(bot)
        ]

    def _measures_of(self, bot: str) -> Iterator[Measure]:
        measured_from = {"gap": next(iter(self.bots)), "skill": UNSKILLED}
        for measure in _BY_BOT:
            if not (other := measured_from.get(measure.name)):
                yield measure.of(bot)
            elif other != bot and other in self.bots:
                yield measure.of(bot)._replace(less=f"score.{other}")
        for ending in ENDINGS:
            topic = "" if ending == OUT_OF_TIME else "How runs end"
            label = f"{bot}: games ending '{ending}'"
            yield Measure(f"endings.{bot}.{ending}", label, topic, 1, per_game=True, aside=True)
        for score in SCORES:
            yield Measure(f"scores.{bot}.{score}", f"{bot}: {score}", unit=1, per_game=True)

    def describe(self, number: int) -> str:
        return "played by " + ", ".join(self.bots)

    def play(
        self, number: int, seed: int, rules: Rules, time_limit: float | None, with_rows: bool
    ) -> Outcome:
        counts: list[Count] = []
        rows: list[Row] = []
        for name, bot in self.bots.items():
            with watching([(name, bot)], BOTS) as [watched]:
                game, in_time = play_in_time(watched, seed, rules, Deadline(time_limit))
            score, ending = game.score, str(game.ending) if in_time else OUT_OF_TIME
            runs = [len(move.payments) for move in game.history if type(move) is moves.Run]
            combos, beaten = sum([obstacles > 1 for obstacles in runs]), sum(runs)
            choices = sum(map(offers_a_choice, views_of(game)[:-1]))
            counts += [(f"{figure}.{name}", score, 1) for figure in ("score", "gap", "skill")]
            counts += [
                (f"free_points.{name}", score - beaten, score),
                (f"nothing_beaten.{name}", beaten == 0, 1),
                (f"choices.{name}", choices, 1),
                (f"combos.{name}", combos, 1),
                (f"games_with_combo.{name}", combos > 0, 1),
                (f"endings.{name}.{ending}", 1, 1),
                (f"scores.{name}.{score}", 1, 1),
            ]
            row: Row = {"bot": name, "score": score, "combos": combos, "ending": ending}
            rows.append(row | {"obstacles": beaten, "choices": choices})
        timed_out = sum(row["ending"] == OUT_OF_TIME for row in rows)
        return Outcome(counts, rows if with_rows else [], timed_out)

    def result(self, found: Mapping[str, Any], **run: Any) -> Simulation:
        return Simulation(**run, bots=tuple(_figures_of(bot, found) for bot in self.bots))


def _figures_of(bot: str, found: Mapping[str, Any]) -> BotFigures:
    shares = [found[f"scores.{bot}.{score}"] for score in SCORES]
    highest = max(score for score in SCORES if shares[score].mean)
    figures: dict[str, Any] = {one.name: found.get(one.of(bot).name) for one in _BY_BOT}
    endings = {ending: found[f"endings.{bot}.{ending}"] for ending in ENDINGS}
    return BotFigures(bot, **figures, endings=endings, scores=tuple(shares[: highest + 1]))


def simulate(
    *, games: int = DEFAULT_GAMES, bots: Sequence[AnyBot | str] = (), **options: Unpack[RunOptions]
) -> Simulation:
    """Have each bot, by default every shipped one, play the same deals, and measure them.

    The options are `rules`, `seed`, a `time_limit` for each game, a `csv` file for a row a game,
    and a `progress` function of the deals done. The result is the same with `workers`, on a Dask
    `scheduler` or on any `executor`.
    """
    return simulated(DealStudy.of(bots), Run(games=games, **options))


def compare(
    variants: Variants,
    *,
    figures: Sequence[str] = (),
    games: int = DEFAULT_GAMES,
    bots: Sequence[AnyBot | str] = (),
    **options: Unpack[RunOptions],
) -> Comparison[Simulation]:
    """Simulate the rules and each variant on the same deals. The options are `simulate`'s.

    The variants are changes such as `["combo_bonus=2"]`, ranges to sweep such as
    `["hand_size=3:9"]`, rules files, or whole rules by name. `figures` picks what to show, such as
    `["score.*"]`.
    """
    return compared(DealStudy.of(bots, figures), variants, figures, Run(games=games, **options))


def balance(
    vary: Sequence[str],
    want: Sequence[str],
    *,
    budget: int = DEFAULT_BUDGET,
    games: int | None = None,
    bots: Sequence[AnyBot | str] = (),
    **options: Unpack[RunOptions],
) -> Balance[Simulation]:
    """Find the smallest change of rules that puts figures in bands. It needs the `balance` extra.

    `vary` is such as `["hand_size=3:12"]`, and `want` such as `["score.greedy=9:10"]`.
    The search plays `budget` games at most. Its winner then plays `games` fresh ones, by default
    as many as the bands need, and `csv` gets those. The other options are `simulate`'s, but by
    default only the bots that the wishes name play.
    """
    study = DealStudy.of(bots, want)
    if not bots:  # the second word of each figure's name is its bot
        wished = [band.measure for band in read_bands(want, study.measures(()))]
        named = {name.split(".")[1] for one in wished for name in (one.name, one.less) if name}
        study = DealStudy.of([bot for bot in study.bots if bot in named])
    return balanced(study, vary, want, budget, games, options)
