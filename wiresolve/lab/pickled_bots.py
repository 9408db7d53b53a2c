"""Work packed to be sent to another process, with the user's bots inside it."""

import pickle
import sys
import sysconfig
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle

from wiresolve.common.errors import InputError, WiresolveError
from wiresolve.lab.bots import FaultError

_CACHED_FUNCTION = type(cache(abs))


def pack(work: Callable[[Any], object], *, with_own_modules: bool) -> bytes:
    """A bot from a notebook, a bot file or inside a function is always sent whole.

    One from a module goes by name, unless `with_own_modules` asks for the code of the user's
    modules too, because the workers may lack them or hold an older copy.
    """
    if with_own_modules:
        # A module may hold what cannot be sent, such as a lock. The workers may yet have it.
        with suppress(Exception), ExitStack() as stack:
            for module in _own_modules():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
            return _pickled(work)
    try:
        return _pickled(work)
    except Exception as error:
        raise InputError(f"a bot cannot be sent to other processes: {error}") from error


def unpack_and_run(parcel: bytes, job: object) -> Any:
    """It raises only wiresolve's own errors, so any other is known to be the executor's."""
    try:
        work = pickle.loads(parcel)
    except Exception as error:
        raise InputError(
            f"a worker cannot load the bots ({error}): it needs the same version of wiresolve, "
            "and whatever they import"
        ) from error
    try:
        return work(job)
    except (WiresolveError, FaultError):
        raise
    except Exception as error:
        raise FaultError(f"wiresolve failed on a worker: {error!r}") from error


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, obj: Any) -> Any:
        """Python sends a cached function by name, even where the worker cannot look it up."""
        if isinstance(obj, _CACHED_FUNCTION) and _goes_by_value(obj.__module__):
            return _cached, (obj.__wrapped__, obj.cache_parameters())
        return super().reducer_override(obj)


def _pickled(work: object) -> bytes:
    _Pickler(stream := BytesIO()).dump(work)
    return stream.getvalue()


def _cached(function: Callable[..., object], options: dict[str, Any]) -> object:
    return lru_cache(**options)(function)


def _goes_by_value(module: str) -> bool:
    registered = {"__main__", *cloudpickle.list_registry_pickle_by_value()}
    return module in registered or module not in sys.modules


def _own_modules() -> list[ModuleType]:
    """The loaded modules that are neither Python's, nor installed packages, nor wiresolve's."""
    homes = {Path(sysconfig.get_path("stdlib")), Path(__file__).parents[1]}
    registered = cloudpickle.list_registry_pickle_by_value()
    own = []
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if type(module) is ModuleType else None
        if not file or name in registered or module.__name__ != name:
            continue
        installed = "site-packages" in file or "dist-packages" in file
        if not installed and file.endswith(".py") and homes.isdisjoint(Path(file).parents):
            own.append(module)
    return own
