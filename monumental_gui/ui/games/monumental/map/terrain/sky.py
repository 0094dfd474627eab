"""What the land floats in: an evening sky, and banks of cloud far below. None of it may look like a sea."""

import math
from collections.abc import Iterable
from random import Random

from PIL import Image, ImageDraw, ImageFilter
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPolygonF

from monumental_gui.ui.kit import theme

_SKY = ((0, "#1b2438"), (0.3, "#35365a"), (0.62, "#6d5677"), (1, "#b9827f"))
# From the farthest: a bank's level as a share of the height, the size of its billows, and its two tones.
_BANKS = (
    (0.36, 15, "#5c4f76", "#4a4368"),
    (0.52, 21, "#85688a", "#5f5076"),
    (0.69, 28, "#ad8394", "#725c80"),
    (0.87, 36, "#cfa09e", "#856a88"),
    (1.03, 44, "#e6bba9", "#a5808f"),
)
_SHADOW_SCALE = 0.2
_SHADOW_DROP = 30


def paint_sky(painter: QPainter, rect: QRectF) -> None:
    sky = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for share, colour in _SKY:
        sky.setColorAt(share, QColor(colour))
    painter.fillRect(rect, sky)
    chance = Random(4)
    for _ in range(70):
        height = chance.random() ** 2 * 0.3
        star = QPainterPath()
        radius = chance.uniform(0.4, 1)
        star.addEllipse(QPointF(chance.random() * rect.width(), height * rect.height()), radius, radius)
        painter.fillPath(star, theme.faded(theme.PARCHMENT, 0.6 - 1.8 * height))
    for level, billow, crest, depth in _BANKS:
        top = level * rect.height()
        shade = QLinearGradient(0, top - 1.6 * billow, 0, top + 1.6 * billow)
        shade.setColorAt(0, QColor(crest))
        shade.setColorAt(1, QColor(depth))
        painter.fillPath(_bank(rect, top, billow, chance), shade)


def paint_shadow(painter: QPainter, rect: QRectF, outlines: Iterable[QPolygonF]) -> None:
    """The land's, on the clouds. Qt cannot blur a picture, so Pillow does."""
    size = (rect.size() * _SHADOW_SCALE).toSize()
    mask = Image.new("L", (size.width(), size.height()))
    draw = ImageDraw.Draw(mask)
    for outline in outlines:
        corners = (corner * _SHADOW_SCALE for corner in outline.translated(0, _SHADOW_DROP).toList())
        draw.polygon([(corner.x(), corner.y()) for corner in corners], 110)
    shadow = Image.new("RGBA", mask.size, "#1c1630")
    shadow.putalpha(mask.filter(ImageFilter.GaussianBlur(3)))
    painter.drawImage(rect, QImage(shadow.tobytes(), *shadow.size, QImage.Format.Format_RGBA8888))


def _bank(rect: QRectF, top: float, billow: float, chance: Random) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    phase = chance.uniform(0, math.tau)
    x = -billow
    while x < rect.width() + billow:
        radius = billow * chance.uniform(0.55, 1.25)
        y = top + billow * 0.6 * math.sin(x / billow / 3.5 + phase)
        path.addEllipse(QPointF(x, y), radius * 1.5, radius * 0.8)
        path.addRect(QRectF(x - radius * 1.5, y, radius * 3, rect.height()))
        x += radius * 1.35
    return path
