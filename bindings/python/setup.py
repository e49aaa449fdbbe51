"""Builds the shared library with the program in c-library/make, and puts it in the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent
# A source distribution carries its own copy.
CRATE = HERE / "crate" if (HERE / "crate").is_dir() else HERE.parents[1]
# Set for a wheel for another platform, along with bdist_wheel's --plat-name.
TARGET = os.environ.get("KNIGHT_PAWNS_RUST_TARGET")


def library_name() -> str:
    """The name that _library.py looks for."""
    platform = TARGET or sys.platform
    if "darwin" in platform:
        return "libknight_pawns.dylib"
    return "knight_pawns.dll" if platform == "win32" or "windows" in platform else "libknight_pawns.so"


def make_library(out: Path) -> None:
    rustup = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"), "bin")
    path = os.pathsep.join([*os.get_exec_path(), str(rustup)])
    rustc = shutil.which(os.environ.get("RUSTC", "rustc"), path=path)
    if rustc is None:
        sys.exit("knight-pawns needs Rust 1.89 or later to build. Install that, or a wheel.")
    make = HERE / "build" / "rust" / "make.exe"  # Windows needs the suffix, and nothing else minds it.
    make.parent.mkdir(parents=True, exist_ok=True)
    target = [f"--target={TARGET}"] if TARGET else []
    for command in (
        [rustc, "--edition=2024", "make/main.rs", "-o", str(make)],
        [str(make), "shared", f"--rustc={rustc}", f"--out={out}", *target],
    ):
        subprocess.run(command, cwd=CRATE / "c-library", env={**os.environ, "PATH": path}, check=True)


class Build(build_py):
    def run(self) -> None:
        built = Path(self.build_lib, "knight_pawns").resolve()
        # An earlier build may have left another platform's library here.
        for stale in built.glob("*knight_pawns.*"):
            stale.unlink()
        super().run()
        # An editable install runs from the source tree.
        make_library((HERE / "knight_pawns" if self.editable_mode else built) / library_name())


class Source(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        # Cargo.toml names the benchmarks, so cargo looks for them. Our own tests read the cases.
        for folder in ("src", "benches", "c-library", "tests/cases"):
            skip = shutil.ignore_patterns("target", "__pycache__")
            shutil.copytree(CRATE / folder, Path(base_dir, "crate", folder), ignore=skip)
        for file in ("Cargo.toml", "build.rs"):
            shutil.copy(CRATE / file, Path(base_dir, "crate"))


class Wheel(bdist_wheel):
    def get_tag(self) -> tuple[str, str, str]:
        """The library suits one platform, but through ctypes any Python."""
        return "py3", "none", super().get_tag()[2]


class Native(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(
    version=re.findall(r'^version = "(.*)"', (CRATE / "Cargo.toml").read_text(), re.MULTILINE)[0],
    cmdclass={"build_py": Build, "sdist": Source, "bdist_wheel": Wheel},
    distclass=Native,
)
