"""Reading and writing files so that a failure loses nothing and says why."""

import json
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from monumental_gui.engine import GameError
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


class SaveError(GameError):
    """A stored file cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class FileInUse(SaveError):
    """Another program holds the file, and will most likely let go of it."""


def exists(path: Path) -> bool:
    """False, and no error, in a folder that may not be entered."""
    return os.path.exists(path)  # noqa: PTH110


def entries(folder: Path) -> list[Path]:
    """What a folder holds, by name; nothing if it cannot be read."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def read_at_most(path: Path, megabytes: int) -> bytes:
    most = megabytes * 1_000_000
    try:
        # A pipe or a device could keep us waiting for ever.
        if path.exists() and not path.is_file():
            raise SaveError(path, tr("It is not a file."))
        with path.open("rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, most + 1))
    except OSError as error:
        raise SaveError(path, tr("It cannot be read: {cause}.").format(cause=error.strerror)) from error
    if len(data) > most:
        raise SaveError(path, tr("It is larger than the limit of {n} MB.").format(n=megabytes))
    return data


def read_json_text(path: Path, megabytes: int) -> bytes:
    """As plain UTF-8. Editors change the encoding and the line ends without changing the meaning."""
    data = read_at_most(path, megabytes)
    if (encoding := json.detect_encoding(data)) != "utf-8":
        with suppress(UnicodeError):
            data = data.decode(encoding).encode()
    return data.replace(b"\r\n", b"\n")


def write_atomically(path: Path, data: bytes) -> None:
    """However the process or the power ends, the file holds all its old bytes or all the new."""
    # Renaming onto a link or a device would replace it, not write to it.
    target = Path(os.path.realpath(path))
    partial = target.parent / f".{token_hex(6)}.partial"
    clear_partials(target.parent)
    try:
        if target.exists() and not target.is_file():
            raise SaveError(path, tr("It cannot be written: it is not a file."))
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(target))
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise unwritable(path, error) from error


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
            if not _is_in_use(error):
                raise
        time.sleep(seconds)
    return change()


def unwritable(path: Path, error: OSError) -> SaveError:
    if _is_in_use(error):
        return FileInUse(path, tr("It cannot be written: it is protected, or another program has it open."))
    return SaveError(path, tr("It cannot be written: {cause}.").format(cause=error.strerror or error))


def _is_in_use(error: OSError) -> bool:
    return getattr(error, "winerror", None) in _IN_USE
