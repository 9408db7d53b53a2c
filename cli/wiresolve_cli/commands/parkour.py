"""Combos, puzzles, play and review for Parkour, a solitaire card game.

\b
Example:
  wiresolve parkour play
"""

import os
import re
from functools import partial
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
from wiresolve_cli import flags, lab, prompt
from wiresolve_cli.batch import run_batch
from wiresolve_cli.flags import option
from wiresolve_cli.output import complain, report, say, say_json, while_read
from wiresolve_cli.parkour import reports
from wiresolve_cli.parkour.play import Session
from wiresolve_cli.status import Status

app = flags.new_app(__doc__)

Texts = list[str] | None  # of a flag that may be repeated
Playouts = Annotated[int, option("N", "Games to play out after each move.")]
Hand = Annotated[list[str], option("CARDS", 'Your cards: "7S 10H AD". Repeats add up.')]
Lanes = Annotated[Texts, option("CARDS", "A lane, nearest card first. Repeat for each.", "--lane")]
RunUp = Annotated[
    str | None, option("HEART", "Under hearts=run-up: the last card passed, if a heart.")
]
Deck = Annotated[
    Texts, option("CARDS|FILE", "All 52 cards, top first; or a file of them, or a saved game.")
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
def generate(
    level: Annotated[str, option("easy|medium|hard", "3, 4 or 5 obstacles.")] = "medium",
    count: Annotated[int, option("N", "How many puzzles.")] = 1,
    hint: Annotated[bool, flags.switch("--hint", "Say where to begin.")] = False,
    answer: Annotated[bool, flags.switch("--answer", "Show the answer.")] = False,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    *,
    rules: RulesInForce,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Make combo puzzles: a lane that a hand can beat in just one way.

    \b
    Example:
      wiresolve parkour generate --level hard --seed 1 --hint
    """
    made = parkour.generate(level=level, count=count, seed=seed, rules=rules, time_limit=time_limit)
    show = partial(reports.show_puzzle, rules=rules, hint=hint, answer=answer)
    for puzzle in while_read(made):
        report(puzzle, show, as_json)
    if not as_json:
        say(*reports.puzzle_rules(rules))


@app.command()
def solve(
    deck: Deck = None,
    seed: flags.Seed = None,
    batch: Annotated[
        str | None, option("FILE", "JSON lines with a 'deck' or a 'seed'; - for stdin.")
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
    if sum(source is not None for source in (deck, seed, batch)) != 1:
        raise InputError("give exactly one of --deck, --seed and --batch")
    cards, rules = _read_deal(deck, rules_file, settings)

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
    solution = parkour.solve(cards, seed=seed, rules=rules, time_limit=time_limit)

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
        Texts, option("CARDS", "The other cards that have left the deck. Repeats add up.")
    ] = None,
    to_draw: Annotated[int, option("N", "Under decline_draw: cards to draw or decline now.")] = 0,
    move: Annotated[
        Texts, option("MOVE", 'Rate this legal move too: "run KS". May be repeated.')
    ] = None,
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
    hand, lanes, gone = view.hand, view.lanes, ", ".join(seen or ())
    view = View.parse(hand, lanes, seen=gone, to_draw=to_draw, run_up=view.run_up, rules=view.rules)
    with located("--move"):
        also = [parkour.parse_move(text, view) for text in move or ()]
    advice = parkour.advise(view, also=also, playouts=playouts, seed=seed, time_limit=time_limit)
    if not as_json:
        reports.show_table(view)
        say()
    report(advice, reports.show_advice, as_json)
    raise typer.Exit(Status.ANSWER if advice.complete else Status.LIMIT)


@app.command()
def play(
    deck: Deck = None,
    seed: flags.Seed = None,
    min_ceiling: Annotated[
        int | None, option("N", "Deal a deck that is proved to allow a score of N.")
    ] = None,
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
      wiresolve parkour play --min-ceiling 15
      wiresolve parkour play --companion
    """
    game: AnyGame
    if min_ceiling is not None and (deck or companion or resume):
        raise InputError(
            "--min-ceiling chooses the deck: it takes no --deck, --companion or --resume"
        )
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
        cards, rules = _read_deal(deck, rules_file, settings)
        if min_ceiling is None:
            game = Game.new(cards, seed=seed, rules=rules)
        else:
            game = parkour.find_deal(min_ceiling, seed=seed, rules=rules, time_limit=time_limit)
    session = Session(game, time_limit, as_json)
    with prompt.playing("parkour", save=save, resume=resume, as_json=as_json) as keep:
        session.play(keep)
    if as_json:
        say_json(session.to_dict())


@app.command()
def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game saved by 'play --save'.")],
    playouts: Playouts = DEFAULT_PLAYOUTS,
    seed: flags.Seed = None,
    as_json: flags.Json = False,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
) -> None:
    """Go through a saved game: the best move at each turn, and the points lost.

    \b
    Example:
      wiresolve parkour review game.json
    """
    reports.review_game(load(file), as_json, playouts=playouts, seed=seed, time_limit=time_limit)


def _read_deal(
    parts: Texts, rules_file: Path | None, settings: Texts
) -> tuple[list[Card] | None, Rules]:
    """The cards of --deck, and the rules. A saved game's own stand unless flags change them."""
    rules = read_rules(rules_file, settings)
    is_one_file = parts and len(parts) == 1 and os.path.isfile(parts[0])
    if parts and is_one_file and read_text(parts[0]).lstrip().startswith("{"):
        if not isinstance(game := load(parts[0]), Game):
            raise InputError(f"{parts[0]} follows a real deck, whose order is not known")
        return list(game.deck), rules if rules_file else game.rules.changed(*settings or ())
    return [card for part in parts for card in _cards_or_file(part)] if parts else None, rules


def _cards_or_file(text: str) -> tuple[Card, ...]:
    if not os.path.exists(text) and not re.search(r"\.\w+$|^\S*[/\\]", text):
        with located("--deck" if len(text.split()) > 1 else "--deck names no file"):
            return parse_cards(text)
    cards: list[Card] = []
    for number, line in enumerate(read_text(text).splitlines(), 1):
        with located(f"{text}, line {number}"):
            cards += parse_cards(line.partition("#")[0])
    return tuple(cards)


_lab = lab.commands(
    parkour,
    "greedy, seeker, advisor, clairvoyant, or your own as FILE.py:FUNCTION. Repeat for each: each "
    "plays every deal. By default all play, or for balance those that the wishes name.",
    lambda: {},  # noqa: PIE807 - it has no flags of its own, and `dict` is no function
    simulate=["--bot greedy --bot advisor --games 5000"],
    compare=[
        "--bot seeker --variant hearts=sprint --variant combo_bonus=2",
        "--bot seeker --variant hand_size=3:9 --plot sweep.png",
    ],
    balance=[
        "--vary hand_size=3:12 --want score.seeker=9:10 --write longer.toml",
        "--vary hearts --want free_points.greedy=0:0.1",
    ],
)
app.add_typer(_lab)
