"""Chooses between the compiled kernels and their source.

A kernel is a plain Python file named ``*_kernel.py``, with its C types in a ``.pxd`` beside it.
Python prefers the compiled module where the build made one. Setting ``WIRESOLVE_INTERPRETED=1``
makes it take the source instead.
"""

import os
import sys
from collections.abc import Sequence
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


if os.environ.get("WIRESOLVE_INTERPRETED", "0") not in ("", "0"):
    sys.meta_path.insert(0, _SourceKernels)
