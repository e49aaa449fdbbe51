# ruff: noqa: N999 (PyInstaller chooses the name.)
"""Has PyInstaller bundle the shared library, which no import leads it to."""

from knight_pawns._library import lib

binaries = [(lib._name, "knight_pawns")]
