"""Asks the rivals, who think in a process of their own so that the window stays live."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from monumental_gui.engine import AnyGame
from monumental_gui.rivals import Advice
from monumental_gui.rivals.worker import serve
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.spawned import Spawned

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

    lingers = Signal()  # The answer is taking long enough to be noticed.
    _replied = Signal(int, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker: Spawned | None = None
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

    @property
    def is_lingering(self) -> bool:
        return self.busy and self._seconds_waited > 0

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
        if self.worker:
            self.worker.close()
            self.worker = None

    def _send(self, request: _Request) -> None:
        self._request = request
        self._tag += 1
        self._seconds_waited = 0
        self._clock.start()
        game = request.game
        reply = partial(self._replied.emit, self._tag)
        letters: list[object] = [(request.level, game.dump())]
        if self.worker is None:
            letters.insert(0, (game.setup, dict(game.rules.content)))
            try:
                self.worker = Spawned(serve, "rivals")
            except OSError:
                reply(None)
                return

        def exchange(pipe: Any) -> None:
            for letter in letters:
                pipe.send(letter)
            reply(pipe.recv())

        self.worker.talk(exchange, lost=partial(reply, None))

    def _count_second(self) -> None:
        self._seconds_waited += 1
        request = self._request
        if request and self._seconds_waited >= PATIENCE_SECONDS:
            self.close()
            request.listener(tr("The computer has thought for too long and was stopped."))
        elif self._seconds_waited == 1:
            self.lingers.emit()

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
