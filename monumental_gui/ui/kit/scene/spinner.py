"""A sign that the computer is at work."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.shapes import draw_outline, inset
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.item import Item

_STEP_MS = 60
_STEP_DEGREES = 15
_ARC_DEGREES = 260


class Spinner(Item):
    """An open ring, which turns while it is seen, unless animations are off. It starts hidden."""

    margin = 0.0

    def __init__(self) -> None:
        super().__init__()
        self._angle = 0
        self._timer = QTimer(self, singleShot=True, interval=_STEP_MS)
        self._timer.timeout.connect(self._turn)
        self.hide()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        ring = inset(rect, 1.5)
        arc = QPainterPath()
        arc.arcMoveTo(ring, -self._angle)
        arc.arcTo(ring, -self._angle, _ARC_DEGREES)
        draw_outline(painter, arc, theme.ACCENT, 2.5)
        # Each turn waits for the last to be painted, so that one out of view costs nothing.
        if motion.enabled():
            self._timer.start()

    def _turn(self) -> None:
        self._angle = (self._angle + _STEP_DEGREES) % 360
        self.update()
