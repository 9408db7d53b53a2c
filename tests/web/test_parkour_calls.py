"""What the Parkour screen is told, with no browser."""

import pytest

from tests.web.games import deal
from tests.web.support import RefusedError, ask
from wiresolve import Rules
from wiresolve.parkour import (
    Ahead,
    Companion,
    Game,
    Run,
    View,
    advise,
    best_combo,
    parse_move,
    play_game,
    solve,
)
from wiresolve.parkour.game import stage
from wiresolve.parkour.moves import move_from_dict

WAYS = ["open", "second-wind", "run-up", "sprint"]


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


@pytest.mark.parametrize("hearts", WAYS)
def test_every_legal_move_can_be_made_by_picking_its_cards_in_any_order(hearts):
    def effect(move):
        return (move.lane, frozenset(move.cards)) if isinstance(move, Run) else move

    rules = Rules().changed(hearts=hearts)
    played = [play_game("seeker", seed=seed, rules=rules) for seed in range(2)]
    games = [stage(game, moves) for game in played for moves in range(len(game.history))]
    # The hearts fit only one way, and then one lies in the lane.
    for top in ("7S 3S 4H 9C 2H 2D JD", "7S 3S 4H 3D 2H 2D 9H"):
        games.append(deal(top, f"hearts={hearts}").play(Ahead("2D")))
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


def test_a_wrong_card_is_replaced_in_the_moves_too_or_changes_places_with_a_named_one():
    def played(cards, move):
        game = Companion.new().turn_up(cards)
        return game.play(parse_move(move, game.view())).turn_up("5C")

    game = played("7S 9S 2D 3C 4C KS", "run 9S")
    for wrong, right, mended in [
        ("9S", "TS", played("7S TS 2D 3C 4C KS", "run TS")),
        ("2D", "KS", played("7S 9S KS 3C 4C 2D", "run 9S")),
    ]:
        assert about(game, "replace", wrong=wrong, right=right)["save"] == mended.to_json()
    with pytest.raises(RefusedError, match=r"does not fit.*takes a club"):
        about(game, "replace", wrong="7S", right="7C")


@pytest.mark.parametrize(
    ("hearts", "text", "note"),
    [
        ("open", "Beat 7S with 9S", "lane 1 · passes 2 cards · earns 1 to draw · discards lane 2"),
        ("second-wind", "Beat 7S with 9S", "picks up 5H"),
        ("run-up", "Beat 7S with 9S, then 8C with 3C + the run-up 5H", "a combo"),
        ("sprint", "Beat 7S with 9S, then 5H with 3C", "earns 2 to draw"),
    ],
)
def test_a_move_says_all_that_it_does_under_each_rule_for_hearts(hearts, text, note):
    table = {"hand": "9s 3c", "lanes": ["7s 5h 8c", "KD", " "], "hearts": hearts}
    [run] = ask("parkour/best", table)["options"]
    assert (run["text"], note in run["note"]) == (text, True)


def test_an_entered_table_gets_the_librarys_answers():
    rules = Rules().changed(hearts="run-up")
    table = {"hand": "two of spades, 2D", "lanes": ["J♠"], "seen": "AS KS", "run_up": "9h"}
    best, rated = (ask(f"parkour/{call}", table, rules) for call in ("best", "rate"))
    view = View.parse("2S 2D", "JS", seen="AS KS", run_up="9H", rules=rules)
    run = best_combo(view.hand, view.lanes, run_up="9H", rules=rules).move
    assert best["options"][0]["move"] == run.to_dict()
    assert best["read"]["two of spades, 2D"] == ["2S", "2D"]
    for option, move in zip(rated["options"], advise(view, seed=0).moves, strict=True):
        assert option["move"] == move.move.to_dict()
        assert f"{move.expected.mean:.2f} more" in option["expected"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": "7S"}, "7S is there twice"),
        ({"lanes": ["", "7S"]}, "lane 1 has no cards"),
        ({"hand": "11S"}, "the hand: '11S' is not a card"),
        ({"hearts": "jog"}, "sprint"),
        ({"hearts": "run-up", "run_up": "4C"}, "one heart"),
    ],
)
def test_a_table_that_cannot_be_read_is_told_why(change, cause):
    reply = ask("parkour/best", {"hand": "9S", "lanes": ["7S"]} | change)
    assert (reply["table"], cause in reply["verdicts"][0]) == (None, True)


@pytest.mark.parametrize("hearts", WAYS)
def test_a_real_decks_question_says_where_a_heart_went(hearts):
    def tells(cards):
        game = Companion.new(rules=Rules().changed(hearts=hearts)).turn_up(cards)
        return about(game, "look")["awaited"]["text"].startswith("You pass")

    assert (tells("4H"), tells("4H 5H"), tells("7S")) == (hearts != "sprint", False, False)


@pytest.mark.parametrize(
    ("given", "solved", "verdict"),
    [
        ({"3S": "7S"}, False, "3S is 4 short of 7S"),
        ({"3S": "7S", "4H": "7S", "KC": ""}, False, "1 of 2"),
        ({"3S": "QC", "KC": "7S"}, False, "7S takes a spade"),
        ({"3S": "7S", "4H": "7S", "KC": "QC"}, True, "Right"),
    ],
)
def test_an_attempt_at_a_puzzle_is_judged_by_the_rules(given, solved, verdict):
    reply = ask("parkour/attempt", {"hand": "3S 4H KC", "lanes": ["7S QC"], "given": given})
    assert (reply["solved"], verdict in reply["verdict"]) == (solved, True)
