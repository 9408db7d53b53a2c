import json
import os
import re

import pytest

from tests.electrician.support import NEIGHBOURS, draw, play, seated
from tests.electrician.test_games import SAVED
from tests.support import COMMAND, posix_only
from wiresolve import Hand, IllegalMoveError, InputError, Part
from wiresolve.electrician import Accept, AskForHelp, Attempt, Discard, Game, Offer, parse_move

# At any question one of these is taken, and the others are typing mistakes that ask again.
ANYTHING = "auto\nask\nall\ngive up\n2\n1\nS\nC\nT\nX\nD\n"
ANYTHING += "".join(f"{s}S {c}C\n" for s in range(4) for c in range(4))


def test_a_person_plays_a_whole_game_through_many_typing_mistakes(cli, tmp_path):
    flags = ["--seed", 2, "--bot", "expert", "--bot", "steady", "--save", tmp_path / "g.json"]
    result = cli("electrician", "play", *flags, "--json", input=("hint\n" + ANYTHING) * 200)
    assert (result.exit_code, json.loads(result.stdout)["over"]) == (0, True)
    assert "Not played" in result.stderr
    assert "Valid" in cli("replay", tmp_path / "g.json").stdout


@pytest.mark.parametrize(
    ("flags", "bots"),
    [
        ("", [None, "steady"]),
        ("--players 3", [None, None, None]),
        ("--players 3 --bot Expert", [None, None, "expert"]),
        ("--bot random --bot human", ["random", None]),
        ("--name A --name B --bot random", [None, None, "random"]),
        ("--players 2 --bot random --bot steady", ["random", "steady"]),
    ],
)
def test_who_sits_where(cli, flags, bots):
    result = cli("electrician", "play", *flags.split(), "--seed", 1, "--json", input="")
    assert json.loads(result.stdout)["bots"] == bots


def test_a_resumed_game_goes_on_as_if_it_had_never_stopped(cli, tmp_path):
    start = ["electrician", "play", "--seed", 4, "--bot", "random", "--save"]
    cli(*start, tmp_path / "whole.json", input=ANYTHING * 6)
    cli(*start, tmp_path / "split.json", input=ANYTHING * 2)
    cli("electrician", "play", "--resume", tmp_path / "split.json", input=ANYTHING * 4)
    assert (tmp_path / "whole.json").read_text() == (tmp_path / "split.json").read_text()
    assert len(Game.load(tmp_path / "whole.json").history) > 10


def test_undo_takes_back_the_bots_replies_too(cli, tmp_path):
    typed = "odds\nattempt\ngive up\nundo\nundo\nundo\n"
    result = cli("electrician", "play", "--seed", 5, "--save", tmp_path / "g.json", input=typed)
    assert Game.load(tmp_path / "g.json").history == ()
    assert "Solved alone" in result.stdout
    assert "no move to take back" in result.stdout


def test_the_screen_keeps_a_bots_hand_secret_and_a_name_plain(cli):
    result = cli("electrician", "play", "--seed", 1, "--name", "[b]A\x1b", input=ANYTHING * 3)
    assert "Steady 2 draws 2 parts" in result.stdout
    assert "Steady 2 draws 1 straight" not in result.stdout
    assert ("[b]A" in result.stdout, "\x1b" in result.stdout) == (True, False)


def test_helpers_and_their_parts_are_named_as_people_would():
    game = play(seated("S", "C", "X"), Attempt(), 1, *NEIGHBOURS)
    game = game.play(AskForHelp()).play(Offer(1)).play(Offer(1))
    for typed in ("b and c", "2, 3", "all"):
        assert parse_move(typed, game.view()) == Accept([2, 3])
    with pytest.raises(InputError, match="not a player"):
        parse_move("zed", game.view())
    view = game.play(Accept([2, 3])).view()
    assert Hand.of(parse_move("e with s; x from c", view).parts_of(3)) == Hand.parse("X")
    assert parse_move("e borrow", view).parts_of(1) == []


def test_replay_tells_the_whole_game(cli):
    result = cli("replay", SAVED)
    assert (result.exit_code, "Step 1:" in result.stdout, " wins " in result.stdout) == (
        0,
        True,
        True,
    )


@posix_only
def test_on_a_terminal_the_keyboard_is_passed_and_ctrl_c_loses_nothing(tmp_path):
    import pexpect

    flags = ["--players", "2", "--seed", "5", "--save", str(tmp_path / "g.json")]
    command = [*COMMAND[1:], "electrician", "play", *flags]
    game = pexpect.spawn(COMMAND[0], command, encoding="utf-8", env=os.environ | {"TERM": "xterm"})
    for shown, typed in [("keyboard to Player 1", ""), ("Player 1> ", "attempt")]:
        game.expect(shown)
        game.sendline(typed)
    game.expect("Player 1> ")
    for _ in range(3):  # readline misses a Ctrl-C in the instant between its prompt and its wait
        game.sendintr()
        if game.expect(["Saved", pexpect.TIMEOUT], timeout=10) == 0:
            break
    game.expect(pexpect.EOF)
    game.close()
    assert (game.exitstatus, len(Game.load(tmp_path / "g.json").history)) == (130, 1)


