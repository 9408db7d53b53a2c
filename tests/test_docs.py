"""The README, the docs and the examples do what they say."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

from tests.support import ROOT, needs_compiled
from wiresolve import Rules

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = ROOT / "examples"
FEW_GAMES = ["--games", "10"]


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples", copy_function=shutil.copyfile)
    monkeypatch.chdir(tmp_path)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("python")
def test_the_python_runs(page):
    for block in blocks(page, "python"):
        exec(block, {"__name__": "tests.page"})


@pages_with("console")
def test_the_commands_run_and_print_what_is_shown(cli, page):
    for entry in "".join(blocks(page, "console")).split("$ wiresolve ")[1:]:
        command, _, shown = entry.partition("\n")
        words = shlex.split(command)
        result = cli(*words, *FEW_GAMES * bool({"simulate", "compare"} & set(words)), input="")
        assert result.exit_code in ((0, 1) if shown else (0,)), (command, result.stderr)
        assert shown in ("", result.stdout), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        text = (page.parent / (target or page.name)).read_text("utf-8", errors="replace")
        headings = [
            re.sub(r"[^-\w]", "", line.lower().replace(" ", "-"))
            for line in re.findall(r"(?m)^#+ (.*)", text)
        ]
        assert not anchor or anchor in headings, (target, anchor)


@needs_compiled
@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_script_runs(script):
    if "gymnasium" in script.read_text(encoding="utf-8"):
        import_module("gymnasium")  # which skips the test where it is not installed
    command = [sys.executable, "-X", "utf8", script]  # as a console is, but not a pipe on Windows
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    assert (result.returncode, result.stderr, bool(result.stdout)) == (0, "", True)


def test_the_reference_is_what_the_source_says():
    script = runpy.run_path(ROOT / "docs" / "write_reference.py")
    same = script["PAGE"].read_text(encoding="utf-8") == script["reference"]()
    assert same, "run python docs/write_reference.py"


def test_the_example_files_are_read(cli):
    statuses = {path.name: cli("solve", path).exit_code for path in EXAMPLES.glob("*.txt")}
    assert statuses == {"level1.txt": 0, "detour.txt": 0, "one_short.txt": 1}
    assert Rules.load(EXAMPLES / "balanced.toml").electrician.finish_round


def test_the_readmes_picture_is_what_solve_draws(cli, tmp_path):
    cli("solve", EXAMPLES / "detour.txt", "--svg", "now.svg")
    assert (tmp_path / "now.svg").read_bytes() == (ROOT / "docs" / "solved.svg").read_bytes()
