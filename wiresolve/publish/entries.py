"""A book's puzzles, each solved and graded, and those that no book should hold refused."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import ClassVar, Literal, NamedTuple, cast, get_args

from wiresolve import logic
from wiresolve.common.errors import InputError, LimitError, located
from wiresolve.common.limits import MAX_BOOKLET, check_title, within
from wiresolve.common.text import counted, quoted
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.puzzle import Puzzle
from wiresolve.grid.symmetry import likeness as board_likeness
from wiresolve.logic import LEVELS, GradedPuzzle, LogicPuzzle, Mark, Solution, Step
from wiresolve.logic.making.likeness import likeness
from wiresolve.logic.steps import links_along, links_laid
from wiresolve.logic.techniques.catalogue import BY_NAME
from wiresolve.publish.sources import AnyPuzzle, Given, Heading, Race, Source, sources_of
from wiresolve.rules.rules_file import DEFAULT_RULES, Rules
from wiresolve.solver.answer import Answer
from wiresolve.solver.grade import grade
from wiresolve.solver.plain_puzzles.generate import FairPuzzle
from wiresolve.solver.solve import solve

Order = Literal["difficulty", "given"]
BEYOND = "beyond expert"  # one route, which the techniques do not find
MOST_REFUSALS = 10  # that are named before the rest go unread

_LEVELS = (*LEVELS, BEYOND)
_WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


class Hint(NamedTuple):
    """Help for where a reader is most likely to be stuck. A plain puzzle's has only `look`."""

    look: str
    technique: str = ""
    why: str = ""
    marks: Sequence[Mark] = ()  # all that the steps before it find
    step: Step | None = None


@dataclass(frozen=True, slots=True)
class PlainEntry:
    kind: ClassVar[str] = "plain"

    board: Board
    hands: tuple[Hand, ...]  # several, for a race
    answers: tuple[Answer, ...]  # one for each hand
    level: str
    rules: Rules
    title: str = ""
    seed: int | None = None
    heading: Heading | None = None

    @property
    def id(self) -> str:
        return str(self.board)

    @property
    def route(self) -> str:
        return self.answers[0].route or ""

    @property
    def section(self) -> str:
        return _section(self)

    @property
    def hint(self) -> Hint:
        hints = [
            f"{counted(len(answer.placements), 'part')} will do. "
            f"Go {_WAYS[(answer.route or '')[0]]} from S."
            for answer in self.answers
        ]
        lettered = (f"({letter}) {h}" for letter, h in zip(ascii_lowercase, hints, strict=False))
        return Hint(" ".join(lettered if len(hints) > 1 else hints))


@dataclass(frozen=True, slots=True)
class LogicEntry:
    kind: ClassVar[str] = "logic"

    id: str  # of the puzzle as it was given, since a player's progress is stored under that
    solution: Solution
    seed: int | None = None
    heading: Heading | None = None

    @property
    def puzzle(self) -> LogicPuzzle:
        """As the book shows it, which may be without its hand."""
        return self.solution.puzzle

    @property
    def board(self) -> Board:
        return self.puzzle.board

    @property
    def title(self) -> str:
        return self.puzzle.title

    @property
    def level(self) -> str:
        return self.solution.level or BEYOND

    @property
    def route(self) -> str:
        return self.solution.route or ""

    @property
    def section(self) -> str:
        return _section(self)

    @property
    def hint(self) -> Hint:
        """Its first sticking point or, where the techniques fall short, its next link."""
        solution = self.solution
        if solution.level and solution.techniques:
            marks, step = solution.position(min(solution.sticking_points, default=0))
            return Hint(step.look, f"{BY_NAME[step.technique].title}.", step.says, marks, step)
        marks = tuple(mark for step in solution.steps for mark in step.marks)
        known = {*marks, *links_laid(self.puzzle.clues)}
        links = links_along(self.board.start, self.route)
        if not (link := next((link for link in links if link not in known), None)):
            return Hint("Follow the laid wire.")
        why = "No technique goes further, so try each way. The right one joins {} and {}."
        step = Step("", "expert", why.format(*link.cells), link.cells, (link,))
        return Hint(f"Try each way for the wire at {link.cells[0]}.", "", step.says, marks, step)


Entry = PlainEntry | LogicEntry


def _section(entry: Entry) -> str:
    if entry.heading and entry.heading.title:
        return entry.heading.title
    if entry.level == BEYOND:
        return f"Logic puzzles {BEYOND}"
    return f"{entry.level.capitalize()} {entry.kind} puzzles"


