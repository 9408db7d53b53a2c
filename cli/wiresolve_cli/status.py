"""Exit statuses, and how each way of stopping maps to one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import typer

from wiresolve import LimitError, WiresolveError
from wiresolve_cli.output import complain


class Status(IntEnum):
    ANSWER = 0
    PROVED_NO = 1
    BAD_INPUT = 2
    LIMIT = 3
    FAULT = 4
    INTERRUPTED = 130


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """End with the right status and, unless the program is at fault, no traceback."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except (typer.Exit, typer.TyperException):
        raise
    except BrokenPipeError:
        # The reader has all that it wants. Python flushes again on exit, so give it a sink.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(Status.ANSWER) from None
    except LimitError as error:
        complain(f"unknown: {error}")
        raise typer.Exit(Status.LIMIT) from None
    except (WiresolveError, OSError) as error:
        complain(f"error: {error}")
        raise typer.Exit(Status.BAD_INPUT) from None
    except Exception:
        import traceback

        traceback.print_exc()
        complain("This is a fault in wiresolve, not in your input. Please report it.")
        raise typer.Exit(Status.FAULT) from None
