"""`wiresolve parkour`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wiresolve import InputError, parkour
from wiresolve.common import outputs
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.parkour import words
from wiresolve.parkour.advice import DEFAULT_PLAYOUTS
from wiresolve_cli import flags, prompt
from wiresolve_cli.batch import run_batch
from wiresolve_cli.output import say, say_json
from wiresolve_cli.parkour import inputs, measures, reports
from wiresolve_cli.parkour.play import Session
from wiresolve_cli.status import Status

app = flags.new_app()

Hand = Annotated[
    list[str],
    typer.Option("--hand", metavar="CARDS", help='Your cards: "7S 10H AD". Repeats add up.'),
]
Lanes = Annotated[
    list[str] | None,
    typer.Option("--lane", metavar="CARDS", help="A lane, nearest card first. Repeat for each."),
]
RunUp = Annotated[
    str | None,
    typer.Option(metavar="HEART", help="Under hearts=run-up: the last card passed, if a heart."),
]
Deck = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        metavar="CARDS|FILE",
        help="All 52 cards, top card first, or a file of them. Repeats add up.",
    ),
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
    run_up: RunUp = None,
    top: Annotated[int, typer.Option(metavar="N", help="List the N best, a JSON line each.")] = 1,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Find the best combo on the table as it lies.

    \b
    Example:
      wiresolve parkour combo --hand "3S 4H 9C KS 2D" --lane "7S 5H 8D" --lane QC
    """
    rules = inputs.read_rules(rules_file, settings)
    view = inputs.read_view(hand, lanes, rules, run_up=run_up)
    combos = parkour.top_combos(
        view.hand, view.lanes, top, run_up=view.run_up, rules=rules, time_limit=time_limit
    )
    if as_json:
        for each in combos:
            say_json(each.to_dict())
    else:
        reports.show_table(view)
        reports.show_combos(combos)
    raise typer.Exit(Status.ANSWER if combos[0] else Status.PROVED_NO)


@app.command()
def solve(
    deck: Deck = None,
    seed: flags.Seed = None,
    batch: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="JSON lines with a 'deck' or a 'seed'; - for stdin."),
    ] = None,
    save: Annotated[Path | None, flags.output_file("Save the line as a game to replay.")] = None,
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
    rules = inputs.read_rules(rules_file, settings)
    if sum(source is not None for source in (deck, seed, batch)) != 1:
        raise InputError("give exactly one of --deck, --seed and --batch")

    def answer(line: dict[str, Any]) -> tuple[dict[str, Any], str, bool]:
        cards = line.get("deck")
        if cards is None and line.get("seed") is None:
            raise InputError('it needs a "deck" or a "seed"')
        shuffle = line["seed"] if cards is None else None
        found = parkour.solve(cards, seed=shuffle, rules=rules, time_limit=time_limit)
        return found.to_dict(), f"with the deck known, {words.verdict(found)}", found.optimal

    if batch is not None:
        if save:
            raise InputError("--save keeps one game, so it cannot go with --batch")
        run_batch(batch, answer, as_json=as_json)
    solution = parkour.solve(inputs.read_deck(deck), seed=seed, rules=rules, time_limit=time_limit)

    def keep(path: Path) -> None:
        prompt.set_aside(path)
        solution.game.save(path)

    outputs.write(save, keep)
    if as_json:
        say_json(solution.to_dict())
    else:
        reports.show_solution(solution)
    raise typer.Exit(Status.ANSWER if solution.optimal else Status.LIMIT)


@app.command()
def advise(
    hand: Hand,
    lanes: Lanes = None,
    seen: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARDS", help="The other cards that have left the deck. Repeats add up."
        ),
    ] = None,
    to_draw: Annotated[
        int, typer.Option(metavar="N", help="Under decline_draw: cards to draw or decline now.")
    ] = 0,
    run_up: RunUp = None,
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
      wiresolve parkour advise --hand "9S KC 4H 2D 6C" --lane 7S --seen "3H QS"
    """
    rules = inputs.read_rules(rules_file, settings)
    view = inputs.read_view(hand, lanes, rules, seen=seen, to_draw=to_draw, run_up=run_up)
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
    companion: Annotated[
        bool,
        typer.Option("--companion", help="Follow a real deck: you name each card as it turns up."),
    ] = False,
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
      wiresolve parkour play --companion
    """
    game: parkour.Game | parkour.Companion
    if resume:
        prompt.refuse_with_resume(deck=deck, seed=seed, rules=rules_file, set=settings)
        game = inputs.read_saved(resume)
        if companion and isinstance(game, parkour.Game):
            raise InputError(f"{resume} has a deck of its own: resume it without --companion")
    elif companion:
        if deck or seed is not None:
            raise InputError("--companion follows your own deck, so it takes no --deck or --seed")
        game = parkour.Companion.new(rules=inputs.read_rules(rules_file, settings))
    else:
        rules = inputs.read_rules(rules_file, settings)
        game = parkour.Game.new(inputs.read_deck(deck), seed=seed, rules=rules)
    session = Session(game, time_limit)
    with prompt.sitting("parkour", save=save, resume=resume, as_json=as_json) as keep:
        session.play(keep)
    if as_json:
        say_json(session.to_dict())


app.add_typer(measures.app)
