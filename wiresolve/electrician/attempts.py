"""A puzzle, from its roll through the bargaining to the points or the penalty."""

from msgspec.structs import replace

from wiresolve.electrician.moves import Decision, Lay, Persuade
from wiresolve.electrician.records import Bargained, PuzzleResult, RolledPuzzle
from wiresolve.electrician.stakes import stakes
from wiresolve.electrician.state import Table
from wiresolve.puzzle.dice import roll_board, size_for


def roll_puzzle(table: Table, seat: int) -> None:
    player, die = table.players[seat], table.chance.die()
    tremor = any(other.tremor for other in table.players.values())
    terms = stakes(die, table.rules.electrician, table.extra_obstacles, tremor, player.wiremaster)
    board = roll_board(table.chance.die, terms.side, terms.obstacle_rolls)
    table.puzzle = puzzle = RolledPuzzle(seat, die, size_for(die), board, terms.points)
    table.notes.append(puzzle)
    table.update(seat, wiremaster=False, persuasive=False)
    if not player.persuasive:
        return
    if len(rivals := table.rivals()) > 1:
        table.ask(Decision.PERSUADE, seat)
    else:
        table.notes.append(Bargained(seat, Persuade(rivals[0])))
        persuade(table, puzzle, rivals[0])


def persuade(table: Table, puzzle: RolledPuzzle, helper: int) -> None:
    table.puzzle = replace(puzzle, helpers=((helper, 0),))


def ask_for_help(table: Table, puzzle: RolledPuzzle) -> None:
    table.puzzle = replace(puzzle, asked=True)
    team = puzzle.team
    for rival in table.rivals():
        if rival not in team:
            table.ask(Decision.OFFER, rival)


def offer(table: Table, puzzle: RolledPuzzle, seat: int, price: int) -> None:
    if not puzzle.offers:
        table.ask(Decision.ACCEPT, puzzle.seat)  # it waits behind those who have yet to answer
    table.puzzle = replace(puzzle, offers=(*puzzle.offers, (seat, price)))


def accept(table: Table, puzzle: RolledPuzzle, helpers: tuple[int, ...]) -> None:
    taken = [(seat, price) for seat, price in puzzle.offers if seat in helpers]
    table.puzzle = replace(puzzle, helpers=(*puzzle.helpers, *taken))


def succeed(table: Table, puzzle: RolledPuzzle, lay: Lay) -> None:
    prices = [price for _, price in puzzle.helpers]
    shares = (puzzle.points - sum(prices), *prices)
    kept = table.rules.electrician.keep_used_parts
    counts = []
    for seat, share in zip(puzzle.team, shares, strict=True):
        spent = [] if kept else lay.parts_of(seat)
        table.take_from(seat, spent)
        table.parts.discards += spent
        table.award(seat, share)
        counts.append(len(spent))
    table.notes.append(PuzzleResult(table.round, puzzle, lay, shares, tuple(counts)))
    table.puzzle = None


def fail(table: Table, puzzle: RolledPuzzle) -> None:
    team = puzzle.team
    losses = tuple([min(puzzle.die, len(table.hands[seat])) for seat in team])
    table.notes.append(PuzzleResult(table.round, puzzle, None, (0,) * len(team), losses))
    table.puzzle = None
    for seat in team:
        table.lose_parts(seat, puzzle.die)
