import os
import signal
import sys
from time import monotonic
from traceback import walk_stack

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from wiresolve.common.limits import Deadline
from wiresolve.common.loading import kernels_are_compiled
from wiresolve_cli.main import app

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background jobs ignore Ctrl-C, and the processes that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class SkipWhatIsNotInstalled:
    """Where only a part of the test extra is installed, a test that imports the rest is skipped.

    Python asks this last, when no other finder has the package. `.ci/run` allows no such skip.
    """

    OPTIONAL = (
        *("matplotlib", "optuna", "gymnasium", "pettingzoo", "dask", "distributed"),
        *("fontTools", "mypy", "pexpect", "playwright", "selenium", "reasoning_gym"),
    )

    def find_spec(self, name, path, target=None):
        if name in self.OPTIONAL:
            callers = (
                frame.f_globals.get("__name__", "") for frame, _ in walk_stack(sys._getframe(1))
            )
            importer = next(caller for caller in callers if "importlib" not in caller)
            if importer.startswith(("tests", "wiresolve")):  # a library may do without it
                pytest.skip(f"needs {name}", allow_module_level=True)


if not os.environ.get("WIRESOLVE_REQUIRE_BROWSER"):
    sys.meta_path.append(SkipWhatIsNotInstalled())


class SkipWhatNeedsACompiler:
    """Interpreted, a search is about 100 times slower, and a test that waits for one is skipped.

    The skip comes from `Deadline.check`, which every search calls. A `kernel` test must finish.
    """

    PATIENCE = 20  # seconds

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        check, give_up = Deadline.check, monotonic() + self.PATIENCE

        def check_or_skip(deadline):
            if monotonic() > give_up:
                pytest.skip("takes minutes interpreted")
            check(deadline)

        with pytest.MonkeyPatch.context() as patch:
            if not item.get_closest_marker("kernel"):
                patch.setattr(Deadline, "check", check_or_skip)
            return (yield)


def pytest_configure(config):
    if not kernels_are_compiled():
        config.pluginmanager.register(SkipWhatNeedsACompiler())


@pytest.fixture
def cli():
    """Runs the command line in this process: cli("solve", "SE", input=...)."""

    def run(*args, input=None):
        return CliRunner().invoke(app, [str(arg) for arg in args], input=input)

    return run
