"""Keeping Ctrl-C from cutting a short piece of work in half."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread


@contextmanager
def ctrl_c_held(when: Callable[[], bool] = lambda: True) -> Iterator[None]:
    """A Ctrl-C takes effect once the block has ended. Only the main thread ever gets one."""
    usual = signal.getsignal(signal.SIGINT)
    if current_thread() is not main_thread() or not callable(usual):
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *press: pressed.append(True) if when() else usual(*press))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def is_stopping() -> bool:
    """Whether the program is tidying up after an earlier Ctrl-C."""
    return isinstance(sys.exception(), KeyboardInterrupt)
