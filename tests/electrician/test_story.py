import pytest

from tests.electrician.support import NEIGHBOURS, RING, draw, play, seated
from wiresolve import Hand, Part
from wiresolve.electrician import Accept, AskForHelp, Attempt, Discard, HandOver, Offer, play_game
from wiresolve.electrician.hints import Plan, hints_for
from wiresolve.electrician.move_notation import parse_move
from wiresolve.electrician.words import lasting_effects, story


def texts(game, shown, since=0):
    return [line.text for line in story(game, shown, since)]


def test_the_story_does_not_depend_on_a_card_that_the_listener_has_not_seen():
    def played(part):
        game = draw(seated(f"2{part}", "S X", ""), "theft").play(HandOver(Part.STRAIGHT))
        return draw(game, "bumpy-roads").play(Discard(list(game.view(1).hand)[1:]))

    assert texts(played("C"), [3]) == texts(played("T"), [3])
    assert texts(played("C"), [1]) != texts(played("T"), [1])
    assert "B hands A 1 straight." in texts(played("C"), [2])
    assert "B hands A 1 part." in texts(played("C"), [3])


def test_the_story_can_be_told_from_any_move_on():
    game = play_game(["steady", "random"], seed=1)
    earlier = game.undo(10)
    since = len(earlier.history) + 1
    assert texts(earlier, [1]) + texts(game, [1], since) == texts(game, [1])
    assert texts(earlier, [1], since) == []


def test_a_new_card_is_told_by_its_effects():
    game = seated("", "", cards={"lucky-find": {"score": 2}}, event_deck={"lucky-find": 1})
    assert texts(draw(game, "lucky-find"), [], 1) == ['A draws Lucky Find: "Score 2 points."']


def test_hints_give_away_one_part_and_then_a_move_that_solves_the_puzzle():
    game = play(seated("4S C", ""), Attempt(), 1, *RING)
    first, whole = hints_for(game.view(), Plan())
    assert (first.move, first.placements) == (None, whole.placements[:1])
    assert game.play(whole.move).scores == (4, 0)


def test_a_hint_says_what_a_hand_lacks():
    [hint] = hints_for(play(seated("S", "C"), Attempt(), 1, *NEIGHBOURS).view(), Plan())
    assert "It lacks" in hint.text
    assert hint.text.endswith("would ask for help.")


def test_a_hint_goes_on_from_the_steps_begun_or_calls_them_a_dead_end():
    view = play(seated("4S C", ""), Attempt(), 1, *RING).view()
    assert hints_for(view, Plan("2s"))[0].text == "Lay a curve on (1, 3), and go east from it."
    assert hints_for(view, Plan("ES"))[0].text.startswith("Going 1 east, 1 south is a dead end")


@pytest.mark.parametrize("asked", ["hint", "hint E", "odds"])
def test_a_hint_that_runs_out_of_time_says_so_and_the_game_goes_on(cli, asked):
    flags = ["--seed", 5, "--time-limit", 0]
    result = cli("electrician", "play", *flags, input=f"attempt\n{asked}\ngive up\n")
    assert (result.exit_code, "Unknown: the time limit" in result.stdout) == (0, True)
    assert "Not solved" in result.stdout


def test_a_hint_spells_its_route_in_words_that_can_be_typed_back():
    view = play(seated("4S C", ""), Attempt(), 1, *RING).view()
    _, whole = hints_for(view, Plan("ES"))
    way = hints_for(view, Plan("S"))[-1].text.partition(": go ")[2]
    assert way == "2 south, 2 east from the start."
    assert parse_move(way.partition(" from")[0], view) == view.lay("SSEE")
    assert whole.move in (view.lay("SSEE"), view.lay("EESS"))


@pytest.mark.parametrize("bare", [False, True])
def test_hints_go_on_from_the_end_too(bare):
    game = play(seated("4S C", "", bare_end_points=bare), Attempt(), 1, *RING)
    first, whole = hints_for(game.view(), Plan("N", from_end=True))
    assert first.text == "Lay a straight on (3, 2), and go north from it."
    assert whole.route == ((3, 3), (3, 2), (3, 1), (2, 1), (1, 1))
    assert game.play(whole.move).scores == (4, 0)


def test_hints_keep_to_the_parts_chosen_and_to_whose_are_spent_first():
    game = play(seated("4S C", "5X"), Attempt(), 1, *RING)
    view = game.play(AskForHelp()).play(Offer(0)).play(Accept([2])).view()

    def owners(**plan):
        return sorted(hints_for(view, Plan(**plan))[-1].move.owners)

    assert (owners(), owners(borrow_first=True)) == ([1] * 5, [2] * 5)
    assert owners(using={1: Hand(straight=3), 2: Hand(four_way=5)}) == [1, 1, 1, 2, 2]
    [too_few] = hints_for(view, Plan(using={1: Hand(straight=3)}))
    assert (too_few.move, "parts that you chose cannot" in too_few.text) == (None, True)


def test_persuasive_promises_no_help_where_the_rules_allow_none():
    game = draw(seated("", "", helpers=0), "persuasive")
    assert "allow no helpers" in texts(game, [], 1)[0]
    assert not list(lasting_effects(game.players[0], game.rules))
