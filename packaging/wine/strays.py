"""Finds what must never reach a player: Wine's own files, and those with which `gaps.py` completes it."""

import re
from collections.abc import Collection
from pathlib import Path

_FILLERS = re.compile(r"(bcryptprimitives|icu\w*|mscms|ucrtbase)\.dll", re.IGNORECASE)
_START_UP_MODULE = "sitecustomize"
_WINES_MARKS = (b"Wine builtin DLL", b"Wine placeholder DLL")


def strays_in(bundle: Path, modules: Collection[str] = ()) -> list[str]:
    """`modules` are those that are frozen into its programs."""
    files = (path for path in sorted(bundle.rglob("*")) if path.is_file())
    found = [file.name for file in files if _FILLERS.fullmatch(file.name) or _is_wines(file)]
    if _START_UP_MODULE in modules:
        found.append(_START_UP_MODULE)
    return found


def _is_wines(file: Path) -> bool:
    with file.open("rb") as stream:
        header = stream.read(128)
    return any(mark in header for mark in _WINES_MARKS)
