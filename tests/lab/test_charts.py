from importlib import import_module
from itertools import combinations

import pytest

from tests.lab.support import WINDFALL, rows_of
from tests.support import run_process
from wiresolve import InputError, Rules, electrician, parkour


def test_a_name_stays_text_in_the_csv_file_and_in_a_chart(tmp_path):
    variants = {"=SUM(A1) $\\bad$": Rules().changed(target=5)}
    found = electrician.compare(
        variants, figures=["rounds"], games=3, seed=1, csv=tmp_path / "a.csv"
    )
    found.plot(tmp_path / "a.svg")
    assert rows_of(tmp_path / "a.csv")[1]["rules"] == "'=SUM(A1) $\\bad$"
    assert "$\\bad$" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="name of its own"):
        electrician.compare({"in force": Rules()})


@pytest.mark.parametrize("game", ["electrician", "parkour"])
def test_even_one_game_gives_a_table_and_a_chart(cli, tmp_path, game):
    result = cli(game, "simulate", "--games", 1, "--seed", 1, "--plot", tmp_path / "a.png")
    assert (result.exit_code, "too few games" in result.stdout) == (0, True)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.fixture
def drawn(monkeypatch, tmp_path):
    """The page that a result draws, laid out."""
    from matplotlib.figure import Figure

    pages, save = [], Figure.savefig
    monkeypatch.setattr(Figure, "savefig", lambda *a, **k: (pages.append(a[0]), save(*a, **k)))
    return lambda result: (result.plot(tmp_path / "a.png"), pages[-1])[1]


def test_no_two_labels_of_the_event_chart_touch(drawn):
    rules = Rules().changed(*WINDFALL.split(","))
    page = drawn(electrician.simulate(games=30, players=4, rules=rules, seed=1))
    events = page.axes[-1]
    assert "Windfall" in [label.get_text() for label in events.get_yticklabels()]
    for labels in (events.get_xticklabels(), events.get_yticklabels()):
        boxes = [label.get_window_extent() for label in labels]
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_a_sweep_draws_each_figure_against_the_option_with_its_interval(drawn):
    found = parkour.compare(["hand_size=3:5"], bots=["greedy"], figures=["score"], games=20, seed=1)
    [axes] = drawn(found).axes
    lines = [line.get_xydata().tolist() for line in axes.lines]
    scores = dict(zip((3, 4, 5), found.sweeps[0].figures["score.greedy"], strict=True))
    assert [[size, score.mean] for size, score in scores.items()] in lines
    assert all([[size, one.low], [size, one.high]] in lines for size, one in scores.items())


@pytest.mark.parametrize("backend", ["module://matplotlib_inline.backend_inline", "inline"])
def test_a_notebooks_backend_does_not_stop_a_chart(tmp_path, backend):
    import_module("matplotlib")  # which skips the test where it is not installed
    asked = ["parkour", "simulate", "--bot=greedy", "--games=2", "--plot", tmp_path / "a.svg"]
    result = run_process(*asked, "--seed=1", MPLBACKEND=backend)
    assert (result.returncode, (tmp_path / "a.svg").exists()) == (0, True), result.stderr
