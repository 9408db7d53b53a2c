"""Pins what users rely on. `python -m tests.test_surface` adds what is new to surface.txt."""

import inspect
import shlex
from contextlib import chdir
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from typer.testing import CliRunner

import wiresolve
from tests.support import ROOT, commands, json_lines
from wiresolve import electrician, envs, logic, parkour
from wiresolve_cli.main import app

PINNED = Path(__file__).with_name("surface.txt")
RING = "S../.#./..E"
TABLE = "--hand '3S 4H 9C 2D' --lane '7S 5H 8D'"
LOGIC = "logic1-5x5-4s9c-3.5xx2-x3.3xx-H1S8Z11E1"
SAMPLES = [
    f"solve {RING} --hand 4S --helper Red=C",
    f"solve {RING} --hand 4S",
    f"check {RING} --hand 5X --route EESS",
    f"needs {RING}",
    f"count {RING} --hand 5X",
    "roll",
    "odds --hand 3S",
    "odds --hand 3S --size 6 --time-limit 0",
    f"odds {RING} --draw 5",
    f"odds {RING}",
    "generate --hand 5X --hand 6X --draw 5",
    f"solve {RING} --hand 5X --from E",
    "logic generate --size 5 --seed 1",
    f"logic solve {LOGIC} --steps",
    "logic solve logic1-3x3-any-xxx-xxx-S7E",
    "logic solve logic1-3x3-1c-xxx-xxx-S7E",
    f"logic hint {LOGIC}",
    "logic design S../.../..E --route ESWSEE --level easy --seed 1",
    f"logic review {LOGIC}",
    "logic review logic1-3x3-any-xxx-xxx-S7E",
    "logic review logic1-3x3-1c-xxx-xxx-S7E",
    f"logic check {LOGIC} --route E",
    "book --count 1 --seed 1 --html book.html",
    "electrician kit --pdf kit.pdf",
    "rules",
    "electrician play",
    "electrician simulate --games 60 --seed 1",
    "electrician compare --games 60 --seed 1 --variant target=20",
    "electrician compare --games 9 --seed 1 --variant target=5:6",
    "electrician balance --games 50 --seed 1 --vary target=5:6 --want rounds=0:9",
    f"parkour combo {TABLE}",
    "parkour combo --hand 2S --lane 7S",
    "parkour combo --hand 2S --lane 7S --set hearts=run-up --run-up 9H",
    "parkour solve --seed 7",
    f"parkour advise {TABLE} --playouts 500 --seed 1",
    "parkour play --seed 7",
    "parkour simulate --games 9 --bot greedy --bot seeker",
    "parkour compare --games 9 --bot greedy --variant hand_size=6",
    "parkour balance --games 50 --seed 1 --vary hand_size=5:6 --want score.greedy=0:50",
    *(f"replay '{path}'" for path in sorted(ROOT.glob("tests/*/saved_v1.json"))),
]


def signature(function):
    """Names, order and kinds, and which have defaults."""
    parameters = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in inspect.signature(function).parameters.values()
        if one.name != "self" and not one.name.startswith("_")
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def python_names():
    for module in (wiresolve, electrician, parkour, logic, envs):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield path + (signature(value) if inspect.isfunction(value) else "")
            if inspect.isclass(value):
                yield from members(path, value)


def members(path, kind):
    if issubclass(kind, Enum):
        yield from (f"{path}.{member.name} = {member.value}" for member in kind)
        return
    if not issubclass(kind, BaseException | str):
        yield path + signature(kind)
    ours = [base for base in kind.__mro__ if base.__module__.startswith("wiresolve")]
    for name in {name for base in ours for name in vars(base) if not name.startswith("_")}:
        member = getattr(kind, name)
        is_method = inspect.isfunction(member) or inspect.ismethod(member)
        yield f"{path}.{name}" + (signature(member) if is_method else "")


def keys(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            if key != "rules":  # the `rules` command pins the options
                yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")


def json_keys():
    for sample in SAMPLES:
        words = shlex.split(sample)
        name = " ".join(words[: 1 + (words[0] in ("electrician", "parkour", "logic"))])
        with TemporaryDirectory() as scratch, chdir(scratch):
            lines = json_lines(CliRunner().invoke(app, [*words, "--json"], input="").stdout)
        assert lines, sample
        for line in lines:
            yield from (key for key in keys(line, f"{name} --json ") if not is_routine(key))


def is_routine(key):
    """The three keys of a figure are pinned once, at `rounds`."""
    return key.endswith((".mean", ".low", ".high")) and ".rounds." not in key


def surface():
    flags = (
        f"{path} {flag}" for path, one in commands() for param in one.params for flag in param.opts
    )
    return {*python_names(), *flags, *json_keys()}


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


def parameters(line):
    """The positional and the keyword-only parameters of a pinned signature."""
    positional, _, keywords = f", {line.partition('(')[2][:-1]}".partition(", *")
    return [[name for name in part.split(", ") if name] for part in (positional, keywords)]


def extends(new, old):
    """Whether every call that the old signature took means the same to the new one."""
    if "(" not in old or not new.startswith(old.partition("(")[0] + "("):
        return False
    (old_order, old_keywords), (order, keywords) = parameters(old), parameters(new)
    added = {*order, *keywords} - {*old_order, *old_keywords}
    return (
        order[: len(old_order)] == old_order
        and set(old_keywords) <= set(keywords)
        and all(name.endswith("=...") for name in added)
    )


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("f(a, b=..., c=..., *, j=..., k=...)", True),
        ("f(a, b=..., *, j, k=...)", False),
        ("f(a, c=..., b=..., *, k=...)", False),
        ("f(a, b=...)", False),
        ("g(a, b=..., *, k=...)", False),
    ],
)
def test_a_signature_may_only_gain_options(new, kept):
    assert extends(new, "f(a, b=..., *, k=...)") is kept


def test_the_public_surface_is_as_pinned():
    found = surface()
    lost = {old for old in pinned() - found if not any(extends(new, old) for new in found)}
    assert lost == set(), "users rely on these"
    assert found - pinned() == set(), "new names are public for good: pin them if that is meant"


def test_every_commands_help_has_an_example():
    for path, command in commands():
        assert "Example" in command.help, path
        assert f"  {path}" in command.help, path


if __name__ == "__main__":
    PINNED.write_text("\n".join(sorted(pinned() | surface())) + "\n", encoding="utf-8")
