"""What each event card does."""

from wiresolve.electrician.cards import (
    BUMPY_ROADS_PARTS,
    EASY_WIRE_POINTS,
    SCAVENGER_PARTS,
    SUPER_SCAVENGER_PARTS,
    Event,
)
from wiresolve.electrician.moves import Decision
from wiresolve.electrician.records import EventDrawn, NoEventLeft
from wiresolve.electrician.state import Table
from wiresolve.puzzle.parts import Part


def draw_event(table: Table, seat: int) -> None:
    event = table.events.draw(table.chance)
    if event is None:
        table.notes.append(NoEventLeft(seat))
        return
    table.events.discards.append(event)
    table.notes.append(EventDrawn(table.round, seat, event))
    _take_effect(table, seat, event)


def scavenge(table: Table, seat: int, part: Part) -> None:
    table.parts.searchable().remove(part)
    table.move_parts(None, seat, [part])


def _take_effect(table: Table, seat: int, event: Event) -> None:
    match event:
        case Event.SCAVENGER:
            table.draw_parts(seat, SCAVENGER_PARTS)
        case Event.SUPER_SCAVENGER:
            table.draw_parts(seat, SUPER_SCAVENGER_PARTS)
        case Event.SELECTIVE_SCAVENGER if table.parts.searchable():
            table.ask(Decision.SCAVENGE, seat)
        case Event.SELECTIVE_SCAVENGER:
            table.move_parts(None, seat, [])
        case Event.FOREIGN_OBJECTS:
            table.extra_obstacles += 1
        case Event.CLEANER_WIRES:
            table.extra_obstacles -= 1
        case Event.THEFT:
            for rival in table.rivals():
                if table.hands[rival]:
                    table.ask(Decision.HAND_OVER, rival, 1)
                else:
                    table.move_parts(rival, seat, [])
        case Event.BUMPY_ROADS:
            table.lose_parts(seat, BUMPY_ROADS_PARTS)
        case Event.CAR_CRASH:
            table.lose_parts(seat, len(table.hands[seat]) // 2)
        case Event.ROAD_BLOCK:
            table.update(seat, road_blocks=table.players[seat].road_blocks + 1)
        case Event.EASY_WIRE:
            table.award(seat, EASY_WIRE_POINTS)
        case Event.TREMOR:
            table.update(seat, tremor=True)
        case Event.PERSUASIVE:
            table.update(seat, persuasive=True)
        case Event.WIREMASTER:
            table.update(seat, wiremaster=True)
