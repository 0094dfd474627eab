"""Panels, discs and outlines. Like every `draw_` function, these leave the painter as they found it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import draw_cached, draw_glyph
from monumental_gui.ui.kit.paint.theme import Colour


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    """The rectangle less a margin on every side; a negative margin grows it."""
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def cell(room: QRectF, index: int, columns: int, height: float, gap: float = 5) -> QRectF:
    """A place in a grid that fills the room's width, from its top."""
    width = (room.width() - gap * (columns - 1)) / columns
    row, column = divmod(index, columns)
    return QRectF(room.left() + column * (width + gap), room.top() + row * (height + gap), width, height)


def grid(room: QRectF, count: int, columns: int, gap: float = 6) -> list[QRectF]:
    """Equal places that fill the room, row by row."""
    height = (room.height() + gap) / math.ceil(count / columns) - gap
    return [cell(room, index, columns, height, gap) for index in range(count)]


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    """A rounded rectangle; a large radius makes a pill or a circle."""
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def hexagon(rect: QRectF) -> QPainterPath:
    """The hexagon that fills the rectangle: point up if that is taller than wide, else flat side up."""
    upright = rect.height() >= rect.width()
    corners = [(0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25)]
    shares = corners if upright else [(y, x) for x, y in corners]
    path = QPainterPath()
    path.addPolygon(
        QPolygonF([rect.topLeft() + QPointF(x * rect.width(), y * rect.height()) for x, y in shares])
    )
    path.closeSubpath()
    return path


def draw_outline(painter: QPainter, path: QPainterPath, colour: Colour, width: float = 1) -> None:
    """A line along the path, with round corners."""
    pen = QPen(QColor(colour), width)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.strokePath(path, pen)


def draw_shadow(painter: QPainter, path: QPainterPath) -> None:
    """A soft shadow under a shape; it stays within an item's margin."""
    room = inset(path.boundingRect(), -5)

    def draw(on: QPainter, box: QRectF) -> None:
        for width in (8, 5, 2):
            draw_outline(on, path.translated(-room.topLeft()), theme.faded("black", 0.11), width)

    draw_cached(painter, f"shadow {path.length():.1f}", room.translated(0, 2), draw)


def draw_panel(
    painter: QPainter,
    rect: QRectF,
    colour: Colour = theme.PANEL,
    radius: float = 10,
    *,
    border: Colour | None = None,
    border_width: float = 1.5,
    shadow: bool = False,
) -> None:
    """A filled, rounded rectangle, with its border on the inside."""
    path = rounded(rect, radius)
    if shadow:
        draw_shadow(painter, path)
    painter.fillPath(path, QColor(colour))
    if border is not None:
        half = border_width / 2
        edge = rounded(inset(rect, half), max(0, radius - half))
        draw_outline(painter, edge, border, border_width)


def draw_disc(
    painter: QPainter, glyph: str, rect: QRectF, colour: str, *, border: Colour | None = None
) -> None:
    """A glyph on a coloured disc, in the ink that reads best: an emblem, a badge."""
    draw_panel(painter, rect, colour, math.inf, border=border)
    draw_glyph(painter, glyph, inset(rect, rect.height() * 0.13), theme.ink_on(colour))
