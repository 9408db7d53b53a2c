"""Exit statuses, and how each way of stopping maps to one."""

import os
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import partial
from types import FrameType

import typer

from wiresolve import ImpossibleError, InputError, LimitError, WiresolveError
from wiresolve_cli.output import complain, lost_output


class Status(IntEnum):
    ANSWER = 0
    PROVED_NO = 1
    BAD_INPUT = 2
    LIMIT = 3
    FAULT = 4
    INTERRUPTED = 130


def refuse(error: ImpossibleError | LimitError) -> Status:
    """Say why no puzzle was made."""
    proved = isinstance(error, ImpossibleError)
    complain(f"{'impossible' if proved else 'gave up'}: {error}")
    return Status.PROVED_NO if proved else Status.LIMIT


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """End with the right status and, unless the program is at fault, no traceback."""
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: complain(f"warning: {message}")
            try:
                yield
            finally:
                if failure := lost_output():
                    raise InputError(f"cannot write standard output: {failure.strerror}")
    except (typer.Exit, typer.TyperException):
        raise
    except BrokenPipeError:  # an output file was a pipe, and its reader has all that it wants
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


@contextmanager
def terminating_like_ctrl_c() -> Iterator[None]:
    """Let `kill` or a closed terminal clean up as Ctrl-C does, and end with the signal's status."""
    received: list[int] = []

    def interrupt(number: int, frame: FrameType | None) -> None:
        received.append(number)
        on_ctrl_c = signal.getsignal(signal.SIGINT)
        (on_ctrl_c if callable(on_ctrl_c) else signal.default_int_handler)(number, frame)

    for name in ("SIGTERM", "SIGHUP"):
        # One that is ignored, as under nohup, stays so.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, interrupt)
            if hasattr(os, "fork"):  # workers must die when they are told to
                os.register_at_fork(after_in_child=partial(signal.signal, number, signal.SIG_DFL))
    try:
        yield
    finally:
        if received:
            sys.exit(128 + received[0])
