"""A puzzle, from its roll through the bargaining to the points or the penalty."""

from msgspec.structs import replace

from wiresolve.electrician.decks import Chance
from wiresolve.electrician.moves import Decision, Lay, Persuade
from wiresolve.electrician.records import Bargained, PuzzleResult, RolledPuzzle
from wiresolve.electrician.state import State
from wiresolve.electrician.view import stakes
from wiresolve.grid.board import Board
from wiresolve.grid.dice import roll_board, size_for

# Cards can add obstacle rolls without end. These leave a cell free on fewer than one board in ten
# billion, so any more are not rolled.
ROLLS_TO_FILL = 1000


def roll_puzzle(state: State, seat: int) -> None:
    player, die = state.players[seat], state.chance.die()
    options = state.rules.electrician
    terms = stakes(die, options, state.extra_obstacles, state.tremor, player.next_puzzle_points)
    board = _roll_board(state.chance, terms.side, terms.obstacle_rolls)
    state.puzzle = puzzle = RolledPuzzle(seat, die, size_for(die), board, terms.points)
    state.notes.append(puzzle)
    if player.wiremaster or player.persuasive:
        state.players[seat] = replace(
            player, wiremaster=False, next_puzzle_points=0, persuasive=False
        )
    if player.persuasive and options.helpers:
        _choose_whom_to_persuade(state, puzzle)


def _roll_board(chance: Chance, side: int, obstacle_rolls: int) -> Board:
    if obstacle_rolls <= ROLLS_TO_FILL:
        return roll_board(chance.die, side, obstacle_rolls)
    board = roll_board(chance.die, side, ROLLS_TO_FILL)
    chance.skip_dice(2 * (obstacle_rolls - ROLLS_TO_FILL))
    return board


def _choose_whom_to_persuade(state: State, puzzle: RolledPuzzle) -> None:
    seat = puzzle.seat
    if len(rivals := state.rivals()) > 1:
        state.ask(Decision.PERSUADE, seat)
    else:
        state.notes.append(Bargained(seat, Persuade(rivals[0])))
        persuade(state, puzzle, rivals[0])


def persuade(state: State, puzzle: RolledPuzzle, helper: int) -> None:
    state.puzzle = replace(puzzle, helpers=((helper, 0),))


def ask_for_help(state: State, puzzle: RolledPuzzle) -> None:
    state.puzzle = replace(puzzle, asked=True)
    team = puzzle.team
    for rival in state.rivals():
        if rival not in team:
            state.ask(Decision.OFFER, rival)


def offer(state: State, puzzle: RolledPuzzle, seat: int, price: int) -> None:
    if not puzzle.offers:
        state.ask(Decision.ACCEPT, puzzle.seat)  # it waits behind those who have yet to answer
    state.puzzle = replace(puzzle, offers=(*puzzle.offers, (seat, price)))


def accept(state: State, puzzle: RolledPuzzle, helpers: tuple[int, ...]) -> None:
    taken = [(seat, price) for seat, price in puzzle.offers if seat in helpers]
    state.puzzle = replace(puzzle, helpers=(*puzzle.helpers, *taken))


def succeed(state: State, puzzle: RolledPuzzle, lay: Lay) -> None:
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
    _close(state, PuzzleResult(state.round, puzzle, lay, tuple(shares.values()), tuple(counts)))


def fail(state: State, puzzle: RolledPuzzle) -> None:
    team, cost = puzzle.team, state.rules.electrician.failure_cost[puzzle.die]
    losses = tuple([min(cost, state.players[seat].parts) for seat in team])
    _close(state, PuzzleResult(state.round, puzzle, None, (0,) * len(team), losses))
    for seat in team:
        state.lose_parts(seat, cost)


def _close(state: State, result: PuzzleResult) -> None:
    state.results.append(result)
    state.notes.append(result)
    state.puzzle = None
