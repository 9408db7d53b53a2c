"""`wiresolve parkour`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

import typer

from wiresolve import InputError, Rules, parkour
from wiresolve.common import outputs
from wiresolve.common.errors import located
from wiresolve.common.files import read_text
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.text import counted
from wiresolve.parkour import Card, Companion, Game, View, words
from wiresolve.parkour.advice import DEFAULT_PLAYOUTS
from wiresolve.parkour.cards import parse_cards
from wiresolve.parkour.combo import combos_in
from wiresolve.parkour.companion import AnyGame, load
from wiresolve.parkour.rules import most_lanes
from wiresolve.rules.catalogue import suggesting_from
from wiresolve_cli import flags, prompt
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option
from wiresolve_cli.output import complain, report, say, say_json
from wiresolve_cli.parkour import measures, reports
from wiresolve_cli.parkour.play import Session
from wiresolve_cli.status import Status

app = flags.new_app()

Playouts = Annotated[int, option("N", "Games to play out after each move.")]
Hand = Annotated[list[str], option("CARDS", 'Your cards: "7S 10H AD". Repeats add up.')]
Lanes = Annotated[
    list[str] | None, option("CARDS", "A lane, nearest card first. Repeat for each.", "--lane")
]
RunUp = Annotated[
    str | None, option("HEART", "Under hearts=run-up: the last card passed, if a heart.")
]
Deck = Annotated[
    list[str] | None,
    option("CARDS|FILE", "All 52 cards, top card first, or a file of them. Repeats add up."),
]


def read_rules(rules_file: flags.RulesFile = None, settings: flags.Settings = None) -> Rules:
    with suggesting_from("parkour"):
        return flags.rules_in_force(rules_file, settings)


RulesInForce = Annotated[Rules, read_rules]


def read_table(
    hand: Hand, lanes: Lanes = None, run_up: RunUp = None, *, rules: RulesInForce
) -> View:
    view = View.parse(", ".join(hand), lanes or (), run_up=run_up, rules=rules)
    if len(view.lanes) > most_lanes(rules):
        complain(
            f"warning: the table has {len(view.lanes)} lanes, but the rules allow only "
            f"{counted(most_lanes(rules), 'lane')} (side_routes = {rules.parkour.side_routes}); "
            "all of them are used"
        )
    return view


Table = Annotated[View, read_table]


@app.callback(no_args_is_help=True)
def group() -> None:
    """Play and solve Parkour, a solitaire card game.

    \b
    Example:
      wiresolve parkour play
    """


@app.command()
def combo(
    view: Table,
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
    deck: Deck = None,
    seed: flags.Seed = None,
    batch: Annotated[
        str | None, option("FILE", "JSON lines with a 'deck' or a 'seed'; - for stdin.")
    ] = None,
    save: Annotated[Path | None, flags.output_file("Save the line as a game to replay.")] = None,
    as_json: flags.Json = False,
    rules: RulesInForce,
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
    solution = parkour.solve(read_deck(deck), seed=seed, rules=rules, time_limit=time_limit)

    def keep(path: Path) -> None:
        prompt.set_aside(path)
        solution.game.save(path)

    outputs.write(save, keep)
    report(solution, reports.show_solution, as_json)
    raise typer.Exit(Status.ANSWER if solution.optimal else Status.LIMIT)


@app.command()
def advise(
    view: Table,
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
    view = View.parse(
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
    deck: Deck = None,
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
    game: AnyGame
    if resume:
        prompt.refuse_with_resume(deck=deck, seed=seed, rules=rules_file, set=settings)
        game = load(resume)
        if companion and isinstance(game, Game):
            raise InputError(f"{resume} has a deck of its own: resume it without --companion")
    elif companion:
        if deck or seed is not None:
            raise InputError("--companion follows your own deck, so it takes no --deck or --seed")
        game = Companion.new(rules=read_rules(rules_file, settings))
    else:
        rules = read_rules(rules_file, settings)
        game = Game.new(read_deck(deck), seed=seed, rules=rules)
    session = Session(game, time_limit)
    with prompt.playing("parkour", save=save, resume=resume, as_json=as_json) as keep:
        session.play(keep)
    if as_json:
        say_json(session.to_dict())


def read_deck(parts: list[str] | None) -> list[Card] | None:
    return [card for part in parts for card in _cards_or_file(part)] if parts else None


def _cards_or_file(text: str) -> tuple[Card, ...]:
    # Unlike Path.exists, os.path.exists takes a whole deck that is too long to be a file's name.
    if not os.path.exists(text) and not re.search(r"\.\w+$|^\S*[/\\]", text):  # noqa: PTH110
        with located("--deck" if len(text.split()) > 1 else "--deck names no file"):
            return parse_cards(text)
    cards: list[Card] = []
    for number, line in enumerate(read_text(text).splitlines(), 1):
        with located(f"{text}, line {number}"):
            cards += parse_cards(line.partition("#")[0])
    return tuple(cards)


app.add_typer(measures.app)
