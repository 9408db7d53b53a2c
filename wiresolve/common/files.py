"""Reading users' files within the limits, and writing without ever losing one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import msgspec

from wiresolve.common.errors import InputError, WriteError, located
from wiresolve.common.limits import MAX_FILE_BYTES, MAX_NESTING

FilePath = str | os.PathLike[str]
T = TypeVar("T")

_HEAD = 100  # bytes
_LONGEST_STEM = 230  # bytes, which leaves room for an ending within the 255 of a file name


@contextmanager
def attempting(verb: str, path: FilePath) -> Iterator[None]:
    """Turn the system's refusal to read or write a file into a complaint that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        kind = InputError if verb == "read" else WriteError
        raise kind(f"cannot {verb} {path}: {error.strerror or error}") from None


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the encoding is not UTF-8: save the file as UTF-8 text") from None


def read_stream(stream: BinaryIO, *, unlimited_mark: bytes | None = None) -> str:
    """The text. There is no limit to a file that has the `unlimited_mark` at its head."""
    data = stream.read(MAX_FILE_BYTES + 1)
    if unlimited_mark and unlimited_mark in data[:_HEAD]:
        data += stream.read()
    elif len(data) > MAX_FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    return decode(data)


def read_text(path: FilePath, *, unlimited_mark: bytes | None = None) -> str:
    with attempting("read", path), Path(path).open("rb") as stream, located(path):
        return read_stream(stream, unlimited_mark=unlimited_mark)


def _number(text: str) -> float:
    """2.0 is 2: data frames write whole numbers that way."""
    return int(value) if (value := float(text)).is_integer() and abs(value) < 2**53 else value


_JSON = msgspec.json.Decoder(float_hook=_number)


def parse_json(text: str) -> Any:
    if not text.strip():
        raise InputError("it is empty")
    try:
        value = _JSON.decode(text)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise InputError(f"this is not valid JSON ({error})") from None
    if text.count("[") + text.count("{") > MAX_NESTING:
        _refuse_deep_nesting(value)
    return value


def _refuse_deep_nesting(value: object) -> None:
    """Past the limit, whatever walked or printed the value would run out of stack."""
    layer = [value]
    for _ in range(MAX_NESTING + 1):
        boxes = [box for box in layer if isinstance(box, list | dict)]
        if not boxes:
            return
        layer = [item for box in boxes for item in (box.values() if isinstance(box, dict) else box)]
    raise InputError(f"it is nested deeper than the limit of {MAX_NESTING} levels")


def convert(data: object, kind: type[T]) -> T:
    """Raw JSON as a checked value."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None


def check_writable(path: FilePath) -> None:
    """Fail now, before any long work, if the file could not be written at the end of it."""
    with attempting("write", path):
        if Path(path).is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        if not _is_stream(path):
            _scratch_for(Path(path).resolve()).unlink()


def _is_stream(path: FilePath) -> bool:
    return Path(path).exists() and not Path(path).is_file()


def _scratch_for(target: Path) -> Path:
    """A new file beside the target. On Windows, `tempfile` hangs in a folder that refuses it."""
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError("it is read-only")
    # A short name, since the target's may already be as long as the system allows.
    scratch = target.with_name(f".wiresolve-{os.urandom(6).hex()}{target.suffix[:10]}")
    scratch.touch(target.stat().st_mode if target.exists() else 0o666)
    return scratch


def unused_name(path: Path, stem: str, ending: str) -> Path:
    """The first of STEM.1ENDING, STEM.2ENDING and so on that is free, beside the path."""
    stem = os.fsencode(stem)[:_LONGEST_STEM].decode(errors="ignore")
    names = (path.with_name(f"{stem}.{number}{ending[:10]}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def replacing(path: FilePath) -> Iterator[Path]:
    """A scratch file to write, which takes the place of `path` only once it is whole.

    On Windows a file that is open in another program cannot be replaced. The new one is then kept
    beside it, and the error says where.
    """
    with attempting("write", path):
        if _is_stream(path):
            yield Path(path)  # a pipe or a device cannot be replaced, only written to
            return
        target = Path(path).resolve()
        scratch = _scratch_for(target)
        try:
            yield scratch
            try:
                scratch.replace(target)
            except OSError as error:
                kept = scratch.rename(unused_name(target, target.stem, target.suffix))
                raise WriteError(
                    f"cannot write {path}, which may be open in another program: "
                    f"{error.strerror}. The new file is kept as {kept}"
                ) from None
        finally:
            scratch.unlink(missing_ok=True)


def write_text(path: FilePath, text: str) -> None:
    with suppress(BrokenPipeError), replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
