"""The order of play: turns, rounds and the win, and what each move sets going."""

from collections.abc import Sequence

from msgspec.structs import astuple

from wiresolve.electrician import attempts, effects, moves
from wiresolve.electrician.decks import Chance
from wiresolve.electrician.legality import check_move
from wiresolve.electrician.moves import Decision, Move
from wiresolve.electrician.records import (
    ActionsRolled,
    Bargained,
    OverTheLimit,
    Question,
    RolledPuzzle,
    Step,
    TremorOver,
    TurnBegun,
)
from wiresolve.electrician.state import State
from wiresolve.electrician.view import MOST_PLAYERS, BaseView
from wiresolve.grid.parts import Part
from wiresolve.rules.rules_file import Rules

# Every move passes through here, so it avoids what Python is slow at: matching on classes,
# looking up an enum's members, and making anew what never changes.
_ACTION, _SEATS = Decision.ACTION, range(1, MOST_PLAYERS + 1)
_TO_ACT = {seat: (Question(Decision.ACTION, seat),) for seat in _SEATS}
_TO_SOLVE = {seat: (Question(Decision.SOLVE, seat),) for seat in _SEATS}
_PART = {part.value: part for part in Part}


def begin(names: Sequence[str], rules: Rules, chance: Chance) -> State:
    """A new game, played up to its first decision."""
    state, options = State.set_out(names, rules, chance), rules.electrician
    for seat, head_start in zip(state.players, astuple(options.head_start), strict=False):
        state.draw_parts(seat, options.starting_parts + head_start)
    advance(state)
    state.opening = chance.collect()
    return state


def make_move(state: State, view: BaseView, move: Move) -> None:
    """Check the move of the player whose view this is, and play on to the next decision."""
    check_move(view, move)
    carry_out(state, view, move)


def carry_out(state: State, view: BaseView, move: Move) -> None:
    """As `make_move`, for a move that is known to be legal."""
    state.questions = state.questions[1:]
    state.step_starts.append(len(state.notes))
    if view.decision is _ACTION:
        _take_action(state, view.seat, move)
    elif state.puzzle:
        _on_puzzle(state, state.puzzle, view.seat, move)
    else:
        _move_parts(state, view.seat, move)
    if not state.questions:
        advance(state)
    state.steps.append(Step(view.seat, move, state.chance.collect()))


def _take_action(state: State, seat: int, move: Move) -> None:
    if type(move) is moves.EndTurn:
        state.actions_left = 0
        return
    state.actions_left -= 1
    state.actions_taken += 1
    if type(move) is moves.Attempt:
        attempts.roll_puzzle(state, seat)
    else:
        effects.draw_event(state, seat)


def _on_puzzle(state: State, puzzle: RolledPuzzle, seat: int, move: Move) -> None:
    if type(move) is moves.Lay:
        attempts.succeed(state, puzzle, move)
    elif type(move) is moves.GiveUp:
        attempts.fail(state, puzzle)
    else:
        state.notes.append(Bargained(seat, move))
        if type(move) is moves.Offer:
            attempts.offer(state, puzzle, seat, move.price)
        elif type(move) is moves.AskForHelp:
            attempts.ask_for_help(state, puzzle)
        elif type(move) is moves.Accept:
            attempts.accept(state, puzzle, move.helpers)
        elif type(move) is moves.Persuade:
            attempts.persuade(state, puzzle, move.helper)


def _move_parts(state: State, seat: int, move: Move) -> None:
    if type(move) is moves.Discard:
        state.move_parts(seat, None, [_PART[part] for part in move.parts])
    elif type(move) is moves.HandOver:
        state.move_parts(seat, state.turn, [_PART[move.part]])
    elif type(move) is moves.Scavenge:
        state.pick_part(seat, _PART[move.part])


def advance(state: State) -> None:
    """Play whatever needs no decision."""
    options = state.rules.electrician
    while not state.questions and state.winners is None:
        if state.puzzle:
            state.questions = _TO_SOLVE[state.turn]
        elif state.effects:
            effects.apply_next(state)
        elif state.best_score >= options.target and not options.finish_round:
            _end_round(state)
        elif state.actions_left:
            state.questions = _TO_ACT[state.turn]
        elif options.hand_limit and (excess := _over_the_limit(state)):
            state.notes.append(OverTheLimit(state.turn))
            state.lose_parts(state.turn, excess)
        elif state.turn < len(state.players):
            _begin_turn(state, state.turn + 1)
        else:
            _end_round(state)


def _over_the_limit(state: State) -> int:
    """How many parts the player must lose as the turn ends."""
    held = state.players[state.turn].parts if state.turn else 0
    return max(0, held - state.rules.electrician.hand_limit)


def _end_round(state: State) -> None:
    options, scores = state.rules.electrician, state.scores()
    state.round_scores.append(scores)
    if (best := max(scores)) >= options.target:
        state.winners = tuple([seat for seat, score in enumerate(scores, 1) if score == best])
    elif state.round == options.max_rounds:
        state.winners = ()
    else:
        state.round += 1
        _begin_turn(state, 1)


def _begin_turn(state: State, seat: int) -> None:
    options, player = state.rules.electrician, state.players[seat]
    state.turn, state.actions_taken = seat, 0
    state.notes.append(TurnBegun(state.round, seat, player.road_blocks > 0))
    if player.tremor:
        state.update(seat, tremor=False)
        state.tremor = any(other.tremor for other in state.players.values())
        if not state.tremor:
            state.notes.append(TremorOver())
    if player.road_blocks:
        state.update(seat, road_blocks=player.road_blocks - 1)
        return
    state.draw_parts(seat, options.parts_per_turn)
    die = state.chance.die()
    state.actions_left = 2 if die >= options.two_actions_from else 1
    state.notes.append(ActionsRolled(seat, die, state.actions_left))
