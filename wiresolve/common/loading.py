"""How modules are loaded: kernels compiled or as source, and heavy ones only when first used.

A kernel is a plain Python file named ``*_kernel.py``, with its C types in a ``.pxd`` beside it.
Python prefers the compiled module where the build made one. Setting ``WIRESOLVE_INTERPRETED=1``
makes it take the source instead.
"""

import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import (
    SOURCE_SUFFIXES,
    FileFinder,
    ModuleSpec,
    PathFinder,
    SourceFileLoader,
)
from pathlib import Path


class _SourceKernels:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if path and name.startswith("wiresolve.") and name.endswith("_kernel"):
            return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        return None


def kernels_are_compiled() -> bool:
    """Whether every kernel runs as machine code. Asking imports none of their packages."""
    if _SourceKernels in sys.meta_path:
        return False
    sources = Path(__file__).parents[1].rglob("*_kernel.py")
    specs = (PathFinder.find_spec(source.stem, [str(source.parent)]) for source in sources)
    return all(spec and not isinstance(spec.loader, SourceFileLoader) for spec in specs)


def loaded_late(package: str, homes: dict[str, str]) -> tuple[Callable[..., object], ...]:
    """A package's `__getattr__` and `__dir__`. `homes` has each late module's names, spaced."""
    owner = sys.modules[package]

    def find(name: str) -> object:
        for home, names in homes.items():
            if name in names.split():
                module = import_module(f"{package}.{home}")
                setattr(owner, name, module if name == home else getattr(module, name))
                return getattr(owner, name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find, lambda: sorted({*vars(owner), *owner.__all__})


if os.environ.get("WIRESOLVE_INTERPRETED", "0") not in ("", "0"):
    sys.meta_path.insert(0, _SourceKernels)
