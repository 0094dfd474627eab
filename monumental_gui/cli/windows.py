"""Makes a command behave on Windows as it does elsewhere."""

import ctypes
import errno
import glob
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any

_ERROR_ICON = 0x10


def expanded(arguments: list[str]) -> list[str]:
    """Does a shell's work on `*`, `?` and `~/`, which Windows leaves to each program.

    click would also read brackets, `$` and `%` as patterns, and a file's name may well hold those.
    """
    result = []
    for argument in arguments:
        if argument.startswith(("~/", f"~{os.sep}")):
            argument = str(Path.home() / argument[2:])
        is_pattern = "*" in argument or "?" in argument
        matches = glob.glob(argument.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        result += sorted(matches) or [argument]
    return result


class Pipe(io.FileIO):
    """Windows calls a write to a closed pipe an invalid argument, which neither click nor rich knows."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.EPIPE):
                raise
            # What is still buffered would fail again when Python ends.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.fileno())
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error


def notice_closed_pipes() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        pipe = io.BufferedWriter(Pipe(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(pipe, sys.stdout.encoding, sys.stdout.errors)


@contextmanager
def failure_shown() -> Iterator[None]:
    """A program that was started by a double click has nowhere to print, so its failure becomes a dialog."""
    if sys.stderr is not None:
        yield
        return
    with redirect_stderr(io.StringIO()) as printed:
        try:
            yield
        except SystemExit as ending:
            if ending.code and printed.getvalue():
                show_failure(printed.getvalue().strip())
            raise


def show_failure(message: str) -> None:
    """In the system's own dialog, because the failure may be that Qt does not load."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Monumental", _ERROR_ICON)
