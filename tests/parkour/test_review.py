import json

import pytest

from tests.parkour.support import HEART_RULES, stacked
from tests.support import COMMAND, posix_only
from wiresolve import LimitError, Rules, electrician
from wiresolve.parkour import (
    Companion,
    Game,
    Side,
    advise,
    parse_move,
    play_game,
    review,
    solve,
    words,
)


def played(game, *moves):
    for move in moves:
        game = game.play(parse_move(move, game.view()))
    return game


WASTEFUL = played(stacked("7S 9S KS 4C 8C 2C 3C 5C"), "run KS", "run 4C")


def test_paying_a_king_where_a_nine_would_do_is_the_one_mistake():
    done = []
    found = review(WASTEFUL, seed=1, progress=done.append)
    [mistake] = found.mistakes
    assert (mistake.number, str(mistake.best), done) == (1, "run lane 1: 7S with 9S", [1, 2])
    start = Game.new(WASTEFUL.deck).view()
    behind = advise(start, also=[mistake.played], seed=2).moves[-1].behind
    assert behind.low < mistake.lost.high and mistake.lost.low < behind.high
    assert found.lost.mean == pytest.approx(sum(move.lost.mean for move in found.moves))
    assert (found.score, found.ceiling) == (2, solve(WASTEFUL.deck).score)


def test_a_review_knows_nothing_of_the_cards_that_had_not_turned_up():
    other = played(stacked("7S 9S KS 4C 8C 2C AD AH"), "run KS")
    real = played(Companion.new().turn_up("7S 9S KS 4C 8C 2C"), "run KS")
    reviews = [review(game, playouts=600, seed=1) for game in (WASTEFUL, other, real)]
    assert len({found.moves[0] for found in reviews}) == 1
    assert reviews[-1].ceiling is None


def test_one_diamond_is_as_good_as_another():
    [move] = review(stacked("AS 2D KD 3C 4C 5C").play(Side("KD")), playouts=600, seed=1).moves
    assert (move.best, move.lost.high) == (Side("KD"), 0)


def test_swapping_a_high_heart_before_a_low_one_loses_points():
    game = played(stacked("AS 2H KH 2S 3C 4C"), "swap KH")
    assert review(game, seed=1).moves[0].lost.low > 0


@pytest.mark.parametrize("hearts", HEART_RULES)
def test_every_kind_of_legal_move_is_rated(hearts):
    rules = Rules().changed(hearts=hearts, decline_draw=True)
    for seed in range(5):
        game = Game.new(seed=seed, rules=rules)
        while moves := list(game.legal_moves()):
            game = game.play(moves[(seed + len(game.history)) % len(moves)])
        found = review(game, playouts=100, seed=seed)
        assert tuple(move.played for move in found.moves) == game.history
        assert all((move.lost.mean > 0) == (move.best != move.played) for move in found.moves)


def test_the_clock_aborts_a_review():
    with pytest.raises(LimitError):
        review(WASTEFUL, seed=1, time_limit=0)


def test_the_command_leads_with_the_mistakes_and_writes_moves_as_solve_does(cli, tmp_path):
    WASTEFUL.save(file := tmp_path / "game.json")
    text = cli("parkour", "review", file, "--seed", 1).stdout
    assert text.index("ceiling") < text.index("Move 1 lost") < text.index("Every move")
    result = json.loads(cli("parkour", "review", file, "--seed", 1, "--json").stdout)
    assert [move["played"] for move in result["moves"]] == [m.to_dict() for m in WASTEFUL.history]
    assert result["moves"][0]["best"]["payments"][0]["cards"] == ["9S"]
    assert set(result["lost"]) == set(result["moves"][0]["lost"]) == {"mean", "low", "high"}


@pytest.mark.parametrize("command", [("review",), ("solve", "--deck")])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WASTEFUL.to_json()[:-40], "JSON"),
        (WASTEFUL.to_json().replace('["KS"]', '["AS"]'), "step 1: AS is not in the hand"),
        (electrician.Game.new(["A", "B"], seed=1).to_json(), "of electrician, not of parkour"),
    ],
    ids=["cut short", "illegal", "other game"],
)
def test_a_bad_save_is_refused_with_the_cause(cli, tmp_path, command, text, cause):
    (tmp_path / "game.json").write_text(text)
    result = cli("parkour", *command, tmp_path / "game.json")
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)


@posix_only
def test_a_finished_game_offers_its_review_to_a_person_and_keeps_no_script_waiting(cli, tmp_path):
    import pexpect

    play_game(seed=7).save(file := tmp_path / "game.json")
    piped = cli("parkour", "play", "--resume", file, input="review\n").stdout
    assert ("parkour review FILE" in piped, "Press Enter" in piped) == (True, False)
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "parkour", "play", "--resume", str(file)])
    child.expect("or type review")
    child.sendline("review")
    child.expect("Points lost")
    child.close()


def test_an_unfinished_game_is_not_put_down_to_luck():
    summary = words.review_summary(review(WASTEFUL.undo(), playouts=100, seed=1))
    assert summary[-1].endswith("The game is not over yet.")


def test_a_game_with_no_move_has_no_figure_of_points_lost():
    summary = words.review_summary(review(Game.new(seed=7), seed=1))
    assert summary[0] == "No move was made, so no points were lost."
