"""The crystal that fires a Nexus, and the sockets that wait for cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import (
    Chip,
    Row,
    Spot,
    cell,
    draw_chips,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    theme,
)
from monumental_gui.ui.kit.paint.chips import chips_width

GLYPH = "mdi6.diamond-stone"

_CAPTION = 19
_CHIP = 18
_GAP = 2


class CrystalRow(Row, frozen=True):
    caption: Text
    gains: tuple[Chip, ...]


class CrystalSpot(Spot[CrystalRow]):
    radius = 7.0
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, "backdrops/nexus", rect, self.radius, fallback=GLYPH)
        band = QRectF(rect.left(), rect.top(), rect.width(), _CAPTION)
        draw_panel(painter, band, theme.faded(theme.WELL, 0.85), self.radius)
        ink = theme.ACCENT if self.can_choose else theme.PARCHMENT
        draw_text(
            painter, self.row.caption, inset(band, 3, 0), 13, ink, weight=700, align="centre", elide=True
        )
        self._draw_gains(painter, inset(rect.adjusted(0, _CAPTION, 0, 0), _GAP))

    def _draw_gains(self, painter: QPainter, room: QRectF) -> None:
        """At the foot, in a second line if one is too short."""
        gains = self.row.gains
        half = (len(gains) + 1) // 2
        lines = [gains] if chips_width(gains, _CHIP) <= room.width() else [gains[:half], gains[half:]]
        height = _CHIP * min(1, room.width() / max(chips_width(lines[0], _CHIP), 1))
        room.setTop(room.bottom() - len(lines) * (height + _GAP))
        for index, line in enumerate(lines):
            draw_chips(painter, line, cell(room, index, 1, height, _GAP), "centre", border=theme.WELL)


class SocketRow(Row, frozen=True):
    at: int
    caption: Text


class SocketSpot(Spot[SocketRow]):
    radius = 5.0
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        lit = self.can_choose
        draw_panel(
            painter, rect, theme.RAISED if lit else theme.WELL, self.radius, border=theme.LINE, border_width=1
        )
        ink = theme.PARCHMENT if lit else theme.MUTED
        draw_text(
            painter, self.row.caption, inset(rect, 3, 0), 12, ink, weight=600, align="centre", elide=True
        )