@posix_only
def test_a_hand_is_wiped_from_the_screen_and_the_scrollback_before_the_keyboard_is_passed():
    import pexpect

    command = [*COMMAND[1:], "electrician", "play", "--players", "2", "--seed", "5"]
    command += ["--set", "two_actions_from=7"]
    game = pexpect.spawn(COMMAND[0], command, encoding="utf-8", env=os.environ | {"TERM": "xterm"})
    game.expect("keyboard to Player 1")
    game.sendline("")
    for typed in ("attempt", "give up"):
        game.expect("Player 1> ")
        game.sendline(typed)
    game.expect("keyboard to Player 2")
    _, wiped, left = game.before.rpartition("\x1b[3J")
    game.close()
    assert wiped
    assert "Player 1 loses 2 parts" in left
    assert not re.search("straight|curve|way", left)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Me", "my turn\n  I draw"),
        ("you", "your turn\n  You draw"),
        ("Ann", "Ann's turn\n  Ann draws"),
    ],
)
def test_a_player_who_is_called_me_is_spoken_of_in_english(cli, name, said):
    assert said in cli("electrician", "play", "--seed", 1, "--name", name, input="").stdout


def test_a_hint_gives_the_next_part_before_the_whole_route(cli):
    flags = ["--seed", 5, "--set", "starting_parts=9"]
    shown = cli("electrician", "play", *flags, input="attempt\nodds\nhint\nhint\n").stdout
    odds, first, second = shown.split("Player 1> ")[2:5]
    assert ("can solve it" in odds, "Lay a " in first, "can lay" in second) == (True, True, True)
    assert "can lay" not in odds + first


OWN_BOTS = """
from wiresolve.electrician import BOTS
def mine(view, rng): return BOTS["random"](view, rng)
def broken(view, rng): return 1 / 0
def silent(view, rng): pass
"""


def test_a_bot_from_the_users_file_plays_and_must_be_given_again_to_resume(cli, tmp_path):
    (tmp_path / "bots.py").write_text(OWN_BOTS)
    bot, saved = f"--bot={tmp_path}/bots.py:mine", tmp_path / "g.json"
    cli("electrician", "play", "--seed", 4, bot, "--save", saved, input=ANYTHING * 2)
    refused = cli("electrician", "play", "--resume", saved, input="")
    assert (refused.exit_code, "--bot FILE.py:FUNCTION" in refused.stderr) == (2, True)
    cli("electrician", "play", "--resume", saved, bot, input=ANYTHING * 4)
    flags = ["--seed", 4, "--bot", "random", "--save", tmp_path / "random.json"]
    cli("electrician", "play", *flags, input=ANYTHING * 6)
    assert Game.load(saved).history == Game.load(tmp_path / "random.json").history


@pytest.mark.parametrize(
    ("bot", "said"), [("broken", "ZeroDivisionError"), ("silent", "made an illegal move")]
)
def test_the_mistake_of_a_users_bot_is_bad_input_and_the_game_is_kept(cli, tmp_path, bot, said):
    (tmp_path / "bots.py").write_text(OWN_BOTS)
    flags = [f"--bot={tmp_path}/bots.py:{bot}", "--save", tmp_path / "g.json"]
    result = cli("electrician", "play", "--seed", 4, *flags, input=ANYTHING * 2)
    assert (result.exit_code, said in result.stderr) == (2, True)
    assert Game.load(tmp_path / "g.json").to_move == 2


@pytest.mark.parametrize(
    ("name", "subject", "has", "does"),
    [("Me", "I", "have", "do"), ("you", "You", "have", "do"), ("Ann", "Ann", "has", "does")],
)
def test_a_refusal_speaks_of_the_player_in_english(name, subject, has, does):
    game = draw(seated("3S", "", names=[name, "B"]), "bumpy-roads")
    view = play(seated("3S", "", names=[name, "B"]), Attempt(), 1, *NEIGHBOURS).view()
    for refused, said in [
        (lambda: game.play(Attempt()), f"{subject} must choose parts"),
        (lambda: game.play(Discard([])), f"{subject} must lose 2"),
        (lambda: game.play(Discard([Part.CURVE] * 2)), f"and {subject} {has} 0"),
        (lambda: game.view().best_lay(), f"{subject} {has} no puzzle"),
        (lambda: view.lay("E", using={1: Hand(curve=1)}), f"{subject} {does} not have"),
    ]:
        with pytest.raises(IllegalMoveError, match=said):
            refused()


def test_a_refusal_quotes_what_was_typed_and_commands_take_any_case(cli):
    typed = "DrawIt\nHELP\nAttempt\nEQ\nE With 2 Bolts\nE with S From Zed\nHint Q\nUNDO\nQuit\n"
    shown = cli("electrician", "play", "--seed", 5, input=typed + "attempt\n").stdout
    assert re.findall("Not played: .*?'(.*?)'", shown) == ["DrawIt", "Q", "Bolts", "Zed", "Q"]
    assert ("At any time" in shown, "Took back" in shown, shown.count("puzzle for")) == (1, 1, 1)


def test_a_times_sign_is_read_at_the_prompt_as_it_is_in_a_hand():
    view = draw(seated("3S 2X", ""), "bumpy-roads").view()
    assert parse_move("2xS", view) == Discard([Part.STRAIGHT] * 2)
