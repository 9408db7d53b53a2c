"""The lab's results, set out in sections that both the tables and the charts follow."""

from collections.abc import Iterable, Iterator
from math import ceil, isfinite
from typing import Any, NamedTuple, TypeAlias

from wiresolve import electrician, parkour
from wiresolve.common.text import counted, listed
from wiresolve.electrician.cards import card_name
from wiresolve.lab.compare import Comparison, Variant
from wiresolve.lab.intervals import Figure, wilson

Report: TypeAlias = electrician.Simulation | parkour.Simulation | Comparison[Any]


class Line(NamedTuple):
    label: str
    cells: tuple[str, ...]
    figure: Figure | None = None  # what a chart shows of this line


class Section(NamedTuple):
    title: str
    lines: list[Line]
    columns: tuple[str, ...] = ()
    in_percent: bool = False
    par: float | None = None  # where a chart draws its line of reference


def heading_of(report: Report) -> list[str]:
    simulation = report.base if isinstance(report, Comparison) else report
    if isinstance(simulation, electrician.Simulation):
        what = f"Earthquake Electrician: {counted(report.games, 'game')} between "
        what += listed(list(simulation.bots))
    else:
        what = f"Parkour: {counted(report.games, 'deal')}"
    lines = [f"{what}, seed {report.seed}.", "Brackets hold 95% intervals."]
    if isinstance(report, Comparison):
        lines[1] += " About one verdict in twenty is a fluke where nothing changed."
    if report.partial:
        lines.append("PARTIAL: the run was stopped, and these are the games finished by then.")
    if late := report.timed_out:
        lines.append(f"{counted(late, 'game')} ran out of time, and count as they stood then.")
    return lines


def sections_of(report: Report) -> list[Section]:
    if isinstance(report, Comparison):
        return [section for variant in report.variants for section in _changes(variant)]
    if isinstance(report, electrician.Simulation):
        return list(_table_game(report))
    return list(_card_game(report))


def _number(value: float, in_percent: bool, sign: str = "") -> str:
    return f"{100 * value:{sign}.1f}" if in_percent else f"{value:{sign}.2f}"


def _shown(figure: Figure | None, in_percent: bool, sign: str = "") -> str:
    if figure is None:
        return "none seen"
    mean, low, high = (
        _number(end, in_percent, sign) for end in (figure.mean, figure.low, figure.high)
    )
    interval = f"{low} to {high}" if isfinite(figure.high) else "too few games"
    return f"{mean:>5}{'%' if in_percent else ' '} ({interval})"


def _listing(
    title: str,
    figures: Iterable[tuple[str, Figure | None]],
    *,
    in_percent: bool,
    par: float | None = None,
) -> Section:
    sign = "+" if par == 0 else ""
    lines = [Line(label, (_shown(figure, in_percent, sign),), figure) for label, figure in figures]
    return Section(title, lines, (), in_percent, par)


def _table_game(found: electrician.Simulation) -> Iterator[Section]:
    par = 1 / len(found.bots)
    yield Section(
        "The game",
        [
            Line("Rounds", (_shown(found.rounds, False),)),
            Line("Half-time leader wins", (_shown(found.half_time_leader_wins, True),)),
            Line("Games with no winner", (_shown(found.unfinished, True),)),
        ],
    )
    seats = [(f"Seat {seat}", wins) for seat, wins in enumerate(found.wins_by_seat, 1)]
    yield _listing("Wins by seat", seats, in_percent=True, par=par)
    if len(found.wins_by_bot) > 1:
        title = "Wins by bot, for each seat held"
        yield _listing(title, found.wins_by_bot.items(), in_percent=True, par=par)
    sizes = {f"{size.size}x{size.size}": size for size in found.sizes}
    solved = [
        Line(
            name,
            tuple(_shown(rate, True) for rate in (s.solved, s.solved_alone, s.solved_with_help)),
            s.solved,
        )
        for name, s in sizes.items()
    ]
    yield Section("Solved", solved, ("in all", "alone", "of those with help"), in_percent=True)
    worth = [(name, size.points_per_part) for name, size in sizes.items()]
    yield _listing("Points for each part spent or lost", worth, in_percent=False)
    drawn = sorted(found.events, key=lambda card: -card.effect.mean if card.effect else 1)
    effects = [(card_name(card.event), card.effect) for card in drawn]
    title = "Chance of winning after an event, against the average card"
    yield _listing(title, effects, in_percent=True, par=0)


def _card_game(found: parkour.Simulation) -> Iterator[Section]:
    bots = {figures.bot: figures for figures in found.bots}
    yield _listing("Score", [(name, bot.score) for name, bot in bots.items()], in_percent=False)
    if gaps := [(name, bot.gap) for name, bot in bots.items() if bot.gap]:
        title = f"Gap to {found.bots[0].bot}, on the same deals"
        yield _listing(title, gaps, in_percent=False, par=0)
    combos = [
        Line(name, (_shown(bot.combos, False), _shown(bot.games_with_combo, True)), bot.combos)
        for name, bot in bots.items()
    ]
    yield Section("Combos", combos, ("in a game", "games with any"))
    for name, bot in bots.items():
        endings = [(ending, share) for ending, share in bot.endings.items() if share.mean]
        yield _listing(f"How {name}'s runs end", endings, in_percent=True)
        yield _listing(f"{name}'s scores", _in_bands(bot, found.games), in_percent=True)


def _in_bands(bot: parkour.BotFigures, games: int) -> Iterator[tuple[str, Figure]]:
    """Bands of one width, so that their shares can be compared, and a dozen at most."""
    width = max(3, ceil(len(bot.scores) / 12))
    for low in range(0, len(bot.scores), width):
        hits = round(games * sum(share.mean for share in bot.scores[low : low + width]))
        yield f"{low} to {low + width - 1}", wilson(hits, games)


def _changes(variant: Variant[Any]) -> Iterator[Section]:
    for is_rate, kind in ((False, "means"), (True, "rates")):
        lines = [
            Line(
                found.label,
                (
                    _number(found.base.mean, is_rate).rjust(5) + "%" * is_rate,
                    _number(found.variant.mean, is_rate).rjust(5) + "%" * is_rate,
                    _shown(found.change, is_rate, "+"),
                    found.verdict,
                ),
                found.change,
            )
            for found in variant.differences.values()
            if found.is_rate == is_rate
        ]
        columns = ("before", "after", "change", "")
        yield Section(f"{variant.name}: {kind}", lines, columns, is_rate, par=0)
