import pickle
from copy import deepcopy

import msgspec
import pytest

from wiresolve import InputError, Rules
from wiresolve.electrician import Event
from wiresolve.rules.catalogue import changed_options, find_option, leaves


def test_the_printed_rules_read_back(cli):
    printed = cli("rules", "--set", "points.6=10", "--set", "ranks.A=11").stdout
    assert Rules.parse(printed) == Rules().changed("points.6=10", "ranks.A=11") != Rules()


def test_set_overrides_the_file(cli, tmp_path):
    path = tmp_path / "house.toml"
    path.write_bytes(b"\xef\xbb\xbf[Electrician]\r\nTarget = 30\r\nfinish-round = True\r\n")
    printed = cli("rules", "--rules", path, "--set", "target=31").stdout
    assert Rules.parse(printed) == Rules().changed(target=31, finish_round=True)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("targt=3", "did you mean target?"),
        ("target=0", "from 1 to the limit of 1000"),
        ("target=true", "whole number"),
        ("finish_round=1", "true or false"),
        ("points=3", "is a table"),
        ("parkour.target=3", "belongs in the table [electrician]"),
        ("prices.curve=3", "prices are for solve and check"),
        ("target", "needs a value"),
        ("Target=Lots", "not the text 'Lots'"),
        ("target=0x" + "f" * 3600, "whole number"),
        ("head_start.5=1", "head_start has 1, 2, 3, 4"),
        ("event_deck.scavanger=1", "did you mean scavenger?"),
        ("event_deck.windfall=1", "event_deck.windfall: this card has no effects"),
        ("cards.easy-wire.score=0", "in the deck but has no effects"),
        ("cards.windfall.Drow=1", "cards.windfall: there is no effect 'Drow'; did you mean draw?"),
        ("cards.windfall.draw=-1", "cards.windfall.draw must be a whole number from 0"),
        ("cards.windfall.tremor=1", "true or false"),
        ("cards.windfall=3", "a table of effects"),
        ("cards.<b>.draw=1", "cannot name a card"),
    ],
)
def test_a_bad_setting_is_told_the_cause(setting, message):
    with pytest.raises(InputError) as refusal:
        Rules().changed(setting)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "target = 9\n\n[cards.new]\ndraw = 1\nscor = 2\n",
            "line 5: cards.new: there is no effect",
        ),
        (
            "[cards.new]\n[event_deck]\nnew = 1\ntheft = 1",
            "line 3: event_deck.new: this card has no",
        ),
        ("# a\ntarget = [\n1,\n2]\nmax_rounds = 9", "line 2: target must be a whole number"),
        ("# a\ntarget = 0x" + "f" * 3600, "line 2: a name or a number is longer than the limit"),
        ("target = [0x" + "f" * 90 + "]", "line 1: target must be a whole number"),
        ("a" + ".a" * 20_000 + " = 1", "line 1: a dotted name has more than the limit"),
        ('"#"' + '."a"' * 10_000 + " = 1", "line 1: a dotted name has more than the limit"),
        ("target = " + "[" * 5000, "nested too deeply"),
        ("#" * 200_001, "longer than the limit of 200,000"),
        ("".join(f"cards.c{n}.draw = 1\n" for n in range(88)), "than the limit of 100"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_told_the_place_and_the_cause(text, message):
    with pytest.raises(InputError) as refusal:
        Rules.parse(text)
    assert message in str(refusal.value)


def test_a_number_too_long_to_print_is_refused_from_python_too():
    with pytest.raises(InputError, match="more than 40 digits"):
        Rules().changed(target=16**3600)


def test_the_limits_leave_comments_alone():
    assert Rules.parse(f"target = 30 # {'.' * 99} {'x' * 500}") == Rules().changed(target=30)


def test_a_new_card_may_be_named_in_any_order_and_spelling():
    rules = Rules().changed("event_deck.lucky_find=2", "cards.Lucky Find.draw=1")
    text = "[electrician.cards.Lucky-Find]\nDraw = 1\n[electrician.event_deck]\nluckyfind = 2"
    assert rules == Rules.parse(text)
    assert rules.electrician.event_deck["lucky-find"] == 2


def test_a_new_card_left_out_of_the_deck_gets_a_warning():
    with pytest.warns(UserWarning, match="set event_deck.easy-wyre"):
        Rules().changed("cards.easy-wyre.score=3")


def test_house_rules_survive_printing_and_pickling():
    cards = {"theft": {"steal": 0, "draw": 1}, "café": {"tremor": True}, "blank": {"draw": 0}}
    rules = Rules().changed(cards=cards, event_deck={"café": 1, "blank": 0})
    copies = Rules.parse(str(rules)), Rules.from_dict(rules.to_dict())
    assert {*copies, pickle.loads(pickle.dumps(rules))} == {rules}


def test_every_option_takes_its_whole_range_and_no_more():
    rules = Rules().changed(event_deck=dict.fromkeys(Event, 0))  # so that a card may do nothing
    for key, _ in leaves(rules.to_dict()):
        option = find_option(rules, ".".join(key))
        for end, beyond in ((option.takes[0], -1), (option.takes[-1], 1)):
            assert find_option(rules.changed(**{option.name: end}), option.name).value == end
            with pytest.raises(InputError):
                option.checked(f"not {end}" if isinstance(end, str) else end + beyond)


def test_the_changed_options_are_listed():
    changed = changed_options(Rules().changed("ranks.a=11", "cards.theft.score=1"), Rules())
    assert [(one.game, one.name, one.value) for one in changed] == [
        ("electrician", "cards.theft.score", 1),
        ("parkour", "ranks.A", 11),
    ]


def test_rules_are_plain_immutable_values():
    rules = Rules().changed("cards.windfall.draw=4", "event_deck.windfall=2")
    assert pickle.loads(pickle.dumps(rules)) == deepcopy(rules) == rules
    assert Rules.from_dict(msgspec.json.decode(msgspec.json.encode(rules))) == rules
    deck = rules.electrician.event_deck
    assert (deck.easy_wire, deck["windfall"], deck[Event.TREMOR]) == (3, 2, 2)
    with pytest.raises(TypeError, match="immutable"):
        deck["theft"] = 0
    rules.to_dict()["electrician"]["event_deck"]["theft"] = 0
    assert deck.theft == 3
