"""Draws what stands on the map: a figure in its seat's colour, or a portrait on a stand."""

from functools import lru_cache, partial
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from monumental_gui.ui.kit import (
    Icon,
    draw_cached,
    draw_outline,
    draw_panel,
    draw_picture,
    has_art,
    inset,
    rounded,
    theme,
)
from monumental_gui.ui.kit.paint.art import cached_pixmap
from monumental_gui.ui.kit.paint.vectors import vector

STANDEE = QSizeF(36, 45)
# World units to a unit of a figure's drawing.
_SCALE = 0.62
_RIM = 2.0


@lru_cache(256)
def dressed(civilization: str, piece: str) -> str:
    """The piece's figure: a plain one for a pack's civilization, and none for a pack's piece."""
    return next(filter(has_art, (f"figures/{civilization}-{piece}", f"figures/plain-{piece}")), "")


@lru_cache(256)
def miniature(wonder: str) -> str:
    """A plain one for a pack's Wonder."""
    return next(filter(has_art, (f"miniatures/{wonder}", "miniatures/plain")), "")


@lru_cache(256)
def size_of(figure: str) -> QSizeF:
    return vector(figure).size * _SCALE


def draw_figure(painter: QPainter, figure: str, colour: str, rect: QRectF) -> None:
    draw_cached(painter, f"{figure} {colour}", rect, partial(_render, figure, colour))


def draw_rim(painter: QPainter, figure: str, colour: str, rim: str, rect: QRectF) -> None:
    """The figure's shape, a little larger and in the colour `rim`, for the figure to be drawn on."""
    scale = painter.deviceTransform().m22()

    def draw(on: QPainter, box: QRectF) -> None:
        place = inset(box, _RIM)
        shape = cached_pixmap(f"{figure} {colour}", rect.size(), scale, partial(_render, figure, colour))
        for step in range(12):
            shift = QPointF(cos(step * tau / 12), sin(step * tau / 12)) * (_RIM - 0.4)
            on.drawPixmap(place.translated(shift), shape, QRectF(shape.rect()))
        on.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        on.fillRect(box, QColor(rim))

    draw_cached(painter, f"rim of {figure} {rim}", inset(rect, -_RIM), draw)


def draw_standee(painter: QPainter, picture: str, icon: Icon, rect: QRectF, rim: str = "") -> None:
    """Framed in the icon's colour. The icon's glyph stands in for a picture that we do not have."""
    width, height = rect.width(), rect.height()
    radius = width * 0.26
    board = rect.adjusted(1, 1, -1, -height * 0.11)
    base = QPainterPath()
    base.addEllipse(QPointF(rect.center().x(), rect.top() + height * 0.9), width * 0.42, height * 0.085)
    whole = base.united(rounded(board, radius))
    if rim:
        draw_outline(painter, whole, rim, 2 + 2 * _RIM)
    draw_outline(painter, whole, theme.INK, 2)
    painter.fillPath(base, QColor(theme.mix(icon.colour, "black", 0.35)))
    draw_panel(painter, board, icon.colour, radius)
    draw_picture(painter, picture, inset(board, 2), radius - 2, fallback=icon.glyph)


def _render(figure: str, colour: str, painter: QPainter, box: QRectF) -> None:
    # A figure is drawn in three magentas, which stand for its seat's colour, its shade and its light.
    tones = (
        ("#ff00ff", colour),
        ("#aa00aa", theme.mix(colour, "black", 0.35)),
        ("#ff88ff", theme.mix(colour, theme.WHITE, 0.4)),
    )
    vector(figure, tones).paint(painter, box)
