"""Compiles every ``*_kernel.py``. Without a C compiler, the same files run interpreted."""

import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup

KERNELS = sorted(Path("wiresolve").rglob("*_kernel.py"))
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd files
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}

# A failed optional build would leave an old binary in place, shadowing the edited source.
for kernel in KERNELS:
    for suffix in EXTENSION_SUFFIXES:
        kernel.with_suffix(suffix).unlink(missing_ok=True)

extensions = cythonize(
    [kernel.as_posix() for kernel in KERNELS],
    compiler_directives=DIRECTIVES,
    build_dir="build/cython",
)
for extension in extensions:
    extension.optional = not os.environ.get("WIRESOLVE_REQUIRE_COMPILED")
    if os.name == "posix":
        extension.extra_compile_args = ["-O2", "-g0"]  # as fast to run, and quicker to build

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
