"""`wiresolve parkour`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wiresolve import InputError, parkour
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.parkour.advice import DEFAULT_PLAYOUTS
from wiresolve_cli import flags, prompt
from wiresolve_cli.batch import run_batch
from wiresolve_cli.output import say, say_json
from wiresolve_cli.parkour import measures, reports
from wiresolve_cli.parkour.play import Table
from wiresolve_cli.status import Status

app = flags.new_app()

Hand = Annotated[str, typer.Option("--hand", metavar="CARDS", help="Your cards: '7S 10H AD'.")]
Lanes = Annotated[
    list[str] | None,
    typer.Option("--lane", metavar="CARDS", help="A lane, nearest card first. Repeat for each."),
]
Deck = Annotated[
    str | None, typer.Option("--deck", metavar="CARDS", help="All 52 cards, top card first.")
]


@app.callback(no_args_is_help=True)
def group() -> None:
    """Play and solve Parkour, a solitaire card game.

    \b
    Example:
      wiresolve parkour play
    """


@app.command()
def combo(
    hand: Hand,
    lanes: Lanes = None,
    top: Annotated[int, typer.Option(metavar="N", help="List the N best, a JSON line each.")] = 1,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Find the best combo on the table as it lies.

    \b
    Example:
      wiresolve parkour combo --hand '3S 4H 9C KS 2D' --lane '7S 5H 8D' --lane QC
    """
    rules = flags.rules_in_force(rules_file, settings)
    combos = parkour.top_combos(hand, lanes or (), top, rules=rules, time_limit=time_limit)
    if as_json:
        for each in combos:
            say_json(each.to_dict())
    else:
        reports.show_combos(parkour.View.parse(hand, lanes or (), rules=rules), combos)
    raise typer.Exit(Status.ANSWER if combos[0] else Status.PROVED_NO)


@app.command()
def solve(
    deck: Deck = None,
    seed: flags.Seed = None,
    batch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="JSON lines with a 'deck' or a 'seed'; - for stdin."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the line as a game to replay.")
    ] = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Find a deal's ceiling: its highest score with the deck known.

    \b
    Example:
      wiresolve parkour solve --seed 7
    """
    rules = flags.rules_in_force(rules_file, settings)
    if sum(source is not None for source in (deck, seed, batch)) != 1:
        raise InputError("give exactly one of --deck, --seed and --batch")

    def answer(line: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
        cards = line.get("deck")
        if cards is None and line.get("seed") is None:
            raise InputError('it needs a "deck" or a "seed"')
        shuffle = line["seed"] if cards is None else None
        found = parkour.solve(cards, seed=shuffle, rules=rules, time_limit=time_limit)
        return found.to_dict(), f"with the deck known, {reports.verdict(found)}", found.optimal

    if batch is not None:
        if save:
            raise InputError("--save keeps one game, so it cannot go with --batch")
        run_batch(batch, answer, as_json=as_json)
    solution = parkour.solve(deck, seed=seed, rules=rules, time_limit=time_limit)
    if as_json:
        say_json(solution.to_dict())
    else:
        reports.show_solution(solution)
    if save:
        prompt.set_aside(save)
        solution.game.save(save)
    raise typer.Exit(Status.ANSWER if solution.optimal else Status.LIMIT)


@app.command()
def advise(
    hand: Hand,
    lanes: Lanes = None,
    seen: Annotated[
        str, typer.Option(metavar="CARDS", help="The other cards that have left the deck.")
    ] = "",
    to_draw: Annotated[
        int, typer.Option(metavar="N", help="Under decline_draw: cards to draw or decline now.")
    ] = 0,
    playouts: Annotated[
        int, typer.Option(metavar="N", help="Games to play out after each move.")
    ] = DEFAULT_PLAYOUTS,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Rank the moves by the points to expect, with the deck unknown.

    \b
    Example:
      wiresolve parkour advise --hand '9S KC 4H 2D 6C' --lane 7S --seen '3H QS'
    """
    rules = flags.rules_in_force(rules_file, settings)
    view = parkour.View.parse(hand, lanes or (), seen=seen, to_draw=to_draw, rules=rules)
    advice = parkour.advise(view, playouts=playouts, seed=seed, time_limit=time_limit)
    if as_json:
        say_json(advice.to_dict())
    else:
        reports.show_table(view)
        say()
        reports.show_advice(advice)
    raise typer.Exit(Status.ANSWER if advice.complete else Status.LIMIT)


@app.command()
def play(
    deck: Deck = None,
    seed: flags.Seed = None,
    save: prompt.SaveFile = None,
    resume: prompt.ResumeFile = None,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Play in the terminal, with hints and undo.

    \b
    Example:
      wiresolve parkour play --seed 7 --save game.json
    """
    if resume:
        prompt.refuse_with_resume(deck=deck, seed=seed, rules=rules_file, set=settings)
        game = parkour.Game.load(resume)
    else:
        game = parkour.Game.new(deck, seed=seed, rules=flags.rules_in_force(rules_file, settings))
    table = Table(game, time_limit)
    with prompt.sitting("parkour", save=save, resume=resume, as_json=as_json) as keep:
        table.play(keep)
    if as_json:
        say_json(table.to_dict())


app.add_typer(measures.app)
