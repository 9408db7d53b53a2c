"""The game in a player's words: what has happened, the table, the question and the odds."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from wiresolve.common.text import counted, listed, percent
from wiresolve.electrician import moves
from wiresolve.electrician.event_cards import event_card
from wiresolve.electrician.game import Game, View, state_of
from wiresolve.electrician.hints import in_words, next_puzzle_odds, verdict
from wiresolve.electrician.moves import Decision, Note, PartsMoved, PuzzleResult, Remark
from wiresolve.electrician.view import Name, Player, name_of, puzzle_of, room_for_helpers
from wiresolve.grid.board import Board
from wiresolve.grid.hand import Hand
from wiresolve.grid.parts import LETTERS, NAMES, Placement
from wiresolve.rules.options import MAX_OBSTACLE_ROLLS
from wiresolve.rules.rules_file import Rules


class Line(NamedTuple):
    """A sentence of the story. The first line of a puzzle's result has the board to draw."""

    kind: str  # turn, event, puzzle, result, parts, help or other
    seat: int | None
    text: str
    board: Board | None = None
    placements: Sequence[Placement] = ()
    round: int | None = None  # on a turn's line
    event: str | None = None  # on a card's line, its name
    routine: bool = False  # on the start of a turn that is not missed, and on its roll


def story(game: Game, shown: Container[int], since: int = 0) -> list[Line]:
    """What has happened from the move of this number on. Moves count from 1, and 0 is the deal.

    It names only the parts of the seats that are `shown`.
    """
    state = state_of(game)
    if since > len(state.steps):
        return []
    view, start = game.view(), state.step_starts[since - 1] if since else 0
    return [line for note in state.notes[start:] for line in _lines(note, view, shown)]


def outcome(game: Game) -> str:
    """How a game ended, or how it stands."""
    scores = ", ".join(f"{player.name} {player.score}" for player in game.players)
    winners = [game.players[seat - 1].name for seat in game.winners]
    if not game.over:
        return f"The game is not over, in round {game.round}: {scores}."
    if not winners:
        return f"Nobody wins in the {counted(game.round, 'round')} allowed: {scores}."
    won = f"{listed(winners)} share the win" if winners[1:] else Name(winners[0]).does("win")
    return f"{won} in round {game.round}: {scores}."


def _lines(note: Note, view: View, shown: Container[int]) -> Iterator[Line]:
    match note:
        case moves.TurnBegun(round, seat, lost):
            text = f"Round {round}: {name_of(view, seat).owning} turn"
            missed = ", which is missed" if lost else ""
            yield Line("turn", seat, text + missed, round=round, routine=not lost)
        case moves.ActionsRolled(seat, die, actions):
            roll = _line("other", view, seat, f"roll a {die}: {counted(actions, 'action')}")
            yield roll._replace(routine=True)
        case moves.EventDrawn(_, seat, event):
            card = event_card(event, view.rules)
            text = f'{name_of(view, seat).does("draw")} {card.title}: "{card.text}"'
            yield Line("event", seat, text, event=event)
        case moves.RolledPuzzle(seat, die, _, board, points):
            puzzle = f"a {board.width}x{board.height} puzzle for {counted(points, 'point')}"
            yield _line("puzzle", view, seat, f"roll a {die}: {puzzle}")
        case PartsMoved():
            yield _parts_moved(note, view, shown)
        case moves.Step(seat, move):
            terms = " to help unpaid" if type(move) is moves.Persuade else ""
            yield _line("help", view, seat, in_words(move, view) + terms)
        case PuzzleResult():
            first, *others = _result(note, view)
            laid = note.lay.placements if note.lay else ()
            yield first._replace(board=note.puzzle.board, placements=laid)
            yield from others
        case Remark("over the limit", seat):
            limit = view.rules.electrician.hand_limit
            yield _line("other", view, seat, f"hold more than the hand limit of {limit}")
        case Remark("no event left", seat):
            yield Line("other", seat, "The event deck has no cards.")
        case Remark("tremor over"):
            yield Line("other", None, "The Tremor is over.")


def _line(kind: str, view: View, seat: int, deed: str) -> Line:
    return Line(kind, seat, f"{name_of(view, seat).does(deed)}.")


def _parts_moved(note: PartsMoved, view: View, shown: Container[int]) -> Line:
    source, target, parts = note.source, note.target, Hand.of(note.parts)
    seen = any(seat in shown for seat in (source, target) if seat)
    what = parts.in_words() if seen or not parts else counted(len(parts), "part")
    if source and target:
        return _line("parts", view, source, f"hand {name_of(view, target).object} {what}")
    return _line("parts", view, source or target or 0, f"{'lose' if source else 'draw'} {what}")


