"""What runs in the process of one of the window's errands. It imports no Qt."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from monumental_gui.engine.errors import why_failed


class Ended(NamedTuple):
    """An errand's last word."""

    # Why it could not be done, or nothing if it is.
    trouble: str = ""


def serve(window: Connection) -> None:
    """Greets, takes a generator function and its arguments, and sends all that it yields."""
    # Ctrl+C reaches the whole process group, and it is for the window to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        window.send("ready")
        work, arguments = window.recv()
        try:
            for result in work(*arguments):
                window.send(result)
        except Exception as error:
            window.send(Ended(why_failed(error)))
        else:
            window.send(Ended())
