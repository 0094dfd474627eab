"""What runs in the sound process. It reads lines such as `coins 0.64`: a sound, and its gain."""

import faulthandler
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NoReturn, cast

from monumental_gui.audio import Name
from monumental_gui.audio.speaker import Speaker

# Longer than any sound. An open device costs power, even while it plays silence.
LINGER_SECONDS = 3
_PATIENCE_SECONDS = 15


def main() -> NoReturn:
    """Ends with status 0 when its input ends, and with 1 if it cannot play, for whatever reason."""
    requests: SimpleQueue[str] = SimpleQueue()
    Thread(target=_read, args=(requests,), daemon=True).start()
    # Python's own way out would wait for the reader, and a bundle's would show the error in a dialog.
    try:
        serve(requests, Speaker())
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)
    os._exit(0)


def serve(requests: SimpleQueue[str], speaker: Speaker) -> None:
    """Until an empty request."""
    while True:
        try:
            request = requests.get(timeout=LINGER_SECONDS if speaker.device else None)
        except Empty:
            with _exit_if_stuck():
                speaker.close()
            continue
        if not request:
            return
        name, gain = request.split()
        with _exit_if_stuck():
            speaker.play(cast("Name", name), float(gain))


def _read(requests: SimpleQueue[str]) -> None:
    try:
        for line in sys.stdin:
            requests.put(line)
    finally:
        requests.put("")


@contextmanager
def _exit_if_stuck() -> Iterator[None]:
    """A call into a driver cannot be interrupted. The window will start another process."""
    faulthandler.dump_traceback_later(_PATIENCE_SECONDS, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
