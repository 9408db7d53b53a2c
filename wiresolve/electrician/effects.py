"""What each effect of an event card says, does and is worth.

A new effect is a class here, and a field of the same name on `Card` in `rules/event_cards.py`.
"""

from functools import lru_cache
from typing import Protocol

from wiresolve.common.text import counted
from wiresolve.electrician.moves import Decision
from wiresolve.electrician.records import EventDrawn, NoEventLeft
from wiresolve.electrician.state import State
from wiresolve.electrician.view import BaseView
from wiresolve.rules.event_cards import Card
from wiresolve.rules.rules_file import Rules


class Scale(Protocol):
    """What things are worth to a bot, in points, as the game stands."""

    part: float

    def scoring(self, points: int) -> float:
        """More than the points, if they win the game."""


class Effect:
    """Each method takes the amount of the effect that the card has."""

    def says(self, amount: int) -> str:
        """A sentence for the player who drew the card."""
        raise NotImplementedError

    def apply(self, state: State, seat: int, amount: int) -> None:
        raise NotImplementedError

    def parts_gained(self, amount: int, held: int, rivals: int) -> int:
        """For a bot: how the size of the hand changes."""
        return 0

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        """For a bot: what it is worth besides. Whatever treats everyone alike is worth 0."""
        return 0


class Draw(Effect):
    def says(self, amount: int) -> str:
        return f"Draw {counted(amount, 'part')}."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.draw_parts(seat, amount)

    def parts_gained(self, amount: int, held: int, rivals: int) -> int:
        return amount


class Pick(Effect):
    def says(self, amount: int) -> str:
        return f"Pick any {'part' if amount == 1 else counted(amount, 'part')} from the deck."

    def apply(self, state: State, seat: int, amount: int) -> None:
        if state.parts.searchable():
            state.ask(Decision.SCAVENGE, seat)
            _then(state, "pick", amount - 1)
        else:
            state.move_parts(None, seat, [])

    def parts_gained(self, amount: int, held: int, rivals: int) -> int:
        return amount

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        return 0.4 * amount * scale.part  # a chosen part is better than a drawn one


class Steal(Effect):
    def says(self, amount: int) -> str:
        return f"Each rival hands you {counted(amount, 'part')}."

    def apply(self, state: State, seat: int, amount: int) -> None:
        for rival in state.rivals():
            if state.players[rival].parts:
                state.ask(Decision.HAND_OVER, rival, 1)
            else:
                state.move_parts(rival, seat, [])
        if state.questions:
            _then(state, "steal", amount - 1)

    def parts_gained(self, amount: int, held: int, rivals: int) -> int:
        return amount * rivals

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        return amount * scale.part  # for what the rivals lose


class Lose(Effect):
    def says(self, amount: int) -> str:
        return f"Discard {counted(amount, 'part')}."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.lose_parts(seat, amount)

    def parts_gained(self, amount: int, held: int, rivals: int) -> int:
        return -min(amount, held)


class LosePercent(Effect):
    def says(self, amount: int) -> str:
        if amount == 100:
            return "Discard your whole hand."
        return f"Discard {'half' if amount == 50 else f'{amount}%'} of your hand, rounded down."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.lose_parts(seat, state.players[seat].parts * amount // 100)

    def parts_gained(self, amount: int, held: int, rivals: int) -> int:
        return -(held * amount // 100)


class Score(Effect):
    def says(self, amount: int) -> str:
        points = counted(abs(amount), "point")
        return f"Score {points}." if amount > 0 else f"Lose {points}, or all that you have."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.award(seat, amount)

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        return scale.scoring(max(amount, -view.me.score))


class Obstacles(Effect):
    def says(self, amount: int) -> str:
        rolls = counted(abs(amount), f"{'more' if amount > 0 else 'fewer'} obstacle roll")
        return f"From now on, every board gets {rolls}."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.extra_obstacles += amount


class SkipTurns(Effect):
    def says(self, amount: int) -> str:
        return f"Miss your next {'turn' if amount == 1 else counted(amount, 'turn')}."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.update(seat, road_blocks=state.players[seat].road_blocks + amount)

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        draw_and_action = view.rules.electrician.parts_per_turn + 1
        return -amount * draw_and_action * scale.part


class Tremor(Effect):
    def says(self, amount: int) -> str:
        return "Until your next turn, every board is a size larger."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.update(seat, tremor=True)
        state.tremor = True


class Persuade(Effect):
    def says(self, amount: int) -> str:
        return "On your next puzzle, a rival of your choice must help for nothing."

    def apply(self, state: State, seat: int, amount: int) -> None:
        state.update(seat, persuasive=True)

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        useful = view.rules.electrician.helpers and not view.me.persuasive
        return 3 * scale.part if useful else 0


class NextPuzzlePoints(Effect):
    def says(self, amount: int) -> str:
        return f"Your next puzzle is worth {counted(amount, 'point')}."

    def apply(self, state: State, seat: int, amount: int) -> None:
        points = max(amount, state.players[seat].next_puzzle_points)
        state.update(seat, wiremaster=True, next_puzzle_points=points)

    def worth(self, amount: int, view: BaseView, scale: Scale) -> float:
        if held := view.me.next_puzzle_points:
            return max(0, amount - held)
        return amount - view.rules.electrician.points.four  # a middling puzzle


# The field `lose_percent` is the class LosePercent. A field with no class fails on import.
_CLASSES = {kind.__name__.lower(): kind for kind in Effect.__subclasses__()}
EFFECTS = {name: _CLASSES[name.replace("_", "")]() for name in Card.__struct_fields__}


def draw_event(state: State, seat: int) -> None:
    """Draw a card. Its effects then wait their turn, since one may need a decision first."""
    if not (drawn := state.events.draw(state.chance, 1)):
        state.notes.append(NoEventLeft(seat))
        return
    state.events.discards += drawn
    state.drawn.append(note := EventDrawn(state.round, seat, drawn[0]))
    state.notes.append(note)
    state.effects = _effects_of(drawn[0], state.rules)


def apply_next(state: State) -> None:
    (name, amount), state.effects = state.effects[0], state.effects[1:]
    EFFECTS[name].apply(state, state.turn, amount)


def _then(state: State, name: str, amount: int) -> None:
    """Come back to the rest of an effect, once the questions just asked are answered."""
    if amount:
        state.effects = ((name, amount), *state.effects)


@lru_cache(maxsize=256)
def _effects_of(card: str, rules: Rules) -> tuple[tuple[str, int], ...]:
    return tuple(rules.electrician.cards[card].effects().items())
