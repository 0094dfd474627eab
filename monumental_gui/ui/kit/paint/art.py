"""Glyphs and pictures, sharp at any scale."""

import json
import math
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPixmap,
    QPixmapCache,
    QRawFont,
    QTransform,
)

from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.photos import draw_photo, ours, photo_of
from monumental_gui.ui.kit.paint.theme import Colour
from monumental_gui.ui.kit.paint.vectors import svg_file, vector

Draw = Callable[[QPainter, QRectF], None]

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_UNKNOWN_GLYPH = "mdi6.rhombus-split"
_PLAIN_GLYPH = "mdi6.pillar"
_EM = 512
ICON_FONTS = {
    "mdi6": "materialdesignicons6-webfont",
    "fa6s": "fontawesome6-solid-webfont",
    "fa5s": "fontawesome5-solid-webfont",
}
_SKIES = (("#fbd38d", "#e08e55"), ("#c5e3f2", "#6fa8cf"), ("#f3c9c0", "#a9789f"), ("#e6eab8", "#7fae86"))


def draw_glyph(painter: QPainter, name: str, rect: QRectF, colour: Colour) -> None:
    """Centre a one-colour glyph: qtawesome's ("mdi6.castle") or our silhouette ("pieces/soldier")."""
    side = min(rect.width(), rect.height())
    square = centred(rect.center(), side)
    tint = QColor(colour)
    if svg_file(name):

        def draw(on: QPainter, box: QRectF) -> None:
            vector(name).paint(on, box)
            on.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            on.fillRect(box, tint)

        draw_cached(painter, f"glyph {name} {tint.rgba()}", square, draw)
    elif path := _icon_path(name) or _icon_path(_UNKNOWN_GLYPH):
        painter.fillPath(
            QTransform(side, 0, 0, side, square.center().x(), square.center().y()).map(path), tint
        )


def draw_picture(
    painter: QPainter, name: str, rect: QRectF, radius: float = 0, *, fallback: str = _PLAIN_GLYPH
) -> None:
    """Fill the rectangle with a picture ("wonders/pyramids"), cropping what is spare.

    Half a square's side as the radius makes a round medallion. A picture that we do not have, as on a
    pack's card, becomes the `fallback` glyph before a sky. One that a pack brings is named by `Pictured.art`.
    """
    # A lost picture may yet be found, so its stand-in is not cached under its name.
    name = name if photo_of(name) else ours(name)

    def draw(on: QPainter, box: QRectF) -> None:
        draw_backdrop(on, name, box, fallback)
        corners = QPainterPath()
        corners.addRect(box.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(box, radius, radius)
        on.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        on.fillPath(corners, Qt.GlobalColor.black)

    draw_cached(painter, f"picture {name} {radius} {fallback}", rect, draw)


def draw_backdrop(painter: QPainter, name: str, rect: QRectF, fallback: str = _PLAIN_GLYPH) -> None:
    """A picture behind a whole item. It may overflow, and only the item caches it."""
    if (photo := photo_of(name)) and draw_photo(painter, photo, rect):
        return
    if svg_file(name := ours(name)):
        picture = vector(name)
        cover = picture.size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        picture.paint(painter, centred(rect.center(), cover.width(), cover.height()))
    else:
        _draw_stand_in(painter, name, rect, fallback)


def has_art(name: str) -> bool:
    """Whether a glyph or picture of this name exists, so that no stand-in would be drawn."""
    return bool(photo_of(name)) or svg_file(ours(name)) is not None or _icon_path(name) is not None


@lru_cache(256)
def glyph_icon(name: str, colour: Colour = theme.PARCHMENT) -> QIcon:
    """A glyph for an ordinary widget or a menu."""
    return QIcon(to_pixmap(QSizeF(96, 96), 1, lambda painter, box: draw_glyph(painter, name, box, colour)))


def draw_cached(painter: QPainter, key: str, rect: QRectF, draw: Draw, scale: float | None = None) -> None:
    """Run a costly drawing once per key and size on screen. `draw` gets a rectangle at the origin.

    With an item's `pixel_scale`, the one picture also serves while an animation changes the item's size.
    """
    if rect.isEmpty():
        return
    to_device = painter.deviceTransform()
    scale = scale or math.hypot(to_device.m21(), to_device.m22())
    pixmap = cached_pixmap(key, rect.size(), scale, draw)
    if not to_device.isRotating() and math.isclose(to_device.m11(), scale):
        # Between two pixels the copy would blur.
        corner = to_device.map(rect.topLeft()).toPoint()
        rect = to_device.inverted()[0].mapRect(QRectF(corner, pixmap.size()))
    painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))


