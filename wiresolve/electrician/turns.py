"""The order of play: turns, puzzles, event cards and the win."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from wiresolve.electrician import moves
from wiresolve.electrician.moves import Decision, Move, PuzzleResult, Question, Remark, RolledPuzzle
from wiresolve.electrician.state import Chance, State
from wiresolve.electrician.view import BaseView, prospects
from wiresolve.grid.dice import roll_board, size_for
from wiresolve.grid.parts import Part
from wiresolve.rules.rules_file import Rules

# Cards can add obstacle rolls without end. These leave a cell free on fewer than one board in ten
# billion, so any more are not rolled.
ROLLS_TO_FILL = 1000

# Every move passes through here, so it avoids what Python is slow at: matching on classes, and
# looking up an enum's members.
_ACTION, _SOLVE = Decision.ACTION, Decision.SOLVE


def begin(names: Sequence[str], rules: Rules, chance: Chance) -> State:
    """A new game, played up to its first decision."""
    state, options = State.set_out(names, rules, chance), rules.electrician
    for seat, head_start in zip(state.players, options.head_start.values(), strict=False):
        state.draw_parts(seat, options.starting_parts + head_start)
    advance(state)
    state.opening = chance.collect()
    return state


def carry_out(state: State, view: BaseView, move: Move) -> None:
    """Make a legal move of the player whose view this is, and play on to the next decision."""
    state.questions, seat, puzzle = state.questions[1:], view.seat, state.puzzle
    state.step_starts.append(len(state.notes))
    if view.decision is _ACTION:
        _take_action(state, view, move)
    elif puzzle and type(move) is moves.Lay:
        _succeed(state, puzzle, move)
    elif puzzle and type(move) is moves.GiveUp:
        _fail(state, puzzle)
    elif puzzle:
        _bargain(state, puzzle, seat, move)
    elif type(move) is moves.Discard:
        state.move_parts(seat, None, list(map(Part, move.parts)))
    elif type(move) is moves.HandOver:
        state.move_parts(seat, state.turn, [Part(move.part)])
    elif type(move) is moves.Scavenge:
        state.pick_part(seat, Part(move.part))
    if not state.questions:
        advance(state)
    state.steps.append(moves.Step(seat, move, state.chance.collect()))


def advance(state: State) -> None:
    """Play whatever needs no decision."""
    options = state.rules.electrician
    while not state.questions and state.winners is None:
        if state.puzzle:
            state.questions = (Question(_SOLVE, state.turn),)
        elif state.effects:
            _apply_next_effect(state, state.turn)
        elif state.best_score >= options.target and not options.finish_round:
            _end_round(state)
        elif state.actions_left:
            state.questions = (Question(_ACTION, state.turn),)
        elif options.hand_limit and (excess := _over_the_limit(state)):
            state.notes.append(Remark("over the limit", state.turn))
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
    state.notes.append(moves.TurnBegun(state.round, seat, player.road_blocks > 0))
    if player.tremor:
        state.update(seat, tremor=False)
        if not any(other.tremor for other in state.players.values()):
            state.notes.append(Remark("tremor over", seat))
    if player.road_blocks:
        state.update(seat, road_blocks=player.road_blocks - 1)
        return
    state.draw_parts(seat, options.parts_per_turn)
    die = state.chance.die()
    state.actions_left = 2 if die >= options.two_actions_from else 1
    state.notes.append(moves.ActionsRolled(seat, die, state.actions_left))


def _take_action(state: State, view: BaseView, move: Move) -> None:
    if type(move) is moves.EndTurn:
        state.actions_left = 0
        return
    state.actions_left -= 1
    state.actions_taken += 1
    if type(move) is moves.Attempt:
        _roll_puzzle(state, view)
    else:
        _draw_event(state, view.seat)


def _roll_puzzle(state: State, view: BaseView) -> None:
    seat, player, die = view.seat, view.me, state.chance.die()
    terms = prospects(view)[die - 1]
    board = roll_board(state.chance.die, terms.side, min(terms.obstacle_rolls, ROLLS_TO_FILL))
    if terms.obstacle_rolls > ROLLS_TO_FILL:
        state.chance.skip_dice(2 * (terms.obstacle_rolls - ROLLS_TO_FILL))
    state.puzzle = puzzle = RolledPuzzle(seat, die, size_for(die), board, terms.points)
    state.notes.append(puzzle)
    if player.wiremaster or player.persuasive:
        state.update(seat, wiremaster=False, next_puzzle_points=0, persuasive=False)
    if player.persuasive and state.rules.electrician.helpers:
        if len(rivals := state.rivals()) > 1:
            state.ask(Decision.PERSUADE, seat)
        else:
            _bargain(state, puzzle, seat, moves.Persuade(rivals[0]))


def _bargain(state: State, puzzle: RolledPuzzle, seat: int, move: Move) -> None:
    state.notes.append(moves.Step(seat, move, ()))  # moves about help are made aloud
    if type(move) is moves.Offer:
        if not puzzle.offers:
            state.ask(Decision.ACCEPT, puzzle.seat)  # it waits behind those who have yet to answer
        state.puzzle = replace(puzzle, offers=(*puzzle.offers, (seat, move.price)))
    elif type(move) is moves.AskForHelp:
        state.puzzle = replace(puzzle, asked=True)
        for rival in state.rivals():
            if rival not in puzzle.team:
                state.ask(Decision.OFFER, rival)
    elif type(move) is moves.Accept:
        taken = [(helper, price) for helper, price in puzzle.offers if helper in move.helpers]
        state.puzzle = replace(puzzle, helpers=(*puzzle.helpers, *taken))
    elif type(move) is moves.Persuade:
        state.puzzle = replace(puzzle, helpers=((move.helper, 0),))


def _succeed(state: State, puzzle: RolledPuzzle, lay: moves.Lay) -> None:
    shares = {puzzle.seat: puzzle.points}
    for helper, price in puzzle.helpers:
        shares[puzzle.seat] -= price
        shares[helper] = price
    counts = []
    for seat, share in shares.items():
        spent = [] if state.rules.electrician.keep_used_parts else lay.parts_of(seat)
        state.lay_parts(seat, spent)
        state.award(seat, share)
        counts.append(len(spent))
    result = PuzzleResult(state.round, puzzle, lay, tuple(shares.values()), tuple(counts))
    state.notes.append(result)
    state.puzzle = None


def _fail(state: State, puzzle: RolledPuzzle) -> None:
    team, cost = puzzle.team, state.rules.electrician.failure_cost[puzzle.die]
    losses = tuple([min(cost, state.players[seat].parts) for seat in team])
    state.notes.append(PuzzleResult(state.round, puzzle, None, (0,) * len(team), losses))
    state.puzzle = None
    for seat in team:
        state.lose_parts(seat, cost)


def _draw_event(state: State, seat: int) -> None:
    """The card's effects then wait their turn, since one may need a decision first."""
    if not (drawn := state.events.draw(state.chance, 1)):
        state.notes.append(Remark("no event left", seat))
        return
    state.events.discards += drawn
    state.notes.append(moves.EventDrawn(state.round, seat, drawn[0]))
    state.effects = _effects_of(drawn[0], state.rules)


