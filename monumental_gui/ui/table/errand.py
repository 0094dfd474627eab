"""Long work in a process of its own, which reports as it goes and can be cancelled."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from monumental_gui.errands import Ended, serve
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.spawned import Spawned


class Errand(QObject):
    """One piece of work at a time. After `cancel`, nothing more is heard of it."""

    yielded = Signal(object)
    failed = Signal(str)  # A sentence on why.
    _heard = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker: Spawned | None = None
        # Numbers the pieces of work, so that news of a dropped one is known for stale.
        self._tag = 0
        self._heard.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self.worker is not None

    def start(self, work: Callable[..., Iterable[object]], *arguments: object) -> None:
        """`work` is a generator function of a module without Qt. All that goes to and fro is pickled."""
        self.cancel()
        tell = partial(self._heard.emit, self._tag)

        def exchange(pipe: Any) -> None:
            pipe.send((work, arguments))
            while not isinstance(news := pipe.recv(), Ended):
                tell(news)
            tell(news)

        try:
            self.worker = Spawned(serve, "errand")
        except OSError:
            tell(Ended(tr("No process could be started for it.")))
        else:
            self.worker.talk(exchange, partial(tell, Ended(tr("Its process has stopped unexpectedly."))))

    def cancel(self) -> None:
        self._tag += 1
        if self.worker:
            self.worker.close()
            self.worker = None

    def _receive(self, tag: int, news: object) -> None:
        if tag != self._tag:
            return
        if not isinstance(news, Ended):
            self.yielded.emit(news)
            return
        self.cancel()
        if news.trouble:
            self.failed.emit(news.trouble)
