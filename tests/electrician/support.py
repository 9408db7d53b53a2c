"""Games in which the test says how every die and card falls."""

from collections import deque

from wiresolve import Hand, Rules
from wiresolve.electrician import DrawEvent, Game
from wiresolve.electrician.state import Chance
from wiresolve.electrician.turns import begin

RING = [1, 1, 3, 3, 2, 2]  # the dice for 'S../.#./..E'
NEIGHBOURS = [1, 1, 2, 1]  # the dice for end points that two parts join


class Loaded(Chance):
    """Follows a script. Past its end, dice show 1 and draws take the first card."""

    def __init__(self):
        super().__init__(0)
        self.script = deque()

    def die(self):
        return self.script.popleft() if self.script and type(self.script[0]) is int else 1

    def pick(self, cards):
        scripted = self.script and isinstance(self.script[0], str)
        return cards.pop(cards.index(self.script.popleft()) if scripted else 0)

    def copy(self):
        return self


def seated(*hands, scores=(), actions=2, names="ABCD", **options):
    """A game at seat 1's first action. No parts are drawn each turn, unless the test asks."""
    rules, chance = Rules().changed(parts_per_turn=0).changed(**options), Loaded()
    chance.script.append(6 if actions == 2 else 1)
    state = begin(names[: len(hands)], rules, chance)
    for seat, hand in enumerate(hands, 1):
        for part in Hand.parse(hand):
            state.parts.cards.remove(part)
            state.move_parts(None, seat, [part])
    for seat, score in enumerate(scores, 1):
        state.award(seat, score)
    return Game(0, (None,) * len(hands), state)


def play(game, move, *outcomes):
    script = game._state.chance.script
    script.extend(outcomes)
    game = game.play(move)
    assert not script, "an outcome was not called for"
    return game


def draw(game, event, *outcomes):
    return play(game, DrawEvent(), event, *outcomes)


def hands_of(game):
    return [str(game.view(player.seat).hand) for player in game.players]
