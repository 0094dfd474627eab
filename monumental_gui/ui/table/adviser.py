"""Asks the rivals, who think in a process of their own so that the window stays live."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from monumental_gui.engine import AnyGame
from monumental_gui.rivals import Advice
from monumental_gui.rivals.worker import serve
from monumental_gui.ui.kit import tr

# Gets the advice, or a sentence on why there is none.
Listener = Callable[[Advice | str], None]

# A rival needs a few seconds at most, but a pack can make a move that has no end.
PATIENCE_SECONDS = 30


class _Request(NamedTuple):
    game: AnyGame
    level: str
    listener: Listener
    retries: int


class Adviser(QObject):
    """Serves one match, one question at a time. The process starts with the first question."""

    _replied = Signal(int, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._courier: Thread | None = None
        self._request: _Request | None = None
        # Numbers the questions, so that the answer to a dropped one is known for stale.
        self._tag = 0
        self._replied.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        # Seconds are counted one by one, so that those which the computer sleeps through do not count.
        self._seconds_waited = 0
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._count_second)

    @property
    def busy(self) -> bool:
        return self._request is not None

    def ask(self, game: AnyGame, level: str, listener: Listener) -> None:
        """Drops any earlier question."""
        self.cancel()
        self._send(_Request(game.clone(), level, listener, retries=1))

    def cancel(self) -> None:
        """Drops the question at once. A search cannot be interrupted, so its process ends with it."""
        if self.busy:
            self.close()

    def close(self) -> None:
        self._request = None
        self._clock.stop()
        self._tag += 1
        if self.process:
            self.process.kill()
            self.process.join()
            if self._courier:
                self._courier.join()
            self.process.close()
            self._pipe.close()
            self.process = None

    def _send(self, request: _Request) -> None:
        self._request = request
        self._tag += 1
        self._seconds_waited = 0
        self._clock.start()
        game = request.game
        opening = None
        if self.process is None:
            opening = (game.setup, dict(game.rules.content))
            try:
                self._start()
            except OSError:
                self._replied.emit(self._tag, None)
                return
        errand = (self._tag, opening, (request.level, game.dump()))
        self._courier = Thread(target=self._carry, args=errand, name="adviser", daemon=True)
        self._courier.start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=serve, args=(far_end,), name="rivals", daemon=True)
        with far_end:
            process.start()
        self.process = process

    def _carry(self, tag: int, opening: object | None, question: object) -> None:
        """On a thread, because a full pipe blocks until the process is ready to read."""
        try:
            if opening is not None:
                self._await_greeting()
                self._pipe.send(opening)
            self._pipe.send(question)
            answer = self._pipe.recv()
        except (EOFError, OSError):
            answer = None
        self._replied.emit(tag, answer)

    def _await_greeting(self) -> None:
        """On Windows, a process that ends before it has taken its end of the pipe leaves that end open.

        Reading or writing would then wait for good. Once it has greeted, its end closes with it.
        """
        assert self.process
        if self._pipe not in wait([self._pipe, self.process.sentinel]):
            raise EOFError
        self._pipe.recv()

    def _count_second(self) -> None:
        self._seconds_waited += 1
        request = self._request
        if request and self._seconds_waited >= PATIENCE_SECONDS:
            self.close()
            request.listener(tr("The computer has thought for too long and was stopped."))

    def _receive(self, tag: int, answer: Advice | str | None) -> None:
        request = self._request
        if request is None or tag != self._tag:
            return
        self._request = None
        self._clock.stop()
        if answer is None:
            self.close()
            if request.retries:
                self._send(request._replace(retries=request.retries - 1))
                return
        request.listener(answer or tr("The process that thinks for the rivals has stopped."))
