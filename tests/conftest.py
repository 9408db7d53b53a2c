import signal

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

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


@pytest.fixture
def cli():
    """Runs the command line in this process: cli("solve", "SE", input=...)."""

    def run(*args, input=None):
        return CliRunner().invoke(app, [str(arg) for arg in args], input=input)

    return run
