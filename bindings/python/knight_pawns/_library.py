"""Loads the shared library that setup.py puts beside this file."""

import sys
from ctypes import CDLL
from pathlib import Path

_NAMES = {"darwin": "libknight_pawns.dylib", "win32": "knight_pawns.dll"}
_PATH = Path(__file__).with_name(_NAMES.get(sys.platform, "libknight_pawns.so"))

if not _PATH.is_file():
    raise ImportError(
        f"knight_pawns is missing its library, {_PATH}. Install the package with pip, from a wheel for "
        "this platform or from source. A bundled program must carry that file beside the package.",
        name=__package__,
        path=str(_PATH),
    )

lib = CDLL(str(_PATH))
