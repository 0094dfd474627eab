"""What runs in the rivals' own process. It imports no Qt."""

import signal
from contextlib import suppress
from multiprocessing.connection import Connection

from monumental_gui import rivals, starting
from monumental_gui.content import Content


def serve(window: Connection) -> None:
    """Greets, takes a set-up and its content, then answers each level and state with advice or a reason."""
    # Ctrl+C reaches the whole process group, and it is for the window to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        window.send("ready")
        setup, content = window.recv()
        dealt = starting.deal(setup, Content(content))
        while True:
            level, state = window.recv()
            try:
                answer: rivals.Advice | str = rivals.advise(dealt.restored(state), level)
            except Exception as error:
                # The window decides how play goes on without an answer.
                answer = str(error) or repr(error)
            window.send(answer)
