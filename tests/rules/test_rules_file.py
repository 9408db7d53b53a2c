import pytest

from wiresolve import InputError, Rules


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
        ("target", "needs a value"),
    ],
)
def test_a_bad_setting_is_told_the_cause(setting, message):
    with pytest.raises(InputError) as refusal:
        Rules().changed(setting)
    assert message in str(refusal.value)
