"""Reading and writing files so that a failure loses nothing and says why."""

import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from monumental_gui.engine import GameError


class SaveError(GameError):
    """A stored file cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def read_at_most(path: Path, megabytes: int) -> bytes:
    most = megabytes * 1_000_000
    try:
        # A pipe or a device could keep us waiting for ever.
        if path.exists() and not path.is_file():
            raise SaveError(path, "It is not a file.")
        with path.open("rb") as file:
            data = file.read(min(os.fstat(file.fileno()).st_size, most + 1))
    except OSError as error:
        raise SaveError(path, f"It cannot be read: {error.strerror}.") from error
    if len(data) > most:
        raise SaveError(path, f"It is larger than the limit of {megabytes} MB.")
    return data


def write_atomically(path: Path, data: bytes) -> None:
    """However the process or the power ends, the file holds all its old bytes or all the new."""
    # Renaming onto a link or a device would replace it, not write to it.
    target = Path(os.path.realpath(path))
    partial = target.parent / f".{token_hex(6)}.partial"
    try:
        if target.exists() and not target.is_file():
            raise SaveError(path, "It cannot be written: it is not a file.")
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise unwritable(path, error) from error


def unwritable(path: Path, error: OSError) -> SaveError:
    return SaveError(path, f"It cannot be written: {error.strerror or error}.")
