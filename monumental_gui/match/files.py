"""Reading and writing files so that a failure loses nothing and says why."""

import json
import os
from contextlib import suppress
from pathlib import Path

from monumental_gui.engine import GameError
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.disk import is_in_use, replace_whole, why_unwritable
from monumental_gui.engine.words import tr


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


def read_at_most(path: Path, megabytes: int, until: bytes = b"") -> bytes:
    """From the mark `until` on, the file is neither returned nor counted."""
    most = megabytes * 1_000_000
    try:
        # A pipe or a device could keep us waiting for ever.
        if path.exists() and not path.is_file():
            raise SaveError(path, tr("It is not a file."))
        with path.open("rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, most + 1))
    except OSError as error:
        raise SaveError(path, tr("It cannot be read: {cause}.").format(cause=cause_of(error))) from error
    data = data.partition(until)[0] if until else data
    if len(data) > most:
        raise SaveError(path, tr("It is larger than the limit of {n} MB.").format(n=megabytes))
    return data


def read_json_text(path: Path, megabytes: int, until: bytes = b"") -> bytes:
    """As plain UTF-8. Editors change the encoding and the line ends without changing the meaning."""
    data = read_at_most(path, megabytes, until)
    if (encoding := json.detect_encoding(data)) != "utf-8":
        with suppress(UnicodeError):
            data = data.decode(encoding).encode()
    return data.replace(b"\r\n", b"\n")


def write_atomically(path: Path, data: bytes) -> None:
    """However the process or the power ends, the file holds all its old bytes or all the new."""
    try:
        replace_whole(path, data)
    except OSError as error:
        raise unwritable(path, error) from error


def unwritable(path: Path, error: OSError) -> SaveError:
    return (FileInUse if is_in_use(error) else SaveError)(path, why_unwritable(error))
