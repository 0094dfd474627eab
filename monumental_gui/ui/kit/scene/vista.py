"""A banner for a turning point: a landscape over which the day breaks, or night falls."""

from PySide6.QtCore import QEasingCurve, QRectF, QSizeF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import draw_picture
from monumental_gui.ui.kit.paint.shapes import draw_outline, draw_panel, inset, rounded
from monumental_gui.ui.kit.paint.text import draw_text
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.fleeting import Banner

_LARGEST = QSizeF(700, 190)
_SHAPE = 2 / 3
# The share of the picture's height that lies above the banner's lower edge, once the land has risen.
_FOOT = 0.84
_NIGHT = ((0.0, "#1c1238"), (0.5, "#84284a"), (0.8, "#f0683a"), (1.0, "#ffb45a"))
_RISE_MS = 1500


class Vista(Banner):
    radius = 12.0

    def __init__(self, title: Text, subtitle: Text, picture: str, *, nightfall: bool = False) -> None:
        super().__init__(title, subtitle, "", theme.ACCENT, picture)
        self._nightfall = nightfall
        self._progress = 0.0

    def size_in(self, room: QSizeF) -> QSizeF:
        return room.boundedTo(_LARGEST)

    def on_added(self) -> None:
        motion.animate(self, "light", _RISE_MS, self._advance, curve=QEasingCurve.Type.OutQuad)

    def _advance(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.TABLE, self.radius, shadow=True)
        painter.save()
        painter.setClipPath(self.outline())
        self._draw_land(painter, rect)
        painter.restore()
        draw_outline(painter, rounded(inset(rect, 1), self.radius), theme.ACCENT, 3)
        ink = theme.PARCHMENT if self._nightfall else theme.INK
        title = QRectF(16, rect.height() * 0.1, rect.width() - 32, 50)
        draw_text(painter, self.title, title, 38, ink, heading=True, align="centre", wrap=False, elide=True)
        below = QRectF(title.left(), title.bottom(), title.width(), 26)
        draw_text(painter, self.subtitle, below, 17, ink, weight=600, align="centre", elide=True)

    def _draw_land(self, painter: QPainter, rect: QRectF) -> None:
        to_come = 1 - self._progress
        height = max(rect.width() * _SHAPE, rect.height() / _FOOT)
        foot = _FOOT if self._nightfall else _FOOT - 0.2 * to_come
        top = min(0, rect.height() - height * foot)
        draw_picture(painter, self.picture, QRectF(0, top, rect.width(), height))
        # The night is multiplied into the picture, so that its skyline stands against a red horizon.
        night = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        night.setStops([(at, QColor(colour)) for at, colour in _NIGHT])
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.setOpacity(1 - 0.6 * to_come if self._nightfall else 0.8 * to_come)
        painter.fillRect(rect, night)
