import json
import os

import pexpect
import pytest

from tests.electrician.support import NEIGHBOURS, play, seated
from tests.electrician.test_games import SAVED
from tests.support import COMMAND
from wiresolve import Hand, InputError
from wiresolve.electrician import Accept, AskForHelp, Attempt, Game, Offer
from wiresolve_cli.electrician.typed import read_move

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
        assert read_move(typed, game.view()) == Accept([2, 3])
    with pytest.raises(InputError, match="not a player"):
        read_move("zed", game.view())
    view = game.play(Accept([2, 3])).view()
    assert Hand.of(read_move("e with s; x from c", view).parts_of(3)) == Hand.parse("X")
    assert read_move("e borrow", view).parts_of(1) == []


def test_replay_tells_the_whole_game(cli):
    result = cli("replay", SAVED)
    assert (result.exit_code, "Step 1:" in result.stdout, " wins " in result.stdout) == (
        0,
        True,
        True,
    )


def test_on_a_terminal_the_keyboard_is_passed_and_ctrl_c_loses_nothing(tmp_path):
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