def _result(result: PuzzleResult, view: View) -> Iterator[Line]:
    puzzle, lay = result.puzzle, result.lay
    if lay is None:
        team = listed([name_of(view, seat).object for seat in puzzle.team])
        cost = counted(view.rules.electrician.failure_cost[puzzle.die], "part")
        yield Line("result", puzzle.seat, f"Not solved: it costs {team} up to {cost}.")
        return
    for seat, points in zip(puzzle.team, result.points, strict=True):
        laid, scores = Hand.of(lay.parts_of(seat)).in_words(), name_of(view, seat).verb("score")
        yield _line("result", view, seat, f"put in {laid} and {scores} {points}")


def heading(view: View) -> str:
    """The target, and what holds for everyone."""
    options = view.rules.electrician
    facts = [f"First to {options.target}"]
    if options.hand_limit:
        facts.append(f"hand limit {options.hand_limit}")
    if view.extra_obstacles:
        facts.append(f"obstacle rolls {view.extra_obstacles:+}")
    if view.tremor:
        facts.append("a Tremor makes boards a size up")
    return "; ".join(facts)


def lasting_effects(player: Player, rules: Rules) -> Iterator[str]:
    if player.road_blocks:
        yield f"loses {counted(player.road_blocks, 'turn')}"
    if player.tremor:
        yield "began a Tremor"
    if player.wiremaster:
        yield f"next puzzle worth {player.next_puzzle_points}"
    if player.persuasive and rules.electrician.helpers:
        yield "persuades a helper"


def stakes(view: View) -> str:
    """Whose puzzle is on the table, and what hangs on it."""
    puzzle = puzzle_of(view)
    cost = counted(view.rules.electrician.failure_cost[puzzle.die], "part")
    points = counted(puzzle.points, "point")
    return f"{owning(view, puzzle.seat)} puzzle: {points}; failing costs {cost}"


def question(view: View) -> str:
    match view.decision:
        case Decision.ACTION:
            end = ", or (3) end the turn" if view.actions_taken else ""
            return f"Do you (1) draw an event{',' if end else ' or'} (2) attempt a puzzle{end}?"
        case Decision.SOLVE:
            ask = " ask (for help)," if view.may_ask else ""
            return (
                f"Type a route from the start, such as '2 east, 1 south'; or auto,{ask} or give up."
            )
        case Decision.OFFER:
            return f"Name your price for helping, 0 to {puzzle_of(view).points}, or type no."
        case Decision.ACCEPT:
            offers = [
                f"({seat}) {view.players[seat - 1].name} for {price}"
                for seat, price in puzzle_of(view).offers
            ]
            room = room_for_helpers(view)
            limit = f" ({room} at most)" if room < len(offers) else ""
            return f"Whose help do you accept{limit}: {', '.join(offers)}, or none?"
        case Decision.PERSUADE:
            rivals = [f"({rival.seat}) {rival.name}" for rival in view.rivals]
            return f"Who must help you: {listed(rivals, 'or')}?"
        case Decision.SCAVENGE:
            kinds = [f"({LETTERS[part]}) {NAMES[part]}" for part in view.to_scavenge]
            return f"Take {listed(kinds, 'or')}?"
        case Decision.HAND_OVER:
            return f"Which part do you hand over? You hold {view.hand}."
        case _:
            return f"Choose {counted(view.to_lose, 'part')} to lose. You hold {view.hand}."


def odds(view: View, time_limit: float) -> Iterator[str]:
    if view.puzzle:
        yield verdict(view, time_limit)
        return
    yield "Die  Board  Obstacle rolls  Points  Failing costs  Solved alone"
    rows = next_puzzle_odds(view, time_limit)
    for (die, side, rolls, points, cost), chance in rows:
        rough = " (an estimate)" if chance.estimate or rolls > MAX_OBSTACLE_ROLLS else ""
        solved = percent(chance.probability)
        yield f"{die:3}{side:5}x{side}{rolls:16}{points:8}{cost:15}{solved:>14}{rough}"
    overall = sum(chance.probability for _, chance in rows) / len(rows)
    yield f"Your hand alone solves {percent(overall)} of the next puzzles."


def owning(view: View, seat: int) -> str:
    """Such as "Ann's" or "My", to begin a line."""
    word = name_of(view, seat).owning
    return word.capitalize() if word in ("my", "your") else word
