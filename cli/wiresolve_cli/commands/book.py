"""`wiresolve book`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from wiresolve import BookPlan, InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve.common.seeds import choose_seed
from wiresolve.common.text import counted, listed, printable
from wiresolve.publish.book import Puzzles
from wiresolve.publish.entries import Given, all_sources, check_count, is_id, sources_in
from wiresolve.publish.jsonl_book import save_jsonl
from wiresolve.publish.ramp import DEFAULT_COUNT, ramp
from wiresolve_cli import book_output, flags, puzzle_input
from wiresolve_cli.flags import option
from wiresolve_cli.output import progress, say, say_json

_FILES = (
    "Puzzle files, files of either generator's JSON lines, logic IDs, or - for standard input. "
    "With none, new logic puzzles climb from easy to expert."
)


def book(
    files: Annotated[list[str] | None, typer.Argument(metavar="[FILE]...", help=_FILES)] = None,
    *,
    plan: Annotated[Path | None, option("FILE", "A TOML plan of its words and sections.")] = None,
    chosen: book_output.BookFlags,
    jsonl: Annotated[Path | None, flags.output_file("Write the puzzles as JSON lines.")] = None,
    author: Annotated[str, option("TEXT", "For the title page.")] = "",
    introduction: Annotated[str, option("TEXT", "Words to open the book with.")] = "",
    count: Annotated[
        int | None, option("N", f"How many new puzzles: {DEFAULT_COUNT} if unsaid.")
    ] = None,
    theme: Annotated[
        Literal["mixed", "few-curves", "zigzag", "doubles", "classic"] | None,
        typer.Option(case_sensitive=False, help="With no FILE, the hands: mixed if unsaid."),
    ] = None,
    seed: flags.Seed = None,
    marks: puzzle_input.Marks = None,
    rules: flags.RulesInForce,
    time_limit: flags.TimeLimit = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
) -> None:
    """Make a book of puzzles, to print, to play in a browser, or as data for a game.

    It has the rules, the puzzles by level, hints and the answers. A puzzle with no solution,
    or a logic puzzle with several, is named and refused.

    \b
    Examples:
      wiresolve book --title "Rainy days" --pdf book.pdf
      wiresolve book --plan plan.toml --paper 6x9 --pdf book.pdf --html book.html
      wiresolve book level1.txt kept.jsonl --per-page 4 --no-ids --pdf class.pdf
      wiresolve book --count 40 --jsonl levels.jsonl
    """
    if not (outputs := [path for path in (chosen.pdf, chosen.html, jsonl) if path]):
        raise InputError("say where the book goes: give --pdf FILE, --html FILE or --jsonl FILE")
    given: Puzzles
    if plan is not None:
        if files or count is not None or theme:
            raise InputError("a plan says what to make: leave out the files, --count and --theme")
        given = BookPlan.load(plan, seed=seed)
        count, seed = sum(section.count for section in given.sections), given.seed
        _refuse_to_overwrite(given, outputs)
    elif files:
        if count is not None or seed is not None or theme:
            raise InputError("--count, --seed and --theme are for new puzzles, not for files")
        given = list(all_sources(_given(files, marks), marks))
        check_count(count := len(given))
    else:
        count, seed = DEFAULT_COUNT if count is None else count, choose_seed(seed)
        given = ramp(count, theme=theme or "mixed", seed=seed, time_limit=time_limit)
    made, savers = book_output.begin(given, chosen, author, introduction)
    if jsonl:
        savers[jsonl] = partial(save_jsonl, made)
    with made.saving(savers), progress("Making the book", count) as show_done:
        made.fill(rules, marks, time_limit, show_done)
    if as_json:
        written = list(map(str, made.written))
        say_json({"files": written, "puzzles": count, "seed": seed, "pages": made.pages})
        return
    names = [f"{it} ({made.pages:,} pages)" if it == chosen.pdf else str(it) for it in made.written]
    wrote = f"Wrote {counted(count, 'puzzle')} to {listed(names)}" if names else ""
    say(printable(". ".join(filter(None, [wrote, "" if seed is None else f"Seed {seed}"]))))


def _refuse_to_overwrite(plan: BookPlan, outputs: list[Path]) -> None:
    read = [name for section in plan.sections for name in section.puzzles if not is_id(name)]
    for path in outputs:
        if path.exists() and any(map(path.samefile, read)):
            raise InputError(
                f"the plan lists {path}, which would be overwritten: choose another name"
            )


def _given(files: list[str], marks: str | None) -> Iterator[Given]:
    for file in files:
        if file == "-":
            yield from sources_in(flags.read_source(file), "standard input", marks)
        elif file.lower().endswith(".toml"):
            raise InputError(f"{file} is no puzzle file: if it is a plan, give --plan {file}")
        else:
            yield file
