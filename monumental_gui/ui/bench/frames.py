"""Waits for a window's picture."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QWidget

# Turns of the event loop. A change reaches the screen within three, and an idle one takes microseconds.
_TURNS = 8


def settle() -> None:
    """Paints whatever has changed, and whatever follows from that."""
    for _ in range(_TURNS):
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Frames(QObject):
    """Counts how often a widget is painted."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.Paint
        return False

    def wait_for_next(self) -> None:
        before = self.count
        for _ in range(_TURNS):
            QCoreApplication.processEvents()
            if self.count > before:
                return
        raise RuntimeError("No frame was painted.")
