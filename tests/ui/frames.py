"""Painting a frame after every event would be a third of a window test's time, and nobody looks at them."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit import Item


class HeldFrames(QObject):
    """Keeps a window from repainting by itself. `grab()` still paints all, as it is by then."""

    def __init__(self, window):
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        return event.type() == QEvent.Type.UpdateRequest

    def release(self):
        self.parent().removeEventFilter(self)
        # Qt asks for no other frame while it waits for one that was held.
        QApplication.sendEvent(self.parent(), QEvent(QEvent.Type.UpdateRequest))

    def let_one_through(self):
        self.parent().removeEventFilter(self)
        # PySide survives an exception in painting only if the event loop has called for the frame.
        QApplication.postEvent(self.parent(), QEvent(QEvent.Type.UpdateRequest))
        QApplication.processEvents()
        self.parent().installEventFilter(self)


def draw_unseen(stage):
    """Runs the drawing code of everything on show, onto a single pixel."""
    pixel = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    for item in (*stage.root.walk(), *stage.overlay.walk()):
        if type(item).draw is not Item.draw and not item.rect.isEmpty():
            with QPainter(pixel) as painter:
                item.paint_face(painter)
