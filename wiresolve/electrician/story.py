"""Telling what happened, without giving away a hand."""

from collections.abc import Container, Iterator, Sequence

from rich.console import RenderableType

from wiresolve import Hand
from wiresolve.common.text import counted, listed
from wiresolve.draw.terminal import draw_board
from wiresolve.electrician import Accept, AskForHelp, Event, Game, Offer, Persuade, cards
from wiresolve.electrician.records import (
    ActionsRolled,
    Bargained,
    EventDrawn,
    NoEventLeft,
    Note,
    PartsMoved,
    PuzzleResult,
    RolledPuzzle,
    TremorOver,
    TurnBegun,
)
from wiresolve_cli.output import plain_only

EFFECTS = {
    Event.SCAVENGER: f"draw {cards.SCAVENGER_PARTS} parts",
    Event.SUPER_SCAVENGER: f"draw {cards.SUPER_SCAVENGER_PARTS} parts",
    Event.SELECTIVE_SCAVENGER: "pick a part from the deck",
    Event.FOREIGN_OBJECTS: "one more obstacle roll on everyone's boards",
    Event.CLEANER_WIRES: "one obstacle roll fewer on everyone's boards",
    Event.THEFT: "each rival hands over a part",
    Event.BUMPY_ROADS: f"lose {cards.BUMPY_ROADS_PARTS} parts",
    Event.ROAD_BLOCK: "the next turn is lost",
    Event.EASY_WIRE: f"{cards.EASY_WIRE_POINTS} points",
    Event.CAR_CRASH: "lose half the hand",
    Event.TREMOR: "all boards are a size up for one round",
    Event.PERSUASIVE: "a rival must help, unpaid, with the next puzzle",
    Event.WIREMASTER: f"the next puzzle is worth {cards.WIREMASTER_POINTS}",
}


class Storyteller:
    """Puts a game's notes in words. It names only the parts of the seats that are `shown`."""

    def __init__(self, game: Game, shown: Container[int]) -> None:
        self.names = {player.seat: player.name for player in game.players}
        self.shown = shown

    def tell(self, notes: Sequence[Note]) -> Iterator[RenderableType]:
        for note in notes:
            if isinstance(note, TurnBegun):
                lost = ", lost to a Road Block" if note.lost else ""
                yield from ("", f"Round {note.round}: {self.names[note.seat]}'s turn{lost}")
            elif isinstance(note, PuzzleResult):
                yield from self._result(note)
            else:
                yield f"  {self._sentence(note)}."

    def _sentence(self, note: Note) -> str:
        match note:
            case ActionsRolled(seat, die, actions):
                return f"{self.names[seat]} rolls a {die}: {counted(actions, 'action')}"
            case EventDrawn(_, seat, event):
                return f"{self.names[seat]} draws {cards.card_name(event)}: {EFFECTS[event]}"
            case RolledPuzzle(seat=seat, board=board):
                return (
                    f"{self.names[seat]} rolls a {note.die}: a {board.width}x{board.height} "
                    f"puzzle for {counted(note.points, 'point')}"
                )
            case PartsMoved():
                return self._parts_moved(note)
            case Bargained():
                return f"{self.names[note.seat]} {self._bargain(note)}"
            case NoEventLeft():
                return "The event deck has no cards"
        assert isinstance(note, TremorOver)
        return "The Tremor is over"

    def _parts_moved(self, note: PartsMoved) -> str:
        seen = note.source in self.shown or note.target in self.shown
        parts = Hand.of(note.parts)
        what = parts.in_words() if seen or not parts else counted(len(parts), "part")
        source, target = (self.names.get(seat or 0) for seat in (note.source, note.target))
        if source and target:
            return f"{source} hands {target} {what}"
        return f"{source} loses {what}" if source else f"{target} draws {what}"

    def _bargain(self, note: Bargained) -> str:
        match note.move:
            case AskForHelp():
                return "asks for help"
            case Offer(price):
                return f"offers to help for {counted(price, 'point')}"
            case Accept(helpers):
                return f"accepts {listed([self.names[seat] for seat in helpers]) or 'no offer'}"
            case Persuade(helper):
                return f"persuades {self.names[helper]} to help unpaid"
        return "declines"

    def _result(self, result: PuzzleResult) -> Iterator[RenderableType]:
        puzzle, lay = result.puzzle, result.lay
        team = listed([self.names[seat] for seat in puzzle.team])
        yield draw_board(puzzle.board, lay.placements if lay else (), ascii_only=plain_only())
        if lay is None:
            yield f"  Not solved: it costs {team} up to {counted(puzzle.die, 'part')}."
            return
        for seat, points in zip(puzzle.team, result.points, strict=True):
            laid = Hand.of(lay.parts_of(seat)).in_words()
            yield f"  {self.names[seat]} puts in {laid} and scores {points}."


def outcome(game: Game) -> str:
    """How a game ended, or how it stands."""
    scores = ", ".join(f"{player.name} {player.score}" for player in game.players)
    winners = listed([game.players[seat - 1].name for seat in game.winners])
    if not game.over:
        return f"The game is not over, in round {game.round}: {scores}."
    if not winners:
        return f"Nobody wins in the {counted(game.round, 'round')} allowed: {scores}."
    verb = "wins" if len(game.winners) == 1 else "share the win"
    return f"{winners} {verb} in round {game.round}: {scores}."
