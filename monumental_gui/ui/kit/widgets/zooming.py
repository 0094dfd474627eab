"""What forms and overlays share: they grow with the window and the text size, as a stage does."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from monumental_gui.ui.kit import ENTER_KEYS
from monumental_gui.ui.kit.scene.stage import MIN_SIZE


class ZoomingScreen(QWidget):
    """A screen of ordinary widgets, which Esc leaves."""

    left = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.zoom = 1.0
        self.setAccessibleName(name)

    def zoom_for(self, fit: float) -> float:
        """`fit` is the screen's size, as a multiple of the least that a stage is laid out for."""
        raise NotImplementedError

    def dress(self) -> None:
        """Sizes everything for the zoom and the text size setting."""
        raise NotImplementedError

    def enter_pressed(self, event: QKeyEvent) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit = min(self.width() / MIN_SIZE.width(), self.height() / MIN_SIZE.height())
        if (zoom := self.zoom_for(fit)) != self.zoom:
            self.zoom = zoom
            self.dress()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.parent():
            self.dress()  # The text size setting has changed.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() in ENTER_KEYS:
            self.enter_pressed(event)
        else:
            event.ignore()