@lru_cache(maxsize=256)
def _effects_of(card: str, rules: Rules) -> tuple[tuple[str, int], ...]:
    return tuple(rules.electrician.cards[card].effects().items())


def _apply_next_effect(state: State, seat: int) -> None:
    (effect, amount), state.effects = state.effects[0], state.effects[1:]
    player = state.players[seat]
    match effect:
        case "draw":
            state.draw_parts(seat, amount)
        case "pick" if state.parts.searchable():
            state.ask(Decision.SCAVENGE, seat)
        case "pick":
            state.move_parts(None, seat, [])
        case "steal":
            for rival in state.rivals():
                if state.players[rival].parts:
                    state.ask(Decision.HAND_OVER, rival, 1)
                else:
                    state.move_parts(rival, seat, [])
        case "lose":
            state.lose_parts(seat, amount)
        case "lose_percent":
            state.lose_parts(seat, player.parts * amount // 100)
        case "score":
            state.award(seat, amount)
        case "obstacles":
            state.extra_obstacles += amount
        case "skip_turns":
            state.update(seat, road_blocks=player.road_blocks + amount)
        case "tremor":
            state.update(seat, tremor=True)
        case "persuade":
            state.update(seat, persuasive=True)
        case "next_puzzle_points":
            points = max(amount, player.next_puzzle_points)
            state.update(seat, wiremaster=True, next_puzzle_points=points)
    if effect in ("pick", "steal") and state.questions and amount > 1:
        state.effects = ((effect, amount - 1), *state.effects)  # these go one part at a time
