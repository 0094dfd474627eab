"""Waits for a window's picture."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QWidget

# Turns of the event loop. A change reaches the screen within three, and an idle one takes microseconds.
_TURNS = 8


def paint_pending() -> None:
    """Paints whatever has changed, and whatever follows from that."""
    for _ in range(_TURNS):
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class PaintCounter(QObject):
    """Counts how often a widget is painted."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.count += 1
        return False

    def wait_for_next(self) -> None:
        before = self.count
        for _ in range(_TURNS):
            QCoreApplication.processEvents()
            if self.count > before:
                return
        raise RuntimeError("No frame was painted.")
