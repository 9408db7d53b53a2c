"""`wiresolve parkour`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wiresolve import InputError, parkour
from wiresolve.common import outputs
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.parkour import words
from wiresolve.parkour.advice import DEFAULT_PLAYOUTS
from wiresolve.parkour.combo import combos_in
from wiresolve_cli import flags, prompt
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option
from wiresolve_cli.output import report, say, say_json
from wiresolve_cli.parkour import inputs, measures, reports
from wiresolve_cli.parkour.play import Session
from wiresolve_cli.status import Status

app = flags.new_app()

Playouts = Annotated[int, option("N", "Games to play out after each move.")]


@app.callback(no_args_is_help=True)
def group() -> None:
    """Play and solve Parkour, a solitaire card game.

    \b
    Example:
      wiresolve parkour play
    """


@app.command()
def combo(
    view: inputs.Table,
    top: Annotated[int, option("N", "List the N best, a JSON line each.")] = 1,
    as_json: flags.Json = False,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Find the best combo on the table as it lies.

    \b
    Example:
      wiresolve parkour combo --hand "3S 4H 9C KS 2D" --lane "7S 5H 8D" --lane QC
    """
    combos = combos_in(view, top, time_limit)
    if as_json:
        for each in combos:
            say_json(each.to_dict())
    else:
        reports.show_table(view)
        reports.show_combos(combos)
    raise typer.Exit(Status.ANSWER if combos[0] else Status.PROVED_NO)


@app.command()
def solve(
    *,
    deck: inputs.Deck = None,
    seed: flags.Seed = None,
    batch: Annotated[
        str | None, option("FILE", "JSON lines with a 'deck' or a 'seed'; - for stdin.")
    ] = None,
    save: Annotated[Path | None, flags.output_file("Save the line as a game to replay.")] = None,
    as_json: flags.Json = False,
    rules: inputs.RulesInForce,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Find a deal's ceiling: its highest score with the deck known.

    \b
    Example:
      wiresolve parkour solve --seed 7
    """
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
    report(solution, reports.show_solution, as_json)
    raise typer.Exit(Status.ANSWER if solution.optimal else Status.LIMIT)


@app.command()
def advise(
    view: inputs.Table,
    seen: Annotated[
        list[str] | None,
        option("CARDS", "The other cards that have left the deck. Repeats add up."),
    ] = None,
    to_draw: Annotated[int, option("N", "Under decline_draw: cards to draw or decline now.")] = 0,
    playouts: Playouts = DEFAULT_PLAYOUTS,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Rank the moves by the points to expect, with the deck unknown.

    \b
    Example:
      wiresolve parkour advise --hand "9S KC 4H 2D 6C" --lane 7S --seen "3H QS"
    """
    view = parkour.View.parse(
        view.hand,
        view.lanes,
        seen=", ".join(seen or ()),
        to_draw=to_draw,
        run_up=view.run_up,
        rules=view.rules,
    )
    advice = parkour.advise(view, playouts=playouts, seed=seed, time_limit=time_limit)
    if not as_json:
        reports.show_table(view)
        say()
    report(advice, reports.show_advice, as_json)
    raise typer.Exit(Status.ANSWER if advice.complete else Status.LIMIT)


@app.command()
def play(
    deck: inputs.Deck = None,
    seed: flags.Seed = None,
    companion: Annotated[
        bool, flags.switch("--companion", "Follow a real deck: you name each card as it turns up.")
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
