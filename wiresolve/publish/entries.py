"""What a book is given, read into entries: each solved and graded, or refused by name."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_lowercase
from typing import Any, NamedTuple, cast

from wiresolve import Answer, Board, FairPuzzle, Hand, Puzzle, grade, logic, solve
from wiresolve.common.errors import InputError, LimitError, located
from wiresolve.common.files import FilePath, convert, parse_json, read_text
from wiresolve.common.limits import MAX_BOOKLET, check_title, within
from wiresolve.common.text import quoted
from wiresolve.grid.board import as_board
from wiresolve.grid.hand import as_hand
from wiresolve.grid.logic_signs import ID_START, is_logic_record, is_logic_text
from wiresolve.grid.puzzle import read_json_hand, read_record
from wiresolve.grid.symmetry import likeness as board_likeness
from wiresolve.logic import LEVELS, GradedPuzzle, LogicPuzzle, Solution
from wiresolve.logic.formats.files import Piece, pieces_of
from wiresolve.logic.making.likeness import likeness
from wiresolve.logic.puzzle import read_piece
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.plain_puzzles.request import MAX_HANDS

BEYOND = "beyond expert"  # one route, which the techniques do not find
MOST_REFUSALS = 10  # that are named before the rest go unread


class Race(NamedTuple):
    """A stored plain puzzle, with a hand for each who is to solve it."""

    board: Board
    hands: tuple[Hand, ...]
    title: str = ""


class Heading(NamedTuple):
    """The section of a plan that a puzzle belongs to."""

    number: int
    title: str
    listed: bool  # whether the editor chose its puzzles, and so their order


AnyPuzzle = Puzzle | FairPuzzle | Race | LogicPuzzle | GradedPuzzle


class Source(NamedTuple):
    """One puzzle, not yet read, so that a fault in it need not hide the faults in the others."""

    place: str  # how a complaint names it
    read: Callable[[], AnyPuzzle]
    heading: Heading | None = None


Given = AnyPuzzle | Source | Mapping[str, Any] | FilePath


@dataclass(frozen=True, slots=True)
class Entry:
    """A puzzle of any kind of book. A logic puzzle has a `solution`, and a plain one `answers`."""

    id: str  # of the puzzle as it was given, since a player's progress is stored under that
    board: Board
    title: str
    level: str
    effort: int
    solution: Solution | None = None  # its puzzle is as the book shows it, perhaps with no hand
    answers: tuple[Answer, ...] = ()  # one for each hand of a race
    rules: Rules = DEFAULT_RULES
    seed: int | None = None
    heading: Heading | None = None

    @property
    def kind(self) -> str:
        return "logic" if self.solution else "plain"

    @property
    def section(self) -> str:
        if self.heading and self.heading.title:
            return self.heading.title
        if self.level == BEYOND:
            return f"Logic puzzles {BEYOND}"
        return f"{self.level.capitalize()} {self.kind} puzzles"

    @property
    def rank(self) -> int:
        return (*LEVELS, BEYOND).index(self.level)

    @property
    def difficulty(self) -> tuple[int, ...]:
        """By a plan's sections, or plain before logic; then by level, size and effort."""
        if self.heading and self.heading.listed:
            return (self.heading.number,)
        group = self.heading.number if self.heading else self.kind == "logic"
        return group, self.rank, self.board.width * self.board.height, self.effort

    def names(self, number: int) -> list[str]:
        """Its number or, for a race, that with a letter for each hand."""
        letters = ascii_lowercase[: len(self.answers)] if self.answers[1:] else [""]
        return [f"{number}{letter}" for letter in letters]


def check_count(count: int) -> None:
    within("the number of puzzles in a booklet", count, 1, MAX_BOOKLET)


def all_sources(puzzles: Iterable[Given], marks: str | None = None) -> Iterator[Source]:
    """The puzzles in all that was given. Text is a logic ID, or names a file."""
    for number, given in enumerate(puzzles, 1):
        place = f"puzzle {number}"
        if isinstance(given, Source):
            yield given
        elif isinstance(given, AnyPuzzle):
            yield Source(place, partial(copy, given))
        elif isinstance(given, Mapping):
            yield Source(place, partial(_of_json, dict(given), marks))
        elif isinstance(given, str) and is_id(given):
            yield Source(place, partial(LogicPuzzle.parse, given))
        elif isinstance(given, str | os.PathLike):
            yield from sources_in(read_text(given), str(given), marks)
        else:
            raise InputError(
                f"{place} is of type {type(given).__name__}, but a book takes puzzles, "
                "their JSON objects, and the names of their files"
            )


def is_id(word: str) -> bool:
    return bool(ID_START.match(word)) and not os.path.exists(word)


def sources_in(text: str, name: str, marks: str | None = None) -> Iterator[Source]:
    """A file's puzzles: one or more that were typed or saved, a JSON list, or one on each line."""
    with located(name):
        pieces = pieces_of(text)
    for piece in pieces:
        place = f"{name}, {piece.place}" if piece.place else name
        yield Source(place, partial(_of_piece, piece, marks))


def _of_piece(piece: Piece, marks: str | None) -> AnyPuzzle:
    if piece.text.lstrip().startswith("{"):
        return _of_json(parse_json(piece.text), marks)
    if is_logic_text(piece.text, own_marks=bool(marks)):
        return read_piece(piece)
    if piece.place.startswith(("line", "item")):
        raise InputError("it must be one JSON object, in braces, or a logic puzzle's ID")
    return Puzzle.parse(piece.text, marks=marks)


