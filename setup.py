"""Compiles every ``*_kernel.py``: with the machine's C compiler, or else with Zig's.

Where neither works, the same files run interpreted.
"""

import gc
import os
import shutil
import subprocess
import sys
import sysconfig
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, CompileError, ExecError, PlatformError

KERNELS = sorted(Path("wiresolve").rglob("*_kernel.py"))
KEPT = Path("build", "kernels")  # binaries by the hash of their source, so none is compiled twice
# Cython's own support code, such as its memoryviews, is compiled once here, not in each kernel.
RUNTIME = "wiresolve.common._cython_runtime"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd files
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}
# No debugging symbols, and no optimising of the code that runs once, when a module is imported.
QUICKLY = ["-g0", "-pipe", "-DCYTHON_SMALL_CODE=__attribute__((cold,optimize(0)))"]
TRANSLATING = Lock()  # Cython is not thread-safe, and a process for each kernel starts too slowly

HEADERS = Path(sysconfig.get_path("include"))
INTERPRETED = os.environ.get("WIRESOLVE_INTERPRETED", "0") not in ("", "0")
# Zig is a download of 100 MB, so it is asked for only where it is needed, and has a wheel.
ZIG = "ziglang>=0.15; platform_machine in 'x86_64 AMD64 aarch64 arm64'"


def has_a_compiler() -> bool:
    from distutils.ccompiler import new_compiler  # setuptools' own copy
    from distutils.sysconfig import customize_compiler

    with TemporaryDirectory() as folder:
        (probe := Path(folder, "probe.c")).write_text("#include <Python.h>\n")
        try:
            customize_compiler(compiler := new_compiler())
            compiler.compile([str(probe)], folder, include_dirs=[str(HEADERS)])
        except (CCompilerError, ExecError, PlatformError, OSError):
            return False
    return True


BY_ZIG = not INTERPRETED and (HEADERS / "Python.h").exists() and not has_a_compiler()


def zig_command(sources: list[str], binary: Path) -> list[str]:
    """Zig brings its own C library for each system, and needs only Python's headers."""
    library = Path(sys.base_prefix, "libs", f"python{sysconfig.get_config_var('py_version_nodot')}")
    system = {
        "win32": ["--target=native-windows-gnu", "-DMS_WIN64", f"{library}.lib"],
        "darwin": ["--target=native-macos", "-undefined", "dynamic_lookup"],
    }.get(sys.platform, ["--target=native-linux-gnu", "-idirafter", str(HEADERS.parent)])
    # Without `baseline`, the binary would need this very processor.
    flags = ["-shared", "-mcpu=baseline", "-O2", "-g0", "-fwrapv", "-DNDEBUG", "-w", f"-I{HEADERS}"]
    return [sys.executable, "-m", "ziglang", "cc", *flags, *sources, *system, "-o", str(binary)]


def extension(name: str, sources: list[str], optimise: str) -> Extension:
    return Extension(
        name,
        sources,
        extra_compile_args=[optimise, *QUICKLY] if os.name == "posix" else [],
        optional=not os.environ.get("WIRESOLVE_REQUIRE_COMPILED"),
    )


def fingerprint(ext: Extension) -> str:
    """Changes whenever the binary would: a kernel may cimport any .pxd file that it reaches."""
    digest = sha256(repr((version("Cython"), DIRECTIVES, ext.extra_compile_args, BY_ZIG)).encode())
    files = [Path(source) for source in ext.sources]
    files += [file.with_suffix(".pxd") for file in files]
    for file in files:
        digest.update(text := file.read_bytes())
        for line in text.decode().splitlines():
            if line.startswith("from wiresolve.") and " cimport " in line:
                files.append(Path(*line.split()[1].split(".")).with_suffix(".pxd"))
    return digest.hexdigest()[:16]


def remove(files: list[Path]) -> None:
    for file in files:
        file.unlink(missing_ok=True)


class BuildKernels(build_ext):
    """Translates one kernel to C while the C compiler works on others."""

    def run(self) -> None:
        """All kernels are compiled, or none: the source of one cannot see inside another's binary.

        Nor may a failed build leave an old binary in place, shadowing the edited source.
        """
        binaries = [Path(self.get_ext_fullpath(ext.name)) for ext in self.extensions]
        remove(binaries)
        super().run()
        if not all(binary.exists() for binary in binaries):
            remove(binaries)
        if self.editable_mode:
            self.list_source_folders()

    def list_source_folders(self) -> None:
        """Add a .pth file to an editable install: type checkers cannot follow its import hook."""
        wheel = Path(self.get_finalized_command("install").install_lib)
        folders = f"{Path.cwd()}\n{Path.cwd() / 'cli'}\n"
        (wheel / "wiresolve.pth").write_text(folders, encoding="locale", errors="replace")

    def build_extension(self, ext: Extension) -> None:
        binary = Path(self.get_ext_fullpath(ext.name))
        kept = KEPT / f"{fingerprint(ext)}.{binary.name}"
        binary.parent.mkdir(parents=True, exist_ok=True)
        binary.unlink(missing_ok=True)
        if kept.exists():
            shutil.copy(kept, binary)
            return
        ext.sources = self.translate(ext)
        if BY_ZIG:
            self.build_by_zig(ext, binary)
        else:
            super().build_extension(ext)
        KEPT.mkdir(parents=True, exist_ok=True)
        Path(shutil.copy(binary, f"{kept}.{os.getpid()}")).replace(kept)

    def build_by_zig(self, ext: Extension, binary: Path) -> None:
        """It works in the build's own folder, since Windows' linker leaves more files."""
        scratch = Path(self.build_temp).resolve()
        caches = dict.fromkeys(["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(scratch))
        command = zig_command(ext.sources, scratch / binary.name)
        if subprocess.run(command, env=os.environ | caches).returncode:
            raise CompileError(f"Zig could not compile {ext.name}")
        shutil.copy(scratch / binary.name, binary)

    def translate(self, ext: Extension) -> list[str]:
        with TRANSLATING:
            (translated,) = cythonize(
                Extension(ext.name, ext.sources or [f"{ext.name.replace('.', '/')}.c"]),
                compiler_directives=dict(DIRECTIVES),
                shared_utility_qualified_name=RUNTIME,
                build_dir=self.build_temp,
                force=True,
                quiet=True,
            )
        return translated.sources


gc.disable()  # Cython makes many objects and little garbage
setup(
    ext_modules=[
        extension(RUNTIME, [], "-Og"),
        *(extension(".".join(k.with_suffix("").parts), [k.as_posix()], "-O2") for k in KERNELS),
    ],
    setup_requires=[ZIG] if BY_ZIG else [],
    cmdclass={"build_ext": BuildKernels},
    options={"build_ext": {"parallel": os.cpu_count()}},
)
