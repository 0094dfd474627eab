"""A seat's face, or its emblem where it has none."""

from math import cos, hypot, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from monumental_gui.ui.kit import (
    centred,
    draw_disc,
    draw_glyph,
    draw_outline,
    draw_picture,
    inset,
    rounded,
    theme,
)
from monumental_gui.ui.table.contract import SeatLook

CROWN = "fa6s.crown"
# A medallion shows the head alone.
_ZOOM = 1.75
_RAYS = 14


def draw_medallion(painter: QPainter, look: SeatLook, portrait: str, rect: QRectF) -> None:
    """Ringed in the seat's colour, with the emblem that marks its land."""
    if not portrait:
        draw_disc(painter, look.glyph, inset(rect, 1), look.colour)
        return
    side = rect.height()
    ring = rounded(inset(rect, 1), side)
    painter.save()
    painter.setClipPath(ring)
    draw_picture(painter, portrait, centred(rect.center() - QPointF(0, side * 0.06), side * _ZOOM))
    painter.restore()
    draw_outline(painter, ring, look.colour, 2.2)
    badge = centred(rect.bottomLeft() + QPointF(side * 0.17, -side * 0.17), side * 0.46)
    draw_disc(painter, look.glyph, badge, look.colour)


def draw_likeness(painter: QPainter, look: SeatLook, portrait: str, rect: QRectF, radius: float) -> None:
    """The whole picture."""
    if portrait:
        draw_picture(painter, portrait, rect, radius)
        return
    painter.save()
    painter.setClipPath(rounded(rect, radius))
    painter.fillRect(rect, theme.mix(look.colour, theme.TABLE, 0.55))
    painter.fillPath(_rays(rect), theme.faded(look.colour, 0.35))
    painter.restore()
    coin = centred(rect.center(), min(rect.width(), rect.height()) * 0.68)
    painter.fillPath(rounded(coin, coin.width()), theme.faded(look.colour, 1))
    draw_outline(painter, rounded(inset(coin, 5), coin.width()), theme.faded(theme.ink_on(look.colour), 0.5))
    draw_glyph(painter, look.glyph, inset(coin, coin.width() * 0.2), theme.ink_on(look.colour))


def _rays(rect: QRectF) -> QPainterPath:
    reach = hypot(rect.width(), rect.height())
    rays = QPainterPath()
    for ray in range(_RAYS):
        edges = ((2 * ray + side) * pi / _RAYS for side in (0, 1))
        tips = [rect.center() + QPointF(cos(angle), sin(angle)) * reach for angle in edges]
        rays.addPolygon(QPolygonF([rect.center(), *tips]))
    return rays
