"""An era of the journey: its painting, and the stops along the way that the painting shows."""

import re
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from monumental_gui.engine.challenge import STARS
from monumental_gui.ui.kit import (
    Item,
    Layer,
    Row,
    RowModel,
    Spot,
    Text,
    centred,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    measure_text,
    motion,
    rounded,
    theme,
)
from monumental_gui.ui.kit.paint.vectors import svg_file, vector
from monumental_gui.ui.table.goals.stars import draw_stars

# The shapes, as width to height, to which a painting can be cropped without losing a stop.
NARROWEST = 1.3
WIDEST = 1.7
# Stops lie between these two, in the painting's own units.
_FIRST_X = 140
_LAST_X = 1060
_WIDTH = 132
_FLAG = 20
_FACE = 78
_PLATE = 44
_PLATE_TEXT = 13


class StopRow(Row, frozen=True):
    title: Text
    picture: str
    stars: int
    # "Next" or "Under way".
    flag: Text
    is_chosen: bool


class _StopSpot(Spot[StopRow]):
    glows = False

    def outline(self) -> QPainterPath:
        return rounded(self._face(), _FACE).united(rounded(self._plate(), self.radius))

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        super().set_attention(hovered=hovered, focused=focused)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        stop = self.row
        face = self._face()
        rim = theme.ACCENT if stop.stars == STARS else theme.PARCHMENT
        if stop.is_chosen:
            for spread, opacity in ((12, 0.25), (8, 0.45)):
                draw_panel(painter, inset(face, -spread), theme.faded(theme.WHITE, opacity), _FACE)
        draw_panel(painter, inset(face, -2), theme.TABLE, _FACE, shadow=True)
        draw_panel(painter, face, theme.WHITE if self.hovered else rim, _FACE)
        draw_picture(painter, stop.picture, inset(face, 4), _FACE / 2 - 4)
        self._draw_plate(painter)
        if stop.flag:
            width = min(rect.width(), measure_text(stop.flag, 12, weight=700).width() + 18)
            flag = centred(QPointF(rect.center().x(), _FLAG / 2 + 4), width, _FLAG)
            draw_panel(painter, flag, theme.ACCENT, _FLAG, border=theme.TABLE, shadow=True)
            draw_text(painter, stop.flag, flag, 12, theme.INK, weight=700, align="centre", wrap=False)

    def _draw_plate(self, painter: QPainter) -> None:
        plate = self._plate()
        edge = theme.WHITE if self.row.is_chosen else theme.LINE
        draw_panel(painter, plate, theme.PANEL, self.radius, border=edge, shadow=True)
        draw_stars(painter, QRectF(plate.center().x() - 30, plate.top() + 2, 60, 20), self.row.stars)
        line = plate.adjusted(4, 21, -4, -3)
        draw_text(painter, self.row.title, line, _PLATE_TEXT, weight=600, align="centre", elide=True)

    def _face(self) -> QRectF:
        return QRectF((self.rect.width() - _FACE) / 2, _FLAG, _FACE, _FACE)

    def _plate(self) -> QRectF:
        width = measure_text(self.row.title, _PLATE_TEXT, weight=600).width() + 16
        middle = QPointF(self.rect.center().x(), self.rect.bottom() - _PLATE / 2)
        return centred(middle, min(self.rect.width(), max(_FACE, width)), _PLATE)


class _Painting(Item):
    name = ""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, self.name, rect, 12)


class Landscape(Item):
    def __init__(self) -> None:
        super().__init__()
        self._painting = self.add(_Painting())
        self._stops = RowModel[StopRow]()
        self._layer: Layer[StopRow] = self.add(Layer(self._stops, _StopSpot, self._place_stop))

    def present(self, era: str, stops: Sequence[StopRow]) -> None:
        if (name := f"journey/{era}") != self._painting.name:
            self._painting.name = name
            self._painting.update()
            motion.fade_in(self._painting)
        self._stops.set_rows(stops)

    def lay_out(self) -> None:
        self._painting.set_place(self.rect)
        self._layer.lay_out()

    def _place_stop(self, row: StopRow, index: int) -> QRectF:
        """They are spread evenly along the way."""
        name = self._painting.name
        way = _way_in(name)
        share = index / (self._layer.count - 1) if self._layer.count > 1 else 0.5
        painted = vector(name).size
        scale = (
            painted.scaled(self.rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding).width()
            / painted.width()
        )
        middle = QPointF(painted.width(), painted.height()) / 2
        point = self.rect.center() + (way.pointAtPercent(share) - middle) * scale
        return QRectF(
            point.x() - _WIDTH / 2, point.y() - _FLAG - _FACE * 0.6, _WIDTH, _FLAG + _FACE + _PLATE - 10
        )


@cache
def _way_in(painting: str) -> QPainterPath:
    """The stretch of its polyline `way` that has stops."""
    file = svg_file(painting)
    assert file
    [line] = re.findall(r'<polyline id="way" points="(.+?)"', file.read_text("utf-8"))
    points = (QPointF(*map(float, pair.split(","))) for pair in line.split())
    way = QPainterPath()
    way.addPolygon(QPolygonF([point for point in points if _FIRST_X <= point.x() <= _LAST_X]))
    return way
