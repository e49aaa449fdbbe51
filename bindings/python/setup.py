"""Builds the crate's shared library with cargo, and puts it in the package."""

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
# Cargo's name for the library, and the C library that a no_std crate must ask for.
LIBRARY, LINK_ARG = {
    "darwin": ("libknight_pawns.dylib", "-lSystem"),
    "win32": ("knight_pawns.dll", "/DEFAULTLIB:msvcrt"),
}.get(sys.platform, ("libknight_pawns.so", "-lc"))


class Build(build_py):
    def run(self) -> None:
        super().run()
        cargo = shutil.which("cargo")
        if cargo is None:
            sys.exit("knight-pawns is built with cargo: install Rust 1.89 or later")
        target = HERE / "build" / "cargo"
        build = ["rustc", "--release", "--locked", "--lib", "--crate-type=cdylib", "--features=c-library"]
        subprocess.run(
            [cargo, *build, f"--target-dir={target}", "--", f"-Clink-arg={LINK_ARG}"], cwd=CRATE, check=True
        )
        # An editable install runs from the source tree.
        packages = HERE if self.editable_mode else Path(self.build_lib)
        shutil.copy(target / "release" / LIBRARY, packages / "knight_pawns" / LIBRARY)


class Source(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        for folder in ("src", "benches"):
            shutil.copytree(CRATE / folder, Path(base_dir, "crate", folder))
        for file in ("Cargo.toml", "Cargo.lock", "build.rs"):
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
