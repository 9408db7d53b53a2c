"""What the Parkour screen is told, with no browser."""

import pytest

from tests.web.games import deal
from tests.web.support import RefusedError, ask
from wiresolve import Rules
from wiresolve.parkour import Ahead, Companion, Game, Run, play_game, solve
from wiresolve.parkour.game import stages
from wiresolve.parkour.moves import move_from_dict


def about(game, call, **body):
    return ask(f"parkour/{call}", {"save": game.to_json(), **body})


@pytest.mark.parametrize("call", ["look", "combo", "advice"])
def test_nothing_shown_depends_on_the_order_of_the_deck(call):
    one, other = (about(deal(f"7S 3S 4H 9S 2D KC {top}"), call) for top in ("AS AH", "2C 5D"))
    assert one | {"save": ""} == other | {"save": ""}


def test_the_ceiling_waits_for_the_end_and_is_the_solvers():
    with pytest.raises(RefusedError, match="once the game is over"):
        about(Game.new(seed=7), "ceiling")
    finished = play_game("greedy", seed=7)
    text = f"You scored {finished.score}. This deal's ceiling is {solve(seed=7).score}."
    assert about(finished, "ceiling")["text"] == text


def test_every_legal_move_can_be_made_by_picking_its_cards_in_any_order():
    def effect(move):
        return (move.lane, frozenset(move.cards)) if isinstance(move, Run) else move

    games = [stage for seed in range(4) for stage in stages(play_game("seeker", seed=seed))]
    games.append(deal("7S 3S 4H 9C 2H 2D JD").play(Ahead("2D")))  # the hearts fit only one way
    combos = 0
    for game in games:
        for move in game.legal_moves():
            if cards := move.cards if isinstance(move, Run) else (move.card,):
                options = about(game, "spend", cards=" ".join(reversed(cards)))["options"]
                offered = [move_from_dict(option["move"]) for option in options]
                assert effect(move) in map(effect, offered)
                assert all(game.play(each).history[-1] == each for each in offered)
                combos += isinstance(move, Run) and len(move.payments) > 1
    assert combos


@pytest.mark.parametrize(
    ("cards", "rule"),
    [("3S", "4 short of 7S"), ("KC", "takes a spade"), ("4H 5H", "hearts alone"), ("AS", "not in")],
)
def test_cards_that_make_no_move_are_told_the_rule(cards, rule):
    answer = about(deal("7S 3S 4H 5H 2D KC"), "spend", cards=cards)
    assert not answer["options"]
    assert rule in answer["verdicts"][0]


def test_new_games_take_the_servers_rules_and_saved_ones_keep_their_own():
    rules = Rules().changed("hand_size=7", "target=40")
    sight = ask("parkour/new", {"seed": str(2**64 - 1)}, rules)
    assert sight["save"] == Game.new(seed=2**64 - 1, rules=rules).to_json()
    assert sight["rules"]["changed"] == ["hand_size=7"]
    assert len(ask("parkour/look", {"save": Game.new(seed=1).to_json()}, rules)["hand"]) == 5


@pytest.mark.parametrize("seed", ["seven", "-1", "1.5", "9" * 25, "9" * 5000])
def test_a_bad_seed_is_named(seed):
    with pytest.raises(RefusedError, match="seed"):
        ask("parkour/new", {"seed": seed})


def test_no_advice_is_given_while_a_real_card_is_awaited():
    with pytest.raises(RefusedError, match="no move to make"):
        about(Companion.new().turn_up("7S 3S"), "advice")
