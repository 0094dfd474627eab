"""Asks the rivals, who think in a process of their own so that the window stays live."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from monumental_gui.engine import AnyGame
from monumental_gui.rivals import Advice
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.worker import serve

# Gets the advice, or a sentence on why there is none.
Listener = Callable[[Advice | str], None]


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
        self._request, game = request, request.game
        self._tag += 1
        messages: list[object] = [(request.level, game.dump())]
        if self.process is None:
            messages.insert(0, (game.setup, dict(game.rules.content)))
            try:
                self._start()
            except OSError:
                self._replied.emit(self._tag, None)
                return
        self._courier = Thread(target=self._carry, args=(self._tag, messages), name="adviser", daemon=True)
        self._courier.start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=serve, args=(far_end,), name="rivals", daemon=True)
        with far_end:
            process.start()
        self.process = process

    def _carry(self, tag: int, messages: list[object]) -> None:
        """On a thread, because a full pipe blocks until the process is ready to read."""
        try:
            for message in messages:
                self._pipe.send(message)
            answer = self._pipe.recv()
        except (EOFError, OSError):
            answer = None
        self._replied.emit(tag, answer)

    def _receive(self, tag: int, answer: Advice | str | None) -> None:
        request = self._request
        if request is None or tag != self._tag:
            return
        self._request = None
        if answer is None:
            self.close()
            if request.retries:
                self._send(request._replace(retries=request.retries - 1))
                return
        request.listener(answer or tr("The process that thinks for the rivals has stopped."))
