"""What the table game's screen is told, with no browser."""

import pytest

from tests.web.games import CHAIN, ROLL, table
from tests.web.support import RefusedError, ask
from wiresolve import Rules
from wiresolve.electrician import Game, play_game

WILD = ["four-way"] * 5


def shown(game, call="look", **body):
    """A reply, but for the saved file, which the page only stores."""
    return ask(f"table/{call}", {"save": game.to_json(), **body}) | {"save": ""}


def test_nothing_shown_depends_on_a_rivals_hand():
    one, other = (shown(table([CHAIN, hand], ROLL), holder=1) for hand in (CHAIN, WILD))
    assert one == other
    assert one["own"]["hand"] == {"straight": 2, "curve": 3}


@pytest.mark.parametrize("holder", [None, 2, 7])
def test_no_hand_is_shown_until_the_player_to_move_holds_the_screen(holder):
    assert shown(table([CHAIN, WILD]), holder=holder) == shown(table([WILD, CHAIN]), holder=holder)


def test_a_person_among_bots_always_has_the_screen():
    assert shown(table([CHAIN, WILD], bots=[None, "steady"]))["own"]["seat"] == 1


def test_a_puzzle_comes_without_its_answer():
    assert shown(table([CHAIN, WILD], ROLL), holder=1)["own"]["choices"] == []


def test_a_seed_gives_the_same_game_as_in_the_library():
    played = play_game(["steady", "expert", "random"], seed=3)
    reply = ask("table/new", {"seats": [{}, {"bot": "expert"}, {"bot": "random"}], "seed": "3"})
    for step in played.history:
        if step.seat == 1:
            reply = ask("table/move", {"save": reply["save"], "move": step.move.to_dict()})
    assert Game.from_json(reply["save"]).history == played.history
    assert (reply["winners"], reply["seed"]) == (list(played.winners), "3")


@pytest.mark.parametrize("call", ["hint", "odds", "lay"])
def test_a_finished_game_takes_no_questions(call):
    finished = play_game(["steady", "steady"], seed=1, rules=Rules().changed("target=4"))
    with pytest.raises(RefusedError, match="the game is over"):
        shown(finished, call, route="E", using=[])


def test_players_left_unnamed_are_told_apart():
    def names(*bots):
        reply = ask("table/new", {"seats": [{"bot": bot} for bot in bots], "seed": "1"})
        return [player["name"] for player in reply["table"]["players"]]

    assert names(None, "steady", "expert", "steady") == ["You", "Steady A", "Expert", "Steady B"]
    assert names(None, None) == ["Player A", "Player B"]


@pytest.mark.parametrize(
    ("seats", "message"),
    [
        ([{}], "number of players"),
        ([{"name": "Ada"}, {"name": "ada"}], "two players are called"),
        ([{}, {"bot": "examples/own_bot.py:bot"}], "not shipped"),
    ],
)
def test_bad_seating_is_refused_plainly(seats, message):
    with pytest.raises(RefusedError, match=message):
        ask("table/new", {"seats": seats})


def test_a_new_card_is_described_by_its_effects():
    rules = Rules().changed("cards.windfall.draw=4", "event_deck.windfall=2", "event_deck.theft=0")
    cards = {card["name"]: card for card in ask("table/lobby", {}, rules)["rules"]["cards"]}
    assert "theft" not in cards
    assert (cards["windfall"]["effects"], cards["windfall"]["house_rule"]) == ({"draw": 4}, True)
