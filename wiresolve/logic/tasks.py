"""A puzzle as a task with a verifiable answer: its question in words, and the score of a reply."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import starmap
from typing import Any

from wiresolve.common.errors import InputError
from wiresolve.common.text import counted, listed
from wiresolve.grid.board import Board
from wiresolve.grid.cells import read_steps
from wiresolve.grid.parts import NAMES, Part
from wiresolve.logic.checker import problems
from wiresolve.logic.formats.hands import kinds_held
from wiresolve.logic.puzzle import GivenPuzzle, LogicPuzzle, as_puzzle

_QUESTION = """\
Find a route for a wire from the start S to the end E of this grid.

{grid}

A cell is written (column, row), so (1, 1) is the top left. A dot is an empty cell.

Rules:
{rules}

Write the route as its steps from the start, a compass letter for each: N is up, E is right, S is \
down and W is left. So EES would be two steps right and one down. End your reply with this line:
Answer: <steps>"""
_SIDES = {"N": "top", "E": "right", "S": "bottom", "W": "left"}
_COVERS = {
    Part.STRAIGHT: "one cell where the route goes straight on",
    Part.CURVE: "one cell where the route turns",
    Part.DOUBLE_STRAIGHT: "two consecutive cells of the route, if it goes straight on in both",
}


def prompt(puzzle: GivenPuzzle) -> str:
    """The puzzle, just the rules that it needs, and the form of the answer, in plain text."""
    read = as_puzzle(puzzle)
    board = read.board
    signs = dict.fromkeys(read.clues.houses, "H") | {cell: "+" for cell, _ in read.clues.laid}
    rows = [["", *map(str, range(1, board.width + 1))]]
    for y, row in enumerate(str(board).split("/"), 1):
        cells = (signs.get((x, y), it) if it == "." else it for x, it in enumerate(row, 1))
        rows.append([str(y), *cells])
    grid = "\n".join(" ".join(sign.rjust(2) for sign in row) for row in rows)
    return _QUESTION.format(grid=grid, rules="\n".join(f"- {rule}" for rule in _rules(read)))


def _rules(puzzle: LogicPuzzle) -> Iterator[str]:
    board, clues = puzzle.board, puzzle.clues
    terminals = {board.start: "leaves the start", board.end: "enters the end"}
    yield (
        f"The route starts at {board.start} and stops at {board.end}. Each step goes one cell up, "
        "down, left or right. It stays on the grid and visits no cell twice. It may run beside "
        "itself, and need not visit every cell."
    )
    if board.obstacles:
        yield f"It never enters an obstacle #: {listed(list(map(str, sorted(board.obstacles))))}."
    if clues.houses:
        yield f"It passes through every house H: {listed(list(map(str, clues.houses)))}."
    for cell, ports in clues.laid:
        sides = " and ".join(_SIDES[side] for side in ports)
        if cell in terminals:
            yield f"It {terminals[cell]} through that cell's {sides} side."
        else:
            yield f"It uses the laid wire + at {cell}, which joins the {sides} sides, either way."
    for line, meters in (("row", clues.rows), ("column", clues.columns)):
        shown = {at: meter for at, meter in enumerate(meters, 1) if meter is not None}
        if counts := [f"{counted(meter, 'cell')} in {line} {at}" for at, meter in shown.items()]:
            others = f" Any other {line} may have any number." if None in meters else ""
            yield f"Counting the start and the end, it has exactly {listed(counts)}.{others}"
    if puzzle.hand is not None:
        laid = ", or on laid wire" if dict(clues.laid).keys() - terminals else ""
        houses = ", even a house," if clues.houses else ""
        parts = starmap(_part_rule, kinds_held(puzzle.hand, puzzle.endless).items())
        yield (
            f"It is built from parts. No part lies on the start or the end{laid}. Every other cell "
            f"of the route{houses} takes exactly one. The only parts are these, and every counted "
            f"one must be used:{''.join(parts) or ' none at all.'}"
        )


def _part_rule(part: Part, count: int | None) -> str:
    name = NAMES[part]
    number = f"Exactly {counted(count, name)}" if count else f"Any number of {name}s, or none"
    covers = _COVERS.get(part, "one cell, where the route may turn or go straight on")
    return f"\n  - {number}. A {name} covers {covers}."


_MOST_READ = 1_000_000  # characters at the end of a reply
_MOST_OF_AN_ANSWER = 40_000  # enough for every cell of the largest board
_ARROWS = {"up": "↑", "right": "→", "down": "↓", "left": "←"}
_LATEX_ARROW = re.compile(r"\\(up|right|down|left)arrow")
_MARKUP = re.compile(  # of Markdown, LaTeX and HTML, and the bullets of a list
    r"```\w*|\\[a-zA-Z]+|\\\W|[*_`${}~#\u201c\u201d]|</?[a-uw-z]\w*>|^ *(?:[-•]|[0-9]+[.)]) ", re.M
)
_AMENDED = (  # "The correct route is EES", but not "The correct route is short"
    r"\b(?:correct(?:ed)?|revised) (?:(?:route|path)(?: is|:)(?! *+(?-i:[a-z]))|answer[*_ ]*+$)"
)
# Within a sentence the word may be ordinary prose, so there it counts only if a route follows.
_MARKER = re.compile(
    r"<answer>|(?<!or )(?<!or \$)\\boxed|(?:^[#* ]{0,9}|final )answer[*_} ]{0,9}(?:[:=]|\r?$)"
    rf"|(answer(?: is|[*_\"'}} ]{{0,9}}[:=])|{_AMENDED})",
    re.IGNORECASE | re.MULTILINE,
)
_WORD = "(?i:north|east|south|west|up|down|left|right)"
_LETTERS = r"(?:[NESWUDLR]++|(?!see[ns]\b|news\b|sense)[nesw]{4,}|[udlr]{4,})(?![A-Za-z]|\d+\b)"
_STEP = rf"(?:[0-9]+ ?[x\u00d7]? ?)?(?:{_WORD}\b|{_LETTERS}|[↑→↓←])"
_LINKS = "then|and|or|maybe|perhaps|alternatively|option|guess"
_PROSE = re.compile(rf"(?i)\b(?!(?:{_WORD}|[neswudlr]+|{_LINKS})\b)[a-z]{{2}}")
_CELL = r"[0-9]+ ?, ?[0-9]+"
_HAND = r"(?:[0-9]+ ?S,? )?[0-9]+ ?[CT]\b(?:,? [0-9]+ ?[SCTXD]\b)*"  # its 7S is not seven steps
_FILLER = re.compile(rf"\b(?i:first|next|finally|lastly|go|move)\b|\b{_HAND}|\bnot {_LETTERS}")
_COUNT_AFTER = re.compile(rf"\b({_WORD}|[NESW]) ?[x\u00d7]? ?([0-9]{{1,2}})(?: times)?(?=[,;]|$)")
# As in "S -> up -> right -> E" or "S(1, 1) -> E(2, 1)", where S and E may be no steps.
_FROM_START = re.compile(r"(?<![>→] )(?<![>→])\b(?:S|[Ss]tart) *(?:->|→|(?=\([0-9]))")
_TO_END = re.compile(r"(?:->|→) *(?:E|[Ee]nd)\b(?! *(?:->|→))")
_ROUTE_IN_PROSE = re.compile(
    rf"(?<![\w'])(?:(?:{_STEP}(?:[-,;> '\"]|then|and)*+)++|(?:{_CELL}[-,;>→\s()\[\]]*+)++)"
)


def score(puzzle: GivenPuzzle, text: Any) -> float:
    """1 if the reply's final answer is a right route, and otherwise 0. No reply makes it raise.

    The final answer follows the last `Answer:`, `<answer>` or `\\boxed`, or else is the last route
    in the reply. Several different routes there score 0.
    """
    read = as_puzzle(puzzle)
    readings = (_final_answer if isinstance(text, str) else _steps)(text, read.board)
    return float(any(not any(problems(read, steps)) for steps in readings))


def _final_answer(reply: str, board: Board) -> list[str]:
    reply = reply.rstrip()[-_MOST_READ:].rpartition("</think>")[2]
    for marker in reversed(list(_MARKER.finditer(reply))[-10:]):
        after, is_closed, _ = reply[marker.end() :][:_MOST_OF_AN_ANSWER].partition("</answer>")
        found = _readings("\n".join(_statements(after)[: None if is_closed else 1]), board)
        if found is not None or not marker[1]:
            return found or []
    statements = reversed(_statements(reply.partition("<think>")[0][-_MOST_OF_AN_ANSWER:]))
    return next((it for each in statements if (it := _readings(each, board)) is not None), [])


def _statements(text: str) -> list[str]:
    """The sentences and lines, without markup. One with no prose goes on from the one before."""
    text = _MARKUP.sub(" ", _LATEX_ARROW.sub(lambda arrow: _ARROWS[arrow[1]], text))
    statements = [""]
    for part in re.split(r"[\r\n]+|[.!?](?:\s|$)", text):
        part = _COUNT_AFTER.sub(r"\2\1", _FILLER.sub("", part))
        is_open = not statements[-1].strip() or statements[-1].rstrip().endswith(":")
        if is_open or not _PROSE.search(part):
            statements[-1] += f"\n{part}"
        else:
            statements.append(part)
    return statements


def _readings(statement: str, board: Board, may_name_ends: bool = True) -> list[str] | None:
    """The statement as a route, and the one route that it names. None if it has no route at all."""
    (x, y), (end_x, end_y) = board.start, board.end
    # Anything shorter is only a direction, or a piece of wire, in the prose round the route.
    least = max(abs(x - end_x) + abs(y - end_y), min(4, board.width + board.height - 2))
    pieces = (steps for run in _ROUTE_IN_PROSE.findall(statement) for steps in _steps(run, board))
    named = {steps for steps in pieces if len(steps) >= least}
    whole = _steps(statement.split(":", 1)[-1], board)
    if may_name_ends and _FROM_START.search(statement) and _TO_END.search(statement):
        for end in (" ", str(board.end)):
            between = _TO_END.sub(end, _FROM_START.sub(" ", statement))
            whole += _readings(between, board, may_name_ends=False) or []
    return [*whole, *([] if len(named) > 1 else named)] if whole or named else None


def _steps(route: Any, board: Board) -> list[str]:
    with suppress(InputError):
        return [read_steps(route, board.start)]
    return []
