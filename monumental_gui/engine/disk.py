"""Changing files so that a crash, or another program's hold on one, loses nothing."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.words import tr

T = TypeVar("T")

# What Windows answers while another program, such as a virus scanner, has the file open.
_IN_USE = (5, 32, 33)
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_PARTIAL = re.compile(r"\.[0-9a-f]{12}\.partial")
# No write takes so long, so an older partial file was left by a process that was killed.
_ABANDONED_SECONDS = 30
# When each folder was last cleared of those.
_swept: dict[Path, float] = {}


class NotAFile(OSError):
    """A folder, a pipe or a device is in the file's place."""


def entries(folder: Path) -> list[Path]:
    """What a folder holds, by name; nothing if it cannot be read."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def replace_whole(path: Path, data: bytes) -> None:
    """However the process or the power ends, the file holds all its old bytes or all the new."""
    # Renaming onto a link or a device would replace it, not write to it.
    target = Path(os.path.realpath(path))
    partial = target.parent / f".{os.urandom(6).hex()}.partial"
    clear_partials(target.parent)
    if target.exists() and not target.is_file():
        raise NotAFile
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(target))
    except OSError:
        with suppress(OSError):
            partial.unlink()
        raise


def clear_partials(folder: Path) -> None:
    """Deletes what killed processes have left half written."""
    now = time.time()
    if abs(now - _swept.get(folder, 0)) < _ABANDONED_SECONDS:
        return
    _swept[folder] = now
    for path in entries(folder):
        with suppress(OSError):
            if _PARTIAL.fullmatch(path.name) and abs(now - path.stat().st_mtime) > _ABANDONED_SECONDS:
                path.unlink()


def patiently(change: Callable[[], T]) -> T:
    """Renames or deletes, and waits a moment for another program to let go of the file."""
    for seconds in _WAITS:
        try:
            return change()
        except OSError as error:
            if not is_in_use(error):
                raise
        time.sleep(seconds)
    return change()


def is_in_use(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _IN_USE


def why_unwritable(error: OSError) -> str:
    if isinstance(error, NotAFile):
        return tr("It cannot be written: it is not a file.")
    if is_in_use(error):
        return tr("It cannot be written: it is protected, or another program has it open.")
    return tr("It cannot be written: {cause}.").format(cause=cause_of(error))
