"""Standard streams that cannot stop a command: it still writes its files and gives its status."""

import errno
import io
import os
import sys
from typing import Any, TextIO

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as EINVAL


class _Outlet(io.FileIO):
    """Notes the first write that fails, and drops all that follows."""

    failure: OSError | None = None

    def write(self, data: Any) -> int:
        if self.failure is None:
            try:
                return super().write(data)
            except OSError as error:
                self.failure = error
        return len(data)


def guard() -> None:
    """Put guarded streams in place of the standard ones. A closed stream becomes an empty one."""
    sys.stdin = sys.stdin or open(os.devnull, encoding="utf-8")  # noqa: PTH123, SIM115
    sys.stdout = _guarded(sys.stdout)
    sys.stderr = _guarded(sys.stderr)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            # Windows gives a pipe or a file its old code page, which lacks most characters.
            if os.name == "nt" and not (stream.isatty() or os.environ.get("PYTHONIOENCODING")):
                stream.reconfigure(encoding="utf-8")


def _guarded(stream: TextIO | None) -> TextIO:
    if stream is None:
        return open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123
    if stream.isatty():
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, stream.encoding, newline="\n", line_buffering=True)


def _output_failure() -> OSError | None:
    outlet = getattr(getattr(sys.stdout, "buffer", None), "raw", None)
    return outlet.failure if isinstance(outlet, _Outlet) else None


def output_is_read() -> bool:
    """Whether what is printed still goes anywhere."""
    return _output_failure() is None


def lost_output() -> OSError | None:
    """Why standard output is incomplete, such as a full disk. A reader that left lost nothing."""
    sys.stdout.flush()
    failure = _output_failure()
    return failure if failure and failure.errno not in _READER_LEFT else None