def difficulty(entry: Entry) -> tuple[int, ...]:
    """By a plan's sections, or plain puzzles before logic ones; then by level, size and work."""
    area = entry.board.width * entry.board.height
    work = entry.solution.effort if isinstance(entry, LogicEntry) else len(entry.route)
    group = entry.heading.number if entry.heading else isinstance(entry, LogicEntry)
    return group, _LEVELS.index(entry.level), area, work


def check_order(order: Order) -> None:
    if order not in get_args(Order):
        raise InputError(f"the order is difficulty or given, not {order!r}")


def check_count(count: int) -> None:
    within("the number of puzzles in a booklet", count, 1, MAX_BOOKLET)


def checked(
    puzzles: Iterable[Given], rules: Rules | None, marks: str | None, limit: float | None
) -> Iterator[Entry]:
    """Each puzzle's entry as it comes. At the end, one InputError names those that are refused."""
    refusals: list[str] = []
    count, seen = 0, dict[object, tuple[str, str]]()
    for count, source in enumerate(_one_by_one(puzzles, marks), 1):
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
    if isinstance(entry, LogicEntry):
        key: object = likeness(entry.puzzle)
        shown = entry.puzzle.id
    else:
        key = board_likeness(_upright(entry.board)), frozenset(entry.hands)
        shown = entry.id
    if key not in seen:
        seen[key] = place, shown
        return
    first, word = seen[key]
    how = "" if word == shown else ", but turned, mirrored or with its ends exchanged"
    warnings.warn(f"{place} is the same puzzle as {first}{how}", stacklevel=2)


def _upright(board: Board) -> Board:
    """The board, with its rows as columns if it is wider than it is tall."""
    if board.width <= board.height:
        return board
    obstacles = frozenset((y, x) for x, y in board.obstacles)
    return Board(board.height, board.width, board.start[::-1], board.end[::-1], obstacles)


def _one_by_one(puzzles: Iterable[Given], marks: str | None) -> Iterator[Source]:
    if isinstance(puzzles, AnyPuzzle | Mapping | str | os.PathLike):
        puzzles = [cast(Given, puzzles)]  # one, given by itself
    for number, given in enumerate(puzzles, 1):
        yield from sources_of(given, number, marks)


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
            return _logic_entry(puzzle.puzzle, limit, puzzle.seed)
        case LogicPuzzle():
            return _logic_entry(puzzle, limit)
        case FairPuzzle(board, hands) if rules in (None, puzzle.rules):
            answers = _answers(board, hands, puzzle.rules, limit)
            return PlainEntry(
                board, hands, answers, puzzle.difficulty, puzzle.rules, "", puzzle.seed
            )
        case FairPuzzle(board, hands):
            race = Race(board, hands)
        case Puzzle(board, hand, title):
            if hand is None:
                raise InputError("it has no hand: add a line such as 'hand: 2 straights, 1 curve'")
            race = Race(board, (hand,), title)
        case Race():
            race = puzzle
    return _plain_entry(race, rules or DEFAULT_RULES, limit)


def _plain_entry(race: Race, rules: Rules, limit: float | None) -> PlainEntry:
    board, hands, title = race
    check_title(title)
    answers = _answers(board, hands, rules, limit)
    graded = grade(board, hands[0], rules=rules, time_limit=limit)
    assert graded  # since it has an answer
    return PlainEntry(board, hands, answers, graded.difficulty, rules, title)


def _answers(
    board: Board, hands: tuple[Hand, ...], rules: Rules, limit: float | None
) -> tuple[Answer, ...]:
    answers = tuple(solve(board, hand, rules=rules, time_limit=limit) for hand in hands)
    for answer in answers:
        if not answer:
            which = f" with the hand {answer.hand}" if len(hands) > 1 else ""
            raise InputError(f"it has no solution{which}: {answer.reason}")
    return answers


def _logic_entry(puzzle: LogicPuzzle, limit: float | None, seed: int | None = None) -> LogicEntry:
    solution = logic.solve(puzzle, time_limit=limit)
    if not solution:
        raise InputError(f"it has no solution: {solution.reason}")
    if solution.unique is None:
        raise LimitError("the time limit ran out before its route was proved to be the only one")
    if not solution.unique:
        raise InputError(
            f"it has several solutions, such as {solution.route} and {solution.other}: add a clue"
        )
    if solution.level == "easy" and _has_an_ordinary_hand(puzzle):
        # No easy technique uses the hand, so the steps are the same without it.
        solution = replace(solution, puzzle=replace(puzzle, hand=None))
    return LogicEntry(puzzle.id, solution, seed)


def _has_an_ordinary_hand(puzzle: LogicPuzzle) -> bool:
    """Whether it only counts straights and curves. Any other kind of part was asked for."""
    hand = puzzle.hand
    return hand is not None and not puzzle.endless and hand == Hand(hand.straight, hand.curve)
