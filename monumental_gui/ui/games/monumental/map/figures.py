"""Draws what stands on the map: a figure in its seat's colour, or a portrait on a stand."""

from functools import lru_cache
from importlib.resources import files
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtSvg import QSvgRenderer

from monumental_gui.ui.kit import (
    Icon,
    draw_cached,
    draw_panel,
    draw_picture,
    has_art,
    inset,
    theme,
    to_pixmap,
)
from monumental_gui.ui.kit.paint.art import Draw

STANDEE = QSizeF(31, 40)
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
    return _renderer(figure, theme.WHITE).viewBoxF().size() * _SCALE


def draw_figure(painter: QPainter, figure: str, colour: str, rect: QRectF, rim: str = "") -> None:
    """`rim` is the colour of a line around it."""
    _draw_rimmed(
        painter, f"{figure} {colour}", rect, rim, lambda on, box: _renderer(figure, colour).render(on, box)
    )


def draw_standee(painter: QPainter, picture: str, icon: Icon, rect: QRectF, rim: str = "") -> None:
    """Framed in the icon's colour. The icon's glyph stands in for a picture that we do not have."""

    def draw(on: QPainter, box: QRectF) -> None:
        width, height = box.width(), box.height()
        shade = theme.mix(icon.colour, "black", 0.45)
        for level, colour in ((0.92, shade), (0.885, icon.colour)):
            base = QPainterPath()
            base.addEllipse(QPointF(width / 2, height * level), width * 0.46, height * 0.08)
            on.fillPath(base, QColor(colour))
        board = QRectF(0, 0, width, height * 0.89)
        draw_panel(on, board, icon.colour, width * 0.3, border=shade, border_width=0.7)
        draw_picture(on, picture, inset(board, 2.2), width * 0.3 - 2.2, fallback=icon.glyph)

    _draw_rimmed(painter, f"standee {picture} {icon}", rect, rim, draw)


def _draw_rimmed(painter: QPainter, key: str, rect: QRectF, rim: str, draw: Draw) -> None:
    def with_rim(on: QPainter, box: QRectF) -> None:
        def plain(onto: QPainter, _: QRectF) -> None:
            draw(onto, QRectF(QPointF(), rect.size()))

        on.translate(_RIM, _RIM)
        if rim:
            shape = _silhouette(to_pixmap(rect.size(), on.deviceTransform().m11(), plain), rim)
            for step in range(12):
                shift = QPointF(cos(step * tau / 12), sin(step * tau / 12)) * (_RIM - 0.4)
                on.drawPixmap(QRectF(shift, rect.size()), shape, QRectF(shape.rect()))
        plain(on, box)

    draw_cached(painter, f"{key} {rim}", inset(rect, -_RIM), with_rim)


def _silhouette(picture: QPixmap, colour: str) -> QPixmap:
    with QPainter(picture) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(picture.rect(), QColor(colour))
    return picture


@lru_cache(32)
def _renderer(figure: str, colour: str) -> QSvgRenderer:
    drawing = files("monumental_assets").joinpath("art", *f"{figure}.svg".split("/")).read_text("utf-8")
    # A figure is drawn in three magentas, which stand for its seat's colour, its shade and its light.
    for magenta, tone in (
        ("#ff00ff", colour),
        ("#aa00aa", theme.mix(colour, "black", 0.35)),
        ("#ff88ff", theme.mix(colour, theme.WHITE, 0.4)),
    ):
        drawing = drawing.replace(magenta, tone)
    return QSvgRenderer(drawing.encode())