def _of_json(data: object, marks: str | None) -> AnyPuzzle:
    record = {key.strip().lower(): value for key, value in convert(data, dict[str, Any]).items()}
    if is_logic_record(record):
        return LogicPuzzle.from_dict(record)
    with located("hands"):
        hands = tuple(map(read_json_hand, convert(record.get("hands") or [], list[Any])))
        within("their number", len(hands), 0, MAX_HANDS)
    board, hand = read_record(record, hands[0] if hands else None, marks)
    title = record.get("title")
    return Race(board, hands or (hand,), title if isinstance(title, str) else "")


def checked(
    puzzles: Iterable[Given], rules: Rules | None, marks: str | None, limit: float | None
) -> Iterator[Entry]:
    """Each puzzle's entry as it comes. At the end, one InputError names those that are refused."""
    if isinstance(puzzles, AnyPuzzle | Mapping | str | os.PathLike):
        puzzles = [cast(Given, puzzles)]  # one, given by itself
    refusals: list[str] = []
    count, seen = 0, dict[object, tuple[str, str]]()
    for count, source in enumerate(all_sources(puzzles, marks), 1):
        check_count(count)
        try:
            entry = _of_source(source, rules, limit)
            _warn_if_repeated(entry, source.place, seen)
            yield entry
        except InputError as error:
            refusals.append(str(error))
            if len(refusals) == MOST_REFUSALS:
                refusals.append("the puzzles after these were not read")
                break
    if refusals:
        raise InputError("\n".join(refusals))
    check_count(count)


def _warn_if_repeated(entry: Entry, place: str, seen: dict[object, tuple[str, str]]) -> None:
    """`seen` has the place and the ID of the first puzzle of each likeness."""
    if entry.solution:
        key: object = likeness(entry.solution.puzzle)
        shown = entry.solution.puzzle.id
    else:
        key = board_likeness(entry.board), frozenset(a.hand for a in entry.answers)
        shown = entry.id
    if key not in seen:
        seen[key] = place, shown
        return
    first, word = seen[key]
    how = "" if word == shown else ", but turned, mirrored or with its ends exchanged"
    warnings.warn(f"{place} is the same puzzle as {first}{how}", stacklevel=2)


def _of_source(source: Source, rules: Rules | None, limit: float | None) -> Entry:
    with located(source.place):
        puzzle = source.read()
    title = getattr(puzzle, "title", "")
    name = f"{source.place} ({quoted(title)})" if title else source.place
    try:
        with located(name):
            return replace(entry_of(puzzle, rules, limit), heading=source.heading)
    except LimitError as error:
        raise LimitError(f"{name}: {error}") from None


def entry_of(puzzle: AnyPuzzle, rules: Rules | None = None, limit: float | None = None) -> Entry:
    """A generated plain puzzle keeps the rules that it was made under, unless others are given."""
    match puzzle:
        case GradedPuzzle():
            return replace(_logic_entry(puzzle.puzzle, limit), seed=puzzle.seed)
        case LogicPuzzle():
            return _logic_entry(puzzle, limit)
        case FairPuzzle(board, hands):
            entry = _plain_entry(Race(board, hands), rules or puzzle.rules, limit)
            return replace(entry, seed=puzzle.seed) if entry.rules == puzzle.rules else entry
        case Puzzle(board, hand, title):
            if hand is None:
                raise InputError("it has no hand: add a line such as 'hand: 2 straights, 1 curve'")
            puzzle = Race(board, (hand,), title)
    return _plain_entry(puzzle, rules or DEFAULT_RULES, limit)


def _plain_entry(race: Race, rules: Rules, limit: float | None) -> Entry:
    board, hands, title = as_board(race.board), list(map(as_hand, race.hands)), race.title
    check_title(title)
    answers = tuple(solve(board, hand, rules=rules, time_limit=limit) for hand in hands)
    for answer in answers:
        if not answer:
            which = f" with the hand {answer.hand}" if len(hands) > 1 else ""
            raise InputError(f"it has no solution{which}: {answer.reason}")
    graded = grade(board, hands[0], rules=rules, time_limit=limit)
    assert graded  # since it has an answer
    effort = len(answers[0].route or "")
    return Entry(str(board), board, title, graded.difficulty, effort, None, answers, rules)


def _logic_entry(puzzle: LogicPuzzle, limit: float | None) -> Entry:
    solution = logic.solve(puzzle, time_limit=limit)
    if not solution:
        raise InputError(f"it has no solution: {solution.reason}")
    if solution.unique is None:
        raise LimitError("the time limit ran out before its route was proved to be the only one")
    if not solution.unique:
        raise InputError(
            f"it has several solutions, such as {solution.route} and {solution.other}: add a clue"
        )
    hand, level = puzzle.hand, solution.level or BEYOND
    if level == "easy" and hand and not puzzle.endless and hand == Hand(hand.straight, hand.curve):
        # No easy technique uses the hand. One with any other kind of part was asked for, and stays.
        solution = replace(solution, puzzle=replace(puzzle, hand=None))
    return Entry(puzzle.id, puzzle.board, puzzle.title, level, solution.effort, solution)
