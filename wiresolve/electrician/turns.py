"""The order of play: turns, rounds and the win, and what each move sets going."""

from collections.abc import Sequence

from wiresolve.electrician import attempts, effects
from wiresolve.electrician.decks import Chance
from wiresolve.electrician.legality import check_move
from wiresolve.electrician.moves import (
    Accept,
    AskForHelp,
    Attempt,
    Decision,
    Discard,
    DrawEvent,
    EndTurn,
    GiveUp,
    HandOver,
    Lay,
    Move,
    Offer,
    Persuade,
    Scavenge,
)
from wiresolve.electrician.records import (
    ActionsRolled,
    Bargained,
    RolledPuzzle,
    Step,
    TremorOver,
    TurnBegun,
)
from wiresolve.electrician.state import Table
from wiresolve.electrician.view import View
from wiresolve.puzzle.parts import Part
from wiresolve.rules.rules_file import Rules


def begin(names: Sequence[str], rules: Rules, chance: Chance) -> Table:
    """A new game, played up to its first decision."""
    table = Table.set_out(names, rules, chance)
    for seat in table.players:
        table.draw_parts(seat, rules.electrician.starting_parts)
    _advance(table)
    table.opening = chance.collect()
    return table


def make_move(table: Table, view: View, move: Move) -> None:
    """Check the move of the player whose view this is, and play on to the next decision."""
    check_move(view, move)
    del table.questions[0]
    if table.puzzle:
        _on_puzzle(table, table.puzzle, view.seat, move)
    else:
        _on_turn(table, view.seat, move)
    _advance(table)
    table.steps.append(Step(view.seat, move, table.chance.collect()))


def _on_turn(table: Table, seat: int, move: Move) -> None:
    match move:
        case DrawEvent():
            _use_action(table)
            effects.draw_event(table, seat)
        case Attempt():
            _use_action(table)
            attempts.roll_puzzle(table, seat)
        case Discard():
            table.move_parts(seat, None, [Part(part) for part in move.parts])
        case HandOver():
            table.move_parts(seat, table.turn, [Part(move.part)])
        case Scavenge():
            effects.scavenge(table, seat, Part(move.part))
        case EndTurn():
            table.actions_left = 0


def _on_puzzle(table: Table, puzzle: RolledPuzzle, seat: int, move: Move) -> None:
    if isinstance(move, Lay):
        attempts.succeed(table, puzzle, move)
    elif isinstance(move, GiveUp):
        attempts.fail(table, puzzle)
    else:
        table.notes.append(Bargained(seat, move))
        match move:
            case Offer():
                attempts.offer(table, puzzle, seat, move.price)
            case AskForHelp():
                attempts.ask_for_help(table, puzzle)
            case Accept():
                attempts.accept(table, puzzle, move.helpers)
            case Persuade():
                attempts.persuade(table, puzzle, move.helper)


def _use_action(table: Table) -> None:
    table.actions_left -= 1
    table.actions_taken += 1


def _advance(table: Table) -> None:
    """Play whatever needs no decision."""
    options = table.rules.electrician
    while not table.questions and table.winners is None:
        if table.puzzle:
            table.ask(Decision.SOLVE, table.turn)
        elif not options.finish_round and max(table.scores()) >= options.target:
            _end_round(table)
        elif table.actions_left:
            table.ask(Decision.ACTION, table.turn)
        elif table.turn < len(table.players):
            _begin_turn(table, table.turn + 1)
        else:
            _end_round(table)


def _end_round(table: Table) -> None:
    options, scores = table.rules.electrician, table.scores()
    table.round_scores.append(scores)
    if (best := max(scores)) >= options.target:
        table.winners = tuple([seat for seat, score in enumerate(scores, 1) if score == best])
    elif table.round == options.max_rounds:
        table.winners = ()
    else:
        table.round += 1
        _begin_turn(table, 1)


def _begin_turn(table: Table, seat: int) -> None:
    options, player = table.rules.electrician, table.players[seat]
    table.turn, table.actions_taken = seat, 0
    table.notes.append(TurnBegun(table.round, seat, lost=player.road_blocks > 0))
    if player.tremor:
        table.update(seat, tremor=False)
        if not any(other.tremor for other in table.players.values()):
            table.notes.append(TremorOver())
    if player.road_blocks:
        table.update(seat, road_blocks=player.road_blocks - 1)
        return
    table.draw_parts(seat, options.parts_per_turn)
    die = table.chance.die()
    table.actions_left = 2 if die >= options.two_actions_from else 1
    table.notes.append(ActionsRolled(seat, die, table.actions_left))