def cached_pixmap(key: str, size: QSizeF, scale: float, draw: Draw) -> QPixmap:
    """The picture that `draw_cached` copies."""
    key = f"{key} {size.width():.1f} {size.height():.1f} {scale:.3f}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = to_pixmap(size, scale, draw)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def to_pixmap(size: QSizeF, scale: float, draw: Draw) -> QPixmap:
    """A drawing of this logical size on a clear pixmap."""
    pixmap = QPixmap(max(1, round(size.width() * scale)), max(1, round(size.height() * scale)))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(pixmap.width() / max(size.width(), 0.01), pixmap.height() / max(size.height(), 0.01))
        draw(painter, QRectF(QPointF(), size))
    return pixmap


def centred(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    """A rectangle (by default a square) around a point."""
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _draw_stand_in(painter: QPainter, name: str, box: QRectF, glyph: str) -> None:
    high, low = _SKIES[zlib.crc32(name.encode()) % len(_SKIES)]
    width, height = box.width(), box.height()
    sky = QLinearGradient(box.topLeft(), box.bottomLeft())
    sky.setColorAt(0, QColor(high))
    sky.setColorAt(1, QColor(low))
    painter.fillRect(box, sky)
    sun = QPainterPath()
    sun.addEllipse(QPointF(width * 0.24, height * 0.3), height * 0.16, height * 0.16)
    painter.fillPath(sun, theme.faded(theme.WHITE, 0.6))
    hills = QPainterPath(QPointF(0, height * 0.8))
    hills.cubicTo(width * 0.35, height * 0.55, width * 0.6, height * 0.9, width, height * 0.66)
    hills.lineTo(box.bottomRight())
    hills.lineTo(box.bottomLeft())
    painter.fillPath(hills, QColor(theme.mix(low, theme.INK, 0.28)))
    draw_glyph(
        painter, glyph, centred(QPointF(width / 2, height * 0.55), min(width, height) * 0.68), theme.INK
    )


@lru_cache(512)
def _icon_path(name: str) -> QPainterPath | None:
    """The glyph's outline, centred on the origin and no larger than a unit square."""
    prefix, _, glyph = name.partition(".")
    if prefix not in ICON_FONTS:
        return None
    font, codes = _icon_font(ICON_FONTS[prefix])
    if glyph not in codes:
        return None
    path = font.pathForGlyph(font.glyphIndexesForString(chr(int(codes[glyph], 16)))[0])
    bounds = path.boundingRect()
    scale = 1 / max(_EM, bounds.width() * 1.15, bounds.height() * 1.15)
    return QTransform.fromScale(scale, scale).map(path.translated(-bounds.center()))


@cache
def _icon_font(stem: str) -> tuple[QRawFont, dict[str, str]]:
    # Importing qtawesome would load all its fonts and delay the title screen; its files are all we need.
    spec = find_spec("qtawesome")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("qtawesome is not installed")
    folder = Path(spec.submodule_search_locations[0], "fonts")
    font = QRawFont(str(next(folder.glob(f"{stem}-*.ttf"))), _EM)
    return font, json.loads(next(folder.glob(f"{stem}-charmap-*.json")).read_bytes())
