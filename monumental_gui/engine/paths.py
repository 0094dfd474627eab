"""The names of files, as callers of the public functions give them."""

import os
from pathlib import Path

from monumental_gui.engine.errors import GameError, brief

# Windows raises `ValueError` at a path of more than 32,767 characters.
_LONGEST = 30_000


def as_path(given: object) -> Path:
    """Raises `GameError` for what no file could be called."""
    name = os.fspath(given) if isinstance(given, str | os.PathLike) else None
    if not isinstance(name, str):
        raise GameError(f"A file is named by text or by a path, not by {brief(given)}.")
    try:
        is_possible = b"\0" not in os.fsencode(name) and len(name) <= _LONGEST
    except UnicodeError:
        is_possible = False
    if not (name and is_possible):
        raise GameError(f"No file can be called {brief(name)}.")
    return Path(name)
