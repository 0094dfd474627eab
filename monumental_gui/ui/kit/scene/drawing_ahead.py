"""Drawing ahead, while the player thinks, what a click is likely to bring up."""

from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer
from PySide6.QtWidgets import QWidget

# No drawing is begun later than this in one turn of the event loop.
_SLICE_MS = 3
_PAUSE_MS = 250

_Drawing = Callable[[], object]


class Rehearsal(QObject):
    """Works through drawings whose only effect is to fill the caches, so a wrong guess does no harm."""

    def __init__(self, stage: QWidget, busy: Callable[[], bool]) -> None:
        """It holds back for as long as `busy` is true."""
        super().__init__(stage)
        self._stage = stage
        self._busy = busy
        self._drawings: Iterator[_Drawing] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def over(self) -> bool:
        return self._drawings is None

    def plan(self, drawings: Iterable[_Drawing]) -> None:
        """The most urgent comes first. What is left of the last plan is dropped."""
        self._drawings = iter(drawings)
        self.give_way()

    def give_way(self) -> None:
        """Something is about to be shown, and must not wait."""
        if not self.over:
            self._timer.start(_PAUSE_MS)

    def go_on(self) -> None:
        """The player is looking round."""
        if not self.over:
            self._timer.start(0)

    def _work(self) -> None:
        if self._drawings is None or not self._stage.isVisible():
            return
        if self._busy():
            self.give_way()
            return
        end = QDeadlineTimer(_SLICE_MS)
        for draw in self._drawings:
            draw()
            if end.hasExpired():
                self.go_on()
                return
        self._drawings = None
