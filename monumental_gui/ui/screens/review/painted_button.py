"""A button of an overlay whose face is a drawing."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import draw_outline, inset, rounded, theme
from monumental_gui.ui.kit.paint.art import SMOOTH, Draw
from monumental_gui.ui.kit.widgets.form_labels import plain_tip
from monumental_gui.ui.kit.widgets.overlay import Overlay, SteadyButton

RADIUS = 9


class PaintedButton(SteadyButton):
    """It takes up what room it is given, and draws in logical pixels like a stage."""

    attended = Signal()  # The pointer or the focus has come to it.

    def __init__(self, overlay: Overlay) -> None:
        super().__init__()
        self._overlay = overlay
        self._draw: Draw = lambda painter, rect: None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, words: Text, draw: Draw) -> None:
        """`words` tell all that the drawing does, which may have to cut them short."""
        self._draw = draw
        self.setAccessibleName(str(words))
        self.setToolTip(plain_tip(words))
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.attended.emit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._overlay.zoom
        rect = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(zoom, zoom)
            if self.hasFocus() or self.underMouse():
                ring = theme.FOCUS if self.hasFocus() else theme.GLOW
                draw_outline(painter, rounded(inset(rect, 1), RADIUS + 2), ring, 2)
            painter.translate(3, 3)
            self._draw(painter, rect.adjusted(0, 0, -6, -6))
